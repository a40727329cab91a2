import { LIMITS } from '../../../core/data/limits.js';
import { replaced } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkAble } from '../character/ability.js';
import { bounded, rollNotation, toldAmount } from '../rolls/amounts.js';
import { eachAttribute } from '../model/attributes.js';
import type { Order } from '../model/commands.js';
import { itemIn, less, refit } from './inventory.js';
import { changed, fits, handsFor, type Item } from '../model/item.js';
import { refuse } from '../model/messages.js';
import type { Actor, Live, Table } from '../model/state.js';

function equipmentIn(actor: Actor, id: string, field: string): Item {
  const item = itemIn(actor, id, [field]);
  return item.slot === null ? refuse('notEquipment', { item: id }, [field]) : item;
}

/** 更換裝備: `hands` is all that is held afterwards; what is put on replaces what was in its slot. */
export function equip(table: Table, { actor: id, hands, wear = [], remove = [] }: Order<'equip'>): void {
  const actor = table.actor(id);
  checkAble(table.state, actor);
  const held = hands?.map((item) => equipmentIn(actor, item, 'hands'));
  const donned = wear.map((item) => equipmentIn(actor, item, 'wear'));
  const doffed = remove.map((item) => equipmentIn(actor, item, 'remove'));
  for (const item of held ?? []) if (handsFor(item.slot) === 0) refuse('notForHands', { item: item.id }, ['hands']);
  for (const item of donned) if (handsFor(item.slot) > 0) refuse('notWorn', { item: item.id }, ['wear']);
  const isOn = (item: Item) => {
    if (doffed.includes(item)) return false;
    if (handsFor(item.slot) > 0) return held?.includes(item) ?? item.equipped;
    return donned.includes(item) || (item.equipped && donned.every(({ slot }) => slot !== item.slot));
  };
  const items = actor.items.map((item) =>
    isOn(item) === item.equipped ? item : changed(item, { equipped: isOn(item) }),
  );
  const swapped = items.filter((item, i) => item !== actor.items[i]);
  if (swapped.length === 0) refuse('nothingToChange', {});
  for (const item of swapped) {
    if (table.state.inCombat && handsFor(item.slot) === 0) refuse('armourInCombat', { item: item.id });
    if (item.equipped && !fits(item, items)) refuse('slotTaken', { item: item.id, slot: item.slot! });
  }
  actor.items = items;
  const named = (on: boolean) => swapped.filter(({ equipped }) => equipped === on).map((item) => item.id);
  table.events?.push({ type: 'equipmentChanged', actor: id, on: named(true), off: named(false) });
  refit(table, actor);
}

/** What a fumbled defence or save wears down: the first armour or shield in use. */
export function guardOf({ items }: Actor): Item | undefined {
  for (let i = 0; i < items.length; i++) {
    const item = items[i]!;
    if (item.equipped && item.durability !== null && (item.shield || item.slot === 'armour')) return item;
  }
  return undefined;
}

/** 裝備耐久度: wears an item down. At 0 it is gone, with all that it gave. */
export function wearDown(table: Table, actor: Live, item: Item | undefined, cause: 'fumble' | 'repair'): void {
  const { fumbleWear, repairWear } = table.state.rules;
  const loss = cause === 'fumble' ? fumbleWear : repairWear;
  if (item === undefined || item.durability === null || loss === 0) return;
  const durability = Math.max(0, item.durability - loss);
  table.events?.push({ type: 'durabilityLost', actor: actor.id, item: item.id, cause, durability });
  if (durability > 0) {
    actor.items = replaced(actor.items, item, changed(item, { durability }));
    return;
  }
  actor.items = less(actor.items, item, 1);
  table.events?.push({ type: 'itemDestroyed', actor: actor.id, item: item.id });
  refit(table, actor);
}

/** 強化石: in a large enough town, a stone adds its attribute to a piece of equipment. */
export function enhance(table: Table, order: Order<'enhance'>): void {
  const { rules, inCombat, townLevel } = table.state;
  const actor = table.actor(order.actor);
  if (inCombat) refuseCore('inCombat', {});
  checkAble(table.state, actor);
  const level = order.townLevel ?? townLevel;
  if (level < rules.enhanceTownLevel) refuse('townTooSmall', { level, needed: rules.enhanceTownLevel });
  const item = equipmentIn(actor, order.equipment, 'equipment');
  const stone = itemIn(actor, order.stone, ['stone']);
  const attribute = stone.stone;
  if (attribute === null || stone === item) refuse('notAStone', { item: stone.id }, ['stone']);

  const notation = rules.enhanceDice;
  const total = bounded(rollNotation(table, actor, 'enhance', notation));
  const stones = eachAttribute((key) =>
    Math.min((item.stones?.[key] ?? 0) + (key === attribute ? total : 0), LIMITS.number),
  );
  actor.items = less(replaced(actor.items, item, changed(item, { stones })), stone, 1);
  table.events?.push(
    toldAmount(table, { type: 'enhanced', actor: actor.id, item: item.id, attribute, notation, total }),
  );
  refit(table, actor);
}
