import createAlea from 'seedrandom/lib/alea.js';
import type { FaceSource, Sides } from './faces.js';

/** The state of seedrandom's Alea, as JSON: three 32-bit words and a carry. Whoever sees it can foretell every roll. */
export type Rng = readonly [number, number, number, number];

type Alea = ReturnType<typeof createAlea>;

const WORD = 2 ** 32;
export const MAX_CARRY = 2091638;
/** The most characters in a seed. */
export const MAX_SEED = 1000;

/** Whether a value can seed a generator. */
export const isSeed = (text: unknown): text is string =>
  typeof text === 'string' && text.length > 0 && text.length <= MAX_SEED;

const isWord = (word: unknown): word is number => typeof word === 'number' && word >>> 0 === word;

/** Whether a value is a state that Alea can run from. Two states never move, and are not. */
export function isRng(value: unknown): value is Rng {
  if (!Array.isArray(value) || value.length !== 4) return false;
  const [a, b, c, carry] = value as unknown[];
  if (!isWord(a) || !isWord(b) || !isWord(c) || !isWord(carry) || carry > MAX_CARRY) return false;
  const sum = a + b + c + carry;
  return sum !== 0 && sum !== 3 * (WORD - 1) + MAX_CARRY;
}

function stateOf(alea: Alea): Rng {
  const { s0, s1, s2, c } = alea.state();
  return [s0 * WORD, s1 * WORD, s2 * WORD, c];
}

/** The generator state that a text stands for. */
export const rngOf = (text: string): Rng => stateOf(createAlea(text, { state: true }));

/** 128 random bits as text: a seed that no player can guess. */
export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');

// Play nearly always goes on from the state that was saved last, and building an Alea costs more than a roll.
let parked: Alea | undefined;
const parkedAt = new Float64Array(4);

function restore(rng: Rng): Alea {
  const alea = parked;
  if (alea && rng[0] === parkedAt[0] && rng[1] === parkedAt[1] && rng[2] === parkedAt[2] && rng[3] === parkedAt[3]) {
    parked = undefined;
    return alea;
  }
  // A carry that arrives as a float would turn Alea's field into one, which slows every draw.
  return createAlea('', { state: { s0: rng[0] / WORD, s1: rng[1] / WORD, s2: rng[2] / WORD, c: rng[3] | 0 } });
}

/** A running generator. The state that it starts from is left as it was. */
export class Generator implements FaceSource {
  private alea: Alea | undefined = undefined;
  /** The sum of the latest draw. Adding costs nothing while the processor waits for Alea. */
  sum = 0;

  constructor(private rng: Rng) {}

  /** One draw a die, in equal bands of the 32-bit range; the few draws past the last band are taken again. */
  draw(count: number, sides: Sides): number[] {
    const alea = (this.alea ??= restore(this.rng));
    const size = sides === 'F' ? 3 : sides;
    const lowest = sides === 'F' ? -1 : 1;
    const band = Math.floor(WORD / size) / WORD;
    const faces = new Array<number>(count);
    let sum = 0;
    for (let i = 0; i < count;) {
      const index = (alea() / band) | 0;
      if (index < size) sum += faces[i++] = index + lowest;
    }
    this.sum = sum;
    return faces;
  }

  /** The state that later rolls go on from. */
  save(): Rng {
    if (this.alea === undefined) return this.rng;
    const rng = (this.rng = stateOf(this.alea));
    parked = this.alea;
    this.alea = undefined;
    for (let i = 0; i < 4; i++) parkedAt[i] = rng[i]!;
    return rng;
  }
}
