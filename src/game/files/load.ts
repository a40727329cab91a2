import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result, describeValue } from '../../core/data/failure.js';
import { isObject } from '../../core/data/json.js';
import { LIMITS } from '../../core/data/limits.js';
import { text as textCodec } from '../../core/data/shapes.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { checkSystem, type Game, gameOf } from '../model/game.js';
import type { HistoryNode } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { checkNotNewer } from './checks.js';
import { openFormat1 } from './format-1.js';
import { openFormat2 } from './format-2.js';
import { parseJson } from './lines.js';

/** A system or, for a file that may be of any of them, several. */
export type Systems<T extends SystemTypes> = RuleSystem<T> | readonly RuleSystem[];

/** The systems as a list. What is no system is refused. */
export function listOf<T extends SystemTypes>(systems: Systems<T>): readonly RuleSystem<T>[] {
  const all = [systems].flat() as RuleSystem<T>[];
  if (all.length === 0) refuse('notASystem', {});
  all.forEach(checkSystem);
  return all;
}

/** The history node that a save, or the first line of a replay, stands for. */
export function openFirst<T extends SystemTypes>(systems: readonly RuleSystem<T>[], first: unknown): HistoryNode<T> {
  if (!isObject(first) || typeof first.format !== 'number') refuse('unknownFormat', {}, ['format']);
  const system = systems.find(({ id }) => id === first.system);
  checkNotNewer(system ?? { revision: Infinity }, first);
  if (!system) {
    const known = systems.map(({ id }) => id).join(', ');
    refuse('otherSystem', { got: describeValue(first.system), system: known }, ['system']);
  }
  return first.format === 1 ? openFormat1(system, first) : openFormat2(system, first);
}

const saveText = textCodec(0, LIMITS.save);

/** Opens what `saveGame` wrote. The game's history starts there. */
export const loadGame = <T extends SystemTypes>(system: Systems<T>, text: string): Result<Game<T>> =>
  attempt(() => {
    const systems = listOf(system);
    // Trimming also drops a byte order mark.
    const trimmed = must(parse(saveText, text)).trim();
    if (trimmed === '') refuse('emptyFile', {});
    const save = parseJson(trimmed);
    if (save._tag === 'Left' && parseJson(trimmed.split('\n', 1)[0]!)._tag === 'Right') refuse('notASave', {});
    return gameOf(openFirst(systems, must(save)));
  });
