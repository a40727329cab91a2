/** A share of the trials, with its 95% Wilson confidence interval. */
export interface Estimate {
  /** The share that was seen, from 0 to 1. */
  readonly value: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

const Z = 1.959964;

export function estimate(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { value: hits / trials, low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

/**
 * How many more trials to play before looking at the sides' chances again, or 0 if each is known within `margin`.
 * It depends only on the trials so far, so a run stops at the same trial however it is shared among workers.
 */
export function trialsToMargin(chances: readonly Estimate[], trials: number, margin: number): number {
  // Even a side that never wins takes this many.
  const fewest = Math.ceil((Z * Z * (1 - margin)) / margin);
  if (trials < fewest) return fewest - trials;
  const widest = Math.max(...chances.map(({ value, low, high }) => Math.max(value - low, high - value)));
  if (widest <= margin) return 0;
  // An interval narrows with the square root of the trials. Early widths are rough, so the trials at most double.
  const growth = Math.min(1, Math.max(0.01, (widest / margin) ** 2 - 1));
  return Math.ceil(trials * growth);
}
