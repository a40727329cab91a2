import type { Codec, TypeOf } from '../../../core/data/codec.js';
import type { Failure } from '../../../core/data/failure.js';
import { LIMITS } from '../../../core/data/limits.js';
import { coreFailure } from '../../../core/data/messages.js';
import {
  amount,
  flag,
  integer,
  list,
  listBy,
  name,
  named,
  refine,
  repeats,
  struct,
} from '../../../core/data/shapes.js';
import { seatingFields, sheetFields } from '../../../core/model/actor.js';
import { sheetCheckRequests } from '../../../core/rules/check-requests.js';
import { adoptDefinitions } from '../../../core/rules/status.js';
import { type Actor, preparationCodec } from './actor.js';
import { ATTRIBUTES, eachAttribute, someAttributes } from './attributes.js';
import { featureOf, featureSheetCodec } from './content/feature.js';
import { canEquip, type Item, itemOf, itemSheetCodec, itemWith, metaField } from './content/item.js';
import { skillOf, skillSheetCodec } from './content/skill.js';
import {
  heldModifiersCodec,
  heldStatusOf,
  statusCodec,
  type StatusDefinition,
  statusSheetCodec,
} from './content/status.js';
import { defaultRules, type Rules } from './house-rules.js';
import { MAX_MOVEMENT, positionCodec } from './map/grid.js';
import { failure } from './messages.js';

const written = struct(sheetFields, {
  ...seatingFields,
  /** Takes 10 on opposed rolls (NPC簡易規則). */
  npc: flag,
  /** Those of one side with the same group share a roll of initiative and a turn. */
  group: name,
  /** 基本屬性. One that is left out is the house rule `baseAttribute`, by default 8. */
  attributes: someAttributes,
  /** Its own full HP, without equipment. */
  hp: integer(1),
  /** What is left of its own HP. The default is all of it. */
  currentHp: amount,
  /** Its full MP. */
  mp: amount,
  /** What is left of its MP. The default is all of it. */
  currentMp: amount,
  /** What it may spend on one move (移動值). */
  movement: integer(0, MAX_MOVEMENT),
  /** Its cell. Without one, distance is not checked for it. */
  position: positionCodec,
  /** Lets it begin on another actor's cell, which play allows if one of the two was hidden. */
  sharesCell: flag,
  /** The GM has withdrawn it from the coming combat. */
  away: flag,
  /** Its own skills (技能). */
  skills: listBy('id', skillSheetCodec),
  /** Its passive abilities (特性). */
  features: listBy('id', featureSheetCodec),
  /** What it holds and wears. */
  equipment: list(itemSheetCodec),
  /** What else it carries. */
  items: list(itemSheetCodec),
  /** What others can pick up once it is defeated. */
  drops: listBy('id', itemSheetCodec),
  /** The statuses that are on it. */
  statuses: listBy('id', statusSheetCodec),
  /** Its timed modifiers. */
  modifiers: heldModifiersCodec,
  /** The skill that it is preparing. */
  preparing: preparationCodec,
  /** The checks that the GM has called for, with their secret difficulties. */
  checkRequests: sheetCheckRequests(ATTRIBUTES),
  /** Statuses that it has, or names by id. A game defines each that it does not know yet. */
  definitions: listBy('id', statusCodec),
  ...metaField,
});

/** A character or a monster, as users write it. */
export interface Sheet extends TypeOf<typeof written> {}

/** The sheets of an actor's items, in the order of its `items` in play. */
export const itemSheetsOf = ({ equipment = [], items = [] }: Sheet) => [...equipment, ...items];

/** Equips what says it is equipped, and then as much of the other `equipment` as there is room for. */
function itemsOf(sheet: Sheet, rules: Rules): Item[] {
  const sheets = itemSheetsOf(sheet);
  const items = sheets.map((item) => itemOf(item, rules));
  const equip = (i: number) => {
    if (canEquip(items[i]!, items)) items[i] = itemWith(items[i]!, { equipped: true });
  };
  sheets.forEach(({ equipped }, i) => equipped === true && equip(i));
  sheet.equipment?.forEach(({ equipped }, i) => equipped === undefined && equip(i));
  return items;
}

function problemsOf(sheet: Sheet): Failure[] {
  const sheets = itemSheetsOf(sheet);
  if (sheets.length > LIMITS.entries) return [coreFailure('tooManyEntries', { max: LIMITS.entries }, ['items'])];
  const first = sheet.equipment?.length ?? 0;
  const at = (i: number, field: string) => (i < first ? ['equipment', i, field] : ['items', i - first, field]);
  const problems = repeats(
    sheets.map(({ id }) => id),
    (i) => at(i, 'id'),
  );
  if (!sheets.some(({ equipped }) => equipped)) return problems;
  itemsOf(sheet, defaultRules).forEach(({ id, slot, equipped }, i) => {
    if (sheets[i]!.equipped && !equipped) {
      problems.push(failure('slotTaken', { item: id, slot: slot! }, at(i, 'equipped')));
    }
  });
  return problems;
}

/** The codec of {@link Sheet}. */
export const sheetCodec: Codec<Sheet> = named('Sheet', 'A character or a monster.', refine(written, problemsOf));

/** The definitions of a game, with those of some sheets that it does not know yet. */
export function withDefinitionsOf(
  known: readonly StatusDefinition[],
  sheets: readonly Sheet[],
): readonly StatusDefinition[] {
  for (const { definitions } of sheets)
    if (definitions) known = adoptDefinitions(known, definitions, known, LIMITS.entries);
  return known;
}

/** The actor that a sheet describes. */
export function actorOf(sheet: Sheet, rules: Rules): Actor {
  const { hp = rules.defaultHp, mp = rules.defaultMp, preparing } = sheet;
  const currentHp = Math.min(sheet.currentHp ?? hp, hp);
  const items = itemsOf(sheet, rules);
  const equipped = items.filter((item) => item.equipped);
  const defeated = currentHp === 0 && equipped.every((item) => item.hp === 0);
  const hasSkill = (id: string) => [sheet, ...equipped].some(({ skills }) => skills?.some((skill) => skill.id === id));
  return {
    id: sheet.id,
    name: sheet.name,
    side: sheet.side,
    owner: sheet.owner ?? null,
    hidden: sheet.hidden ?? false,
    revealed: sheet.revealed ?? false,
    defeated,
    away: sheet.away ?? false,
    sheet: {
      npc: sheet.npc ?? false,
      group: sheet.group ?? null,
      attributes: eachAttribute((key) => sheet.attributes?.[key] ?? rules.baseAttribute),
      hp,
      mp,
      movement: sheet.movement ?? rules.movement,
      skills: sheet.skills?.map(skillOf) ?? [],
    },
    hp: currentHp,
    mp: Math.min(sheet.currentMp ?? mp, mp),
    position: sheet.position ?? null,
    items,
    drops: sheet.drops?.map((item) => itemOf(item, rules)) ?? [],
    features: sheet.features?.map(featureOf) ?? [],
    statuses: sheet.statuses?.map((status) => heldStatusOf(status)) ?? [],
    modifiers: sheet.modifiers ?? [],
    preparing: preparing && !defeated && hasSkill(preparing.skill) ? preparing : null,
    moved: false,
    acted: false,
    checkRequests: sheet.checkRequests ?? [],
    meta: sheet.meta ?? null,
  };
}
