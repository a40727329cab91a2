import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { isObject } from '../../core/data/json.js';
import { flag, struct } from '../../core/data/shapes.js';
import type { SystemTypes } from '../../core/system/system.js';
import { stepNumber } from '../model/commands.js';
import { type Game, gameOf } from '../model/game.js';
import { isExact, nodeAt } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { checkNotNewer } from './checks.js';
import type { Save } from './codecs.js';
import { Format1Reader } from './format-1.js';
import { Format2Reader } from './format-2.js';
import { linesOf, onLine, valueOf } from './lines.js';
import { listOf, openFirst, type Systems } from './load.js';

/** How to open a replay. */
export interface ReplayOptions {
  /** Gives the game as it stood after this step. Later lines are not checked, so this also opens a damaged file. */
  readonly step?: number;
  /** Opens the lines before a last one that was cut off. Write the file anew before appending to it. */
  readonly dropTornLine?: boolean;
}

const optionsCodec = struct({}, { step: stepNumber, dropTornLine: flag });

/** The history that a replay holds, and the oldest revision that any of it rests on. */
function read<T extends SystemTypes>(given: Systems<T>, file: unknown, options: ReplayOptions) {
  const systems = listOf(given);
  const { step, dropTornLine = false } = must(parse(optionsCodec, options));
  const lines = linesOf(file);
  const first = lines.next().value ?? refuse('emptyFile', {});
  const heading = onLine(first.number, () => must(valueOf(first))) as Save;
  let node = onLine(first.number, () => openFirst(systems, heading));

  const { system } = node.config;
  const format2 = new Format2Reader(system);
  let format1 = heading.format === 1 ? new Format1Reader(system, heading.revision) : undefined;
  if (!format1 && node.migrated) format2.remember(node.step, heading.revision, heading.snapshot);
  // A save that today's rules wrote starts a history that can be checked, wherever its state came from.
  let oldest = (node.config.opening && node.migrated?.revision) ?? heading.revision;
  let lastKnown = first.number;
  let firstUnknown = 0;

  for (const line of lines) {
    if (node.step === step && isExact(node)) break;
    const parsed = valueOf(line);
    const isTorn = parsed._tag === 'Left' && parsed.left.code === 'notJson' && lines.next().done;
    if (isTorn && dropTornLine) break;
    const before = node;
    node = onLine(line.number, () => {
      const value = isTorn ? refuse('tornLine', {}) : must(parsed);
      if (isObject(value)) checkNotNewer(system, value);
      if (isObject(value) && 'revision' in value) format1 = undefined;
      return (format1 ?? format2).read(before, value);
    });
    if (node.step > before.step && node.migrated) oldest = Math.min(oldest, node.migrated.revision);
    if (isExact(node)) lastKnown = line.number;
    else if (firstUnknown <= lastKnown) firstUnknown = line.number;
  }
  if (step === undefined && firstUnknown > lastKnown) onLine(firstUnknown, () => refuse('rulesChanged', {}));
  return { game: gameOf(step === undefined ? node : nodeAt(node, step)), oldest, known: system.revision };
}

/**
 * Opens what `toReplay` wrote, with any lines appended since, from its text or its lines. It runs every command again,
 * and names the first line that differs. Steps that were played under an older revision are taken as they are stored.
 */
export const fromReplay = <T extends SystemTypes>(
  system: Systems<T>,
  replay: string | Iterable<string>,
  options: ReplayOptions = {},
): Result<Game<T>> => attempt(() => read(system, replay, options).game);

/** Like {@link fromReplay}, but refuses a file from an older revision, which cannot be checked by running it again. */
export const checkReplay = <T extends SystemTypes>(
  system: Systems<T>,
  replay: string | Iterable<string>,
  options: ReplayOptions = {},
): Result<Game<T>> =>
  attempt(() => {
    const { game, oldest, known } = read(system, replay, options);
    return oldest < known ? refuse('olderRevision', { revision: oldest, known }) : game;
  });
