// The sum of like dice: the coefficients of a polynomial P to the power n.
import { certain, independent, NEGLIGIBLE_BITS, rangeOf, type Weights } from './weights.js';
import { bitsOf, outcomeSteps, powerSteps, productSteps, type Work } from './work.js';

export const plus = (a: number, b: number): number => a + b;

/** The sum of `count` independent rolls of `die`. With `trims`, a sum of dice that explode loses its negligible tail. */
export function sumOf(die: Weights, count: number, work: Work, trims = false): Weights {
  if (count === 0) return certain(0);
  if (count === 1 || die.weights.size === 0) return die;
  const [lowest, highest] = rangeOf(die.weights.keys());
  const span = highest - lowest;
  if (span > 100 * die.weights.size) return sparseSum(die, count, work);

  const dieBits = die.total < 2n ** 53n ? Math.log2(Number(die.total)) : bitsOf(die.total);
  const length = count * span + 1;
  const isPlain = die.weights.size === span + 1 && [...die.weights.values()].every((weight) => weight === 1n);
  const terms = isPlain ? 2 : 2 * die.weights.size;
  const steps = outcomeSteps(count * dieBits) + terms * productSteps(count * dieBits, dieBits);
  const mass = [...die.weights.values()].reduce((a, b) => a + b);
  const hasTail = trims && mass < die.total;
  // A trimmed sum still reaches past its mean.
  const moment = [...die.weights].reduce((sum, [value, weight]) => sum + BigInt(value - lowest) * weight, 0n);
  work.foresee((hasTail ? Number((BigInt(count) * moment) / mass) + span / 2 : length) * steps);

  work.spend(2 * powerSteps(count * dieBits));
  const total = die.total ** BigInt(count);
  const negligible = hasTail ? total >> BigInt(NEGLIGIBLE_BITS) : 0n;
  const weights = new Map<number, bigint>();
  let [value, left] = [count * lowest, mass ** BigInt(count)];
  for (const weight of isPlain ? plainPower(span + 1, count) : power(die, lowest, count)) {
    work.spend(steps);
    if (weight > 0n) weights.set(value + 0, weight);
    if ((left -= weight) <= negligible) break;
    value++;
  }
  return { weights, total };
}

/** For P = (1 − xˢ) / (1 − x), each coefficient follows from three earlier ones, and the second half mirrors the first. */
function plainPower(sides: number, count: number): bigint[] {
  const last = count * (sides - 1);
  const a = [1n];
  for (let k = 1; k <= last; k++) {
    if (2 * k > last) {
      a.push(a[last - k]!);
      continue;
    }
    let next = BigInt(k - 1 + count) * a[k - 1]!;
    if (k >= sides) next += BigInt(k - sides - count * sides) * a[k - sides]!;
    if (k > sides) next += BigInt(last + sides + 1 - k) * a[k - sides - 1]!;
    a.push(next / BigInt(k));
  }
  return a;
}

/** J. C. P. Miller's recurrence, which compares the coefficients of P · (Pⁿ)′ and n · P′ · Pⁿ. */
function* power(die: Weights, lowest: number, count: number): Iterable<bigint> {
  const first = die.weights.get(lowest)!;
  const terms = [...die.weights].map(([value, weight]) => ({ offset: value - lowest, weight }));
  const a = [first ** BigInt(count)];
  for (let k = 1; ; k++) {
    yield a[k - 1]!;
    let next = 0n;
    for (const { offset, weight } of terms) {
      if (offset > 0 && offset <= k) next += BigInt((count + 1) * offset - k) * weight * a[k - offset]!;
    }
    a.push(next / (BigInt(k) * first));
  }
}

/** For values so far apart that most coefficients would be zero. */
function sparseSum(die: Weights, count: number, work: Work): Weights {
  let total = die;
  for (let i = 1; i < count; i++) {
    work.foresee((count - i) * total.weights.size * die.weights.size);
    total = independent(total, die, plus, work);
  }
  return total;
}
