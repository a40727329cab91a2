import type { Codec, TypeOf } from '../../../../core/data/codec.js';
import type { Failure } from '../../../../core/data/failure.js';
import type { Mutable } from '../../../../core/data/json.js';
import { meta } from '../../../../core/data/meta.js';
import { amount, flag, integer, listBy, name, named, nullable, refine, struct } from '../../../../core/data/shapes.js';
import { attributeCodec, attributesCodec, eachAttribute, someBonuses } from '../attributes.js';
import type { Rules } from '../house-rules.js';
import { failure } from '../messages.js';
import { effectsField } from './effect.js';
import { powerCodec, powerOf, powerSheetCodec, weaponSheetCodec } from './power.js';
import { skillCodec, skillOf, skillSheetCodec } from './skill.js';

const idField = {
  /** Names the item in commands and events. `hp` and `mp` are not allowed. */
  id: name,
};

const firstIdField = {
  /** Its id before it was renamed to `id-2`. Another side gets the item under this one. */
  firstId: name,
};

const basicFields = {
  /** What players call it. */
  name,
  /** The weight of one. */
  weight: amount,
  /** How many there are. Equipment does not stack. */
  quantity: integer(1),
};

export const metaField = {
  /** The host's own data, such as an id or a picture. The rules keep it and never read it. */
  meta,
};

const written = struct(idField, {
  ...basicFields,
  /** `hand`, `both-hands`, `armour`, or any other name for a worn slot. A weapon or a shield takes a hand by default. */
  slot: name,
  /** Whether it is in use. By default, what a sheet lists under `equipment` is, as far as there is room. */
  equipped: flag,
  /** A fumbled defence wears it down as it does armour. True by default for what is held and has no other use. */
  shield: flag,
  /** Its full durability (耐久度), or `null` if it never wears. */
  durability: nullable(integer(1)),
  /** The durability that is left. The default is all of it. */
  currentDurability: integer(1),
  /** A pool of HP that it adds to its wearer's. */
  hp: amount,
  /** What is left of that pool. The default is all of it. */
  currentHp: amount,
  /** Makes it a weapon. */
  attack: weaponSheetCodec,
  /** Added to the attributes of whoever has it equipped. */
  bonuses: someBonuses,
  /** What enhancement stones have added to those. */
  stones: someBonuses,
  ...effectsField,
  /** The skills that it grants while it is equipped. */
  skills: listBy('id', skillSheetCodec),
  /** What `useItem` does with one. */
  use: powerSheetCodec,
  /** Makes it an enhancement stone (強化石) for this attribute. */
  stone: attributeCodec,
  ...firstIdField,
  ...metaField,
});

/** An item or a piece of equipment (裝備道具), as users write it. */
export interface ItemSheet extends TypeOf<typeof written> {}

/** Equipment that names no slot is a one-handed weapon, or else is worn in a slot of its own. */
function slotOf(sheet: ItemSheet): string | null {
  if (sheet.slot !== undefined) return sheet.slot === 'armor' ? 'armour' : sheet.slot;
  if (sheet.attack || sheet.shield) return 'hand';
  const isEquipment = sheet.durability || sheet.hp || sheet.bonuses || sheet.stones || sheet.effects || sheet.skills;
  return isEquipment ? sheet.id : null;
}

function problemsOf(sheet: ItemSheet): Failure[] {
  const item = sheet.id;
  for (const field of ['id', 'firstId'] as const) {
    const id = sheet[field];
    if (id === 'hp' || id === 'mp') return [failure('reservedItemId', { item: id }, [field])];
  }
  if (slotOf(sheet) === null) return sheet.equipped ? [failure('notEquipment', { item }, ['equipped'])] : [];
  return (sheet.quantity ?? 1) > 1 ? [failure('equipmentStack', {}, ['quantity'])] : [];
}

export const itemSheetCodec: Codec<ItemSheet> = named(
  'ItemSheet',
  'An item or a piece of equipment.',
  refine(written, problemsOf),
);

const inPlay = struct(
  {
    ...idField,
    ...basicFields,
    /** Where it is held or worn, or `null` if it is not equipment. */
    slot: nullable(name),
    /** Whether it is in use. */
    equipped: flag,
    /** A fumbled defence wears it down as it does armour. */
    shield: flag,
    /** The durability that is left, or `null` if it never wears. */
    durability: nullable(integer(1)),
    /** Its durability when new. */
    maxDurability: nullable(integer(1)),
    /** What is left of its pool of HP. */
    hp: amount,
    /** The size of its pool of HP. */
    maxHp: amount,
    /** What it does as a weapon. */
    attack: nullable(powerCodec),
    /** Added to the attributes of whoever has it equipped. */
    bonuses: nullable(attributesCodec),
    /** What enhancement stones have added to those. */
    stones: nullable(attributesCodec),
    ...effectsField,
    /** The skills that it grants while it is equipped. */
    skills: listBy('id', skillCodec),
    /** What `useItem` does with one. */
    use: nullable(powerCodec),
    /** The attribute that it adds as an enhancement stone. */
    stone: nullable(attributeCodec),
    ...metaField,
  },
  firstIdField,
);

/** An item in play. */
export interface Item extends TypeOf<typeof inPlay> {}

export const itemCodec: Codec<Item> = named('Item', 'An item in play.', inPlay);

/** Sets the `firstId` of a new copy. Only a renamed item has the field. */
export const withFirstId = (copy: Mutable<Item>, firstId: string | undefined): Mutable<Item> =>
  firstId === undefined || firstId === copy.id ? copy : Object.assign(copy, { firstId });

/** A new item, not yet equipped. */
export function itemOf(sheet: ItemSheet, rules: Rules): Item {
  const { attack, bonuses, stones, use, hp = 0 } = sheet;
  const slot = slotOf(sheet);
  const durability = slot === null || sheet.durability === null ? null : (sheet.durability ?? rules.defaultDurability);
  const item = {
    id: sheet.id,
    name: sheet.name ?? sheet.id,
    weight: sheet.weight ?? rules.defaultWeight,
    quantity: sheet.quantity ?? 1,
    slot,
    equipped: false,
    shield: sheet.shield ?? (slot === 'shield' || (handsFor(slot) > 0 && !attack && !sheet.skills && !use)),
    durability: durability && Math.min(sheet.currentDurability ?? durability, durability),
    maxDurability: durability,
    hp: Math.min(sheet.currentHp ?? hp, hp),
    maxHp: hp,
    attack: attack ? powerOf({ attack }) : null,
    bonuses: bonuses ? eachAttribute((key) => bonuses[key] ?? 0) : null,
    stones: stones ? eachAttribute((key) => stones[key] ?? 0) : null,
    effects: sheet.effects ?? [],
    skills: sheet.skills?.map(skillOf) ?? [],
    use: use ? powerOf(use, 1) : null,
    stone: sheet.stone ?? null,
    meta: sheet.meta ?? null,
  };
  return withFirstId(item, sheet.firstId);
}

const copyCommon = (item: Item): Mutable<Item> => ({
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
  meta: item.meta,
});

export const copyItem = (item: Item): Mutable<Item> => withFirstId(copyCommon(item), item.firstId);

/** A copy of an item under the id that it was written with. */
export const asFirstWritten = (item: Item): Item => Object.assign(copyCommon(item), { id: item.firstId ?? item.id });

/** A copy of an item with some fields changed. */
export const itemWith = (item: Item, fields: Partial<Item>): Item => Object.assign(copyItem(item), fields);

/** How many hands a slot takes. */
export const handsFor = (slot: string | null): number => (slot === 'hand' ? 1 : slot === 'both-hands' ? 2 : 0);

/** Whether an item is on the body, rather than in the hands or the pack. */
export const isWorn = (item: Item): boolean => item.equipped && handsFor(item.slot) === 0;

/** Whether an item is a weapon in someone's hands. */
export const isWeaponInHand = (item: Item): boolean => item.equipped && item.attack !== null && handsFor(item.slot) > 0;

/** Whether an item can be equipped beside the others that are. */
export function canEquip(item: Item, items: readonly Item[]): boolean {
  const others = items.filter((other) => other.equipped && other !== item);
  const hands = handsFor(item.slot);
  if (hands === 0) return item.slot !== null && others.every((other) => other.slot !== item.slot);
  return others.reduce((used, other) => used + handsFor(other.slot), hands) <= 2;
}

/** The total weight of some items. */
export const weightOf = (items: readonly Item[]): number =>
  items.reduce((total, { weight, quantity }) => total + weight * quantity, 0);
