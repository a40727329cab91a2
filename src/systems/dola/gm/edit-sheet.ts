import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { afterEquipmentChange } from '../equipment/inventory.js';
import { targetField } from '../model/command-fields.js';
import { type Feature, featureOf, type FeatureSheet } from '../model/content/feature.js';
import { type Item, itemWith } from '../model/content/item.js';
import { refuse } from '../model/messages.js';
import { actorOf, sheetCodec } from '../model/sheet.js';
import type { Definition, Table } from '../model/table.js';
import { place } from '../movement/movement.js';

const editSheetCodec = variant('editSheet', {
  ...targetField,
  /** The new sheet, with the same id. */
  sheet: sheetCodec,
});

/** The GM rewrites a sheet. Wounds, wear, stones and deeds stay, and so does every list, seat and position that it leaves out. */
export interface EditSheetCommand extends TypeOf<typeof editSheetCodec> {}

/** What is left of a resource under a new maximum: a full one stays full, and any other keeps its value. */
const carriedOver = (current: number, max: number, newMax: number) =>
  current === max ? newMax : Math.min(current, newMax);

function keepWear(fresh: Item, old: Item | undefined): Item {
  if (!old || fresh.slot === null) return fresh;
  const { maxDurability: max } = fresh;
  const durability =
    max === null || old.durability === null ? max : carriedOver(old.durability, old.maxDurability!, max);
  return itemWith(fresh, { durability, hp: carriedOver(old.hp, old.maxHp, fresh.maxHp), stones: old.stones });
}

/** A feature keeps its counted deeds, unless its new sheet says whether it is `held`. */
function keepProgress(sheet: FeatureSheet, features: readonly Feature[]): Feature {
  const fresh = featureOf(sheet);
  const old = features.find(({ id }) => id === sheet.id);
  const isEarned = old && sheet.held === undefined && (fresh.gain ?? fresh.lose) !== null;
  return isEarned ? { ...fresh, held: old.held, count: old.count } : fresh;
}

function editSheet(table: Table, { target, sheet }: RuleInput<EditSheetCommand>): void {
  const actor = table.actor(target);
  if (sheet.id !== target) refuse('sheetIdDiffers', { target }, ['sheet', 'id']);
  const fresh = actorOf(sheet, table.state.rules);
  actor.name = fresh.name;
  actor.side = fresh.side;
  actor.owner = sheet.owner ?? actor.owner;
  actor.hidden = sheet.hidden ?? actor.hidden;
  actor.revealed = sheet.revealed ?? actor.revealed;
  actor.hp = carriedOver(actor.hp, actor.sheet.hp, fresh.hp);
  actor.mp = carriedOver(actor.mp, actor.sheet.mp, fresh.mp);
  actor.sheet = sheet.skills ? fresh.sheet : { ...fresh.sheet, skills: actor.sheet.skills };
  const oldOf = (item: Item) => actor.items.find(({ id }) => id === item.id);
  if (sheet.equipment ?? sheet.items) actor.items = fresh.items.map((item) => keepWear(item, oldOf(item)));
  if (sheet.drops) actor.drops = fresh.drops;
  if (sheet.features) actor.features = sheet.features.map((feature) => keepProgress(feature, actor.features));
  if (sheet.statuses) actor.statuses = fresh.statuses;
  table.events?.push({ type: 'sheetEdited', actor: target });
  if (sheet.position && String(sheet.position) !== String(actor.position)) place(table, actor, sheet.position);
  afterEquipmentChange(table, actor);
}

export const editSheetCommand: Definition<EditSheetCommand> = {
  codec: editSheetCodec,
  description: "The GM rewrites an actor's sheet.",
  rule: editSheet,
};
