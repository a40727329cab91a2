import type { TypeOf } from '../../../core/data/codec.js';
import { list, name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { asAction, checkCanAct } from '../character/readiness.js';
import { actorField } from '../model/command-fields.js';
import { canEquip, handsFor, type Item, itemWith } from '../model/content/item.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { afterEquipmentChange, requireEquipment } from './inventory.js';

const equipCodec = variant('equip', actorField, {
  /** The ids of all that is held afterwards. */
  hands: list(name, 0, 2),
  /** The ids of items to put on. Each replaces what was in its slot. */
  wear: list(name),
  /** The ids of items to put away. */
  remove: list(name),
});

/** 更換裝備: changes what is held and, outside combat, what is worn. */
export interface EquipCommand extends TypeOf<typeof equipCodec> {}

function equip(table: Table, { actor: id, hands, wear = [], remove = [] }: RuleInput<EquipCommand>): void {
  const actor = table.actor(id);
  checkCanAct(table.state, actor);
  const toHold = hands?.map((item) => requireEquipment(actor, item, 'hands'));
  const toWear = wear.map((item) => requireEquipment(actor, item, 'wear'));
  const toRemove = remove.map((item) => requireEquipment(actor, item, 'remove'));
  for (const item of toHold ?? []) if (handsFor(item.slot) === 0) refuse('notForHands', { item: item.id }, ['hands']);
  for (const item of toWear) if (handsFor(item.slot) > 0) refuse('notWorn', { item: item.id }, ['wear']);
  const isOn = (item: Item) => {
    if (toRemove.includes(item)) return false;
    if (handsFor(item.slot) > 0) return toHold?.includes(item) ?? item.equipped;
    return toWear.includes(item) || (item.equipped && toWear.every(({ slot }) => slot !== item.slot));
  };
  const items = actor.items.map((item) =>
    isOn(item) === item.equipped ? item : itemWith(item, { equipped: isOn(item) }),
  );
  const swapped = items.filter((item, i) => item !== actor.items[i]);
  if (swapped.length === 0) refuse('nothingToChange', {});
  for (const item of swapped) {
    if (table.state.inCombat && handsFor(item.slot) === 0) refuse('armourInCombat', { item: item.id });
    if (item.equipped && !canEquip(item, items)) refuse('slotTaken', { item: item.id, slot: item.slot! });
  }
  actor.items = items;
  const idsOf = (on: boolean) => swapped.filter(({ equipped }) => equipped === on).map((item) => item.id);
  table.events?.push({ type: 'equipmentChanged', actor: id, on: idsOf(true), off: idsOf(false) });
  afterEquipmentChange(table, actor);
}

export const equipCommand: Definition<EquipCommand> = {
  codec: equipCodec,
  description: 'An actor changes what it holds or wears.',
  controller: actorsOwner(),
  ...asAction(equip),
};
