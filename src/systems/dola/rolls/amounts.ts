import { sum } from '../../../core/chance/chance.js';
import { must } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { inScope, type Modifier, netOf } from '../../../core/model/modifier.js';
import { formulaOf } from '../../../dice/formula.js';
import { type ActiveEffect, effectsOn } from '../character/stats.js';
import type { Power } from '../model/content/power.js';
import type { ActorDraft, Table } from '../model/table.js';

/** Keeps what is worked out from an amount well inside the safe integers. */
const MAX_AMOUNT = 1e9;

/** How damage is dealt. */
export type DamageKind = Power['kind'] | 'ongoing';

/** The amount that a total stands for, which is never below 0. */
export const clampAmount = (total: number): number => Math.max(0, Math.min(total, MAX_AMOUNT));

/** Rolls dice notation, and gives its total. */
export const rollNotation = (table: Table, actor: ActorDraft, purpose: string, notation: string): number =>
  table.chance.total(actor, purpose, must(formulaOf(notation)));

/** What the event of the latest roll says of it, with the modifiers that lead from its faces to `total`. */
export function amountEventFields(
  { chance }: Table,
  notation: string,
  total: number,
  bonuses: readonly Modifier[] = NONE,
) {
  const { dice, faces, reading } = chance;
  const written = reading - sum(faces);
  const limit = total - reading - netOf(bonuses);
  const modifiers = [...bonuses];
  if (written !== 0) modifiers.unshift({ source: 'notation', name: null, value: written });
  if (limit !== 0) modifiers.push({ source: 'limit', name: null, value: limit });
  return { notation, total, dice, faces, adjusted: faces, modifiers };
}

/** The labels by which effects pick out some damage. */
export const damageLabels = (kind: DamageKind, damageType: string | null): readonly string[] =>
  damageType === null ? [kind] : [kind, damageType];

function damageBonuses(table: Table, actor: ActorDraft, kind: DamageKind, type: string | null): readonly Modifier[] {
  const effects = effectsOn(table.state, actor, 'damageDealt');
  if (effects.length === 0) return NONE;
  const labels = damageLabels(kind, type);
  const bonuses: Modifier[] = [];
  for (const { source, name, level, effect } of effects) {
    if (inScope(effect, labels)) bonuses.push({ source, name, value: effect.value * level });
  }
  return bonuses;
}

/** What the further levels of a stacked status add to its roll. */
const stacking = ({ source, name, level }: ActiveEffect, rolled: number): readonly Modifier[] =>
  level > 1 && rolled > 0 ? [{ source, name, value: (level - 1) * rolled }] : NONE;

/** Rolls the damage that an actor deals with a power, or suffers from an effect. No attribute adds to it. */
export function rollDamage(
  table: Table,
  actor: ActorDraft,
  notation: string,
  cause: Power['kind'] | ActiveEffect,
  damageType: string | null,
): number {
  const rolled = rollNotation(table, actor, 'damage', notation);
  const bonuses = typeof cause === 'string' ? damageBonuses(table, actor, cause, damageType) : stacking(cause, rolled);
  const total = clampAmount(rolled + netOf(bonuses));
  table.events?.push({
    type: 'damageRolled',
    actor: actor.id,
    damageType,
    ...amountEventFields(table, notation, total, bonuses),
  });
  return total;
}

/** Rolls the HP or MP that an actor restores, by a power or else by the effect that is its `cause`. */
export function rollHealing(
  table: Table,
  actor: ActorDraft,
  notation: string,
  resource: 'hp' | 'mp',
  cause?: ActiveEffect,
): number {
  const rolled = rollNotation(table, actor, 'heal', notation);
  const bonuses = cause ? stacking(cause, rolled) : NONE;
  const total = clampAmount(rolled + netOf(bonuses));
  table.events?.push({
    type: 'healingRolled',
    actor: actor.id,
    resource,
    ...amountEventFields(table, notation, total, bonuses),
  });
  return total;
}
