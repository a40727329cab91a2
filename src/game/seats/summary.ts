import { copyJson, NONE } from '../../core/data/json.js';
import type { Resource, RuleSystem, Sight, SystemTypes } from '../../core/system/system.js';
import { type Game, nodeOf } from '../model/game.js';
import { type Namesake, numberField } from '../model/namesakes.js';
import { type Seat, seatAmong } from './seat.js';
import { seesSide, sightOf } from './sight.js';

/** One actor at a glance. */
export interface ActorSummary {
  /** What commands and events call it. */
  readonly id: string;
  /** What players call it. */
  readonly name: string;
  /** Tells it from others with its name, if there are or were any. It never changes. */
  readonly number?: number;
  /** Actors on different sides are foes. */
  readonly side: string;
  /** Whether it is out of action. */
  readonly defeated: boolean;
  /** Empty where the seat may not know them. */
  readonly resources: readonly Resource[];
  /** The statuses that it has. */
  readonly statuses: readonly { readonly id: string }[];
}

/** A game at a glance, in the same shape for every system. */
export interface Summary {
  /** Whether a combat is going on. */
  readonly inCombat: boolean;
  /** The round of this combat or of the last; 0 before the first. */
  readonly round: number;
  /** The side that won the last combat, if one did and the seat sees someone on it. */
  readonly winner?: string;
  /** Those whom the seat sees, in sheet order. */
  readonly actors: readonly ActorSummary[];
}

/** The summary of what `sight` allows of a state. */
export function summaryOf<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  sight: Sight,
  namesakes: readonly Namesake[] = NONE,
): Summary {
  const { inCombat, round, winner } = state;
  const actors = state.actors
    .filter((actor) => sight.sees(actor))
    .map((actor) => ({
      id: actor.id,
      name: actor.name,
      ...numberField(namesakes, actor),
      side: actor.side,
      defeated: actor.defeated,
      resources: sight.knows(actor) ? copyJson(system.resources(actor, state)) : [],
      statuses: actor.statuses.map(({ id }) => ({ id })),
    }));
  return winner === null || !seesSide(state.actors, sight, winner)
    ? { inCombat, round, actors }
    : { inCombat, round, winner, actors };
}

/** The game at a glance, as a seat sees it or, without one, as the GM does. */
export function summarize<T extends SystemTypes>(game: Game<T>, ...seat: [seat?: Seat]): Summary {
  const node = nodeOf(game);
  return summaryOf(node.config.system, node.state, sightOf(node, seatAmong(seat)), node.namesakes);
}
