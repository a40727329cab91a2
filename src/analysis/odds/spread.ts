import { diceLabel, type Formula, type Pool, type Reading, type Verdict } from '../../core/chance/chance.js';
import { must } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import { distribution } from '../distribution/index.js';
import { refuse } from '../messages.js';

/** All the ways for a roll to fall that a rule cannot tell apart. `reading` and `faces` are one example. */
interface Way {
  readonly value: Verdict;
  readonly reading: number;
  readonly faces: readonly number[];
  weight: bigint;
}

/** Every way for one roll to fall. `remainder` is the weight of explosions that were cut off. */
export interface Spread {
  readonly ways: readonly Way[];
  readonly total: bigint;
  readonly remainder: bigint;
}

/** Sets of faces that one question may try, over all its pools. One pool of 30d6 has 324,632. */
const MAX_FACE_SETS = 1_000_000;

/** The spreads of the rolls in one question, each worked out once. */
export class Spreads {
  private readonly pools = new WeakMap<Reading, Map<string, Spread>>();
  private readonly formulas = new Map<string, Spread>();
  private budget = MAX_FACE_SETS;

  ofPool(pool: Pool): Spread {
    const label = diceLabel(pool.count, pool.sides);
    const known = this.pools.get(pool.read) ?? new Map<string, Spread>();
    if (!known.has(label)) {
      if ((this.budget -= faceSets(pool)) < 0) refuse('tooManyRolls', { dice: label });
      this.pools.set(pool.read, known.set(label, spreadOf(pool)));
    }
    return known.get(label)!;
  }

  ofFormula({ text }: Formula): Spread {
    if (!this.formulas.has(text)) {
      const { outcomes, totalWeight, remainder } = must(distribution(text));
      const ways = outcomes.map(({ value, weight }) => ({ value, reading: value, faces: NONE, weight }));
      this.formulas.set(text, { ways, total: totalWeight, remainder });
    }
    return this.formulas.get(text)!;
  }
}

/** How many sets of faces a pool has, whatever their order. */
function faceSets({ count, sides }: Pool): number {
  let sets = 1;
  for (let i = 1; i <= count; i++) sets = (sets * (sides - 1 + i)) / i;
  return Math.max(sets, count * count);
}

/** Reads each set of faces once, in rising order, weighted by its number of orders. */
function spreadOf({ count, sides, read }: Pool): Spread {
  const ways = new Map<number, Way>();
  const faces = new Array<number>(count).fill(0);
  const place = (die: number, run: number, orders: bigint): void => {
    if (die === count) {
      const reading = read(faces);
      const way = ways.get(reading);
      if (way) way.weight += orders;
      else ways.set(reading, { value: reading, reading, faces: [...faces], weight: orders });
      return;
    }
    const last = die === 0 ? 0 : faces[die - 1]!;
    const spots = orders * BigInt(die + 1);
    for (let face = Math.max(1, last); face <= sides; face++) {
      faces[die] = face;
      if (face === last) place(die + 1, run + 1, spots / BigInt(run + 1));
      else place(die + 1, 1, spots);
    }
  };
  place(0, 0, 1n);
  return { ways: [...ways.values()], total: BigInt(sides) ** BigInt(count), remainder: 0n };
}

/** The same spread, with the ways that lead to one verdict joined. */
export function judged(spread: Spread, verdict: (reading: number) => Verdict): Spread {
  const ways = new Map<Verdict, Way>();
  for (const { reading, faces, weight } of spread.ways) {
    const value = verdict(reading);
    const way = ways.get(value);
    if (way) way.weight += weight;
    else ways.set(value, { value, reading, faces, weight });
  }
  return { ways: [...ways.values()], total: spread.total, remainder: spread.remainder };
}

/** A roll that does not matter to the question: it falls its likeliest way, for certain. */
export function pinned({ ways }: Spread): Spread {
  const likeliest = ways.reduce((best, way) => (way.weight > best.weight ? way : best));
  return { ways: [{ ...likeliest, weight: 1n }], total: 1n, remainder: 0n };
}
