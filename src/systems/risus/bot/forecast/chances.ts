import { Alea, aleaStateOf } from '../../../../core/chance/alea.js';
import type { Reading } from '../../../../core/chance/chance.js';
import { isCritical, sumIn } from '../../dice/reading.js';

/** One way in which a roll can be read, and how likely it is. */
export interface Outcome {
  readonly reading: number;
  readonly chance: number;
}

/** Up to this many dice every set of faces is tried. More dice are judged by a fixed sample of rolls. */
const MOST_EXACT = 8;
const SAMPLE_FACES = 40_000;
let sample: readonly number[] | undefined;

type Visit = (faces: readonly number[], chance: number) => void;

function visitEverySet(count: number, visit: Visit): void {
  const faces: number[] = [];
  const extend = (lowest: number, repeats: number, chance: number): void => {
    if (faces.length === count) return visit(faces, chance);
    for (let face = lowest; face <= 6; face++) {
      const alike = face === lowest ? repeats + 1 : 1;
      faces.push(face);
      extend(face, alike, (chance * faces.length) / (6 * alike));
      faces.pop();
    }
  };
  extend(1, 0, 1);
}

function visitSample(count: number, visit: Visit): void {
  sample ??= new Alea(aleaStateOf('sample')).draw(SAMPLE_FACES, 6);
  const rolls = Math.floor(SAMPLE_FACES / count);
  for (let i = 0; i < rolls; i++) visit(sample.slice(i * count, (i + 1) * count), 1 / rolls);
}

/** Each reading of some six-sided dice, lowest first. */
export function outcomesOf(count: number, read: Reading): Outcome[] {
  const chances = new Map<number, number>();
  (count <= MOST_EXACT ? visitEverySet : visitSample)(count, (faces, chance) => {
    const reading = read(faces);
    chances.set(reading, (chances.get(reading) ?? 0) + chance);
  });
  return Array.from(chances, ([reading, chance]) => ({ reading, chance })).sort((a, b) => a.reading - b.reading);
}

/** The chances of a summed roll, before its modifiers. */
export class Sums {
  readonly outcomes: readonly { readonly sum: number; readonly critical: boolean; readonly chance: number }[];
  readonly mean: number = 0;
  private readonly lowest: number;
  /** The chance of a sum below `lowest` plus the index. */
  private readonly cumulative: number[] = [];

  constructor(count: number, read: Reading) {
    this.outcomes = outcomesOf(count, read).map(({ reading, chance }) => ({
      sum: sumIn(reading),
      critical: isCritical(reading),
      chance,
    }));
    this.lowest = this.outcomes[0]!.sum;
    let below = 0;
    for (const { sum, chance } of this.outcomes) {
      while (this.lowest + this.cumulative.length <= sum) this.cumulative.push(below);
      below += chance;
      this.mean += sum * chance;
    }
  }

  /** The chance of a sum below a whole number. */
  below(sum: number): number {
    const index = sum - this.lowest;
    return index <= 0 ? 0 : index < this.cumulative.length ? this.cumulative[index]! : 1;
  }
}

const MOST_TABLES = 500;

/** Keeps tables of chances, which are the same in every game, under a key that names all that they depend on. */
export function tableStore<A>(): (key: string, make: () => A) => A {
  const tables = new Map<string, A>();
  return (key, make) => {
    if (!tables.has(key)) {
      if (tables.size >= MOST_TABLES) tables.clear();
      tables.set(key, make());
    }
    return tables.get(key)!;
  };
}
