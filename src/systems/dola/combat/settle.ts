import { isContested } from '../../../core/model/actor.js';
import type { Table } from '../model/table.js';
import { endCombat } from './end-combat.js';
import { rollInitiative } from './initiative.js';

/** Runs after each command: a decided combat ends, and latecomers roll initiative. */
export function settle(table: Table): void {
  const { inCombat, round, actors } = table.state;
  if (!inCombat) return;
  if (!isContested(actors)) endCombat(table);
  else if (round > 0) rollInitiative(table);
}
