/** A place in a keyed stream of dice, as JSON. Whoever sees the key can predict every roll. */
export interface KeyedRng {
  /** SHA-256 of the seed, as 64 hexadecimal digits. */
  readonly key: string;
  /** How many bytes of the stream have been used. */
  readonly position: number;
}

/** The state of seedrandom's Alea, which release 0.1.0 stored: three 32-bit words and a carry. */
export type AleaState = readonly [number, number, number, number];

/** A generator's state, as JSON. Keep it from players. Rolls from an Alea state go on with keyed dice. */
export type Rng = KeyedRng | AleaState;

/** The most characters in a seed. */
export const MAX_SEED = 1000;
export const MAX_POSITION = 2 ** 52;
export const KEY_PATTERN = /^[0-9a-f]{64}$/;
export const MAX_ALEA_STATE: AleaState = [0xffffffff, 0xffffffff, 0xffffffff, 2091638];

/** Whether a value can seed a generator. */
export const isSeed = (text: unknown): text is string =>
  typeof text === 'string' && text.length > 0 && text.length <= MAX_SEED;

/** 128 random bits as text: a seed that no player can guess. */
export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');

export const isUpTo = (value: unknown, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max;

/** Whether Alea can run from a value. It never leaves its lowest or its highest state, so those do not count. */
export const isAleaState = (value: unknown): value is AleaState =>
  Array.isArray(value) &&
  value.length === 4 &&
  MAX_ALEA_STATE.every((max, i) => isUpTo(value[i], max)) &&
  value.some((word) => word !== 0) &&
  value.some((word, i) => word !== MAX_ALEA_STATE[i]);

export function isKeyedRng(value: unknown): value is KeyedRng {
  if (typeof value !== 'object' || value === null || Object.keys(value).length !== 2) return false;
  const { key, position } = value as Record<string, unknown>;
  return typeof key === 'string' && KEY_PATTERN.test(key) && isUpTo(position, MAX_POSITION);
}
