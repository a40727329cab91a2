import { sameJson } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkPresent, checkReach, checkTurn, spendAction } from './readiness.js';
import type { Order } from '../model/commands.js';
import { refuse } from '../model/messages.js';
import type { Item } from '../model/sheet.js';
import type { Actor, Live, Status, Table } from '../model/state.js';
import { ease } from './status.js';

/** The first of an actor's items with this name. */
export const itemNamed = (actor: Actor, name: string): Item =>
  actor.items.find((item) => item.name === name) ?? refuse('unknownItem', { actor: actor.id, item: name }, ['item']);

/** The statuses of a target that an item removes. */
export const curedWith = (item: Item, target: Actor): readonly Status[] =>
  target.statuses.filter(({ id }) => item.cures?.includes(id));

function recount(actor: Live, item: Item, change: number): void {
  const index = actor.items.indexOf(item);
  const quantity = (item.quantity ?? 1) + change;
  actor.items = quantity === 0 ? actor.items.toSpliced(index, 1) : actor.items.with(index, { ...item, quantity });
}

/** 道具: takes an action, and one level off each status that the item names. */
export function useItem(table: Table, order: Order<'useItem'>): void {
  const [actor, target] = [table.actor(order.actor), table.actor(order.target ?? order.actor)];
  spendAction(table.state, actor);
  checkReach(table.state, target);
  const item = itemNamed(actor, order.item);
  const statuses = curedWith(item, target);
  if (statuses.length === 0) refuse('nothingToCure', { target: target.id }, ['item']);
  table.events?.push({ type: 'itemUsed', actor: actor.id, target: target.id, item: item.name });
  for (const status of statuses) ease(table, target, status);
  if (!item.reusable) recount(actor, item, -1);
}

/** 遞道具: passes one of an item on one's own turn. It is no roll, so it takes no action, and the defeated can do it. */
export function give(table: Table, order: Order<'give'>): void {
  const [actor, target] = [table.actor(order.actor), table.actor(order.target)];
  if (actor === target) refuseCore('selfTarget', { actor: actor.id }, ['target']);
  checkPresent(table.state, actor);
  checkTurn(table.state, actor);
  checkReach(table.state, target);
  const item = itemNamed(actor, order.item);
  checkRoom(target.items);
  recount(actor, item, -1);

  const { quantity, ...one } = item;
  const pile = target.items.find(({ quantity = 1, ...other }) => quantity < LIMITS.number && sameJson(other, one));
  if (pile) recount(target, pile, 1);
  else target.items = [...target.items, one];
  table.events?.push({ type: 'itemGiven', actor: actor.id, target: target.id, item: item.name });
}
