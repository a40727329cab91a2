import type { TypeOf } from '../data/codec.js';
import { integer, list, name, named, type NoFields, nullable, struct, type Struct, tally } from '../data/shapes.js';

/** The codec of {@link Modifier}. */
export const modifier = named(
  'Modifier',
  'One flat addition to a roll.',
  struct({
    /** Its kind, such as `item` or `status`. */
    source: name,
    /** Which one of that kind, if there can be several. */
    name: nullable(name),
    /** What it adds. */
    value: tally,
  }),
);

/** One flat addition to a roll. */
export interface Modifier extends TypeOf<typeof modifier> {}

/** The net value of a roll's modifiers. */
export function netOf(modifiers: readonly Modifier[]): number {
  let net = 0;
  for (let i = 0; i < modifiers.length; i++) net += modifiers[i]!.value;
  return net;
}

const labels = named('Labels', undefined, list(name));

/** The fields that limit an effect to some rolls. */
export const scopeFields = {
  /** It applies only to rolls with one of these labels. Without this, it applies to all. */
  on: labels,
  /** It never applies to rolls with one of these labels. */
  unless: labels,
};

/** Rolls with any label in `on` (all rolls, without it) and none in `unless`. Each system lists its rolls' labels. */
export interface Scope extends Struct<NoFields, typeof scopeFields> {}

const hasAny = (listed: readonly string[], labels: readonly string[]) => labels.some((label) => listed.includes(label));

/** Whether a roll with these labels is in scope. */
export const inScope = ({ on, unless }: Scope, labels: readonly string[]): boolean =>
  (on === undefined || hasAny(on, labels)) && (unless === undefined || !hasAny(unless, labels));

/** What a timed modifier must say. */
export const timedFields = {
  /** Names the modifier in rolls. It replaces an earlier one of the same name. */
  name,
  /** What it adds to each roll that it applies to. */
  value: integer(),
};

/** What a timed modifier may say. */
export const timingFields = {
  ...scopeFields,
  /** How many of the actor's own turns it lasts. Without this, it lasts until the actor rests. */
  turns: integer(1),
};

/** The codec of {@link TimedModifier}. */
export const timedModifier = named(
  'TimedModifier',
  'A bonus or a penalty that lasts for some turns.',
  struct(timedFields, {
    ...scopeFields,
    /** How many of the actor's own turns are left. Without this, it lasts until the actor rests. */
    turns: tally,
  }),
);

/** A buff or a penalty that an actor carries for some of its own turns. */
export interface TimedModifier extends TypeOf<typeof timedModifier> {}

/** Adds to `modifiers` those of `timed` that apply to a roll with these labels. */
export function addTimed(modifiers: Modifier[], timed: readonly TimedModifier[], labels: readonly string[]): void {
  for (const entry of timed) {
    if (inScope(entry, labels)) modifiers.push({ source: 'timed', name: entry.name, value: entry.value });
  }
}

/** The label that scopes match for a check. One of `ruleWords` is dropped, or a player could claim its bonuses. */
export const ownLabel = (label: string | null | undefined, ruleWords: readonly string[]): string | null =>
  label && !ruleWords.includes(label) ? label : null;
