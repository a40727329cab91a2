import type { FaceSource, Sides } from './faces.js';
import { keyOf, type Page, PAGE_WORDS, pageAt, RngWithPage } from './keystream.js';
import { freshSeed, isAleaState, isKeyedRng, type KeyedRng, type Rng } from './rng.js';

/** How many values a word has. */
const WORD = 2 ** 16;

/** The most combinations of faces that are taken from one word. More would get too many words rejected. */
const MAX_COMBINATIONS = 2 ** 14;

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
  /** How many words of the page have been used. */
  private used: number;
  /** Whether a state may hold the page. If none does, the next page is written over it. */
  private isShared = true;
  /** The sum of the latest draw, which is cheaper to add up while drawing. */
  sum = 0;

  constructor(rng: Rng) {
    const keyed = 'key' in rng ? rng : rngAfterAlea(rng.join());
    this.page = RngWithPage.pageOf(keyed) ?? pageAt(keyed.position, keyed.key);
    this.used = keyed.position - this.page.start;
  }

  /** Takes several dice from each word, as the leading digits of `word / WORD` in base `sides`. */
  draw(count: number, sides: Sides): number[] {
    const size = sides === 'F' ? 3 : sides;
    if (size > MAX_COMBINATIONS) return this.drawLarge(count, size);
    const lowest = sides === 'F' ? -1 : 1;
    const faces = new Array<number>(count);
    // Locals and 32-bit arithmetic make this a seventh faster than `nextWord` and `*` do.
    let { used } = this;
    let { words } = this.page;
    let sum = 0;
    for (let drawn = 0; drawn < count;) {
      let end = drawn + 1;
      let combinations = size;
      for (; end < count && Math.imul(combinations, size) <= MAX_COMBINATIONS; end++) {
        combinations = Math.imul(combinations, size);
      }
      // Without the words that leave less than this, every combination has equally many words (Lemire's method).
      const surplus = (WORD % combinations) | 0;
      for (const batch = end - drawn; end <= count;) {
        if (used === PAGE_WORDS) {
          words = this.turnPage();
          used = 0;
        }
        let word = words.getUint16(used++ << 1, true);
        if ((Math.imul(word, combinations) & 0xffff) < surplus) continue;
        do {
          word = Math.imul(word & 0xffff, size);
          sum = (sum + (faces[drawn] = ((word >> 16) + lowest) | 0)) | 0;
        } while (++drawn < end);
        end += batch;
      }
    }
    this.used = used;
    this.sum = sum;
    return faces;
  }

  /** The state that later rolls go on from. */
  save(): KeyedRng {
    this.isShared = true;
    return new RngWithPage(this.page, this.page.start + this.used);
  }

  /** Takes two words for each die. */
  private drawLarge(count: number, sides: number): number[] {
    const limit = WORD ** 2 - (WORD ** 2 % sides);
    const faces: number[] = [];
    while (faces.length < count) {
      const value = this.nextWord() + WORD * this.nextWord();
      if (value < limit) faces.push((value % sides) + 1);
    }
    this.sum = faces.reduce((sum, face) => sum + face, 0);
    return faces;
  }

  private nextWord(): number {
    if (this.used === PAGE_WORDS) this.turnPage();
    return this.page.words.getUint16(2 * this.used++, true);
  }

  private turnPage(): DataView {
    const { page } = this;
    this.page = pageAt(page.start + PAGE_WORDS, page.key, page.keyBytes, this.isShared ? undefined : page);
    this.isShared = false;
    this.used = 0;
    return this.page.words;
  }
}
