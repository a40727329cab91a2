import { causeOf } from '../../core/chance/arguments.js';
import { isObject } from '../../core/data/json.js';
import type { StoredObject } from '../../core/system/migration.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { isHosting } from '../model/commands.js';
import { firstNode, type HistoryNode, nextNode, type Snapshot } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { isHostingEvent } from './codecs.js';

/** Runs a system's migration. It gets data that nothing has checked, so a damaged file may make it throw. */
export function migrating<A>(run: () => A): A {
  try {
    return run();
  } catch (thrown) {
    if (thrown instanceof Error) refuse('notMigrated', { cause: causeOf(thrown) });
    throw thrown;
  }
}

/** `value` with `change` applied, if it is an object. Anything else is left for its codec to refuse. */
const changed = (value: unknown, change: (stored: StoredObject) => unknown): unknown =>
  isObject(value) ? (change(value as StoredObject) ?? value) : value;

const eachChanged = (list: unknown, change: (stored: StoredObject) => unknown): unknown =>
  Array.isArray(list) ? list.map((item) => changed(item, change)) : list;

/** A line of a file with all its parts in today's shapes. `before` is the state that its command was given in. */
export function migrateLine<T extends SystemTypes>(
  system: RuleSystem<T>,
  revision: unknown,
  line: unknown,
  before?: T['state'],
): unknown {
  const { migration } = system;
  if (!migration || typeof revision !== 'number' || revision >= system.revision || !isObject(line)) return line;

  const command = (stored: unknown, state: T['state'] | undefined) =>
    changed(stored, (it) => (state && !isHosting(it) ? migration.command?.(it, revision, state) : it));
  const snapshot = (stored: StoredObject) => {
    const state = changed(stored.state, (it) => migration.state?.(it, revision));
    const canMigrate = isObject(stored.waiting) && system.codecs.state.is(state);
    const waiting = (it: StoredObject): unknown => ({
      ...it,
      command: command(it.command, state as T['state']),
      ...('others' in it && { others: eachChanged(it.others, waiting) }),
    });
    return { ...stored, state, ...(canMigrate && { waiting: changed(stored.waiting, waiting) }) };
  };
  const parts: Record<string, (value: unknown) => unknown> = {
    actors: (sheets) => eachChanged(sheets, (it) => migration.sheet?.(it, revision)),
    rules: (rules) => changed(rules, (it) => migration.rules?.(it, revision)),
    command: (stored) => command(stored, before),
    events: (events) => eachChanged(events, (it) => (isHostingEvent(it) ? it : migration.event?.(it, revision))),
    snapshot: (stored) => changed(stored, snapshot),
    base: (stored) => changed(stored, snapshot),
  };
  const result = { ...line };
  for (const key in parts) if (key in line) result[key] = migrating(() => parts[key]!(line[key]));
  return result;
}

/** The same step with this snapshot, marked as played under `revision`. */
export function migratedNode<T extends SystemTypes>(
  node: HistoryNode<T>,
  snapshot: Snapshot<T>,
  revision: number,
): HistoryNode<T> {
  const { previous, config, step, seat, command, source, faces, events, restores, namesakes } = node;
  const { state, rng, waiting } = snapshot;
  const migrated = { revision, exact: true };
  return previous
    ? nextNode(previous, seat, command, source, { state, rng, waiting, faces, events, restores }, migrated)
    : firstNode(config, step, snapshot, migrated, namesakes);
}
