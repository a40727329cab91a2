import type { TypeOf } from '../data/codec.js';
import { integer, list, name, type NoFields, nullable, type Struct, struct, tally } from '../data/shapes.js';

/** The codec of {@link Modifier}. */
export const modifier = struct({ source: name, name: nullable(name), value: tally });

/** One flat addition to a roll. `source` is its kind, such as `item` or `status`, and `name` says which one. */
export interface Modifier extends TypeOf<typeof modifier> {}

/** The net value of a roll's modifiers. */
export function netOf(modifiers: readonly Modifier[]): number {
  let net = 0;
  for (let i = 0; i < modifiers.length; i++) net += modifiers[i]!.value;
  return net;
}

/** The fields that limit an effect to some rolls. */
export const scopeFields = { on: list(name), unless: list(name) };

/** Rolls with any label in `on` (all rolls, without it) and none in `unless`. Each system lists its rolls' labels. */
export interface Scope extends Struct<NoFields, typeof scopeFields> {}

/** Whether a roll with these labels is in scope. */
export const inScope = ({ on, unless }: Scope, labels: readonly string[]): boolean =>
  (on === undefined || on.some((label) => labels.includes(label))) && !unless?.some((label) => labels.includes(label));

/** What a timed modifier must say. */
export const timedFields = { name, value: integer() };

/** What a timed modifier may say. Without `turns` it lasts until its bearer rests. */
export const timingFields = { ...scopeFields, turns: integer(1) };

/** The codec of {@link TimedModifier}. */
export const timedModifier = struct(timedFields, { ...scopeFields, turns: tally });

/** A buff or a penalty that an actor carries for some of its own turns. */
export interface TimedModifier extends TypeOf<typeof timedModifier> {}

/** Adds to `modifiers` those of `timed` that bear on a roll with these labels. */
export function addTimed(modifiers: Modifier[], timed: readonly TimedModifier[], labels: readonly string[]): void {
  for (const entry of timed) {
    if (inScope(entry, labels)) modifiers.push({ source: 'timed', name: entry.name, value: entry.value });
  }
}

/** A check's label as a scope sees it. One of `ruleWords` counts for nothing, or a player could claim it. */
export const ownLabel = (label: string | null | undefined, ruleWords: readonly string[]): string | null =>
  label && !ruleWords.includes(label) ? label : null;
