import type { Resource, RuleSystem, Sight, SystemTypes } from '../../core/system/system.js';
import { type Game, nodeOf } from '../model/game.js';
import { type Seat, seatAmong } from './seat.js';
import { sightOf } from './sight.js';

/** One actor at a glance. */
export interface ActorSummary {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly defeated: boolean;
  /** Empty where the seat may not know them. */
  readonly resources: readonly Resource[];
  readonly statuses: readonly { readonly id: string }[];
}

/** A game at a glance, in the same shape for every system. */
export interface Summary {
  readonly inCombat: boolean;
  /** The round of this combat or of the last; 0 before the first. */
  readonly round: number;
  /** The side that won the last combat, if one did. */
  readonly winner?: string;
  readonly actors: readonly ActorSummary[];
}

/** The summary of what `sight` allows of a state. */
export function summaryOf<T extends SystemTypes>(system: RuleSystem<T>, state: T['state'], sight: Sight): Summary {
  const { inCombat, round, winner } = state;
  const actors = state.actors
    .filter((actor) => sight.sees(actor))
    .map((actor) => ({
      id: actor.id,
      name: actor.name,
      side: actor.side,
      defeated: actor.defeated,
      resources: sight.knows(actor) ? system.resources(actor, state) : [],
      statuses: actor.statuses.map(({ id }) => ({ id })),
    }));
  return winner === null ? { inCombat, round, actors } : { inCombat, round, winner, actors };
}

/** The game at a glance, as a seat sees it or, without one, as the GM does. */
export function summarize<T extends SystemTypes>(game: Game<T>, ...seat: [seat?: Seat]): Summary {
  const node = nodeOf(game);
  return summaryOf(node.config.system, node.state, sightOf(node, seatAmong(seat)));
}
