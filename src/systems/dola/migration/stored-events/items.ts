import { LIMITS } from '../../../../core/data/limits.js';
import { replaced } from '../../../../core/data/lists.js';
import { removeItems, requireItem } from '../../equipment/inventory.js';
import { eachAttribute } from '../../model/attributes.js';
import { type Item, itemWith } from '../../model/content/item.js';
import type { MutableActor, Table } from '../../model/table.js';
import type { Handlers } from './step.js';

export function changeItem(actor: MutableActor, id: string, change: (item: Item) => Partial<Item>): void {
  const item = requireItem(actor, id);
  actor.items = replaced(actor.items, item, itemWith(item, change(item)));
}

function takeItem(table: Table, holder: string, id: string, quantity: number): Item {
  const actor = table.actor(holder);
  const item = requireItem(actor, id);
  actor.items = removeItems(actor.items, item, quantity);
  return item;
}

export const itemHandlers: Handlers = {
  itemUsed(step, { actor, item }) {
    step.status = takeItem(step.table, actor, item, 1).use?.status;
  },
  itemGiven(step, { actor, item, quantity }) {
    step.passed = takeItem(step.table, actor, item, quantity);
  },
  itemPickedUp(step, { target, item, quantity }) {
    const fallen = step.table.actor(target);
    step.passed = fallen.drops.find(({ id }) => id === item)!;
    fallen.drops = removeItems(fallen.drops, step.passed, quantity);
  },
  itemGained({ table, passed }, { actor: holder, item: id, quantity }) {
    const actor = table.actor(holder);
    if (actor.items.some((item) => item.id === id))
      changeItem(actor, id, (stack) => ({ quantity: stack.quantity + quantity }));
    else actor.items = [...actor.items, itemWith(passed!, { id, quantity, equipped: false })];
  },
  itemDiscarded: ({ table }, { actor, item, quantity }) => void takeItem(table, actor, item, quantity),
  itemDestroyed: ({ table }, { actor, item }) => void takeItem(table, actor, item, 1),
  equipmentChanged({ table }, { actor, on, off }) {
    for (const id of [...on, ...off]) changeItem(table.actor(actor), id, () => ({ equipped: on.includes(id) }));
  },
  durabilityLost: ({ table }, { actor, item, durability }) =>
    changeItem(table.actor(actor), item, () => ({ durability })),
  itemRepaired: ({ table }, { actor, item }) => changeItem(table.actor(actor), item, ({ maxHp }) => ({ hp: maxHp })),
  enhanced({ table, command }, { actor, item, attribute, total }) {
    changeItem(table.actor(actor), item, ({ stones }) => ({
      stones: eachAttribute((key) => Math.min((stones?.[key] ?? 0) + (key === attribute ? total : 0), LIMITS.number)),
    }));
    if (command.type === 'enhance') takeItem(table, actor, command.stone, 1);
  },
};
