import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { copyJson } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { stepNumber } from '../model/commands.js';
import { type Game, gameOf, nodeOf } from '../model/game.js';
import { type Entry, type HistoryNode, nodeAt, playedNodes } from '../model/history-node.js';

function entryOf<T extends SystemTypes>(node: HistoryNode<T>): Entry<T> {
  const { step, seat, command, faces, source, events } = node;
  return copyJson({ step, seat, command, faces, source, events });
}

/** Every command so far with its faces and events, secrets included. Players get `logFor`. */
export const historyOf = <T extends SystemTypes>(game: Game<T>): readonly Entry<T>[] =>
  playedNodes(nodeOf(game)).map(entryOf);

/** The game as it stood after an earlier step, to look at or to branch from. The `rewind` command stays on record. */
export const gameAt = <T extends SystemTypes>(game: Game<T>, step: number): Result<Game<T>> =>
  attempt(() => gameOf(nodeAt(nodeOf(game), must(parse(stepNumber, step, ['step'])))));
