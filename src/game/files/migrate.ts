import { isObject } from '../../core/data/json.js';
import type { StoredObject } from '../../core/system/migration.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { isHosting } from '../model/commands.js';
import { isHostingEvent } from './codecs.js';

/** `value` with `change` applied, if it is an object. Anything else is left for its codec to refuse. */
const changed = (value: unknown, change: (stored: StoredObject) => unknown): unknown =>
  isObject(value) ? (change(value as StoredObject) ?? value) : value;

const each = (list: unknown, change: (stored: StoredObject) => unknown): unknown =>
  Array.isArray(list) ? list.map((item) => changed(item, change)) : list;

/** A line of a file with all its parts in today's shapes. `before` is the state that its command was given in. */
export function migrateLine<T extends SystemTypes>(
  system: RuleSystem<T>,
  revision: number,
  line: unknown,
  before?: T['state'],
): unknown {
  const { migration } = system;
  if (!migration || revision >= system.revision || !isObject(line)) return line;
  const command = (stored: unknown, state: T['state'] | undefined) =>
    changed(stored, (it) => (state && !isHosting(it) ? migration.command?.(it, revision, state) : it));
  const snapshot = (stored: StoredObject) => {
    const state = changed(stored.state, (it) => migration.state?.(it, revision));
    if (!system.codecs.state.is(state)) return { ...stored, state };
    return {
      ...stored,
      state,
      waiting: changed(stored.waiting, (it) => ({ ...it, command: command(it.command, state) })),
    };
  };
  const parts: Record<string, (value: unknown) => unknown> = {
    actors: (sheets) => each(sheets, (it) => migration.sheet?.(it, revision)),
    rules: (rules) => changed(rules, (it) => migration.rules?.(it, revision)),
    command: (stored) => command(stored, before),
    events: (events) => each(events, (it) => (isHostingEvent(it) ? it : migration.event?.(it, revision))),
    snapshot: (stored) => changed(stored, snapshot),
  };
  const result = { ...line };
  for (const [key, migrate] of Object.entries(parts)) if (key in line) result[key] = migrate(line[key]);
  return result;
}
