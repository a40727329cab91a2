import { NONE } from '../../../core/data/json.js';
import type { Actor } from '../model/actor.js';
import type { Attribute } from '../model/attributes.js';
import type { Effect } from '../model/content/effect.js';
import type { Condition, Feature } from '../model/content/feature.js';
import type { Item } from '../model/content/item.js';
import type { HeldStatus } from '../model/content/status.js';
import { MAX_MOVEMENT } from '../model/map/grid.js';
import type { State } from '../model/state.js';

/** The part of the state that an actor's numbers depend on. */
export type StatContext = Pick<State, 'rules' | 'inCombat'>;

/** Where an effect or a trigger comes from. */
export interface EffectSource {
  readonly source: 'item' | 'status' | 'feature';
  /** The id of the item, the status or the feature. */
  readonly name: string;
  readonly level: number;
}

/** An effect that applies now. */
export interface ActiveEffect<E extends Effect = Effect> extends EffectSource {
  readonly effect: E;
}

/** An actor's own HP with the pools of what it has equipped. */
export function hpOf({ hp, items }: Actor): number {
  for (const item of items) if (item.equipped) hp += item.hp;
  return hp;
}

export function maxHpOf({ sheet: { hp }, items }: Actor): number {
  for (const item of items) if (item.equipped) hp += item.maxHp;
  return hp;
}

function isMet(condition: Condition, context: StatContext, actor: Actor): boolean {
  switch (condition.type) {
    case 'hpAtMost':
      return 100 * hpOf(actor) <= condition.percent * maxHpOf(actor);
    case 'hpAtLeast':
      return 100 * hpOf(actor) >= condition.percent * maxHpOf(actor);
    case 'inCombat':
      return context.inCombat;
    case 'outOfCombat':
      return !context.inCombat;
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

/** Whether an actor has a feature, and its condition is met. */
export const isActive = ({ held, when }: Feature, context: StatContext, actor: Actor): boolean =>
  held && (when === null || isMet(when, context, actor));

export type EffectOfType<T> = Extract<Effect, { readonly type: T }>;

/** Whether an actor has no status, no feature and no item with an effect. It is the common case, and a fast path. */
export function hasNoEffects({ items, statuses, features }: Actor): boolean {
  for (let i = 0; i < items.length; i++) if (items[i]!.effects.length > 0) return false;
  return statuses.length + features.length === 0;
}

/** The effects on an actor, of one type or of all: those of its equipped items, its statuses and its features. */
export function effectsOn<T extends Effect['type']>(
  context: StatContext,
  actor: Actor,
  type?: T,
): readonly ActiveEffect<EffectOfType<T>>[] {
  if (hasNoEffects(actor)) return NONE;
  const found: ActiveEffect[] = [];
  const add = (source: ActiveEffect['source'], { id, effects }: Item | HeldStatus | Feature, level: number) => {
    for (const effect of effects) {
      if (type === undefined || effect.type === type) found.push({ source, name: id, level, effect });
    }
  };
  for (const item of actor.items) if (item.equipped && item.effects.length > 0) add('item', item, 1);
  for (const status of actor.statuses) add('status', status, status.level);
  for (const feature of actor.features) if (isActive(feature, context, actor)) add('feature', feature, 1);
  return found as ActiveEffect<EffectOfType<T>>[];
}

/** Receives the modifiers of a total one by one. */
export interface ModifierSink {
  add(source: string, name: string | null, value: number): void;
}

/** Adds up an attribute: the sheet's, then what equipment, stones and `effects` add. */
export function addAttribute(
  sink: ModifierSink,
  actor: Actor,
  attribute: Attribute,
  effects: readonly ActiveEffect[],
): void {
  sink.add('attribute', attribute, actor.sheet.attributes[attribute]);
  for (const { id, equipped, bonuses, stones } of actor.items) {
    if (equipped && bonuses !== null) sink.add('item', id, bonuses[attribute]);
    if (equipped && stones !== null) sink.add('stone', id, stones[attribute]);
  }
  if (effects.length === 0) return;
  for (const { source, name, level, effect } of effects) {
    if (effect.type === 'attribute' && effect.attribute === attribute) sink.add(source, name, effect.value * level);
  }
}

/** An attribute as it stands now. */
export function attributeOf(context: StatContext, actor: Actor, attribute: Attribute): number {
  let total = 0;
  const sink: ModifierSink = { add: (_source, _name, value) => (total += value) };
  addAttribute(sink, actor, attribute, effectsOn(context, actor, 'attribute'));
  return total;
}

/** The weight that an actor can carry. */
export const capacityOf = (context: StatContext, actor: Actor): number =>
  Math.min(Math.max(0, attributeOf(context, actor, 'con')) * context.rules.carryPerCon, Number.MAX_SAFE_INTEGER);

/** What an actor may spend on one move (移動值). */
export function movementOf(context: StatContext, actor: Actor): number {
  let { movement } = actor.sheet;
  for (const { effect, level } of effectsOn(context, actor, 'movement')) movement += effect.value * level;
  return Math.max(0, Math.min(movement, MAX_MOVEMENT));
}

/** The id of whatever forbids this to an actor, if anything does. */
export const forbiddenBy = (
  context: StatContext,
  actor: Actor,
  what: EffectOfType<'forbid'>['what'],
): string | undefined =>
  hasNoEffects(actor)
    ? undefined
    : effectsOn(context, actor, 'forbid').find(({ effect }) => effect.what === what)?.name;
