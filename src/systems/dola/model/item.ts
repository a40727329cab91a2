import type { Codec, TypeOf } from '../../../core/data/codec.js';
import type { Failure } from '../../../core/data/failure.js';
import type { Mutable } from '../../../core/data/json.js';
import { amount, flag, integer, listBy, name, nullable, refine, struct } from '../../../core/data/shapes.js';
import { attribute, attributes, eachAttribute, someBonuses } from './attributes.js';
import { effects } from './effect.js';
import type { Rules } from './house-rules.js';
import { dolaFailure } from './messages.js';
import { attackSheet, power, powerOf, skill, skillCodec, skillOf, useSheet } from './power.js';

const written = struct(
  { id: name },
  {
    name,
    weight: amount,
    quantity: integer(1),
    slot: name,
    equipped: flag,
    shield: flag,
    durability: nullable(integer(1)),
    hp: amount,
    attack: attackSheet,
    bonuses: someBonuses,
    effects,
    skills: listBy('id', skillCodec),
    use: useSheet,
    stone: attribute,
  },
);

/** An item or a piece of equipment (裝備道具), as users write it. */
export interface ItemSheet extends TypeOf<typeof written> {}

/** Equipment that names no slot is a one-handed weapon, or else is worn in a slot of its own. */
function slotOf(sheet: ItemSheet): string | null {
  if (sheet.slot !== undefined) return sheet.slot === 'armor' ? 'armour' : sheet.slot;
  if (sheet.attack || sheet.shield) return 'hand';
  return sheet.durability || sheet.hp || sheet.bonuses || sheet.effects || sheet.skills ? sheet.id : null;
}

function problemsOf(sheet: ItemSheet): Failure[] {
  const item = sheet.id;
  if (item === 'hp' || item === 'mp') return [dolaFailure('reservedItemId', { item }, ['id'])];
  if (slotOf(sheet) === null) return sheet.equipped ? [dolaFailure('notEquipment', { item }, ['equipped'])] : [];
  return (sheet.quantity ?? 1) > 1 ? [dolaFailure('equipmentStack', {}, ['quantity'])] : [];
}

/** The codec of {@link ItemSheet}. */
export const itemCodec: Codec<ItemSheet> = refine(written, problemsOf);

const inPlay = struct({
  id: name,
  name,
  weight: amount,
  quantity: integer(1),
  slot: nullable(name),
  equipped: flag,
  shield: flag,
  durability: nullable(integer(1)),
  maxDurability: nullable(integer(1)),
  hp: amount,
  maxHp: amount,
  attack: nullable(power),
  bonuses: nullable(attributes),
  stones: nullable(attributes),
  effects,
  skills: listBy('id', skill),
  use: nullable(power),
  stone: nullable(attribute),
});

/** An item in play. Equipment is what has a `slot`; its `hp` is its own pool, and `stones` what enhancing has added. */
export interface Item extends TypeOf<typeof inPlay> {}

export const item: Codec<Item> = inPlay;

/** A new item, not yet equipped. */
export function itemOf(sheet: ItemSheet, rules: Rules): Item {
  const { attack, bonuses, use } = sheet;
  const slot = slotOf(sheet);
  const durability = slot === null || sheet.durability === null ? null : (sheet.durability ?? rules.defaultDurability);
  return {
    id: sheet.id,
    name: sheet.name ?? sheet.id,
    weight: sheet.weight ?? rules.defaultWeight,
    quantity: sheet.quantity ?? 1,
    slot,
    equipped: false,
    shield: sheet.shield ?? (slot === 'shield' || (handsFor(slot) > 0 && !attack && !sheet.skills && !use)),
    durability,
    maxDurability: durability,
    hp: sheet.hp ?? 0,
    maxHp: sheet.hp ?? 0,
    attack: attack ? powerOf({ attack }) : null,
    bonuses: bonuses ? eachAttribute((key) => bonuses[key] ?? 0) : null,
    stones: null,
    effects: sheet.effects ?? [],
    skills: sheet.skills?.map(skillOf) ?? [],
    use: use ? powerOf(use, 1) : null,
    stone: sheet.stone ?? null,
  };
}

export const copyItem = (item: Item): Mutable<Item> => ({
  id: item.id,
  name: item.name,
  weight: item.weight,
  quantity: item.quantity,
  slot: item.slot,
  equipped: item.equipped,
  shield: item.shield,
  durability: item.durability,
  maxDurability: item.maxDurability,
  hp: item.hp,
  maxHp: item.maxHp,
  attack: item.attack,
  bonuses: item.bonuses,
  stones: item.stones,
  effects: item.effects,
  skills: item.skills,
  use: item.use,
  stone: item.stone,
});

/** A copy of an item with some fields changed. */
export const changed = (item: Item, fields: Partial<Item>): Item => Object.assign(copyItem(item), fields);

/** How many hands a slot takes. */
export const handsFor = (slot: string | null): number => (slot === 'hand' ? 1 : slot === 'both-hands' ? 2 : 0);

/** Whether an item is on the body, rather than in the hands or the pack. */
export const isWorn = (item: Item): boolean => item.equipped && handsFor(item.slot) === 0;

/** Whether an item can be equipped beside the others that are. */
export function fits(item: Item, items: readonly Item[]): boolean {
  const others = items.filter((other) => other.equipped && other !== item);
  const hands = handsFor(item.slot);
  if (hands === 0) return item.slot !== null && others.every((other) => other.slot !== item.slot);
  return others.reduce((used, other) => used + handsFor(other.slot), hands) <= 2;
}

/** The total weight of some items. */
export const weightOf = (items: readonly Item[]): number =>
  items.reduce((total, { weight, quantity }) => total + weight * quantity, 0);
