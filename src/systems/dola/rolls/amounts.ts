import { sum } from '../../../core/chance/chance.js';
import { must } from '../../../core/data/failure.js';
import { type Mutable, NONE } from '../../../core/data/json.js';
import { inScope, type Modifier, netOf } from '../../../core/model/modifier.js';
import { formulaOf } from '../../../dice/formula.js';
import type { Power } from '../model/power.js';
import type { Live, Table } from '../model/state.js';
import { type Active, effectsOn } from '../character/stats.js';

/** Keeps what is worked out from an amount well inside the safe integers. */
const MAX_AMOUNT = 1e9;

/** How damage is dealt. */
export type Harm = Power['kind'] | 'ongoing';

/** The amount that a total stands for, which is never below 0. */
export const bounded = (total: number): number => Math.max(0, Math.min(total, MAX_AMOUNT));

/** Rolls dice notation, and gives its total. */
export const rollNotation = (table: Table, actor: Live, purpose: string, notation: string): number =>
  table.chance.total(actor, purpose, must(formulaOf(notation)));

interface Told {
  readonly dice: string;
  readonly faces: readonly number[];
  readonly adjusted: readonly number[];
  readonly modifiers: readonly Modifier[];
}

/** Completes the event that tells of the latest roll, with the modifiers that lead from its faces to its `total`. */
export function toldAmount<const E extends { readonly total: number }>(
  { chance }: Table,
  event: E,
  bonuses: readonly Modifier[] = NONE,
): E & Told {
  const written = chance.reading - sum(chance.faces);
  const limit = event.total - chance.reading - netOf(bonuses);
  const modifiers = written === 0 ? bonuses : [{ source: 'notation', name: null, value: written }, ...bonuses];
  const told = event as E & Mutable<Told>;
  told.dice = chance.dice;
  told.faces = told.adjusted = chance.faces;
  told.modifiers = limit === 0 ? modifiers : [...modifiers, { source: 'limit', name: null, value: limit }];
  return told;
}

/** The labels by which effects pick out some damage. */
export const damageLabels = (kind: Harm, damageType: string | null): readonly string[] =>
  damageType === null ? [kind] : [kind, damageType];

function damageBonuses(table: Table, actor: Live, kind: Harm, type: string | null): readonly Modifier[] {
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
const stacking = ({ source, name, level }: Active, rolled: number): readonly Modifier[] =>
  level > 1 && rolled > 0 ? [{ source, name, value: (level - 1) * rolled }] : NONE;

/** Rolls the damage that an actor deals with a power, or suffers from an effect. No attribute adds to it. */
export function rollDamage(
  table: Table,
  actor: Live,
  notation: string,
  cause: Power['kind'] | Active,
  damageType: string | null,
): number {
  const rolled = rollNotation(table, actor, 'damage', notation);
  const bonuses = typeof cause === 'string' ? damageBonuses(table, actor, cause, damageType) : stacking(cause, rolled);
  const total = bounded(rolled + netOf(bonuses));
  table.events?.push(
    toldAmount(table, { type: 'damageRolled', actor: actor.id, damageType, notation, total }, bonuses),
  );
  return total;
}

/** Rolls the HP or MP that an actor restores, by a power or else by the effect that is its `cause`. */
export function rollHealing(
  table: Table,
  actor: Live,
  notation: string,
  resource: 'hp' | 'mp',
  cause?: Active,
): number {
  const rolled = rollNotation(table, actor, 'heal', notation);
  const bonuses = cause ? stacking(cause, rolled) : NONE;
  const total = bounded(rolled + netOf(bonuses));
  table.events?.push(toldAmount(table, { type: 'healingRolled', actor: actor.id, resource, notation, total }, bonuses));
  return total;
}
