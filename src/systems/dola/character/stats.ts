import { NONE } from '../../../core/data/json.js';
import { type Attribute, scoreOf } from '../model/attributes.js';
import type { Condition, Effect } from '../model/effect.js';
import { MAX_MOVEMENT } from '../model/grid.js';
import type { Actor, State } from '../model/state.js';

/** The part of the state that an actor's numbers depend on. */
export type Setting = Pick<State, 'rules' | 'inCombat'>;

/** An effect that applies now, and where it comes from. */
export interface Active<E extends Effect = Effect> {
  readonly source: 'item' | 'status' | 'feature';
  readonly name: string;
  readonly level: number;
  readonly effect: E;
}

/** An actor's own HP with the pools of what it has equipped. */
export function hpOf({ hp, items }: Actor): number {
  for (let i = 0; i < items.length; i++) if (items[i]!.equipped) hp += items[i]!.hp;
  return hp;
}

export function maxHpOf({ sheet: { hp }, items }: Actor): number {
  for (let i = 0; i < items.length; i++) if (items[i]!.equipped) hp += items[i]!.maxHp;
  return hp;
}

function holds(condition: Condition, setting: Setting, actor: Actor): boolean {
  switch (condition.type) {
    case 'hpAtMost':
      return 100 * hpOf(actor) <= condition.percent * maxHpOf(actor);
    case 'hpAtLeast':
      return 100 * hpOf(actor) >= condition.percent * maxHpOf(actor);
    case 'inCombat':
      return setting.inCombat;
    case 'outOfCombat':
      return !setting.inCombat;
    case 'hasStatus':
      return actor.statuses.some(({ id }) => id === condition.status);
    case 'equipped':
      return actor.items.some(({ id, equipped }) => equipped && id === condition.item);
    case 'unarmed':
      return !actor.items.some(({ attack, equipped }) => equipped && attack);
    case 'preparing':
      return actor.preparing !== null;
  }
}

type OfType<T> = Extract<Effect, { readonly type: T }>;

/** The effects on an actor, of one type or of all: those of its equipped items, its statuses and its features. */
export function effectsOn<T extends Effect['type']>(
  setting: Setting,
  actor: Actor,
  type?: T,
): readonly Active<OfType<T>>[] {
  const { items, statuses, features } = actor;
  let found: Active[] | undefined;
  for (let i = 0; i < items.length; i++) {
    const { id, effects, equipped } = items[i]!;
    if (equipped && effects.length > 0) found = collect(found, effects, type, 'item', id, 1);
  }
  for (let i = 0; i < statuses.length; i++) {
    const { id, effects, level } = statuses[i]!;
    found = collect(found, effects, type, 'status', id, level);
  }
  for (let i = 0; i < features.length; i++) {
    const { id, effects, held, when } = features[i]!;
    if (held && (when === null || holds(when, setting, actor))) found = collect(found, effects, type, 'feature', id, 1);
  }
  return (found as Active<OfType<T>>[] | undefined) ?? NONE;
}

function collect(
  found: Active[] | undefined,
  effects: readonly Effect[],
  type: string | undefined,
  source: Active['source'],
  name: string,
  level: number,
): Active[] | undefined {
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i]!;
    if (type === undefined || effect.type === type) (found ??= []).push({ source, name, level, effect });
  }
  return found;
}

/** Takes the parts of a total one by one. */
export interface Tally {
  add(source: string, name: string | null, value: number): void;
}

/** Adds up an attribute: the sheet's, then what equipment, stones and `effects` add. */
export function addAttribute(tally: Tally, actor: Actor, attribute: Attribute, effects: readonly Active[]): void {
  tally.add('attribute', attribute, scoreOf(actor.sheet.attributes, attribute));
  const { items } = actor;
  for (let i = 0; i < items.length; i++) {
    const { id, equipped, bonuses, stones } = items[i]!;
    if (equipped && bonuses !== null) tally.add('item', id, scoreOf(bonuses, attribute));
    if (equipped && stones !== null) tally.add('stone', id, scoreOf(stones, attribute));
  }
  for (let i = 0; i < effects.length; i++) {
    const { source, name, level, effect } = effects[i]!;
    if (effect.type === 'attribute' && effect.attribute === attribute) tally.add(source, name, effect.value * level);
  }
}

/** An attribute as it stands now. */
export function attributeOf(setting: Setting, actor: Actor, attribute: Attribute): number {
  let total = 0;
  const tally: Tally = { add: (_source, _name, value) => (total += value) };
  addAttribute(tally, actor, attribute, effectsOn(setting, actor, 'attribute'));
  return total;
}

/** The weight that an actor can carry. */
export const capacityOf = (setting: Setting, actor: Actor): number =>
  Math.min(Math.max(0, attributeOf(setting, actor, 'con')) * setting.rules.carryPerCon, Number.MAX_SAFE_INTEGER);

/** What an actor may spend on one move (移動值). */
export function movementOf(setting: Setting, actor: Actor): number {
  let { movement } = actor.sheet;
  const effects = effectsOn(setting, actor, 'movement');
  for (let i = 0; i < effects.length; i++) movement += effects[i]!.effect.value * effects[i]!.level;
  return Math.max(0, Math.min(movement, MAX_MOVEMENT));
}

/** The id of whatever forbids this to an actor, if anything does. */
export function forbiddenBy(setting: Setting, actor: Actor, what: OfType<'forbid'>['what']): string | undefined {
  const effects = effectsOn(setting, actor, 'forbid');
  for (let i = 0; i < effects.length; i++) if (effects[i]!.effect.what === what) return effects[i]!.name;
  return undefined;
}
