import { isOnSelf, type PhraseContext } from '../../../../text/context.js';
import { against, count, list, outcome, placing, possessive, sentence, signed } from '../../../../text/en/grammar.js';
import type { Position } from '../../model/map/grid.js';
import {
  amount,
  changesTo,
  d20,
  isBlank,
  isIdleRest,
  isOngoing,
  isTriggered,
  type ItemEvent,
  itemName,
  type RollWords,
  triggerName,
  wasHandedOver,
} from '../roll.js';
import type { DolaPhrases } from '../types.js';

const words: RollWords = {
  stone: (item) => `stones in ${item}`,
  takeTen: 'NPC',
  gm: 'GM',
  limit: 'limit',
  keeping: (face, mode) => ` keep ${face} (${mode})`,
  fumble: 'fumble',
  natural20: 'natural 20',
};

export const cell = ([x, y]: readonly number[]): string => `(${x}, ${y})`;

/** `a STR`, `an INT`. */
export const anAttribute = (attribute: string): string =>
  `${attribute === 'int' ? 'an' : 'a'} ${attribute.toUpperCase()}`;

/** An item with its quantity, if that is more than one. */
const some = (e: ItemEvent, t: PhraseContext): string =>
  itemName(e, t) + ((e.quantity ?? 1) > 1 ? ` ×${e.quantity}` : '');

/** ` on Orc`, or nothing if the actor is its own only target. */
const on = (actor: string, targets: readonly string[] | undefined, t: PhraseContext): string =>
  isOnSelf(actor, targets) ? '' : ` on ${t.actors(targets)}`;

/** ` at (2, 3)` for an area, and otherwise as {@link on}. */
const aim = (
  { actor, at }: { actor: string; at?: Position | null },
  targets: readonly string[] | undefined,
  t: PhraseContext,
): string => (at ? ` at ${cell(at)}` : on(actor, targets, t));

export const TERRAIN = { wall: 'wall', difficult: 'difficult ground', open: 'open ground' };

/** A few cells one by one, or else how many they are. */
export const cells = (all: readonly Position[]): string =>
  all.length > 0 && all.length <= 3 ? list(all.map(cell)) : count(all.length, 'cell');

const damageOf = (damageType: string | null) => (damageType === null ? 'damage' : `${damageType} damage`);

const itemsOf = (ids: readonly string[], actor: string, t: PhraseContext) =>
  list(ids.map((id) => t.name('item', id, actor)));
const theirs = (e: { actor: string; item: string }, t: PhraseContext) =>
  `${possessive(t.actor(e.actor))} ${some(e, t)}`;

export const events: DolaPhrases['events'] = {
  checked: (e, t) =>
    sentence(
      `${t.actor(e.actor)} makes ${anAttribute(e.attribute)} check${e.label ? ` (${e.label})` : ''}${against(e.difficulty)}`,
      ...d20(words, e, t),
      outcome(e.success, t, e),
    ),
  contestRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} pits ${e.attribute.toUpperCase()} against ${t.actor(e.opponent)}`,
      ...d20(words, e, t),
      placing(e.success, t, e),
    ),
  initiativeRolled: (e, t) =>
    sentence(`${t.actor(e.actor)} rolls initiative${e.group === null ? '' : ' for the group'}`, ...d20(words, e, t)),
  attackRolled(e, t) {
    const weapon = e.name === null ? '' : ` with ${e.name}`;
    const deed = `${t.actor(e.actor)} attacks ${t.actors(e.targets)}${e.kind === 'ranged' ? ' at range' : ''}${weapon}`;
    return sentence(deed, ...d20(words, e, t));
  },
  defenceRolled: (e, t) => (isBlank(e, t) ? '' : sentence(`${t.actor(e.actor)} tries to dodge`, ...d20(words, e, t))),
  spellRolled: (e, t) =>
    isBlank(e, t) ? '' : sentence(`${t.actor(e.actor)} sets the spell's difficulty`, ...d20(words, e, t)),
  saveRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} makes ${anAttribute(e.attribute)} save`,
      ...d20(words, e, t),
      outcome(e.success, t, e),
    ),
  damageRolled(e, t) {
    const damage = damageOf(e.damageType);
    if (isTriggered(t)) return sentence(`It deals ${damage}`, amount(words, e, t));
    const deed = isOngoing(t)
      ? `Ongoing ${damage}`
      : `${t.actor(e.actor)} ${e.dice === '' ? 'deals fixed' : 'rolls'} ${damage}`;
    return sentence(deed, amount(words, e, t));
  },
  hazardRolled: (e, t) =>
    sentence(`A hazard deals ${damageOf(e.damageType)} to ${t.actors(e.targets)}`, amount(words, e, t)),
  healingRolled: (e, t) =>
    sentence(
      `${t.actor(e.actor)} ${e.dice === '' ? 'restores' : 'rolls to restore'} ${e.resource.toUpperCase()}`,
      amount(words, e, t),
    ),
  enhanced: ({ item, attribute = '', ...e }, t) =>
    sentence(
      `${t.actor(e.actor)} enhances ${item === undefined ? 'a piece of equipment' : `${t.name('item', item, e.actor)} with ${anAttribute(attribute)} stone`}`,
      amount(words, e, t),
    ),

  withdrew: (e, t) => `${t.actor(e.actor)} withdraws from the fight.`,
  rejoined: (e, t) => `${t.actor(e.actor)} enters the fight.`,
  turnOrderSet: (e, t) => `The order of turns is now ${t.actors(e.targets)}.`,
  terrainSet: (e) => `The GM turns ${cells(e.cells)} into ${TERRAIN[e.kind]}.`,
  triggered(e, t) {
    const name = triggerName(e, t);
    if (name === undefined) return `An effect reaches ${t.actors(e.targets)}.`;
    return `${possessive(t.actor(e.actor))} ${name} takes effect${on(e.actor, e.targets, t)}.`;
  },
  surprised: (e, t) => `${t.actor(e.actor)} is taken by surprise${e.by === undefined ? '' : ` by ${t.actor(e.by)}`}.`,
  turnStarted: (e, t) => `It is ${possessive(t.actor(e.actor))} turn.`,
  moved: ({ actor, from, to, cost }, t) =>
    `${t.actor(actor)} moves${from && to ? ` from ${cell(from)} to ${cell(to)}` : ''}${cost ? `, using ${cost} movement` : ''}.`,
  placed: (e, t) =>
    `The GM ${e.to ? `places ${t.actor(e.actor)} at ${cell(e.to)}` : `takes ${t.actor(e.actor)} off the map`}.`,
  improvised: (e, t) => `${t.actor(e.actor)} improvises: “${e.description}”`,
  prepared: ({ actor, skill, rounds, needed }, t) =>
    `${t.actor(actor)} prepares ${skill === undefined ? 'something' : `${t.name('skill', skill, actor)} (round ${rounds} of ${needed})`}.`,
  preparationEnded: ({ actor, skill }, t) =>
    `${t.actor(actor)} stops preparing${skill === undefined ? '' : ` ${t.name('skill', skill, actor)}`}.`,
  skillUsed: (e, t) =>
    `${t.actor(e.actor)} uses ${e.name}${aim(e, e.targets, t)}${e.cost ? ` for ${e.cost} MP (${e.mp} left)` : ''}.`,
  statusTicked: (e, t) => `${possessive(t.actor(e.actor))} ${t.name('status', e.status, e.actor)} status takes effect.`,

  damaged(e, t) {
    const { actor, halved, amount, hp, absorbed = [] } = e;
    if (amount === undefined) return `${t.actor(actor)} ${halved ? 'takes half damage' : 'takes damage'}.`;
    const notes = [
      halved ? 'halved' : '',
      ...changesTo(words, e, t).map(({ name, value }) => `${name} ${signed(value)}`),
      ...absorbed.map((share) => `${t.name('item', share.item, actor)} absorbs ${share.amount}`),
    ].filter(Boolean);
    const why = notes.length === 0 || t.brief ? '' : ` (${notes.join('; ')})`;
    return `${t.actor(actor)} takes ${t.strong(amount)} damage${why} and has ${hp} HP left.`;
  },
  healed({ actor, amount, hp }, t) {
    if (isIdleRest(amount, t)) return '';
    return `${t.actor(actor)} ${amount === undefined ? 'is healed' : `regains ${t.strong(amount)} HP (now ${hp})`}.`;
  },
  mpChanged: (e, t) =>
    e.amount === 0
      ? t.previous
        ? ''
        : `${possessive(t.actor(e.actor))} MP do not change.`
      : `${t.actor(e.actor)} ${e.amount < 0 ? 'loses' : 'regains'} ${Math.abs(e.amount)} MP (now ${e.mp}).`,

  itemUsed: (e, t) =>
    `${t.actor(e.actor)} uses ${some(e, t)}${aim(e, e.targets, t)}${e.left === undefined ? '' : ` (${e.left || 'none'} left)`}.`,
  itemGiven: (e, t) => `${t.actor(e.actor)} gives ${some(e, t)} to ${t.actor(e.target)}.`,
  itemGained: (e, t) => (wasHandedOver(t) ? '' : `${t.actor(e.actor)} receives ${some(e, t)}.`),
  itemDiscarded: (e, t) => `${t.actor(e.actor)} discards ${some(e, t)}.`,
  itemsDropped: (e, t) => `${t.actor(e.actor)} drops ${itemsOf(e.items, e.actor, t)}.`,
  itemPickedUp: (e, t) => `${t.actor(e.actor)} picks up ${some(e, t)}, dropped by ${t.actor(e.target)}.`,
  equipmentChanged({ actor, on = [], off = [] }, t) {
    const changes = [
      off.length > 0 && `puts away ${itemsOf(off, actor, t)}`,
      on.length > 0 && `equips ${itemsOf(on, actor, t)}`,
    ];
    return `${t.actor(actor)} ${changes.filter(Boolean).join(' and ') || 'changes equipment'}.`;
  },
  durabilityLost: (e, t) => `The ${e.cause} wears ${theirs(e, t)} down to ${e.durability} durability.`,
  itemDestroyed: (e, t) => `${theirs(e, t)} is ${t.strong('destroyed')}.`,
  itemRepaired: (e, t) => `${t.actor(e.actor)} makes an emergency repair to ${some(e, t)}, restoring ${e.amount} HP.`,
  overloaded: (e, t) => `${t.actor(e.actor)} is overloaded: the items weigh ${e.load}, and the limit is ${e.capacity}.`,

  rested: (e, t) => `${t.actor(e.actor)} finishes a ${e.kind} rest.`,
  townSet: (e) => (e.level === 0 ? 'The party is out of town.' : `The party is in a level ${e.level} town.`),
  skillLearned: (e, t) => `${t.actor(e.actor)} learns ${t.name('skill', e.skill, e.actor)} from ${e.mentor}.`,
  featureGained: (e, t) => `${t.actor(e.actor)} gains the ${t.name('feature', e.feature, e.actor)} feature.`,
  featureLost: (e, t) => `${t.actor(e.actor)} loses the ${t.name('feature', e.feature, e.actor)} feature.`,
};
