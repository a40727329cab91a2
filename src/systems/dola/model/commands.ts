import type { TypeOf } from '../../../core/data/codec.js';
import { isObject } from '../../../core/data/json.js';
import {
  actorIds,
  amount,
  either,
  type Fields,
  flag,
  integer,
  list,
  name,
  type NoFields,
  nullable,
  oneOf,
  prose,
  type Struct,
  struct,
  union,
  variant,
} from '../../../core/data/shapes.js';
import { addModifierCommand, removeStatusCommand } from '../../../core/rules/status.js';
import { attribute } from './attributes.js';
import { featureCodec, statusCodec } from './effect.js';
import { position } from './grid.js';
import { itemCodec } from './item.js';
import { notation } from './notation.js';
import { skillCodec } from './power.js';
import { sheetCodec } from './sheet.js';

const edge = { advantage: flag, disadvantage: flag, bonus: integer() };
const edges = { ...edge, targetAdvantage: flag, targetDisadvantage: flag };

/** What the GM says of the circumstances of a roll, and of the rolls against it. */
export interface Circumstances extends Struct<NoFields, typeof edges> {}

const statusOrId = either(name, statusCodec, isObject);

// prettier-ignore
const activity = oneOf(
  'sleep', 'quiet', 'light', 'eat', 'drink', 'read', 'tendWounds', 'talk', 'watch',
  'strenuous', 'fight', 'cast', 'adventure',
);

/**
 * A way to spend time during a rest.
 * @useDeclaredType
 */
export type Activity = TypeOf<typeof activity>;

const actor = name;
const target = name;
const quantity = integer(1);

/** The required and the optional fields of each stand-alone rule, which its command shares. `heal` has no command. */
export const orders = {
  check: [
    { actor, attribute },
    { difficulty: integer(), label: name, ...edge },
  ],
  contest: [
    { actor, opponent: name, attribute },
    { against: attribute, label: name, ...edge, opponentAdvantage: flag, opponentDisadvantage: flag },
  ],
  attack: [
    { actor, targets: actorIds },
    { using: name, ...edges },
  ],
  useSkill: [
    { actor, skill: name },
    { targets: actorIds, ...edges },
  ],
  prepare: [{ actor, skill: name }, {}],
  cancelPreparation: [{ actor }, {}],
  move: [{ actor }, { to: position, steps: integer(1), leaving: flag }],
  useItem: [
    { actor, item: name },
    { target, targets: actorIds, ...edges },
  ],
  equip: [{ actor }, { hands: list(name, 0, 2), wear: list(name), remove: list(name) }],
  give: [{ actor, target, item: name }, { quantity }],
  pickUp: [{ actor, target, item: name }, { quantity }],
  discard: [{ actor, item: name }, { quantity }],
  enhance: [{ actor, equipment: name, stone: name }, { townLevel: amount }],
  learn: [{ actor, skill: skillCodec, mentor: name }, {}],
  rest: [
    {},
    {
      kind: oneOf('short', 'long'),
      who: actorIds,
      log: list(struct({ activity, minutes: amount })),
      repair: list(struct({ actor, equipment: name })),
    },
  ],
  applyStatus: [
    { target, status: statusOrId },
    { turns: integer(1), level: integer(1, 1000) },
  ],
  adjust: [{ target }, { hp: integer(), mp: integer(), position: nullable(position) }],
  defineStatus: [{ status: statusCodec }, {}],
  grantItem: [{ target, item: itemCodec }, {}],
  grantFeature: [{ target, feature: featureCodec }, {}],
  removeFeature: [{ target, feature: name }, {}],
  editSheet: [{ target, sheet: sheetCodec }, {}],
  join: [{ sheet: sheetCodec }, {}],
  leave: [{ target }, {}],
  heal: [{ actor, amount: notation }, { target }],
} as const;

type FieldsOf = typeof orders;

/** What each stand-alone rule is told: the command of the same name, without its `type`. */
export interface Orders extends Readonly<{ [K in keyof FieldsOf]: Struct<FieldsOf[K][0], FieldsOf[K][1]> }> {}

/** What the stand-alone rule of this name is told. */
export type Order<K extends keyof Orders> = Orders[K];

const command = <K extends keyof Orders>(type: K) =>
  variant<K, FieldsOf[K][0], FieldsOf[K][1]>(type, orders[type][0], orders[type][1]);

const secretly = <const T extends string, R extends Fields, O extends Fields>(type: T, fields: readonly [R, O]) =>
  variant(type, fields[0], { ...fields[1], secret: flag });

/** The codec of {@link DolaCommand}. */
export const commandCodec = union([
  variant('startCombat', {}, { secret: flag }),
  variant('endCombat', {}),
  variant('endTurn', {}, { actor }),
  secretly('check', orders.check),
  secretly('contest', orders.contest),
  secretly('attack', orders.attack),
  secretly('useSkill', orders.useSkill),
  command('prepare'),
  command('cancelPreparation'),
  command('move'),
  variant('improvise', { actor, description: prose }, { attribute, ...orders.check[1], secret: flag }),
  secretly('useItem', orders.useItem),
  command('equip'),
  command('give'),
  command('pickUp'),
  command('discard'),
  command('enhance'),
  command('learn'),
  command('rest'),
  variant('setTown', { level: amount }),
  command('defineStatus'),
  command('applyStatus'),
  removeStatusCommand,
  addModifierCommand,
  command('adjust'),
  command('grantItem'),
  command('grantFeature'),
  command('removeFeature'),
  command('editSheet'),
  command('join'),
  command('leave'),
]);

/**
 * A command of Dola. docs/dola.md explains each.
 * @useDeclaredType
 */
export type DolaCommand = TypeOf<typeof commandCodec>;

/** The command of one type. */
export type CommandOf<T extends DolaCommand['type']> = Extract<DolaCommand, { readonly type: T }>;

/** The command that uses an item. One target is named as every system names it. */
export const itemUse = (actor: string, item: string, targets: readonly string[]): DolaCommand =>
  targets.length === 1
    ? { type: 'useItem', actor, item, target: targets[0]! }
    : { type: 'useItem', actor, item, targets };
