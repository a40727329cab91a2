import { isContested } from '../../../core/model/actor.js';
import { resetEffectCount } from '../character/trigger-queue.js';
import type { Table } from '../model/table.js';
import { resolveTriggers } from '../statuses/triggers.js';
import { endCombat } from './end-combat.js';
import { hasUnplaced, rollInitiative } from './initiative.js';

/** Runs after each command: triggers take effect, a decided combat ends, and latecomers roll initiative if there is an order. */
export function settle(table: Table): void {
  const { state } = table;
  resolveTriggers(table);
  if (state.inCombat && state.order.length > 0 && hasUnplaced(state) && isContested(state.actors)) {
    rollInitiative(table);
    resolveTriggers(table);
  }
  if (state.inCombat && !isContested(state.actors)) endCombat(table);
  resetEffectCount(table);
}
