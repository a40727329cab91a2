import { checkAlly, checkReach, spendAction } from '../character/readiness.js';
import type { Order } from '../model/commands.js';
import { curable } from '../character/effects.js';
import { checkTag } from './healing.js';
import { refuse } from '../model/messages.js';
import { plan, spendTeam } from '../rolls/plan.js';
import { payPump, rollAgainst, rollSuccesses, told } from '../rolls/roll.js';
import type { Table } from '../model/state.js';
import { endAll, endStatus } from '../character/status.js';
import type { Cure } from '../model/status-definition.js';

/** Spends an action on a target, who must have something that the cure ends. */
function tend(table: Table, order: Order<'wake'>, cure: Cure) {
  const [actor, target] = [table.actor(order.actor), table.actor(order.target)];
  spendAction(table.state, actor);
  checkReach(table.state, target);
  const statuses = curable(table.state, target, cure);
  if (statuses.length === 0) refuse('nothingToCure', { target: target.id }, ['target']);
  return { actor, target, statuses };
}

/** 維修: counted like healing, and each success ends a status that repair cures. */
export function repair(table: Table, order: Order<'repair'>): void {
  const { actor, target, statuses } = tend(table, order, 'repair');
  const roll = plan(table, actor, order, 'repair');
  checkTag(roll, 'repair');
  const successes = Math.min(roll.strength, rollSuccesses(table, roll));
  table.events?.push({ type: 'repairRolled', ...told(roll), target: target.id, success: successes > 0 });
  for (const { id } of statuses.slice(0, successes)) endStatus(table, target, id);
  payPump(table, roll);
}

/** 撲滅: the total must be strictly above half the fire's, plus 3. */
export function putOut(table: Table, order: Order<'putOut'>): void {
  const { actor, target, statuses } = tend(table, order, 'puttingOut');
  const fire = statuses[0]!;
  const roll = plan(table, actor, order, 'putOut');
  spendTeam(table.state, roll);
  const success = rollAgainst(table, roll, fire.power / 2 + table.state.rules.putOutMargin) > 0;
  table.events?.push({ type: 'putOutRolled', ...told(roll), target: target.id, status: fire.id, success });
  if (success) endStatus(table, target, fire.id);
  payPump(table, roll);
}

/** 大量清水: ends acid and fire without a roll. Only the GM knows whether there is enough water. */
export function wash(table: Table, order: Order<'wash'>): void {
  const { actor, target } = tend(table, order, 'water');
  table.events?.push({ type: 'tended', actor: actor.id, target: target.id, cure: 'water' });
  endAll(table, target, 'water');
}

/** 叫醒: an ally spends its action, and the sleeper wakes. */
export function wake(table: Table, order: Order<'wake'>): void {
  const { actor, target } = tend(table, order, 'waking');
  checkAlly(actor, target);
  table.events?.push({ type: 'tended', actor: actor.id, target: target.id, cure: 'waking' });
  endAll(table, target, 'waking');
}
