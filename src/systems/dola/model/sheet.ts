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
import { eachAttribute, someAttributes } from './attributes.js';
import { featureOf, featureSheetCodec } from './content/feature.js';
import { fits, type Item, itemOf, itemSheetCodec, itemWith } from './content/item.js';
import { skillOf, skillSheetCodec } from './content/skill.js';
import { heldStatusOf, statusCodec } from './content/status.js';
import { MAX_MOVEMENT, positionCodec } from './grid.js';
import { defaultRules, type Rules } from './house-rules.js';
import { failure } from './messages.js';
import type { Actor } from './state.js';

const written = struct(sheetFields, {
  ...seatingFields,
  /** Takes 10 on opposed rolls (NPC簡易規則). */
  npc: flag,
  /** Those of one side with the same group share a roll of initiative and a turn. */
  group: name,
  /** 基本屬性. One that is left out is 8. */
  attributes: someAttributes,
  /** Its own full HP, without equipment. */
  hp: integer(1),
  /** Its full MP. */
  mp: amount,
  /** What it may spend on one move (移動值). */
  movement: integer(0, MAX_MOVEMENT),
  /** Its cell. Without one, distance is not checked for it. */
  position: positionCodec,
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
  statuses: listBy('id', statusCodec),
});

/** A character or a monster, as users write it. */
export interface Sheet extends TypeOf<typeof written> {}

const belongings = ({ equipment = [], items = [] }: Sheet) => [...equipment, ...items];

/** Equips what says it is equipped, and then as much of the other `equipment` as there is room for. */
function itemsOf(sheet: Sheet, rules: Rules): Item[] {
  const sheets = belongings(sheet);
  const items = sheets.map((item) => itemOf(item, rules));
  const equip = (i: number) => {
    if (fits(items[i]!, items)) items[i] = itemWith(items[i]!, { equipped: true });
  };
  sheets.forEach(({ equipped }, i) => equipped === true && equip(i));
  sheet.equipment?.forEach(({ equipped }, i) => equipped === undefined && equip(i));
  return items;
}

function problemsOf(sheet: Sheet): Failure[] {
  const sheets = belongings(sheet);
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

/** An actor at full strength. */
export function actorOf(sheet: Sheet, rules: Rules): Actor {
  const { hp = rules.defaultHp, mp = rules.defaultMp } = sheet;
  return {
    id: sheet.id,
    name: sheet.name,
    side: sheet.side,
    owner: sheet.owner ?? null,
    hidden: sheet.hidden ?? false,
    revealed: sheet.revealed ?? false,
    defeated: false,
    sheet: {
      npc: sheet.npc ?? false,
      group: sheet.group ?? null,
      attributes: eachAttribute((key) => sheet.attributes?.[key] ?? rules.baseAttribute),
      hp,
      mp,
      movement: sheet.movement ?? rules.movement,
      skills: sheet.skills?.map(skillOf) ?? [],
    },
    hp,
    mp,
    position: sheet.position ?? null,
    items: itemsOf(sheet, rules),
    drops: sheet.drops?.map((item) => itemOf(item, rules)) ?? [],
    features: sheet.features?.map(featureOf) ?? [],
    statuses: sheet.statuses?.map((status) => heldStatusOf(status)) ?? [],
    modifiers: [],
    preparing: null,
    moved: false,
    acted: false,
  };
}
