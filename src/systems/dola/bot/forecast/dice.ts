import { Alea, aleaStateOf } from '../../../../core/chance/alea.js';
import { type Pool, sum } from '../../../../core/chance/chance.js';
import type { DiceFormula } from '../../../../dice/formula.js';
import type { StatContext } from '../../character/stats.js';
import type { Actor } from '../../model/actor.js';
import { attributeRangeFor } from '../../model/notation.js';
import { clampAmount, formulaFor } from '../../rolls/amounts.js';

/** The chance of each reading of some dice, by the reading. */
export type Readings = readonly number[];

const NO_DICE: Readings = [1];
const readings = new WeakMap<Pool, Readings>();

/** The readings of a d20 roll. One without dice reads 0. */
export function readingsOf(pool: Pool | null): Readings {
  if (pool === null) return NO_DICE;
  const known = readings.get(pool);
  if (known) return known;
  const { count, sides, read } = pool;
  const chances = new Array<number>(sides + 1).fill(0);
  for (let roll = 0; roll < sides ** count; roll++) {
    const faces = Array.from({ length: count }, (_, die) => 1 + (Math.floor(roll / sides ** die) % sides));
    chances[read(faces)]! += sides ** -count;
  }
  readings.set(pool, chances);
  return chances;
}

/** The mean of some notation with a user's attributes, or 0 for none. */
export const meanAmount = (context: StatContext, user: Actor, notation: string | null | undefined): number =>
  notation ? clampAmount(formulaFor(context, user, notation).mean) : 0;

const BANDS = 8;
const ROLLS_A_BAND = 8;
const spreads = new WeakMap<DiceFormula, readonly number[]>();

function sampleSpread(formula: DiceFormula): readonly number[] {
  const dice = new Alea(aleaStateOf('spread'));
  const rolls = Array.from({ length: BANDS * ROLLS_A_BAND }, () => formula.total(dice)).sort((a, b) => a - b);
  const error = formula.mean - sum(rolls) / rolls.length;
  return Array.from({ length: BANDS }, (_, band) => {
    const mean = sum(rolls.slice(band * ROLLS_A_BAND, (band + 1) * ROLLS_A_BAND)) / ROLLS_A_BAND;
    return Math.max(rolls[0]!, Math.min(mean + error, rolls.at(-1)!));
  });
}

/** A few equally likely amounts that stand for a roll. Its mean alone would hide that 1d6 gets past armour of 4. */
export function spreadOf(context: StatContext, user: Actor, notation: string): readonly number[] {
  const formula = formulaFor(context, user, notation);
  // An older release accepted formulas that can fail when rolled.
  if (attributeRangeFor(notation)._tag === 'Left') return [formula.mean];
  let spread = spreads.get(formula);
  if (!spread) spreads.set(formula, (spread = sampleSpread(formula)));
  return spread;
}
