import { checkRoom, replaced } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkAlly, checkReach, giveUpAction, hasTurn, spendAction } from '../character/readiness.js';
import type { Order } from '../model/commands.js';
import { refuse } from '../model/messages.js';
import { plan } from '../rolls/plan.js';
import { attackOn } from './response.js';
import { payPump, rollSuccesses, told } from '../rolls/roll.js';
import type { Help, Live, Table } from '../model/state.js';

/** 輔助: a helper's successes add to another's roll. Dice are never pooled. */
export function help(table: Table, order: Order<'help'>): void {
  const [helper, target] = [table.actor(order.actor), table.actor(order.target)];
  checkAlly(helper, target);
  if (helper.master === target.id) helpMaster(table, helper, target, order);
  else helpRespond(table, helper, order);
}

/** An ally gives up its coming action to help with one response, which hinders the other. */
function helpRespond(table: Table, helper: Live, order: Order<'help'>): void {
  const { state } = table;
  const attack = attackOn(state, order.target, order.opponent);
  if (order.with === undefined) refuseCore('missing', {}, ['with']);
  checkRoom(attack.helps);
  giveUpAction(state, helper);
  const helps = [...attack.helps, ...rollHelp(table, helper, order)];
  state.attacks = replaced(state.attacks, attack, { ...attack, helps });
}

/** One's own companions help on their own turn, with their master's next roll. */
function helpMaster(table: Table, helper: Live, master: Live, order: Order<'help'>): void {
  if (!hasTurn(table.state, helper)) refuse('companionHelpsLater', { actor: helper.id });
  if (master.defeated) refuseCore('targetDefeated', { target: master.id }, ['target']);
  checkReach(table.state, master);
  spendAction(table.state, helper);
  // Outside combat actions are not counted, so the latest try stands in place of any before it.
  const others = master.helps.filter(({ by }) => by !== helper.id);
  checkRoom(others);
  master.helps = [...others, ...rollHelp(table, helper, order)];
}

function rollHelp(table: Table, helper: Live, order: Order<'help'>): Help[] {
  const roll = plan(table, helper, order, 'help');
  const value = rollSuccesses(table, roll);
  table.events?.push({ type: 'helped', ...told(roll), target: order.target, with: order.with ?? null });
  payPump(table, roll);
  return value > 0 ? [{ by: helper.id, with: order.with ?? null, value }] : [];
}
