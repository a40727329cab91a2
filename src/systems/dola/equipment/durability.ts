import { replaced } from '../../../core/data/lists.js';
import type { Actor } from '../model/actor.js';
import { isWorn, type Item, itemWith } from '../model/content/item.js';
import type { MutableActor, Table } from '../model/table.js';
import { afterEquipmentChange, removeItems } from './inventory.js';

const canWear = (item: Item) => item.equipped && item.durability !== null;

/** What a fumbled defence or save wears down: the first armour or shield in use, or else the first thing that is worn. */
export const armourOf = ({ items }: Actor): Item | undefined =>
  items.find((item) => canWear(item) && (item.shield || item.slot === 'armour')) ??
  items.find((item) => canWear(item) && isWorn(item));

/** 裝備耐久度: wears an item down. At 0 it is gone, with all that it gave. */
export function wearDown(table: Table, actor: MutableActor, id: string | undefined, cause: 'fumble' | 'repair'): void {
  const item = actor.items.find((held) => held.id === id);
  const { fumbleWear, repairWear } = table.state.rules;
  const loss = cause === 'fumble' ? fumbleWear : repairWear;
  if (item === undefined || item.durability === null || loss === 0) return;
  const durability = Math.max(0, item.durability - loss);
  table.events?.push({ type: 'durabilityLost', actor: actor.id, item: item.id, cause, durability });
  if (durability > 0) {
    actor.items = replaced(actor.items, item, itemWith(item, { durability }));
    return;
  }
  actor.items = removeItems(actor.items, item, 1);
  table.events?.push({ type: 'itemDestroyed', actor: actor.id, item: item.id });
  afterEquipmentChange(table, actor);
}
