import { raise } from '../core/data/failure.js';
import { coreFailure } from '../core/data/messages.js';
import { type BaseActor, isStanding } from '../core/model/actor.js';
import { sheetsCodec } from '../core/system/scene.js';
import type { RuleSystem, SystemTypes } from '../core/system/system.js';
import { type Game, nodeOf } from '../game/model/game.js';
import { blockingRoll } from '../game/model/waiting.js';
import { gameFailure } from '../game/model/messages.js';
import type { HistoryNode } from '../game/model/history-node.js';
import { type Seat, seatCodec } from '../game/seats/seat.js';
import { checkMentions, sightOf } from '../game/seats/sight.js';
import { refuse } from './messages.js';
import { sizeOf } from './size.js';

/** From whose knowledge to answer. */
export interface SeatOptions<T extends SystemTypes = SystemTypes> {
  /** Uses nothing that is hidden from this seat. With `GM` or without the key, the answer is the GM's. */
  readonly seat?: Seat;
  /** The seat's guesses at the sheets of actors whose numbers it does not know, by their ids. */
  readonly guesses?: readonly T['sheet'][];
}

/** The codecs of {@link SeatOptions}. */
export const seatFields = <T extends SystemTypes>(system: RuleSystem<T>) => ({
  seat: seatCodec,
  guesses: sheetsCodec(system),
});

/** A game as the one who asks knows it. */
export interface Viewpoint<T extends SystemTypes> {
  /** The true state for the GM. For a seat it is built from what the seat knows and what it guesses. */
  readonly state: T['state'];
  /** The seat whose knowledge it is, or `null` for the GM's. */
  readonly seat: string | null;
  /** The ids of the actors whose numbers are neither known nor guessed. No answer may depend on them. */
  readonly unknown: ReadonlySet<string>;
}

/** The most values in one call's commands and guesses: a few hundred ordinary sheets. */
const MAX_INPUT = 50_000;

/** Refuses input that would take too long even to check. */
export function checkQuestionSize(...input: readonly unknown[]): void {
  if (sizeOf(input, MAX_INPUT) > MAX_INPUT) refuse('questionTooLarge', { max: MAX_INPUT });
}

/** A game's latest step, unless it is waiting for physical dice. */
export function readyNode<T extends SystemTypes>(game: Game<T>): HistoryNode<T> {
  const node = nodeOf(game);
  return blockingRoll(node) ? raise(gameFailure('awaitingRoll', {})) : node;
}

/** Like {@link readyNode}, for a call that needs everyone's numbers. A seat's save may have only placeholders. */
export function knownNode<T extends SystemTypes>(game: Game<T>): HistoryNode<T> {
  const node = readyNode(game);
  if (unknownFighters(viewpointOf(node, null, [])).length > 0) refuse('seatsSave', {});
  return node;
}

export function viewpointOf<T extends SystemTypes>(
  node: HistoryNode<T>,
  asking: string | null,
  guesses: readonly T['sheet'][],
): Viewpoint<T> {
  // Whoever asks, a seat's save knows no more than that seat.
  const seat = node.config.seenBy ?? asking;
  if (seat === null) {
    if (guesses.length > 0) refuse('guessWithoutSeat', {}, ['guesses']);
    return { state: node.state, seat, unknown: new Set() };
  }
  const { actors } = node.state;
  const sight = sightOf(node, seat);
  for (const { id } of guesses) checkMentions(actors, seat, { actor: id });
  const guessed = new Map(guesses.map((sheet) => [sheet.id, sheet]));
  const isUnknown = (actor: BaseActor) => sight.sees(actor) && !sight.knows(actor) && !guessed.has(actor.id);
  const state = node.config.system.imagine(node.state, sight, (id) => guessed.get(id));
  if (state.actors.some((actor) => !sight.sees(actor))) refuse('unseenAttacker', {});
  return { state, seat, unknown: new Set(actors.filter(isUnknown).map(({ id }) => id)) };
}

/** Refuses an answer that would depend on an actor whose numbers are unknown. */
export function checkKnown({ unknown }: Viewpoint<SystemTypes>, actor: string): void {
  if (unknown.has(actor)) raise(coreFailure('needsGuess', { actor }));
}

/** The ids of those who have a part in the rest of a fight, and whose numbers are unknown. */
export const unknownFighters = ({ state, unknown }: Viewpoint<SystemTypes>): string[] =>
  state.actors.filter((actor) => isStanding(actor) && unknown.has(actor.id)).map(({ id }) => id);
