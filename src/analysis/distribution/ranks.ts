// The sum of the dice that keeps and drops leave, without listing the ways that a pool can fall.
import { sumOf } from './sum.js';
import { certain, commonTotal, CUT_OFF, flatMapped, rangeOf, type Weights } from './weights.js';
import { bitsOf, outcomeSteps, powerSteps, productSteps, type Work } from './work.js';

/** The dice from rank `from` up to but not including rank `to`, where the lowest die has rank 0. */
export interface Window {
  readonly from: number;
  readonly to: number;
}

/**
 * The sum of the scores of the dice in a window, among `count` independent rolls of `die`.
 *
 * It goes through the values in order, and chooses how many dice show each. The weights of all sums so far are packed
 * into one BigInt, in slots of equal width, so that adding a score to every sum is a single shift.
 */
export function windowSum(
  die: Weights,
  count: number,
  window: Window,
  score: (value: number) => Weights,
  work: Work,
): Weights {
  if (count === 0) return certain(0);
  // If every die is kept, or all are alike, their order does not matter.
  if (window.to - window.from === count || (die.total === 1n && die.weights.size === 1)) {
    return sumOf(flatMapped(die, score, work), window.to - window.from, work);
  }
  // Start from the nearer end: the dice past the window are all placed at once.
  const descending = count - window.from < window.to;
  const [from, to] = descending ? [count - window.to, count - window.from] : [window.from, window.to];
  const kept = to - from;
  const values = [...die.weights.keys()].sort((a, b) => (descending ? b - a : a - b));
  const scores = values.map(kept === 0 ? () => certain(0) : score);
  const [lowest, highest] = rangeOf(scores.flatMap(({ weights }) => [...weights.keys()]));
  const scoreTotal = commonTotal(scores, work);
  const roughBits = count * bitsOf(die.total) + kept * bitsOf(scoreTotal);
  work.spend(powerSteps(roughBits));
  const total = die.total ** BigInt(count) * scoreTotal ** BigInt(kept);
  let rest = [...die.weights.values()].reduce((a, b) => a + b, 0n);
  if (rest === 0n) return CUT_OFF;
  if (kept === 0) return { weights: new Map([[0, rest ** BigInt(count)]]), total };

  const width = total.toString(16).length * 4;
  const span = Math.max(0, highest - lowest);
  const scoreBits = scoreTotal === 1n ? 0 : bitsOf(scoreTotal);
  const slots = kept * span + 1;
  work.spend(slots * outcomeSteps(width));
  for (const { weights } of scores) {
    const [low, high] = rangeOf(weights.keys());
    const factorBits = kept * (Math.max(0, high - low) * width + scoreBits) + (to / 3) * bitsOf(die.total);
    const packing = weights.size * productSteps((high - low) * width, 64);
    const sums = ((to * (to + 1)) / 2) * (6 + productSteps((slots * width) / 3, 64 + factorBits / 4));
    work.spend(packing + sums + to * (productSteps(slots * width, width / 2) + 2 * productSteps(width, width)));
  }

  /** By the number of dice placed, while the window is not yet full. */
  const open = [1n];
  let finished = 0n;
  values.forEach((value, index) => {
    const weight = die.weights.get(value)!;
    const { factor, shift } = packed(scores[index]!, scoreTotal, lowest, width);
    const factors = [1n];
    while (factors.length <= kept) factors.push(factors.at(-1)! * factor);
    const scored = (sums: bigint, ways: bigint, dice: number) =>
      (sums * (ways * factors[dice]!)) << BigInt(shift * dice);
    rest -= weight;

    for (let placed = open.length - 1; placed >= 0; placed--) {
      const sums = open[placed];
      if (!sums) continue;
      const free = count - placed;
      const skipped = Math.max(placed, from);
      // With m dice on this value: C(free, m) · weightᵐ, and the same times the ways that the others come later.
      let ways = 1n;
      let later = rest ** BigInt(free);
      let filling = (weight + rest) ** BigInt(free) - later;
      for (let m = 1; placed + m < to; m++) {
        ways = (ways * weight * BigInt(free - m + 1)) / BigInt(m);
        if (later > 0n) later /= rest;
        filling -= ways * later;
        open[placed + m] = (open[placed + m] ?? 0n) + scored(sums, ways, Math.max(0, placed + m - skipped));
      }
      finished += scored(sums, filling, to - skipped);
    }
  });
  return { weights: unpacked(finished, kept * lowest, width), total };
}

/** A die's score as a packed factor and a shift. For a certain score, the factor is 1. */
function packed(score: Weights, total: bigint, lowest: number, width: number): { factor: bigint; shift: number } {
  if (score.weights.size === 0) return { factor: 0n, shift: 0 };
  const [low] = rangeOf(score.weights.keys());
  let factor = 0n;
  for (const [value, weight] of score.weights) factor += weight << BigInt((value - low) * width);
  return { factor: factor * (total / score.total), shift: (low - lowest) * width };
}

function unpacked(sums: bigint, lowest: number, width: number): Map<number, bigint> {
  const digits = sums.toString(16);
  const weights = new Map<number, bigint>();
  for (let end = digits.length, value = lowest; end > 0; end -= width / 4, value++) {
    const weight = BigInt(`0x${digits.slice(Math.max(0, end - width / 4), end)}`);
    if (weight > 0n) weights.set(value + 0, weight);
  }
  return weights;
}
