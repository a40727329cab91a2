import type { Path } from '../../../core/data/failure.js';
import { sameJson } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom, replaced } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkAble, checkRange, checkStanding, findSkill } from '../character/ability.js';
import type { Order } from '../model/commands.js';
import { updateDefeat } from '../healing/hit-points.js';
import { changed, isWorn, type Item, weightOf } from '../model/item.js';
import { refuse } from '../model/messages.js';
import { endPreparation } from '../character/preparation.js';
import type { Actor, Live, Table } from '../model/state.js';
import { capacityOf, type Setting } from '../character/stats.js';

const ITEM: Path = ['item'];

export function itemIn(actor: Actor, id: string, path = ITEM): Item {
  for (let i = 0; i < actor.items.length; i++) if (actor.items[i]!.id === id) return actor.items[i]!;
  return refuse('unknownItem', { actor: actor.id, item: id }, path);
}

/** A list of items with fewer of one. */
export function less(items: readonly Item[], item: Item, quantity: number): readonly Item[] {
  if (quantity > item.quantity) refuse('notEnoughItems', { item: item.id, quantity: item.quantity }, ['quantity']);
  if (quantity === item.quantity) return items.filter((other) => other !== item);
  return replaced(items, item, changed(item, { quantity: item.quantity - quantity }));
}

/** Says so if lost CON has left an actor with more than it can carry. Nothing else follows from it. */
export function reportLoad(table: Table, actor: Live): void {
  if (!table.events || actor.items.length === 0) return;
  const load = weightOf(actor.items);
  const capacity = capacityOf(table.state, actor);
  if (load > capacity) table.events.push({ type: 'overloaded', actor: actor.id, load, capacity });
}

/** Follows a change of equipment through: its HP, skills and CON come and go with it. */
export function refit(table: Table, actor: Live): void {
  updateDefeat(table, actor);
  if (actor.preparing && !findSkill(actor, actor.preparing.skill)) endPreparation(table, actor);
  reportLoad(table, actor);
}

/** 攜帶: whether an actor has the CON, and the room, for more of an item. */
export const canCarry = (setting: Setting, actor: Actor, item: Item, quantity: number): boolean =>
  actor.items.length < LIMITS.entries && weightOf(actor.items) + item.weight * quantity <= capacityOf(setting, actor);

/** Puts an item in an actor's pack. It joins a stack of its like; if another item has its id, it takes a new one. */
export function receive(table: Table, actor: Live, item: Item, quantity: number): void {
  checkRoom(actor.items);
  if (!canCarry(table.state, actor, item, quantity)) refuse('tooHeavy', { actor: actor.id, item: item.id }, ITEM);
  const stacksOn = (other: Item) =>
    item.slot === null &&
    other.quantity + quantity <= LIMITS.number &&
    sameJson(changed(item, { id: other.id, quantity: other.quantity }), other);
  const heldAs = (id: string) => actor.items.find((held) => held.id === id);
  let id = item.id;
  let stack = heldAs(id);
  for (let n = 2; stack && !stacksOn(stack); n++) {
    id = `${item.id.slice(0, LIMITS.name - 4)}-${n}`;
    stack = heldAs(id);
  }
  actor.items = stack
    ? replaced(actor.items, stack, changed(stack, { quantity: stack.quantity + quantity }))
    : [...actor.items, changed(item, { id, quantity, equipped: false })];
  table.events?.push({ type: 'itemGained', actor: actor.id, item: id, quantity });
}

/** 防具無法更換: what is worn stays on during combat. */
function checkRemovable({ state }: Table, item: Item): void {
  if (state.inCombat && isWorn(item)) refuse('armourInCombat', { item: item.id });
}

function neighbour(table: Table, actor: Live, id: string): Live {
  const target = table.actor(id);
  if (target === actor) refuseCore('selfTarget', { actor: actor.id }, ['target']);
  checkRange(table.state, actor, target, 1);
  return target;
}

/** 把道具給予其他人. The item keeps its HP, durability and stones, and arrives unequipped. */
export function give(table: Table, { quantity = 1, ...order }: Order<'give'>): void {
  const actor = table.actor(order.actor);
  checkAble(table.state, actor);
  const item = itemIn(actor, order.item);
  const target = neighbour(table, actor, order.target);
  checkRemovable(table, item);
  actor.items = less(actor.items, item, quantity);
  table.events?.push({
    type: 'itemGiven',
    actor: actor.id,
    item: item.id,
    name: item.name,
    quantity,
    target: target.id,
  });
  receive(table, target, item, quantity);
  refit(table, actor);
}

/** 敵人掉落: takes what a defeated neighbour has dropped. */
export function pickUp(table: Table, { quantity = 1, ...order }: Order<'pickUp'>): void {
  const actor = table.actor(order.actor);
  checkAble(table.state, actor);
  const target = neighbour(table, actor, order.target);
  if (!target.defeated) refuse('notDefeated', { target: target.id }, ['target']);
  const item = target.drops.find(({ id }) => id === order.item);
  if (!item) refuse('notDropped', { target: target.id, item: order.item }, ITEM);
  target.drops = less(target.drops, item, quantity);
  table.events?.push({
    type: 'itemPickedUp',
    actor: actor.id,
    item: item.id,
    name: item.name,
    quantity,
    target: target.id,
  });
  receive(table, actor, item, quantity);
}

/** Throws an item away for good. It takes no action. */
export function discard(table: Table, { quantity = 1, ...order }: Order<'discard'>): void {
  const actor = table.actor(order.actor);
  checkStanding(actor);
  const item = itemIn(actor, order.item);
  checkRemovable(table, item);
  actor.items = less(actor.items, item, quantity);
  table.events?.push({ type: 'itemDiscarded', actor: actor.id, item: item.id, quantity });
  refit(table, actor);
}
