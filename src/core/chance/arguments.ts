import { Codec } from '../data/codec.js';
import { faceFailure } from './faces.js';
import { describeValue } from '../data/failure.js';
import { isRng } from './generator.js';
import {
  type AleaState,
  isAleaState,
  isKeyedRng,
  isSeed,
  KEY_PATTERN,
  type KeyedRng,
  MAX_ALEA_STATE,
  MAX_POSITION,
  MAX_SEED,
  type Rng,
} from './rng.js';
import { coreFailure } from '../data/messages.js';

/** The codec of a seed. */
export const seedText = new Codec<string>(
  'seed',
  isSeed,
  (value) => [faceFailure('notASeed', { got: describeValue(value) })],
  () => ({ type: 'string', minLength: 1, maxLength: MAX_SEED }),
);

const notAGenerator = () => [faceFailure('notAGenerator', {})];

const keyedSchema = () => ({
  type: 'object',
  properties: {
    key: { type: 'string', pattern: KEY_PATTERN.source },
    position: { type: 'integer', minimum: 0, maximum: MAX_POSITION },
  },
  required: ['key', 'position'],
  additionalProperties: false,
});

const aleaSchema = () => ({
  type: 'array',
  prefixItems: MAX_ALEA_STATE.map((maximum) => ({ type: 'integer', minimum: 0, maximum })),
  minItems: 4,
  maxItems: 4,
  not: { enum: [[0, 0, 0, 0], [...MAX_ALEA_STATE]] },
});

/** The codec of {@link KeyedRng}. */
export const keyedRngCodec = new Codec<KeyedRng>('KeyedRng', isKeyedRng, notAGenerator, keyedSchema);

/** The codec of {@link AleaState}. */
export const aleaStateCodec = new Codec<AleaState>('AleaState', isAleaState, notAGenerator, aleaSchema);

/** The codec of {@link Rng}. */
export const rngCodec = new Codec<Rng>('Rng', isRng, notAGenerator, () => ({
  anyOf: [keyedSchema(), aleaSchema()],
}));

/** The codec of a callback in some call's options. */
export const callback = new Codec<unknown>(
  'function',
  (value) => typeof value === 'function',
  (value) => [coreFailure('notAFunction', { got: describeValue(value) })],
  () => ({}),
);

/** What a caller's function threw, for a failure's message. */
export const causeOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : describeValue(thrown));
