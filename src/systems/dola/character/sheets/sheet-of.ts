import { copyJson, type Json } from '../../../../core/data/json.js';
import { findActor } from '../../../../core/model/actor.js';
import { type Actor, noticeEachOther } from '../../model/actor.js';
import type { FeatureSheet } from '../../model/content/feature.js';
import type { Item, ItemSheet } from '../../model/content/item.js';
import type { Power, PowerSheet } from '../../model/content/power.js';
import type { Skill, SkillSheet } from '../../model/content/skill.js';
import type { StatusSheet } from '../../model/content/status.js';
import { isSameCell } from '../../model/map/grid.js';
import type { Sheet } from '../../model/sheet.js';
import type { State } from '../../model/state.js';
import { definitionsNamedBy } from './named-statuses.js';

type Loose<A> = { readonly [K in keyof A]: A[K] | null | undefined };

/** An object without the fields that hold nothing: `null`, `undefined` or an empty list. */
function compact<A extends object>(fields: Loose<A>): A {
  const isEmpty = (value: unknown) =>
    value === null || value === undefined || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as A;
}

const unlessFull = (current: number | null, max: number | null) => (current === max ? null : current);

/** `meta` may be any JSON, an empty list too. */
const withMeta = <A extends object>(sheet: A, meta: Json): A => (meta === null ? sheet : { ...sheet, meta });

function powerSheetOf(power: Power): PowerSheet {
  const { kind, range, maxTargets, radius, status, damage, damageType, save, heal, restoreMp, cures } = power;
  const targeting = { range, maxTargets, radius, status };
  const aid = { heal, restoreMp, cures };
  if (kind === 'aid') return compact<PowerSheet>({ ...aid, ...targeting });
  if (kind === 'spell')
    return compact<PowerSheet>({
      spell: compact<NonNullable<PowerSheet['spell']>>({ damage, damageType, save, ...targeting }),
      ...aid,
    });
  return compact<PowerSheet>({
    attack: compact<NonNullable<PowerSheet['attack']>>({ kind, damage, damageType, ...targeting }),
    ...aid,
  });
}

const skillSheetOf = ({ power, description, ...skill }: Skill): SkillSheet =>
  compact<SkillSheet>({ ...skill, description: description || null, ...powerSheetOf(power) });

function itemSheetOf(item: Item): ItemSheet {
  const { id, name, weight, quantity, slot, bonuses, stones, effects, stone } = item;
  const sheet = compact<ItemSheet>({
    id,
    name,
    weight,
    quantity,
    slot,
    ...(slot !== null && { equipped: item.equipped, shield: item.shield }),
    currentDurability: unlessFull(item.durability, item.maxDurability),
    hp: item.maxHp || null,
    currentHp: unlessFull(item.hp, item.maxHp),
    attack: item.attack && powerSheetOf(item.attack).attack,
    bonuses,
    stones,
    effects,
    skills: item.skills.map(skillSheetOf),
    use: item.use && powerSheetOf(item.use),
    stone,
    firstId: item.firstId,
  });
  if (slot === null) return withMeta(sheet, item.meta);
  // Stated, this slot would mean `armour`. Equipment that states none has a slot named after its id.
  const ownSlot = slot === 'armor' && id === slot && { slot: undefined, effects };
  return withMeta({ ...sheet, ...ownSlot, durability: item.maxDurability }, item.meta);
}

const sharesCell = ({ actors }: State, actor: Actor) =>
  actors.some(
    (other) =>
      other !== actor && other.position && isSameCell(actor.position, other.position) && noticeEachOther(actor, other),
  );

/**
 * An actor's sheet as it stands now, with all that outlasts a combat. `createGame`, `createScene`, `join` and
 * `editSheet` take it back. It states every default, so that other house rules do not change it.
 */
export function sheetOf(state: State, id: string): Sheet | undefined {
  const actor = findActor(state.actors, id);
  if (!actor) return undefined;
  const { name, side, owner, hidden, revealed, position, modifiers, preparing, checkRequests } = actor;
  const items = actor.items.map(itemSheetOf);
  // Damage and wear go by the order of the items, so the two lists must keep it.
  const equipmentCount = actor.items.findLastIndex(({ equipped }) => equipped) + 1;
  const sheet = compact<Sheet>({
    id,
    name,
    side,
    owner,
    hidden,
    revealed,
    ...actor.sheet,
    currentHp: unlessFull(actor.hp, actor.sheet.hp),
    currentMp: unlessFull(actor.mp, actor.sheet.mp),
    position,
    sharesCell: sharesCell(state, actor) || null,
    away: (actor.away && !state.inCombat) || null,
    skills: actor.sheet.skills.map(skillSheetOf),
    features: actor.features.map((feature) => compact<FeatureSheet>(feature)),
    equipment: items.slice(0, equipmentCount),
    items: items.slice(equipmentCount),
    drops: actor.drops.map(itemSheetOf),
    statuses: actor.statuses.map((status) => compact<StatusSheet>(status)),
    modifiers,
    preparing,
    checkRequests,
    definitions: definitionsNamedBy(
      state,
      [actor],
      actor.statuses.map((status) => status.id),
    ),
  });
  return copyJson(withMeta(sheet, actor.meta));
}
