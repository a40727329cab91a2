import type { TypeOf } from '../../../core/data/codec.js';
import {
  amount,
  flag,
  integer,
  list,
  listBy,
  name,
  named,
  type NoFields,
  nullable,
  oneOf,
  struct,
  type Struct,
  tally,
} from '../../../core/data/shapes.js';
import { timedModifier } from '../../../core/model/modifier.js';
import { sheetCheckRequests } from '../../../core/rules/check-requests.js';
import { pendingSummonFields } from './content/trait.js';
import { heldDiceCodec, wholeNumber } from './fields.js';
import { RISUS_LIMITS } from './limits.js';

const sheetStatusCodec = named(
  'SheetStatus',
  'A status that an actor has.',
  struct(
    {
      /** The id of one of the book's statuses, of the game's, or of the sheet's `definitions`. */
      id: name,
    },
    {
      /** Its level, if it stacks. The default is 1. */
      level: integer(1, RISUS_LIMITS.level),
      /** How many of the actor's own turns are left, or `null` for no limit. The default is its definition's. */
      turns: nullable(integer(1, Number.MAX_SAFE_INTEGER)),
      /** How many of the actor's own turns it has lasted. */
      age: amount,
      /** Its check's difficulty, or its fire's total. The default is its definition's. */
      power: tally,
      /** The id of the actor who inflicted it. */
      by: name,
      /** The dice that it took, and that curing it gives back. */
      taken: list(heldDiceCodec),
      /** It comes from the surroundings, so only an item or the GM ends it early. */
      environmental: flag,
    },
  ),
);

/** A status as a sheet has it. It is there already, so it takes no die. */
export interface SheetStatus extends TypeOf<typeof sheetStatusCodec> {}

const sheetConjuredCodec = named(
  'SheetConjured',
  'A summoned item that an actor has.',
  struct(
    {
      /** Its name among the sheet's `summons`. */
      name,
      /** What it adds to a roll. */
      bonus: amount,
      /** The trait that paid for it. */
      paidWith: name,
    },
    {
      /** The labels of the rolls that it helps. The default is all but summonings. */
      on: list(name),
    },
  ),
);

const unallocatedCodec = named(
  'Unallocated',
  'Healed or summoned dice that wait to be allocated.',
  struct(
    {
      /** How many dice there are. */
      dice: integer(1),
    },
    {
      /** The creature that they go to. Without it they heal. */
      summon: struct(pendingSummonFields),
    },
  ),
);

/** The codec of {@link Help}. */
export const helpCodec = named(
  'Help',
  "A helper's successes.",
  struct(
    {
      /** The helper. */
      by: name,
      /** The response that it was meant for, if any. */
      with: nullable(oneOf('defend', 'dodge')),
      /** The successes, each worth 1. */
      value: wholeNumber,
    },
    {
      /** It went on a roll with nothing at stake. It adds nothing more, and only the GM can roll it again. */
      wasted: oneOf(true),
    },
  ),
);

/** The successes of a helper, and the response that they were meant for. */
export interface Help extends TypeOf<typeof helpCodec> {}

/** What play has done to an actor, beyond its dice and items, and is no part of a combat. `sheetOf` writes these. */
export const conditionFields = {
  /** What is left of its hit points, or of the one life of an actor without traits. */
  life: integer(0, 1000),
  /** The statuses that it has. */
  statuses: listBy('id', sheetStatusCodec),
  /** Its timed modifiers. */
  modifiers: listBy('name', timedModifier),
  /** The items that it has summoned. */
  conjured: list(sheetConjuredCodec),
  /** The healing spells that it has cast since its last rest. */
  spells: amount,
  /** The summons that it has dismissed since its last rest. */
  dismissals: amount,
  /** Base Risus: the lucky shots that it has used since its last rest. */
  luckUsed: amount,
  /** The ids of its pets that were defeated since the last combat, each −3 until a rest or the next one's end. */
  mourning: list(name),
  /** The GM has withdrawn it from the coming combat. */
  away: flag,
  /** Healed or summoned dice that it has yet to allocate. */
  unallocated: list(unallocatedCodec),
  /** The help that its companions have rolled for its next roll, outside combat. */
  helps: list(helpCodec),
  /** The checks that the GM has called for, with their secret difficulties. */
  checkRequests: sheetCheckRequests([null]),
};

/** Whether a count is above 0, or a list is not empty. A sheet leaves out the others. */
export const isStated = (value: number | readonly unknown[] = 0): boolean =>
  (typeof value === 'number' ? value : value.length) > 0;

/** The part of a sheet that says what play has done to its actor. */
export interface ActorCondition extends Struct<NoFields, typeof conditionFields> {}
