import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import type { RuleInput } from '../../../core/system/command.js';
import { sheetInputProblems } from '../character/sheets/check-sheet.js';
import { limitProblems } from '../character/sheets/limits.js';
import { afterEquipmentChange } from '../equipment/inventory.js';
import { targetField } from '../model/command-fields.js';
import { type Feature, featureOf, type FeatureSheet } from '../model/content/feature.js';
import { type Item, type ItemSheet, itemWith, withFirstId } from '../model/content/item.js';
import { isSameCell } from '../model/map/grid.js';
import { refuse } from '../model/messages.js';
import { actorOf, itemSheetsOf, sheetCodec, withDefinitionsOf } from '../model/sheet.js';
import type { Definition, Table } from '../model/table.js';
import { placeActor } from '../movement/movement.js';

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

/** An item keeps its wear, its stones, its `firstId` and its `meta`, unless its new sheet states them. */
function keepWear(fresh: Item, sheet: ItemSheet, old: Item | undefined): Item {
  if (!old) return fresh;
  const meta = sheet.meta === undefined ? old.meta : fresh.meta;
  const kept = withFirstId(itemWith(fresh, { meta }), fresh.firstId ?? old.firstId);
  if (fresh.slot === null) return kept;
  const { maxDurability: max } = fresh;
  const durability =
    max === null || old.durability === null ? max : carriedOver(old.durability, old.maxDurability!, max);
  return itemWith(kept, {
    durability: sheet.currentDurability === undefined ? durability : fresh.durability,
    hp: sheet.currentHp === undefined ? carriedOver(old.hp, old.maxHp, fresh.maxHp) : fresh.hp,
    stones: fresh.stones ?? old.stones,
  });
}

/** A feature keeps its counted deeds, unless its new sheet says whether it is `held`. */
function keepProgress(sheet: FeatureSheet, features: readonly Feature[]): Feature {
  const fresh = featureOf(sheet);
  const old = features.find(({ id }) => id === sheet.id);
  const isEarned = old && sheet.held === undefined && (fresh.gain ?? fresh.lose) !== null;
  if (!isEarned) return fresh;
  const { held, count, secretCount } = old;
  return featureOf(sheet.count === undefined ? { ...sheet, held, count, secretCount } : { ...sheet, held });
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
  actor.hp = sheet.currentHp === undefined ? carriedOver(actor.hp, actor.sheet.hp, fresh.hp) : fresh.hp;
  actor.mp = sheet.currentMp === undefined ? carriedOver(actor.mp, actor.sheet.mp, fresh.mp) : fresh.mp;
  actor.sheet = sheet.skills ? fresh.sheet : { ...fresh.sheet, skills: actor.sheet.skills };
  const oldOf = (item: Item) => actor.items.find(({ id }) => id === item.id);
  const itemSheets = itemSheetsOf(sheet);
  if (sheet.equipment ?? sheet.items)
    actor.items = fresh.items.map((item, i) => keepWear(item, itemSheets[i]!, oldOf(item)));
  if (sheet.drops) actor.drops = fresh.drops;
  if (sheet.features) actor.features = sheet.features.map((feature) => keepProgress(feature, actor.features));
  if (sheet.statuses) actor.statuses = fresh.statuses;
  if (sheet.modifiers) actor.modifiers = fresh.modifiers;
  if (sheet.preparing) actor.preparing = fresh.preparing;
  if (sheet.meta !== undefined) actor.meta = fresh.meta;
  table.state.definitions = withDefinitionsOf(table.state.definitions, [sheet]);
  table.events?.push({ type: 'sheetEdited', actor: target });
  if (sheet.position && !isSameCell(actor.position, sheet.position))
    placeActor(table, actor, sheet.position, sheet.sharesCell);
  afterEquipmentChange(table, actor);
}

export const editSheetCommand: Definition<EditSheetCommand> = {
  codec: editSheetCodec,
  description: "The GM rewrites an actor's sheet.",
  checkInput(input, state) {
    const problems = sheetInputProblems(input, state);
    const old = findActor(state.actors, input.target);
    if (problems.length > 0 || !old || limitProblems(old).length > 0) return problems;
    const { sheet } = input;
    const fresh = actorOf(sheet, state.rules);
    // The lists that the sheet leaves out stay, and count too.
    return limitProblems({
      sheet: (sheet.skills ? fresh : old).sheet,
      items: ((sheet.equipment ?? sheet.items) ? fresh : old).items,
      statuses: (sheet.statuses ? fresh : old).statuses,
      features: (sheet.features ? fresh : old).features,
    });
  },
  rule: editSheet,
};
