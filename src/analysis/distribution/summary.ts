import { passes, testOf } from '../../dice/notation/semantics.js';
import type { Comparator } from '../../dice/notation/syntax.js';
import type { Serialized } from '../serializable.js';
import type { Weights } from './weights.js';
import { bitsOf } from './work.js';

/** A share of a distribution. */
export interface Share {
  /** Exact, out of the distribution's `totalWeight`. */
  readonly weight: bigint;
  /** The same as a number from 0 to 1. */
  readonly probability: number;
}

/** One total that a roll can have. */
export interface DiceOutcome extends Share {
  /** The total. */
  readonly value: number;
}

/** The exact chances of every total of a dice notation. `JSON.stringify` writes each weight as a text of digits. */
export interface Distribution {
  /** The mean of the totals, among the rolls that were not cut off. */
  readonly mean: number;
  /** Their standard deviation. */
  readonly deviation: number;
  /** Exactly the weights of all outcomes plus the remainder. */
  readonly totalWeight: bigint;
  /** The weight of the rolls that were cut off, because they exploded too often. Negligible, unless a depth is given. */
  readonly remainder: bigint;
  /** By ascending value. Totals that cannot occur are left out. */
  readonly outcomes: readonly DiceOutcome[];
  /** The chance that the final comparison holds, if the notation has one. */
  readonly success?: Share;
}

/** Divides by `total`, which may be far too large for a number. */
export function fractionOf(total: bigint): (weight: bigint) => number {
  const excess = BigInt(Math.max(0, bitsOf(total) - 1000));
  const divisor = Number(total >> excess);
  return (weight) => Number(weight >> excess) / divisor;
}

/** A quotient of any size. Its whole part is exact, so that the mean of 100d6 is 350 and not nearly so. */
const ratio = (a: bigint, b: bigint) => Number(a / b) + fractionOf(b)(a % b);

export function summarize({ weights, total }: Weights): Distribution {
  const probabilityOf = fractionOf(total);
  let [mass, sum, squares] = [0n, 0n, 0n];
  const outcomes = Array.from(Float64Array.from(weights.keys()).sort(), (value) => {
    const weight = weights.get(value)!;
    const moment = BigInt(value) * weight;
    mass += weight;
    sum += moment;
    squares += BigInt(value) * moment;
    return { value, weight, probability: probabilityOf(weight) };
  });
  const deviation = Math.sqrt(ratio(squares * mass - sum * sum, mass * mass));
  return { mean: ratio(sum, mass), deviation, totalWeight: total, remainder: total - mass, outcomes };
}

/** Adds the chance that the total passes a comparison with an independent target. */
export function withSuccess(totals: Distribution, comparator: Comparator, targets: Weights): Distribution {
  const { outcomes } = totals;
  const below = [0n];
  for (const { weight } of outcomes) below.push(below.at(-1)! + weight);
  const weightBelow = (value: number) => {
    let [low, high] = [0, outcomes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (outcomes[middle]!.value < value) low = middle + 1;
      else high = middle;
    }
    return below[low]!;
  };
  const mass = below.at(-1)!;
  let [weight, targetMass] = [0n, 0n];
  for (const [target, targetWeight] of targets.weights) {
    const { low, high, inside } = testOf(comparator, target);
    const within = weightBelow(high + 1) - weightBelow(low);
    weight += targetWeight * (inside ? within : mass - within);
    targetMass += targetWeight;
  }
  const totalWeight = totals.totalWeight * targets.total;
  const probabilityOf = fractionOf(totalWeight);
  const share = (weight: bigint) => ({ weight, probability: probabilityOf(weight) });
  return {
    ...totals,
    totalWeight,
    remainder: totalWeight - mass * targetMass,
    outcomes: outcomes.map(({ value, weight }) => ({ value, ...share(weight * targetMass) })),
    success: share(weight),
  };
}

function chanceOf(
  { outcomes, totalWeight }: Distribution | Serialized<Distribution>,
  comparator: Comparator,
  target: number,
): number {
  const test = testOf(comparator, target);
  let weight = 0n;
  for (const outcome of outcomes) if (passes(test, outcome.value)) weight += BigInt(outcome.weight);
  return fractionOf(BigInt(totalWeight))(weight);
}

/** The chance of a total of `value` or more. Rolls that were cut off are not counted. */
export const atLeast = (distribution: Distribution | Serialized<Distribution>, value: number): number =>
  chanceOf(distribution, '>=', value);

/** The chance of a total of `value` or less. Rolls that were cut off are not counted. */
export const atMost = (distribution: Distribution | Serialized<Distribution>, value: number): number =>
  chanceOf(distribution, '<=', value);

/**
 * The lowest total that at least this fraction of the rolls do not exceed, among those that were not cut off:
 * 0.5 gives the median. A fraction outside 0 to 1 has none.
 */
export function quantile(
  { outcomes, totalWeight, remainder }: Distribution | Serialized<Distribution>,
  fraction: number,
): number | undefined {
  if (!(fraction >= 0 && fraction <= 1)) return undefined;
  // In a long tail, the running share rounds to 1 well before the end.
  if (fraction === 1) return outcomes.at(-1)?.value;
  const shareOf = fractionOf(BigInt(totalWeight) - BigInt(remainder));
  let weight = 0n;
  // Rounding must not carry an exact tie, such as 0.1 of a d10, on to the next total.
  return outcomes.find((outcome) => shareOf((weight += BigInt(outcome.weight))) >= fraction * (1 - 2 * Number.EPSILON))
    ?.value;
}
