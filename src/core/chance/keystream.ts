// The keyed stream, in pages. docs/replay-format.md specifies it.
import { chacha8 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { isUpTo, type KeyedRng } from './rng.js';

/** The bytes that the stream takes from one nonce. */
const SEGMENT = 16_384;

/** The bytes in a short page. One call of the cipher costs as much as 500 bytes, so it makes many at a time. */
const SHORT_PAGE = 1024;

/** The bytes in one block of the cipher. */
const BLOCK = 64;

/** How far a word that starts at the last byte of a page reaches past it. */
const OVERHANG = 3;

/** The output of one call of the cipher. It never changes, so states and generators share it. */
export interface Page {
  readonly key: string;
  readonly keyBytes: Uint8Array;
  /** The position of its first byte in the stream. */
  readonly start: number;
  /** How many of its bytes a word can start at. */
  readonly length: number;
  readonly view: DataView;
}

export const keyOf = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

const LONG_ZEROS = new Uint8Array(SEGMENT + OVERHANG);
const SHORT_ZEROS = new Uint8Array(SHORT_PAGE + OVERHANG);
const nonce = new Uint8Array(12);

/** A page that holds a position. A long one, which costs a quarter less for each byte, is a whole segment. */
export function pageAt(position: number, key: string, keyBytes: Uint8Array = hexToBytes(key), isLong = false): Page {
  const length = isLong ? SEGMENT : SHORT_PAGE;
  const start = position - (position % length);
  const segment = Math.floor(start / SEGMENT);
  for (let i = 0, rest = segment; i < nonce.length; i++, rest = Math.floor(rest / 256)) nonce[i] = rest % 256;
  const { buffer } = chacha8(keyBytes, nonce, isLong ? LONG_ZEROS : SHORT_ZEROS, undefined, (start % SEGMENT) / BLOCK);
  return { key, keyBytes, start, length, view: new DataView(buffer) };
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
    const isInside = isUpTo(position, page.start + page.length + OVERHANG) && position >= page.start;
    return isInside && key === page.key ? page : undefined;
  }
}
