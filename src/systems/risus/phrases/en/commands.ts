import { list, possessive, quoted, signed } from '../../../../text/en/grammar.js';
import type { PhraseContext } from '../../../../text/context.js';
import type { RisusPhrases } from '../types.js';
import { pile } from './rolls.js';

export const RESPONSES = {
  cover: 'Cover',
  defend: 'Defend',
  dodge: 'Dodge',
  counter: 'Counterattack',
  none: 'Take the hit',
};

/** A label says that it rolls no trait, since a line that names none is asked which. */
const using = (trait: string | undefined) => (trait === undefined ? ' without a trait' : ` with ${trait}`);

const against = (opponent: string | undefined, t: PhraseContext) =>
  opponent === undefined ? '' : ` against ${t.actor(opponent)}`;

export const commands: RisusPhrases['commands'] = {
  check: (c) => `Make a check${quoted(c.label)}${using(c.trait)}`,
  contest: (c, t) =>
    `Challenge ${t.actor(c.opponent)}${quoted(c.label)}${using(c.trait)}${c.opponentTrait ? `, who rolls${quoted(c.opponentTrait)}` : ''}`,
  attack: (c, t) => `Attack ${t.actors(c.targets)}${using(c.trait)}`,
  respond: (c, t) =>
    (c.with === 'cover'
      ? `Let ${t.actor(c.by)} cover`
      : RESPONSES[c.with] + (c.with === 'none' ? '' : using(c.trait))) + against(c.opponent, t),
  help: (c, t) =>
    `Help ${t.actor(c.target)}${c.with ? ` ${c.with}` : ''}${against(c.opponent, t)}${c.trait ? `, using ${c.trait}` : using(c.trait)}`,
  act: (c) => `Combined action${quoted(c.label)}${using(c.trait)}`,
  heal: ({ target, trait, cure = [] }, t) =>
    cure.length === 0
      ? `Heal ${t.actor(target)}${using(trait)}`
      : `Cure ${possessive(t.actor(target))} ${list(cure.map((id) => t.name('status', id)))}${using(trait)}`,
  allocate: (c, t) =>
    `Allocate ${list(Object.entries(c.dice).map(([trait, n]) => `${n} to ${t.word('resources', trait)}`))}`,
  repair: (c, t) => `Repair ${t.actor(c.target)}${using(c.trait)}`,
  putOut: (c, t) => `Put out the fire on ${t.actor(c.target)}${using(c.trait)}`,
  wash: (c, t) => `Douse ${t.actor(c.target)} with water`,
  wake: (c, t) => `Wake ${t.actor(c.target)}`,
  summon: (c) => `Summon ${c.summon}${using(c.trait)}`,
  dismiss: (c, t) => `Dismiss ${c.item ?? t.actor(c.target)}`,
  useItem: ({ item, target }, t) => `Use ${item}${target === undefined ? '' : ` on ${t.actor(target)}`}`,
  give: (c, t) => `Give ${c.item} to ${t.actor(c.target)}`,
  discard: (c) => `Discard ${c.item}`,
  stow: (c) => `Stow ${c.item}`,
  unstow: (c) => `Take out ${c.item}`,
  wait: () => 'Wait',
  advance: (c) => `Advance ${c.trait}`,

  startCombat: (c, t) =>
    `Start combat${c.who ? ` between ${t.actors(c.who)}` : ''}${c.first === undefined ? '' : `, ${t.word('sides', c.first)} first`}`,
  endCombat: () => 'End combat',
  endTurn: () => 'End the turn',
  rest: (c, t) => (c.who ? `Let ${t.actors(c.who)} rest` : 'Rest'),
  applyStatus: (c, t) => `Apply ${t.name('status', c.status)} to ${t.actor(c.target)}`,
  removeStatus: (c, t) => `Remove ${t.name('status', c.status)} from ${t.actor(c.target)}`,
  defineStatus: ({ status }, t) => `Define ${status.name ?? t.name('status', status.id)}`,
  addModifier: (c, t) => `Give ${t.actor(c.target)} ${signed(c.value)}${quoted(c.name)}`,
  grantItem: ({ target, item }, t) => `Grant ${pile(item.name, item.quantity)} to ${t.actor(target)}`,
  requestCheck: (c, t) => `Call for a check${quoted(c.label)} from ${t.actors(c.who)}`,
  cancelCheck: (c, t) => `Call off the check for ${t.actors(c.who)}`,
  adjust: (c, t) =>
    `Adjust ${possessive(t.actor(c.target))} ${list(Object.entries(c.dice).map(([trait, n]) => `${t.word('resources', trait)} by ${signed(n)}`))}`,
  editSheet: (c, t) => `Edit ${possessive(t.actor(c.target))} sheet`,
  join: (c) => `Add ${c.sheet.name}`,
  leave: (c, t) => `Remove ${t.actor(c.target)}`,
  withdraw: (c, t) => `Take ${t.actor(c.target)} out of the fight`,
  rejoin: (c, t) => `Return ${t.actor(c.target)} to the fight`,
};
