import { sum } from '../../core/chance.js';
import { must } from '../../core/failure.js';
import { NONE } from '../../core/json.js';
import { inScope, type Modifier, netOf } from '../../core/modifier.js';
import { formulaOf } from '../../dice/formula.js';
import type { Power } from './power.js';
import type { Actor, DolaTable } from './state.js';
import { effectsOn } from './stats.js';

/** Keeps what is worked out from an amount well inside the safe integers. */
const MAX_AMOUNT = 1e9;

/** Rolls notation for an amount, which is never below 0. */
export function rollAmount(table: DolaTable, actor: Actor, purpose: string, notation: string, bonus = 0): number {
  return Math.max(0, Math.min(table.chance.total(actor, purpose, must(formulaOf(notation))) + bonus, MAX_AMOUNT));
}

/** The modifiers that lead from the faces of the latest roll to its `total`. */
export function explain(
  { chance }: DolaTable,
  total: number,
  bonuses: readonly Modifier[] = NONE,
): readonly Modifier[] {
  const written = chance.reading - sum(chance.faces);
  const limit = total - chance.reading - netOf(bonuses);
  const modifiers = written === 0 ? bonuses : [{ source: 'notation', name: null, value: written }, ...bonuses];
  return limit === 0 ? modifiers : [...modifiers, { source: 'limit', name: null, value: limit }];
}

/** The labels by which effects pick out some damage. */
export const damageLabels = (kind: Power['kind'] | 'ongoing', damageType: string | null): readonly string[] =>
  damageType === null ? [kind] : [kind, damageType];

function damageBonuses(table: DolaTable, actor: Actor, kind: Power['kind'], type: string | null): readonly Modifier[] {
  const effects = effectsOn(table.state, actor, 'damageDealt');
  if (effects.length === 0) return NONE;
  const labels = damageLabels(kind, type);
  const bonuses: Modifier[] = [];
  for (const { source, name, level, effect } of effects) {
    if (inScope(effect, labels)) bonuses.push({ source, name, value: effect.value * level });
  }
  return bonuses;
}

/** Rolls the damage that an actor deals or, if it is `ongoing`, suffers. No attribute adds to it. */
export function rollDamage(
  table: DolaTable,
  actor: Actor,
  notation: string,
  kind: Power['kind'] | 'ongoing',
  damageType: string | null,
): number {
  const bonuses = kind === 'ongoing' ? NONE : damageBonuses(table, actor, kind, damageType);
  const total = rollAmount(table, actor, 'damage', notation, netOf(bonuses));
  const { dice, faces } = table.chance;
  table.events?.push({
    type: 'damageRolled',
    actor: actor.id,
    damageType,
    notation,
    dice,
    faces,
    adjusted: faces,
    modifiers: explain(table, total, bonuses),
    total,
  });
  return total;
}

/** Rolls the HP or MP that an actor restores. */
export function rollHealing(table: DolaTable, actor: Actor, notation: string, resource: 'hp' | 'mp'): number {
  const total = rollAmount(table, actor, 'heal', notation);
  const { dice, faces } = table.chance;
  table.events?.push({
    type: 'healingRolled',
    actor: actor.id,
    resource,
    notation,
    dice,
    faces,
    adjusted: faces,
    modifiers: explain(table, total),
    total,
  });
  return total;
}
