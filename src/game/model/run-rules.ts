import type { Roller } from '../../core/chance/chance.js';
import { Table } from '../../core/rules/table.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { GameEvent } from './commands.js';

/** What one of the system's commands did. */
export interface RulesResult<T extends SystemTypes> {
  readonly state: T['state'];
  readonly events: readonly GameEvent<T>[];
}

/** Runs one of the system's commands to its end. */
export function runRules<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  command: T['command'],
  roller: Roller,
): RulesResult<T> {
  const events: GameEvent<T>[] = [];
  const table = new Table<T['state'], T['event']>(system, state, roller, events);
  system.apply(table, command);
  return { state: table.state, events };
}
