import { attempt, type Result } from '../../core/data/failure.js';
import { copyJson } from '../../core/data/json.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { SeenEvent } from '../model/commands.js';
import { type Game, nodeOf } from '../model/game.js';
import { type HistoryNode, isExact } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { undoable } from '../model/standing.js';
import { undoneTestFor } from './amends.js';
import type { GamePrompt } from './prompts.js';
import { GM, type Seat, seatOf } from './seat.js';
import { shownAt } from './shown.js';
import { narrowerBy, sightOf } from './sight.js';
import { eventsAt, isNoticed, nodeFor, stepFor } from './steps.js';
import type { Summary } from './summary.js';

/** All that a screen needs to draw a game. */
export interface View<T extends SystemTypes = SystemTypes> extends Summary {
  /** The id of the rule system. */
  readonly system: string;
  /** The latest step, by the seat's own count. Pass it to `submit`, so that a command made from an old view is refused. */
  readonly step: number;
  /** Whom the game is waiting for. */
  readonly prompts: readonly GamePrompt[];
  /** What is particular to the system: sheets, positions, the order of turns. */
  readonly details: T['view'];
}

function viewOf<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null, sight: Sight): View<T> {
  const shown = shownAt(node, sight);
  return { system: node.config.system.id, step: stepFor(node, seat), ...shown, details: copyJson(shown.details) };
}

/** JSON that is safe to send to a player. A seat that owns no actor gets a spectator's view. */
export function viewFor<T extends SystemTypes>(game: Game<T>, seat: Seat): View<T> {
  const [node, reader] = [nodeOf(game), seatOf(seat)];
  return viewOf(node, reader, sightOf(node, reader));
}

/** The view with nothing withheld, for the GM's screen. */
export const gmView = <T extends SystemTypes>(game: Game<T>): View<T> => viewFor(game, GM);

/** The last command that stood after a step and that the seat had noticed, or 0. */
function lastNoticed<T extends SystemTypes>(node: HistoryNode<T>, seat: string): number {
  for (const standing of undoable(node)) if (isNoticed(standing, seat)) return standing.step;
  return 0;
}

/** The view after an earlier step of the seat's, with nothing of what is hidden from the seat now. A player gets none that was undone. */
export const viewAt = <T extends SystemTypes>(game: Game<T>, seat: Seat, step: number): Result<View<T>> =>
  attempt(() => {
    const [latest, reader] = [nodeOf(game), seatOf(seat)];
    const found = nodeFor(latest, reader, step);
    const node = step === stepFor(latest, reader) ? latest : found;
    if (!isExact(node)) refuse('stepNotStored', { step });
    const isUndone = reader !== null && node !== latest && undoneTestFor(latest, reader)(lastNoticed(node, reader));
    if (isUndone) refuse('stepUndone', { step }, ['step']);
    return viewOf(node, reader, narrowerBy(latest, reader)(sightOf(node, reader)));
  });

/**
 * The events of the latest command, safe to send to a player. Call it once after each command, and send them if there are any.
 * A secret command empties it, so answer a player's own requests with `logFor` and `since`.
 */
export const eventsFor = <T extends SystemTypes>(game: Game<T>, seat: Seat): readonly SeenEvent<T>[] =>
  eventsAt(nodeOf(game), seatOf(seat));
