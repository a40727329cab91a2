/** An exact chance. It is never reduced, so that weights count the ways that dice can fall. */
export interface Fraction {
  readonly weight: bigint;
  readonly total: bigint;
}

export const NEVER: Fraction = { weight: 0n, total: 1n };
export const CERTAIN: Fraction = { weight: 1n, total: 1n };

/** The least common multiple. */
export function commonTotal(a: bigint, b: bigint): bigint {
  let [divisor, rest] = [a, b];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/** A fraction's weight out of a multiple of its total. */
export const weightIn = (fraction: Fraction, total: bigint): bigint => fraction.weight * (total / fraction.total);

export function plus(a: Fraction, b: Fraction): Fraction {
  if (a.total === b.total) return { weight: a.weight + b.weight, total: a.total };
  const total = commonTotal(a.total, b.total);
  return { weight: weightIn(a, total) + weightIn(b, total), total };
}

export const times = (a: Fraction, weight: bigint, total: bigint): Fraction => ({
  weight: a.weight * weight,
  total: a.total * total,
});

/** Whether two chances differ by at most `margin`. */
export function isWithin(a: Fraction, b: Fraction, margin: Fraction): boolean {
  const gap = a.weight * b.total - b.weight * a.total;
  return (gap < 0n ? -gap : gap) * margin.total <= margin.weight * a.total * b.total;
}
