import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { amount, list, listBy, name, struct, tally } from '../../../core/data/shapes.js';
import { stateFields } from '../../../core/model/actor.js';
import { actorCodec } from './actor.js';
import { statusCodec } from './content/status.js';
import { rulesCodec } from './house-rules.js';
import { terrainCodec } from './map/terrain.js';

const place = struct({
  /** The ids of those who act at this place. */
  actors: list(name, 0, LIMITS.actors),
  /** The total that was rolled for it. */
  initiative: tally,
});

/** One place in the turn order: an actor, or a group that acts together. */
export interface Place extends TypeOf<typeof place> {}

/** The codec of {@link State}. */
export const stateCodec = struct({
  ...stateFields,
  /** The house rules, with every default filled in. */
  rules: rulesCodec,
  /** In sheet order. */
  actors: listBy('id', actorCodec, 0, LIMITS.actors),
  /** The order of turns. */
  order: list(place, 0, LIMITS.actors + 1),
  /** The index in `order` of the place whose turn it is. */
  turn: amount,
  /** The members of that place whose part of the turn is over, while others of their group go on. */
  turnEnded: list(name, 0, LIMITS.actors),
  /** The walls and the difficult ground. All other cells are open. */
  terrain: terrainCodec,
  /** The level of the town that the party is in, or 0. */
  townLevel: amount,
  /** The statuses that an id stands for, from `defineStatus` and from sheets' `definitions`. */
  definitions: listBy('id', statusCodec),
});

/** The whole of a Dola game, or a scene for the stand-alone rules. */
export interface State extends TypeOf<typeof stateCodec> {}

export const copyState = (state: State): State => ({
  inCombat: state.inCombat,
  round: state.round,
  winner: state.winner,
  rules: state.rules,
  actors: state.actors,
  order: state.order,
  turn: state.turn,
  turnEnded: state.turnEnded,
  terrain: state.terrain,
  townLevel: state.townLevel,
  definitions: state.definitions,
});
