import { parse } from '../../core/data/codec.js';
import { FaceList } from '../../core/chance/faces.js';
import { attempt, combine, must, raise, type Result } from '../../core/data/failure.js';
import { isObject, pathOfDifference, sameJson } from '../../core/data/json.js';
import { flag, struct } from '../../core/data/shapes.js';
import type { SystemTypes } from '../../core/system/system.js';
import { playCommand } from '../play/play-command.js';
import { type Checkpoint, codecsOf, type Line } from './codecs.js';
import { stepNumber } from '../model/commands.js';
import { type Game, gameOf, nodeOf, systemOf } from '../model/game.js';
import { linesOf, onLine, type TextLine, valueOf } from './lines.js';
import { audit, listOf, openFirst, type Systems } from './load.js';
import { migrateLine } from './migrate.js';
import { refuse } from '../model/messages.js';
import { type HistoryNode, nodeAt, nextNode } from '../model/history-node.js';
import { reseated, seatingBetween } from './seating.js';
import { snapshotOf } from './write.js';

/** How to open a replay. */
export interface ReplayOptions {
  /** Gives the game as it stood after this step. Later lines are not checked, so this also opens a damaged file. */
  readonly step?: number;
  /** Opens the lines before a last one that was cut off. Write the file anew before appending to it. */
  readonly dropTornLine?: boolean;
}

const optionsCodec = struct({}, { step: stepNumber, dropTornLine: flag });

type Stored<T extends SystemTypes> = Line<T> | Checkpoint<T>;

/**
 * Opens what `toReplay` wrote, with any lines appended since. It runs every command again, and names the first line
 * that differs. A file from an older revision of the rules is taken on trust up to its last snapshot.
 */
export const fromReplay = <T extends SystemTypes>(
  system: Systems<T>,
  text: string,
  options: ReplayOptions = {},
): Result<Game<T>> =>
  attempt(() => {
    const systems = listOf(system);
    const { step, dropTornLine = false } = must(parse(optionsCodec, options));
    const lines = linesOf(text);
    const first = lines[0] ?? refuse('emptyFile', {});
    let node = onLine(first, () => openFirst(systems, must(valueOf(first))));

    const isOlder = node.config.revision < node.config.system.revision;
    const trusted = isOlder ? lines.findLastIndex(holdsSnapshot) : 0;
    for (let i = 1; i < lines.length && !(node.step === step && node.exact); i++) {
      const value = valueOf(lines[i]!);
      const isTorn = i === lines.length - 1 && value._tag === 'Left' && value.left.code === 'notJson';
      if (isTorn && dropTornLine) break;
      node = onLine(lines[i]!, () => {
        const { system, revision } = node.config;
        const line = isTorn ? refuse('tornLine', {}) : must(value);
        const stored = storedAfter(node, migrateLine(system, revision, line, node.state));
        return i <= trusted ? trust(node, stored) : runAgain(node, stored, isOlder);
      });
    }
    return gameOf(step === undefined ? node : nodeAt(node, step));
  });

/** Like {@link fromReplay}, but refuses a file from an older revision, which cannot be checked by running it again. */
export const checkReplay = <T extends SystemTypes>(
  system: Systems<T>,
  text: string,
  options?: ReplayOptions,
): Result<Game<T>> =>
  attempt(() => {
    const game = must(fromReplay(system, text, options));
    const { revision } = nodeOf(game).config;
    const known = systemOf(game).revision;
    return revision < known ? refuse('olderRevision', { revision, known }) : game;
  });

const hasSnapshot = (value: unknown) => isObject(value) && 'snapshot' in value;

function holdsSnapshot(line: TextLine): boolean {
  const value = valueOf(line);
  return value._tag === 'Right' && hasSnapshot(value.right);
}

function storedAfter<T extends SystemTypes>(node: HistoryNode<T>, value: unknown): Stored<T> {
  const codecs = codecsOf(node.config.system);
  const codec = hasSnapshot(value) && !('command' in (value as object)) ? codecs.checkpoint : codecs.line;
  // Freshly parsed, so it needs no copy.
  const stored: Stored<T> = codec.is(value) ? value : raise(combine(codec.explain(value)));
  const step = 'command' in stored ? node.step + 1 : node.step;
  return stored.step === step ? stored : refuse('stepOutOfOrder', { got: stored.step, step }, ['step']);
}

function runAgain<T extends SystemTypes>(before: HistoryNode<T>, stored: Stored<T>, isOlder: boolean): HistoryNode<T> {
  const compare = (field: string, ours: unknown, theirs: unknown) => {
    if (sameJson(ours, theirs)) return;
    refuse(isOlder ? 'rulesChanged' : 'replayDiffers', {}, [field, ...pathOfDifference(ours, theirs)]);
  };
  let node = before;
  if ('command' in stored) {
    const { command, seat, source, faces, events } = stored;
    node = playCommand(before, command, seat, source, source === 'seed' ? undefined : new FaceList(faces));
    compare('faces', node.faces, faces);
    compare('events', node.events, events);
    compare('seating', seatingBetween(before.state, node.state), stored.seating);
  }
  if (stored.snapshot) compare('snapshot', snapshotOf(node), stored.snapshot);
  return node;
}

/** Takes a line of older rules as it is stored. */
function trust<T extends SystemTypes>(before: HistoryNode<T>, stored: Stored<T>): HistoryNode<T> {
  const { snapshot } = stored;
  if (snapshot) audit(before.config.system, snapshot);
  if (!('command' in stored)) return { ...before, ...snapshot, exact: true };
  const { seat, command, source, faces, events } = stored;
  const known = snapshot ?? { ...snapshotOf(before), state: reseated(before.state, stored.seating) };
  // What an old undo went back to is not known, so there is nothing before it to undo.
  const restores = command.type === 'undo' || command.type === 'rewind' ? { ...before, previous: null } : null;
  return nextNode(before, seat, command, source, { ...known, faces, events, restores }, snapshot !== undefined);
}
