import { diceLabel, type Formula, type Pool, type Reading, type Verdict } from '../../core/chance/chance.js';
import { NONE } from '../../core/data/json.js';
import { totalsOf } from '../distribution/totals.js';
import { summarize } from '../distribution/summary.js';
import { refuse } from '../messages.js';
import { type Budget, COST } from './budget.js';

/** All the ways for a roll to fall that a rule cannot tell apart. `reading` and `faces` are one example. */
interface WeightedResult {
  readonly value: Verdict;
  readonly reading: number;
  readonly faces: readonly number[];
  weight: bigint;
}

/** Every result of one roll, from the lowest faces up. `remainder` is the weight of explosions that were cut off. */
export interface RollResults {
  readonly results: readonly WeightedResult[];
  readonly total: bigint;
  readonly remainder: bigint;
}

/** The results of the rolls in one call, each worked out once. */
export class RollCache {
  private readonly pools = new WeakMap<Reading, Map<string, RollResults>>();
  private readonly formulas = new Map<string, RollResults>();

  constructor(private readonly budget: Budget) {}

  ofPool(pool: Pool): RollResults {
    const label = diceLabel(pool.count, pool.sides);
    const known = this.pools.get(pool.read) ?? new Map<string, RollResults>();
    if (!known.has(label)) {
      const steps = faceSets(pool) * (COST.faceSet + pool.count * COST.face);
      if (!this.budget.allows(steps)) refuse('tooManyRolls', { dice: label });
      this.budget.spend(steps);
      this.pools.set(pool.read, known.set(label, resultsOf(pool)));
    }
    return known.get(label)!;
  }

  ofFormula({ text }: Formula): RollResults {
    if (!this.formulas.has(text)) {
      const { outcomes, totalWeight, remainder } = summarize(totalsOf(text, this.budget));
      const results = outcomes.map(({ value, weight }) => ({ value, reading: value, faces: NONE, weight }));
      this.formulas.set(text, { results, total: totalWeight, remainder });
    }
    return this.formulas.get(text)!;
  }
}

/** How many sets of faces a pool has, whatever their order. With few sides, its table of binomials is the larger work. */
function faceSets({ count, sides }: Pool): number {
  let sets = 1;
  for (let i = 1; i <= count && sets < Infinity; i++) sets = (sets * (sides - 1 + i)) / i;
  return Math.max(sets, count * count);
}

/** Pascal's triangle: `rows[n][k]` is the number of ways to pick `k` of `n`. */
function binomials(count: number): bigint[][] {
  const rows = [[1n]];
  for (let n = 1; n <= count; n++) {
    const above = rows[n - 1]!;
    rows.push([...above.map((ways, k) => ways + (above[k - 1] ?? 0n)), 1n]);
  }
  return rows;
}

/** Reads each set of faces once, in rising order, weighted by its number of orders. */
function resultsOf({ count, sides, read }: Pool): RollResults {
  const results = new Map<number, WeightedResult>();
  const faces = new Array<number>(count).fill(0);
  const choose = binomials(count);
  const fill = (filled: number, lowest: number, orders: bigint): void => {
    const left = count - filled;
    if (left === 0) {
      const reading = read(faces);
      const result = results.get(reading);
      if (result) result.weight += orders;
      else results.set(reading, { value: reading, reading, faces: [...faces], weight: orders });
      return;
    }
    for (let face = lowest; face <= sides; face++) {
      for (let i = filled; i < count; i++) faces[i] = face;
      fill(count, face, orders);
      for (let n = left - 1; n > 0 && face < sides; n--) fill(filled + n, face + 1, orders * choose[left]![n]!);
    }
  };
  fill(0, 1, 1n);
  return { results: [...results.values()], total: BigInt(sides) ** BigInt(count), remainder: 0n };
}

/** The same roll, with the results that lead to one verdict joined. */
export function judged(roll: RollResults, verdict: (reading: number) => Verdict): RollResults {
  const results = new Map<Verdict, WeightedResult>();
  for (const { reading, faces, weight } of roll.results) {
    const value = verdict(reading);
    const result = results.get(value);
    if (result) result.weight += weight;
    else results.set(value, { value, reading, faces, weight });
  }
  return { results: [...results.values()], total: roll.total, remainder: roll.remainder };
}

/** The same roll, made certain to give one of its results. */
export const fixedAt = ({ results }: RollResults, index: number): RollResults => ({
  results: [{ ...results[index]!, weight: 1n }],
  total: 1n,
  remainder: 0n,
});
