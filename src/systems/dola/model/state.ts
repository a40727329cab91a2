import { actorFields, stateFields } from '../../../core/model/actor.js';
import type { Codec, TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { timedModifier } from '../../../core/model/modifier.js';
import { amount, flag, integer, list, listBy, name, nullable, struct, tally } from '../../../core/data/shapes.js';
import type { Draft, Table as AnyTable } from '../../../core/rules/table.js';
import { attributes } from './attributes.js';
import { feature, heldStatus, statusCodec } from './effect.js';
import type { DolaEvent } from './events.js';
import { MAX_MOVEMENT, position } from './grid.js';
import { fullRules } from './house-rules.js';
import { item } from './item.js';
import { skill } from './power.js';

const actor = struct({
  ...actorFields,
  sheet: struct({
    npc: flag,
    group: nullable(name),
    attributes,
    hp: integer(1),
    mp: amount,
    movement: integer(0, MAX_MOVEMENT),
    skills: listBy('id', skill),
  }),
  hp: amount,
  mp: amount,
  position: nullable(position),
  items: listBy('id', item),
  drops: listBy('id', item),
  features: listBy('id', feature),
  statuses: listBy('id', heldStatus),
  modifiers: listBy('name', timedModifier),
  preparing: nullable(struct({ skill: name, rounds: integer(1) })),
  moved: flag,
  acted: flag,
});

/** Anyone in play. `hp` is its own, without equipment; `sheet` holds its raw attributes and its full HP and MP. */
export interface Actor extends TypeOf<typeof actor> {}

const place = struct({ actors: list(name, 0, LIMITS.actors), initiative: tally });

/** One place in the turn order: an actor, or a group that acts together. */
export interface Place extends TypeOf<typeof place> {}

/** The codec of {@link State}. */
export const stateCodec = struct({
  ...stateFields,
  rules: fullRules,
  actors: listBy('id', actor as Codec<Actor>, 0, LIMITS.actors),
  order: list(place, 0, LIMITS.actors + 1),
  turn: amount,
  townLevel: amount,
  definitions: listBy('id', statusCodec),
});

/** The whole of a Dola game, or a scene for the stand-alone rules. `turn` is an index into `order`. */
export interface State extends TypeOf<typeof stateCodec> {}

export type Table = AnyTable<State, DolaEvent>;

/** An actor that the running rule may change. */
export type Live = Draft<Actor>;

export const copyState = (state: State): State => ({
  inCombat: state.inCombat,
  round: state.round,
  winner: state.winner,
  rules: state.rules,
  actors: state.actors,
  order: state.order,
  turn: state.turn,
  townLevel: state.townLevel,
  definitions: state.definitions,
});

export const copyActor = (actor: Actor): Actor => ({
  id: actor.id,
  name: actor.name,
  side: actor.side,
  owner: actor.owner,
  hidden: actor.hidden,
  revealed: actor.revealed,
  defeated: actor.defeated,
  sheet: actor.sheet,
  hp: actor.hp,
  mp: actor.mp,
  position: actor.position,
  items: actor.items,
  drops: actor.drops,
  features: actor.features,
  statuses: actor.statuses,
  modifiers: actor.modifiers,
  preparing: actor.preparing,
  moved: actor.moved,
  acted: actor.acted,
});

/** Whether `other` exists as far as `actor` can tell. A hidden actor must not give itself away by being in the way. */
export const notices = (actor: Actor, other: Actor): boolean =>
  !other.hidden || (other.owner === actor.owner && other.side === actor.side);
