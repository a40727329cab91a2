import { batchesOf } from './batches.js';
import type { FaceSource, Sides } from './faces.js';
import { keyOf, type Page, pageAt, RngWithPage } from './keystream.js';
import { freshSeed, isAleaState, isKeyedRng, type KeyedRng, type Rng } from './rng.js';

/** The most sides whose product with a word is exact as a float. */
const MAX_EXACT_SIDES = 2 ** 21;

/** The face of a larger die. The product's low 32 bits are known exactly, and without them it rounds to its high bits. */
const largeFace = (word: number, sides: number): number =>
  (Math.round(((word >>> 0) * sides - (Math.imul(word, sides) >>> 0)) / 2 ** 32) + 1) >>> 0;

/** Whether a value is a state that a generator can start from. */
export const isRng = (value: unknown): value is Rng =>
  RngWithPage.pageOf(value) !== undefined || isKeyedRng(value) || isAleaState(value);

/** The start of a seed's stream. */
export const rngOf = (seed: string): KeyedRng => new RngWithPage(pageAt(0, keyOf(seed)), 0);

let salt: string | undefined;

/**
 * The stream that follows what release 0.1.0 stored. Players can work all of that out, so the key also has a secret
 * that is drawn once: the same data gives the same dice until the program ends.
 */
export const rngAfterAlea = (stored: string): KeyedRng => rngOf((salt ??= freshSeed()) + stored);

/** A running generator on a keyed stream. It is cheap to make, and leaves the state that it starts from as it was. */
export class Generator implements FaceSource {
  private page: Page;
  /** How many bytes of the page have been used. */
  private used: number;
  /** Whether a state stands in this page. If none does, many more dice are likely, and the next page is a long one. */
  private isSaved = true;
  /** The sum of the latest draw, which is cheaper to add up while drawing. */
  sum = 0;

  constructor(rng: Rng) {
    const keyed = 'key' in rng ? rng : rngAfterAlea(rng.join());
    this.page = RngWithPage.pageOf(keyed) ?? pageAt(keyed.position, keyed.key);
    this.used = (keyed.position - this.page.start) | 0;
  }

  /** Takes several dice from each word, as the leading digits of `word / 2 ** 32` in base `sides`. */
  draw(count: number, sides: Sides): number[] {
    const size = sides === 'F' ? 3 : sides;
    const lowest = sides === 'F' ? -1 : 1;
    const { scale, bySize } = batchesOf(size);
    const faces = new Array<number>(count);
    // Locals and 32-bit arithmetic make large pools a tenth faster.
    let { used } = this;
    let { view, length } = this.page;
    let sum = 0;
    for (let drawn = 0; drawn < count;) {
      const { dice, bytes, ways, surplus } = bySize[Math.min(count - drawn, bySize.length) - 1]!;
      for (let end = drawn + dice; end <= count;) {
        if (used >= length) {
          used = this.turnPage(used);
          ({ view, length } = this.page);
        }
        let word = view.getInt32(used, true) << (32 - 8 * bytes);
        used = (used + bytes) | 0;
        if (Math.imul(word, ways) >>> 0 < surplus) continue;
        if (size > MAX_EXACT_SIDES) sum += faces[drawn++] = largeFace(word, size);
        else {
          do {
            sum += faces[drawn] = ((((word >>> 0) * scale) | 0) + lowest) | 0;
            word = Math.imul(word, size);
          } while (++drawn < end);
        }
        end = (end + dice) | 0;
      }
    }
    this.used = used;
    this.sum = sum;
    return faces;
  }

  /** The state that later rolls go on from. */
  save(): KeyedRng {
    this.isSaved = true;
    return new RngWithPage(this.page, this.page.start + this.used);
  }

  /** Moves on to the page that holds a place past the end of this one, and gives the place within it. */
  private turnPage(used: number): number {
    const { start, key, keyBytes } = this.page;
    this.page = pageAt(start + used, key, keyBytes, !this.isSaved);
    this.isSaved = false;
    return (start + used - this.page.start) | 0;
  }
}
