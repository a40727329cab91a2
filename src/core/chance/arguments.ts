import { Codec } from '../data/codec.js';
import { faceFailure } from './faces.js';
import { describeValue } from '../data/failure.js';
import { isRng, isSeed, MAX_CARRY, MAX_SEED, type Rng } from './generator.js';
import { coreFailure } from '../data/messages.js';

/** The codec of a seed. */
export const seedText = new Codec<string>(
  'seed',
  isSeed,
  (value) => [faceFailure('notASeed', { got: describeValue(value) })],
  () => ({ type: 'string', minLength: 1, maxLength: MAX_SEED }),
);

const HIGHEST = [0xffffffff, 0xffffffff, 0xffffffff, MAX_CARRY];

/** The codec of {@link Rng}. */
export const rngCodec = new Codec<Rng>(
  'Rng',
  isRng,
  () => [faceFailure('notAGenerator', {})],
  () => ({
    type: 'array',
    prefixItems: HIGHEST.map((maximum) => ({ type: 'integer', minimum: 0, maximum })),
    minItems: 4,
    maxItems: 4,
    not: { enum: [[0, 0, 0, 0], HIGHEST] },
  }),
);

/** The codec of a callback in some call's options. */
export const callback = new Codec<unknown>(
  'function',
  (value) => typeof value === 'function',
  (value) => [coreFailure('notAFunction', { got: describeValue(value) })],
  () => ({}),
);

/** What a caller's function threw, for a failure's message. */
export const causeOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : describeValue(thrown));
