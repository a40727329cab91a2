import { bitsOf, outcomeSteps, productSteps, type Work } from './work.js';

/** Exact chances: each key has its weight in `total`. What the weights lack is the chance of a cut-off explosion. */
export interface Weights<K = number> {
  readonly weights: ReadonlyMap<K, bigint>;
  readonly total: bigint;
}

export const certain = <K>(key: K): Weights<K> => ({ weights: new Map<K, bigint>().set(key, 1n), total: 1n });

/** A roll that is not followed any further. */
export const CUT_OFF: Weights<never> = { weights: new Map<never, bigint>(), total: 1n };

/**
 * A chance below 2⁻⁶⁴ is negligible: it is lost in the 53 bits of a probability, and of a mean or a deviation, even when
 * it belongs to totals that are many deviations away.
 */
export const NEGLIGIBLE_BITS = 64;

export function uniform(values: readonly number[]): Weights {
  return { weights: new Map(values.map((value) => [value, 1n])), total: BigInt(values.length) };
}

function addWeight<K>(weights: Map<K, bigint>, key: K, weight: bigint): void {
  const earlier = weights.get(key);
  weights.set(key, earlier === undefined ? weight : earlier + weight);
}

/** The least total that all of these divide. */
export function commonTotal(parts: readonly Weights<unknown>[], work: Work): bigint {
  let common = 1n;
  for (const total of new Set(parts.map((part) => part.total))) {
    const steps = productSteps(bitsOf(common), 64);
    let [a, b] = [common, total];
    for (; b !== 0n; [a, b] = [b, a % b]) work.spend(4 * steps);
    common *= total / a;
  }
  return common;
}

export function mapped<A, B>(from: Weights<A>, change: (key: A) => B, work: Work): Weights<B> {
  work.spend(from.weights.size * outcomeSteps(bitsOf(from.total)));
  const weights = new Map<B, bigint>();
  for (const [key, weight] of from.weights) addWeight(weights, change(key), weight);
  return { weights, total: from.total };
}

/** A roll, and then another that depends on it. */
export function flatMapped<A, B>(first: Weights<A>, next: (key: A) => Weights<B>, work: Work): Weights<B> {
  if (first.total === 1n) for (const key of first.weights.keys()) return next(key);
  const bits = bitsOf(first.total);
  work.spend(first.weights.size * outcomeSteps(bits));
  const branches = Array.from(first.weights.keys(), (key) => {
    const branch = next(key);
    work.spend(branch.weights.size * 4);
    return branch;
  });
  const common = commonTotal(branches, work);
  const steps = 2 * productSteps(bits + bitsOf(common), bitsOf(common));
  const weights = new Map<B, bigint>();
  let index = 0;
  for (const weight of first.weights.values()) {
    const branch = branches[index++]!;
    work.spend(branch.weights.size * steps);
    const scale = weight * (common / branch.total);
    for (const [key, each] of branch.weights) addWeight(weights, key, each * scale);
  }
  return { weights, total: first.total * common };
}

/** The outcomes of two parts of one roll that exclude each other. */
export function union<K>(a: Weights<K>, b: Weights<K>, work: Work): Weights<K> {
  const total = commonTotal([a, b], work);
  const weights = new Map<K, bigint>();
  for (const part of [a, b]) {
    const scale = total / part.total;
    work.spend(part.weights.size * (3 + productSteps(bitsOf(part.total), bitsOf(scale))));
    for (const [key, weight] of part.weights) addWeight(weights, key, weight * scale);
  }
  return { weights, total };
}

/** A map with more keys than this no longer fits the processor's cache. */
const LARGE_MAP = 30_000;

/** Two independent rolls, read as one. `joinSteps` is the cost of a call to `join`. */
export function independent<K>(
  a: Weights<K>,
  b: Weights<K>,
  join: (a: K, b: K) => K,
  work: Work,
  joinSteps = 1,
): Weights<K> {
  const [bitsA, bitsB] = [bitsOf(a.total), bitsOf(b.total)];
  work.spend(8 + a.weights.size * b.weights.size * (joinSteps + productSteps(bitsA, bitsB)));
  const weights = new Map<K, bigint>();
  for (const [keyA, weightA] of a.weights) {
    const before = weights.size;
    for (const [keyB, weightB] of b.weights) addWeight(weights, join(keyA, keyB), weightA * weightB);
    const slowLookUps = weights.size > LARGE_MAP ? b.weights.size : 0;
    work.spend((weights.size - before) * outcomeSteps(bitsA + bitsB) + 8 * slowLookUps);
  }
  return { weights, total: a.total * b.total };
}

/** The lowest and highest of some values, of which there may be too many to spread. */
export function rangeOf(values: Iterable<number>): [number, number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return [lowest, highest];
}
