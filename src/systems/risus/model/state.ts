import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { flag, list, listBy, name, nullable, oneOf, struct, tally } from '../../../core/data/shapes.js';
import { stateFields } from '../../../core/model/actor.js';
import { type Actor, actorCodec } from './actor.js';
import { helpCodec } from './condition.js';
import { statusDefinitionCodec } from './content/status-definition.js';
import { pendingSummonFields } from './content/trait.js';
import { wholeNumber } from './fields.js';
import { rulesCodec } from './house-rules.js';

const stakeCodec = struct({
  /** Who loses the dice. */
  actor: name,
  /** The trait that it rolled, if any. */
  trait: nullable(name),
  /** Whether it is a team's volunteer, who loses double. */
  volunteered: flag,
});

/** Who loses dice if a roll loses, and from which trait. */
export interface Stake extends TypeOf<typeof stakeCodec> {}

const attackCodec = struct(
  {
    /** The target, who must respond. */
    actor: name,
    /** The attacker. */
    by: name,
    /** What a response must reach. */
    total: tally,
    /** The part of the total that anyone at the table could work out: the faces, and the number of targets in sight. */
    shown: tally,
    /** Whether a hit costs more dice. */
    critical: flag,
    /** A counterattack cannot be countered. */
    isCounter: flag,
    /** Base Risus: the GM judged the trait inappropriate. */
    inappropriate: flag,
    /** The ids of the statuses that a hit applies. */
    inflicts: list(name, 0, LIMITS.entries + 1),
    /** Who loses dice if the attack fails, where a house rule says that it costs any. */
    stake: stakeCodec,
    /** The help that the target's allies have given. */
    helps: list(helpCodec),
  },
  {
    /** Only the GM was shown its roll. */
    secret: oneOf(true),
  },
);

/** An attack that was rolled, and waits for one target's response. */
export interface Attack extends TypeOf<typeof attackCodec> {}

const allocationCodec = struct({
  /** Who allocates: the healed actor, or the summoner. */
  actor: name,
  /** How many dice there are. */
  dice: wholeNumber,
  /** The creature that the dice go to, or `null` for healing. */
  summon: nullable(
    struct({
      ...pendingSummonFields,
      /** The first round in which it can act. */
      readyAt: wholeNumber,
    }),
  ),
});

/** Healed or summoned dice that wait to be shared among traits. */
export interface Allocation extends TypeOf<typeof allocationCodec> {}

/** Open prompts are bounded so that a state always fits a save. */
export const MAX_OPEN = 20 * LIMITS.actors;

/** The codec of {@link State}. */
export const stateCodec = struct({
  ...stateFields,
  /** The house rules, with every default filled in. */
  rules: rulesCodec,
  /** The definition of every status, the book's and the GM's. */
  statuses: listBy('id', statusDefinitionCodec),
  actors: listBy('id', actorCodec, 0, LIMITS.actors),
  /** The sides in the order of their turns. Empty in a scene's combat, whose host keeps the order. */
  sides: list(name, 0, LIMITS.actors + 1),
  /** The side whose turn it is. */
  turn: nullable(name),
  /** The attacks that wait for a response, oldest first. */
  attacks: list(attackCodec, 0, MAX_OPEN),
  /** The dice that wait to be allocated, oldest first. */
  allocations: list(allocationCodec, 0, MAX_OPEN),
});

/** The state of a Risus game or scene. */
export interface State extends TypeOf<typeof stateCodec> {
  /** Everyone in play, in the order in which they came. */
  readonly actors: readonly Actor[];
}

export const copyState = (s: State): State => ({
  inCombat: s.inCombat,
  round: s.round,
  winner: s.winner,
  rules: s.rules,
  statuses: s.statuses,
  actors: s.actors,
  sides: s.sides,
  turn: s.turn,
  attacks: s.attacks,
  allocations: s.allocations,
});
