import type { TypeOf } from '../../../core/data/codec.js';
import { timedFields, timingFields } from '../../../core/model/modifier.js';
import {
  actorIds,
  amount,
  type Fields,
  flag,
  integer,
  list,
  listBy,
  name,
  type NoFields,
  oneOf,
  record,
  refine,
  repeats,
  type Struct,
  struct,
  union,
  variant,
} from '../../../core/data/shapes.js';
import { addModifierCommand, removeStatusCommand } from '../../../core/rules/status.js';
import { MAX_DICE, sheet } from './sheet.js';
import { statusDefinition } from './status-definition.js';

const actor = name;
const target = name;
const difficulty = integer();
const cure = refine(list(name), (ids) => repeats(ids, (i) => [i]));

/** Base Risus's ways to change a roll. Each needs its house rule. */
const boosts = { pump: integer(1, MAX_DICE), lucky: flag, withoutTools: flag };
const team = listBy('actor', struct({ actor }, { trait: name }), 1);
const rolling = { trait: name, ...boosts, team };
const fighting = { ...rolling, inappropriate: flag, volunteer: name };

/** How to roll. Without a `trait` it is a plain 2d6. */
export interface RollOrder extends Struct<NoFields, typeof fighting> {}

const part = union([
  variant('check', { difficulty }, { label: name }),
  variant('attack', { difficulty, targets: actorIds }),
  variant('heal', { difficulty, target }, { cure }),
  variant('buff', { difficulty, target, ...timedFields }, timingFields),
]);

/**
 * One of several things done with one roll.
 * @useDeclaredType
 */
export type Part = TypeOf<typeof part>;

/** A command, and the same without its `type`, which is what its stand-alone function takes. */
function order<const T extends string, R extends Fields, O extends Fields>(type: T, required: R, optional: O) {
  return { command: variant(type, required, optional), order: struct(required, optional) };
}

export const orders = {
  check: order('check', { actor }, { ...rolling, difficulty, label: name, secret: flag }),
  contest: order(
    'contest',
    { actor, opponent: name },
    { ...rolling, opponentTrait: name, label: name, stakes: flag, secret: flag },
  ),
  attack: order('attack', { actor, targets: actorIds }, fighting),
  respond: order(
    'respond',
    { actor, with: oneOf('defend', 'dodge', 'counter', 'cover') },
    { ...fighting, by: name, opponent: name },
  ),
  help: order('help', { actor, target }, { trait: name, ...boosts, with: oneOf('defend', 'dodge'), opponent: name }),
  act: order('act', { actor, parts: list(part, 1) }, { ...rolling, label: name }),
  heal: order('heal', { actor, trait: name, target }, { ...boosts, cure }),
  allocate: order('allocate', { actor, dice: record(amount) }, {}),
  repair: order('repair', { actor, trait: name, target }, boosts),
  putOut: order('putOut', { actor, target }, rolling),
  wash: order('wash', { actor, target }, {}),
  wake: order('wake', { actor, target }, {}),
  summon: order('summon', { actor, trait: name, summon: name }, { ...boosts, id: name }),
  dismiss: order('dismiss', { actor }, { target, item: name }),
  useItem: order('useItem', { actor, item: name }, { target }),
  give: order('give', { actor, target, item: name }, {}),
  rest: order('rest', {}, { who: actorIds }),
  advance: order('advance', { actor, trait: name }, {}),
  applyStatus: order(
    'applyStatus',
    { target, status: name },
    { turns: integer(1), difficulty, total: integer(), environmental: flag },
  ),
  defineStatus: order('defineStatus', { status: statusDefinition }, {}),
  adjust: order('adjust', { target, dice: record(integer()) }, {}),
  editSheet: order('editSheet', { target, sheet }, {}),
  join: order('join', { sheet }, {}),
  leave: order('leave', { target }, {}),
};

/** What each stand-alone rule is told: the command of the same name, without its `type`. */
export interface Orders extends Readonly<{ [K in keyof typeof orders]: TypeOf<(typeof orders)[K]['order']> }> {}

/** What the stand-alone rule of this name is told. */
export type Order<K extends keyof Orders> = Orders[K];

/** The codec of {@link RisusCommand}. */
export const command = union([
  ...Object.values(orders).map((entry) => entry.command),
  variant('startCombat', {}, { first: name }),
  variant('endCombat', {}),
  variant('endTurn', {}),
  variant('wait', { actor }),
  variant('withdraw', { target }),
  variant('rejoin', { target }),
  removeStatusCommand,
  addModifierCommand,
]);

/**
 * A command of Risus. docs/risus.md explains each.
 * @useDeclaredType
 */
export type RisusCommand = TypeOf<typeof command>;
