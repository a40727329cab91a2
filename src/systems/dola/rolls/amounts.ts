import { type Formula, sum } from '../../../core/chance/chance.js';
import { attempt, must, raise } from '../../../core/data/failure.js';
import { NONE, withFields } from '../../../core/data/json.js';
import { inScope, type Modifier, netOf } from '../../../core/model/modifier.js';
import { cached } from '../../../dice/cache.js';
import { type DiceFormula, formulaOf } from '../../../dice/formula.js';
import type { FormulaBonus } from '../../../dice/formulas/bonuses.js';
import { diceMessages } from '../../../dice/messages.js';
import { attributeOf, effectsOn, type EffectSource, type StatContext } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import { eachAttribute } from '../model/attributes.js';
import type { Power } from '../model/content/power.js';
import { attributeRangeFor } from '../model/notation.js';
import type { Table } from '../model/table.js';

/** Keeps what is worked out from an amount well inside the safe integers. */
const MAX_AMOUNT = 1e9;

/** How damage is dealt. */
export type DamageKind = Power['kind'] | 'ongoing' | 'trigger' | 'hazard';

/** A total as damage or healing, which is never below 0. */
export const clampAmount = (total: number): number => Math.max(0, Math.min(total, MAX_AMOUNT));

const plainFormulaOf = cached((notation) => formulaOf(notation));

/** A formula with its user's attributes filled in. */
export function formulaFor(context: StatContext, user: Actor, notation: string): DiceFormula {
  if (!notation.includes('@')) return must(plainFormulaOf(notation));
  const range = attributeRangeFor(notation);
  const { min, max } = range._tag === 'Right' ? range.right : { min: 1, max: 1 };
  return must(
    formulaOf(
      notation,
      eachAttribute((key) => Math.max(min, Math.min(attributeOf(context, user, key), max))),
    ),
  );
}

/** A formula that an older release accepted though it can fail. A failed roll counts as 0, so that play goes on. */
const neverFailing = (formula: Formula): Formula => ({
  text: formula.text,
  total(source) {
    const total = attempt(() => formula.total(source));
    if (total._tag === 'Right') return Math.max(-MAX_AMOUNT, Math.min(total.right, MAX_AMOUNT));
    return Object.hasOwn(diceMessages, total.left.code) ? 0 : raise(total.left);
  },
});

/** One roll of dice notation. */
export interface AmountRoll {
  readonly notation: string;
  /** What the notation came to. */
  readonly rolled: number;
  /** The parts of that which come from attributes. */
  readonly attributes: readonly FormulaBonus[];
  /** What effects add to it. */
  readonly bonuses: readonly Modifier[];
  readonly total: number;
}

/** Rolls dice notation with a user's attributes. `roller` is whose dice they are. */
export function rollAmount(table: Table, user: Actor, purpose: string, notation: string, roller = user): AmountRoll {
  const formula = formulaFor(table.state, user, notation);
  const isSafe = attributeRangeFor(notation)._tag === 'Right';
  const rolled = table.chance.total(roller, purpose, isSafe ? formula : neverFailing(formula));
  return {
    notation,
    rolled,
    attributes: roller === user ? formula.bonuses : NONE,
    bonuses: NONE,
    total: clampAmount(rolled),
  };
}

const withBonuses = (roll: AmountRoll, bonuses: readonly Modifier[]): AmountRoll =>
  bonuses.length === 0 ? roll : withFields(roll, { bonuses, total: clampAmount(roll.rolled + netOf(bonuses)) });

/** The event of the latest roll, with the modifiers that lead from its faces to its total, and with these fields. */
export function amountEvent<const Type extends string, const Fields>(
  { chance }: Table,
  type: Type,
  roller: Actor,
  { notation, rolled, attributes, bonuses, total }: AmountRoll,
  fields: Fields,
) {
  const { dice, faces } = chance;
  const modifiers: Modifier[] = attributes.map(({ names, value }) => ({
    source: 'attribute',
    name: [...new Set(names)].join('+'),
    value,
  }));
  const written = rolled - sum(faces) - netOf(modifiers);
  const limit = total - rolled - netOf(bonuses);
  if (written !== 0) modifiers.unshift({ source: 'notation', name: null, value: written });
  for (const bonus of bonuses) modifiers.push(bonus);
  if (limit !== 0) modifiers.push({ source: 'limit', name: null, value: limit });
  return Object.assign({ type, actor: roller.id, notation, total, dice, faces, adjusted: faces, modifiers }, fields);
}

/** The labels by which effects pick out some damage. */
export const damageLabels = (kind: DamageKind, damageType: string | null): readonly string[] =>
  damageType === null ? [kind] : [kind, damageType];

/** What an actor's effects add to the damage of its powers. */
export function damageBonuses(
  context: StatContext,
  actor: Actor,
  kind: DamageKind,
  type: string | null,
): readonly Modifier[] {
  const effects = effectsOn(context, actor, 'damageDealt');
  if (effects.length === 0) return NONE;
  const labels = damageLabels(kind, type);
  return effects
    .filter(({ effect }) => inScope(effect, labels))
    .map(({ source, name, level, effect }) => ({ source, name, value: effect.value * level }));
}

/** What the further levels of a stacked status add to its roll. */
const stacking = ({ source, name, level }: EffectSource, { rolled }: AmountRoll): readonly Modifier[] =>
  level > 1 && rolled > 0 ? [{ source, name, value: (level - 1) * rolled }] : NONE;

/** Rolls the damage of an actor's power, or of the effect or trigger that is its `cause`. */
export function rollDamage(
  table: Table,
  actor: Actor,
  notation: string,
  cause: Power['kind'] | EffectSource,
  damageType: string | null,
  roller = actor,
): number {
  const bare = rollAmount(table, actor, 'damage', notation, roller);
  const roll = withBonuses(
    bare,
    typeof cause === 'string' ? damageBonuses(table.state, actor, cause, damageType) : stacking(cause, bare),
  );
  table.events?.push(amountEvent(table, 'damageRolled', roller, roll, { damageType }));
  return roll.total;
}

/** Rolls the HP or MP that an actor restores, by a power or else by the effect or trigger that is its `cause`. */
export function rollHealing(
  table: Table,
  actor: Actor,
  notation: string,
  resource: 'hp' | 'mp',
  cause?: EffectSource,
  roller = actor,
): number {
  const bare = rollAmount(table, actor, 'heal', notation, roller);
  const roll = cause ? withBonuses(bare, stacking(cause, bare)) : bare;
  table.events?.push(amountEvent(table, 'healingRolled', roller, roll, { resource }));
  return roll.total;
}
