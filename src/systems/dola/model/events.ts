import type { TypeOf } from '../../../core/data/codec.js';
import { commonEvents } from '../../../core/model/common-events.js';
import { event, type EventOf, privateEvent, rollEvent, type SeenOf } from '../../../core/model/event.js';
import { LIMITS } from '../../../core/data/limits.js';
import { modifier } from '../../../core/model/modifier.js';
import { flag, list, name, nullable, oneOf, prose, struct, tally, text, union } from '../../../core/data/shapes.js';
import { attribute } from './attributes.js';
import { position } from './grid.js';

const ids = list(name, 0, LIMITS.actors);

/** `normal` is one d20. `takeTen` is an NPC's fixed roll, and `flat` a caster's bare INT: neither has dice. */
const rollMode = oneOf('normal', 'advantage', 'disadvantage', 'takeTen', 'flat');

/**
 * How a d20 was rolled.
 * @useDeclaredType
 */
export type RollMode = TypeOf<typeof rollMode>;

/**
 * The sources of a d20's modifiers are `attribute` (named `str`, …), `item`, `stone` (named after its item), `status`,
 * `feature`, `timed`, `takeTen` and `gm`.
 */
const d20 = { attribute, mode: rollMode, fumble: flag, natural20: flag };

/** Beside the sources above, `notation` is all that the notation adds to its faces, and `limit` keeps a total from 0 up. */
const written = { notation: text(1, 200) };

const weaponKind = oneOf('melee', 'ranged');

/**
 * Every type of event. Items, skills, statuses and features are named by their ids. An item or a skill that is used in
 * the open also has its `name`, which other sides cannot look up.
 */
export const dolaEvents = [
  ...commonEvents,
  rollEvent('checked', { ...d20, label: nullable(name), success: nullable(flag) }, { difficulty: nullable(tally) }),
  rollEvent('contestRolled', { ...d20, opponent: name, success: flag }),
  rollEvent('initiativeRolled', { ...d20, group: nullable(name) }),
  rollEvent('attackRolled', { ...d20, kind: weaponKind, using: nullable(name), name: nullable(name), targets: ids }),
  rollEvent('defenceRolled', { ...d20, by: name }),
  rollEvent('spellRolled', { ...d20, targets: ids }),
  rollEvent('saveRolled', { ...d20, by: name, success: flag }),
  rollEvent('damageRolled', { damageType: nullable(name) }, written),
  rollEvent('healingRolled', { resource: oneOf('hp', 'mp') }, written),
  rollEvent('enhanced', {}, { ...written, item: name, attribute }),

  event('surprised', { actor: name, by: name }),
  event('turnStarted', { actor: name }),
  event('moved', { actor: name, from: nullable(position), to: nullable(position) }, { cost: nullable(tally) }),
  event('placed', { actor: name, to: nullable(position) }),
  event('improvised', { actor: name, description: prose }),
  event('prepared', { actor: name }, { skill: name, rounds: tally, needed: tally }),
  event('preparationEnded', { actor: name }, { skill: name }),
  event('skillUsed', { actor: name, skill: name, name, targets: ids }, { cost: tally, mp: tally }),
  event('statusTicked', { actor: name, status: name }),

  // `amount` is what was lost or gained, and `hp` what is left, equipment included.
  event(
    'damaged',
    { actor: name, halved: flag },
    {
      amount: tally,
      hp: tally,
      modifiers: list(modifier, 0, LIMITS.faces),
      absorbed: list(struct({ item: name, amount: tally })),
    },
  ),
  event('healed', { actor: name }, { amount: tally, hp: tally }),
  privateEvent('mpChanged', { actor: name, amount: tally, mp: tally }),

  event('itemUsed', { actor: name, item: name, name, targets: ids }, { left: tally }),
  event('itemGiven', { actor: name, item: name, name, quantity: tally, target: name }),
  privateEvent('itemGained', { actor: name, item: name, quantity: tally }),
  privateEvent('itemDiscarded', { actor: name, item: name, quantity: tally }),
  event('itemsDropped', { actor: name, items: list(name) }),
  event('itemPickedUp', { actor: name, item: name, name, quantity: tally, target: name }),
  event('equipmentChanged', { actor: name }, { on: list(name), off: list(name) }),
  privateEvent('durabilityLost', { actor: name, item: name, cause: oneOf('fumble', 'repair'), durability: tally }),
  privateEvent('itemDestroyed', { actor: name, item: name }),
  privateEvent('itemRepaired', { actor: name, item: name, amount: tally }),
  privateEvent('overloaded', { actor: name, load: tally, capacity: tally }),

  event('rested', { actor: name, kind: oneOf('short', 'long') }),
  event('townSet', { level: tally }),
  privateEvent('skillLearned', { actor: name, skill: name, mentor: name }),
  privateEvent('featureGained', { actor: name, feature: name }),
  privateEvent('featureLost', { actor: name, feature: name }),
] as const;

/** The codec of {@link DolaEvent}. */
export const eventCodec = union(dolaEvents);

/**
 * Something that happened in a Dola game.
 * @useDeclaredType
 */
export type DolaEvent = EventOf<typeof dolaEvents>;

/**
 * A {@link DolaEvent} as a seat gets it: numbers and other actors may be left out.
 * @useDeclaredType
 */
export type SeenDolaEvent = SeenOf<typeof dolaEvents>;
