import { createAlea } from './create-alea.js';
import type { FaceSource, Sides } from './faces.js';
import type { AleaState } from './rng.js';

const WORD = 2 ** 32;

/** The state of Alea that a seed stands for. */
export function aleaStateOf(seed: string): AleaState {
  const { s0, s1, s2, c } = createAlea(seed, { state: true }).state();
  return [s0 * WORD, s1 * WORD, s2 * WORD, c];
}

/** A running Alea. Its faces give away its state, so it serves only simulation, advice and the bots' estimates. */
export class Alea implements FaceSource {
  private readonly next: ReturnType<typeof createAlea>;

  constructor([s0, s1, s2, carry]: AleaState) {
    // A carry that arrives as a float would turn Alea's field into one, which slows every draw.
    this.next = createAlea('', { state: { s0: s0 / WORD, s1: s1 / WORD, s2: s2 / WORD, c: carry | 0 } });
  }

  /** One draw a die, in equal bands of the 32-bit range; the few draws past the last band are taken again. */
  draw(count: number, sides: Sides): number[] {
    const { next } = this;
    const size = sides === 'F' ? 3 : sides;
    const lowest = sides === 'F' ? -1 : 1;
    const band = Math.floor(WORD / size) / WORD;
    const faces = new Array<number>(count);
    for (let i = 0; i < count;) {
      const index = (next() / band) | 0;
      if (index < size) faces[i++] = index + lowest;
    }
    return faces;
  }
}
