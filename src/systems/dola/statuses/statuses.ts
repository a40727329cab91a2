import { addStatus, countDown, deleteStatus, findStatus } from '../../../core/rules/status.js';
import { reportLoad } from '../equipment/inventory.js';
import { heldStatusOf, type StatusDefinition } from '../model/content/status.js';
import type { ActorDraft, Table } from '../model/table.js';

/** 異常狀態: puts a status on, or refreshes it. */
export function applyStatus(
  table: Table,
  actor: ActorDraft,
  status: StatusDefinition,
  turns?: number,
  level?: number,
): void {
  addStatus(table, actor, heldStatusOf(status, turns, level), status.stacks ?? false);
  reportLoad(table, actor);
}

export function removeStatus(table: Table, actor: ActorDraft, id: string): void {
  deleteStatus(table, actor, id);
  reportLoad(table, actor);
}

/** Removes those of these statuses that an actor has. */
export function cure(table: Table, actor: ActorDraft, ids: readonly string[]): void {
  for (const id of ids) if (findStatus(actor, id)) removeStatus(table, actor, id);
}

/** Counts a turn off an actor's statuses and timed modifiers, as that turn ends. */
export function countDownStatuses(table: Table, actor: ActorDraft): void {
  countDown(table, actor, (id) => removeStatus(table, actor, id));
}
