import { seatingFields, sheetFields } from '../../../core/model/actor.js';
import type { Codec, TypeOf } from '../../../core/data/codec.js';
import type { Failure } from '../../../core/data/failure.js';
import { LIMITS } from '../../../core/data/limits.js';
import { coreFailure } from '../../../core/data/messages.js';
import { amount, flag, integer, list, listBy, name, refine, repeats, struct } from '../../../core/data/shapes.js';
import { eachAttribute, someAttributes } from './attributes.js';
import { featureCodec, featureOf, heldOf, statusCodec } from './effect.js';
import { MAX_MOVEMENT, position } from './grid.js';
import { defaultRules, type Rules } from './house-rules.js';
import { changed, fits, type Item, itemCodec, itemOf } from './item.js';
import { dolaFailure } from './messages.js';
import { skillCodec, skillOf } from './power.js';
import type { Actor } from './state.js';

const written = struct(sheetFields, {
  ...seatingFields,
  npc: flag,
  group: name,
  attributes: someAttributes,
  hp: integer(1),
  mp: amount,
  movement: integer(0, MAX_MOVEMENT),
  position,
  skills: listBy('id', skillCodec),
  features: listBy('id', featureCodec),
  equipment: list(itemCodec),
  items: list(itemCodec),
  drops: listBy('id', itemCodec),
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
    if (fits(items[i]!, items)) items[i] = changed(items[i]!, { equipped: true });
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
      problems.push(dolaFailure('slotTaken', { item: id, slot: slot! }, at(i, 'equipped')));
    }
  });
  return problems;
}

/** The codec of {@link Sheet}. */
export const sheetCodec: Codec<Sheet> = refine(written, problemsOf);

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
    statuses: sheet.statuses?.map((status) => heldOf(status)) ?? [],
    modifiers: [],
    preparing: null,
    moved: false,
    acted: false,
  };
}
