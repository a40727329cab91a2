import { readySkill } from './ability.js';
import type { Order } from '../model/commands.js';
import { refuse } from '../model/messages.js';
import type { Live, Table } from '../model/state.js';

/** 多回合行動: one more round of preparing a skill. */
export function prepare(table: Table, order: Order<'prepare'>): void {
  const actor = table.actor(order.actor);
  const { id: skill, prepare: needed } = readySkill(table.state, actor, order.skill);
  const rounds = (actor.preparing?.rounds ?? 0) + 1;
  if (rounds > needed) refuse('alreadyPrepared', { skill }, ['skill']);
  actor.preparing = { skill, rounds };
  table.events?.push({ type: 'prepared', actor: actor.id, skill, rounds, needed });
}

/** Loses whatever an actor has prepared. */
export function endPreparation(table: Table, actor: Live): void {
  if (actor.preparing === null) return;
  table.events?.push({ type: 'preparationEnded', actor: actor.id, skill: actor.preparing.skill });
  actor.preparing = null;
}

/** 中斷準備: free at any time. An action spent this turn can only have gone into preparing, and is given back. */
export function cancelPreparation(table: Table, order: Order<'cancelPreparation'>): void {
  const actor = table.actor(order.actor);
  if (actor.preparing === null) refuse('notPreparing', { actor: actor.id });
  endPreparation(table, actor);
  actor.acted = false;
}
