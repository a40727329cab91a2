// The keyed stream, in pages. docs/replay-format.md specifies it.
import { chacha8 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { isUpTo, type KeyedRng } from './rng.js';

/** The 16-bit words in a page. One call of the cipher costs as much as 300 words, so it makes many at a time. */
export const PAGE_WORDS = 512;

/** The output of one call of the cipher. Once a state holds it, it never changes, so states and generators share it. */
export interface Page {
  readonly key: string;
  readonly keyBytes: Uint8Array;
  /** The position of its first word in the stream. */
  readonly start: number;
  readonly bytes: Uint8Array;
  readonly words: DataView;
}

export const keyOf = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

const ZEROS = new Uint8Array(2 * PAGE_WORDS);
const nonce = new Uint8Array(12);

/** The page that holds a position. Its number is the cipher's nonce. It takes over the memory of `spare`. */
export function pageAt(position: number, key: string, keyBytes: Uint8Array = hexToBytes(key), spare?: Page): Page {
  const number = Math.floor(position / PAGE_WORDS);
  for (let i = 0, rest = number; i < nonce.length; i++, rest = Math.floor(rest / 256)) nonce[i] = rest % 256;
  const bytes = chacha8(keyBytes, nonce, ZEROS, spare?.bytes);
  return { key, keyBytes, start: number * PAGE_WORDS, bytes, words: spare?.words ?? new DataView(bytes.buffer) };
}

/** Its constructor returns a plain object, to which a subclass adds its fields. An empty one has room for them all. */
const Plain = function () {
  return {};
} as unknown as new () => object;

/**
 * A plain `{ key, position }` that keeps its page in a private field, which JSON, copies and comparisons do not see.
 * Going on from it needs no call of the cipher. A copy gives the same dice, after one call.
 */
export class RngWithPage extends Plain implements KeyedRng {
  declare readonly key: string;
  declare readonly position: number;
  readonly #page: Page;

  constructor(page: Page, position: number) {
    super();
    this.key = page.key;
    this.position = position;
    this.#page = page;
  }

  /** The page that a value keeps, unless the value has been changed to a place outside it. */
  static pageOf(value: unknown): Page | undefined {
    if (typeof value !== 'object' || value === null || !(#page in value)) return undefined;
    const page = value.#page;
    const { key, position } = value;
    return key === page.key && isUpTo(position, page.start + PAGE_WORDS) && position >= page.start ? page : undefined;
  }
}
