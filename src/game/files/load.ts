import * as E from 'fp-ts/lib/Either.js';
import { parse } from '../../core/data/codec.js';
import { attempt, must, raiseAll, type Result, describeValue, within } from '../../core/data/failure.js';
import { isObject } from '../../core/data/json.js';
import { LIMITS } from '../../core/data/limits.js';
import { repeats, text as textCodec } from '../../core/data/shapes.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { codecsOf, FORMAT } from './codecs.js';
import { migrateLine } from './migrate.js';
import { begin } from '../play/create.js';
import { checkSystem, type Game, gameOf } from '../model/game.js';
import { gameFailure, refuse } from '../model/messages.js';
import { firstNode, type HistoryNode, type Snapshot } from '../model/history-node.js';

/** The value of a JSON text. */
export const parseJson = (text: string): Result<unknown> =>
  E.tryCatch(
    () => JSON.parse(text) as unknown,
    () => gameFailure('notJson', {}),
  );

/** Refuses a well-formed snapshot that play could not have led to. */
export function audit<T extends SystemTypes>(system: RuleSystem<T>, { state }: Snapshot<T>): void {
  const ids = state.actors.map(({ id }) => id);
  const repeated = repeats(ids, (i) => ['actors', i, 'id']);
  raiseAll([...repeated, ...system.audit(state)].map((problem) => within(['snapshot', 'state'], problem)));
}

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
  if (first.format > FORMAT) refuse('newerFormat', { format: first.format, known: FORMAT }, ['format']);
  const system =
    systems.find(({ id }) => id === first.system) ??
    refuse('otherSystem', { got: describeValue(first.system), system: systems.map(({ id }) => id).join(', ') }, [
      'system',
    ]);
  if (typeof first.revision === 'number' && first.revision > system.revision) {
    refuse('newerRevision', { revision: first.revision, known: system.revision }, ['revision']);
  }
  const current = migrateLine(system, typeof first.revision === 'number' ? first.revision : system.revision, first);
  if ('seed' in first) {
    const header = must(parse(codecsOf(system).header, current));
    return begin(system, header, header.revision);
  }
  const { revision, physicalDice, openTable, step, snapshot } = must(parse(codecsOf(system).save, current));
  audit(system, snapshot);
  return firstNode({ system, revision, physicalDice, openTable, opening: null }, step, snapshot);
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
    if (E.isLeft(save) && E.isRight(parseJson(trimmed.split('\n', 1)[0]!))) refuse('notASave', {});
    const node = openFirst(systems, must(save));
    const { revision } = node.config.system;
    // All of its history will be played under today's rules.
    return gameOf({ ...node, config: { ...node.config, revision } });
  });
