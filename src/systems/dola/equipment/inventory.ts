import type { Path } from '../../../core/data/failure.js';
import { sameJson } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom, replaced } from '../../../core/data/lists.js';
import { endPreparation } from '../character/preparation.js';
import { findSkill } from '../character/skills.js';
import { capacityOf, type StatContext } from '../character/stats.js';
import { updateDefeat } from '../healing/hit-points.js';
import type { Actor } from '../model/actor.js';
import { asFirstWritten, type Item, itemWith, weightOf, withFirstId } from '../model/content/item.js';
import { refuse } from '../model/messages.js';
import type { MutableActor, Table } from '../model/table.js';

/** The item with this id. One that the actor does not have is refused at `path`. */
export const requireItem = (actor: Actor, id: string, path: Path = ['item']): Item =>
  actor.items.find((item) => item.id === id) ?? refuse('unknownItem', { actor: actor.id, item: id }, path);

/** The same, for what must be a piece of equipment. */
export function requireEquipment(actor: Actor, id: string, field: string): Item {
  const item = requireItem(actor, id, [field]);
  return item.slot === null ? refuse('notEquipment', { item: id }, [field]) : item;
}

/** A list of items with fewer of one. */
export function removeItems(items: readonly Item[], item: Item, quantity: number): readonly Item[] {
  if (quantity > item.quantity) refuse('notEnoughItems', { item: item.id, quantity: item.quantity }, ['quantity']);
  if (quantity === item.quantity) return items.filter((other) => other !== item);
  return replaced(items, item, itemWith(item, { quantity: item.quantity - quantity }));
}

/** Reports an actor that has more than it can carry. That has no other effect. */
export function logOverload(table: Table, actor: MutableActor): void {
  if (!table.events || actor.items.length === 0) return;
  const load = weightOf(actor.items);
  const capacity = capacityOf(table.state, actor);
  if (load > capacity) table.events.push({ type: 'overloaded', actor: actor.id, load, capacity });
}

/** Updates what depends on an actor's equipment: its defeat, a skill that it prepares, and its load. */
export function afterEquipmentChange(table: Table, actor: MutableActor): void {
  updateDefeat(table, actor);
  if (actor.preparing && !findSkill(actor, actor.preparing.skill)) endPreparation(table, actor);
  logOverload(table, actor);
}

/** 攜帶: whether an actor has the CON for more of an item. */
const canCarry = (context: StatContext, actor: Actor, item: Item, quantity: number): boolean =>
  weightOf(actor.items) + item.weight * quantity <= capacityOf(context, actor);

/** Puts an item in an actor's pack. It joins a stack of equal items; if another item has its id, it takes a new one. */
export function addItems(table: Table, actor: MutableActor, item: Item, quantity: number): void {
  if (!canCarry(table.state, actor, item, quantity)) refuse('tooHeavy', { actor: actor.id, item: item.id }, ['item']);
  const first = asFirstWritten(item);
  const stacksOn = (other: Item) =>
    item.slot === null &&
    other.quantity + quantity <= LIMITS.number &&
    sameJson(
      itemWith(first, { id: other.id, quantity: other.quantity }),
      itemWith(asFirstWritten(other), { id: other.id }),
    );
  const heldAs = (id: string) => actor.items.find((held) => held.id === id);
  let id = item.id;
  let stack = heldAs(id);
  for (let n = 2; stack && !stacksOn(stack); n++) {
    id = `${item.id.slice(0, LIMITS.name - 4)}-${n}`;
    stack = heldAs(id);
  }
  if (!stack) checkRoom(actor.items);
  actor.items = stack
    ? replaced(actor.items, stack, itemWith(stack, { quantity: stack.quantity + quantity }))
    : [...actor.items, withFirstId(itemWith(first, { id, quantity, equipped: false }), first.id)];
  table.events?.push({ type: 'itemGained', actor: actor.id, item: id, quantity });
}
