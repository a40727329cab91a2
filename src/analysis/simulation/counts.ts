import { seedText } from '../../core/chance/arguments.js';
import { Codec, type TypeOf } from '../../core/data/codec.js';
import { describeValue } from '../../core/data/failure.js';
import { LIMITS } from '../../core/data/limits.js';
import { integer, list, name, nullable, struct } from '../../core/data/shapes.js';
import { analysisFailure } from '../messages.js';

/** A number within bounds, which need not be whole. */
export const decimal = (min: number, max: number) =>
  new Codec<number>(
    'number',
    (value) => typeof value === 'number' && value >= min && value <= max,
    (value) => [analysisFailure('notANumber', { got: describeValue(value), min, max })],
    () => ({ type: 'number', minimum: min, maximum: max }),
  );

const MAX_ROWS = 1_000_000;
const count = integer(0, Number.MAX_SAFE_INTEGER);
const amount = decimal(-Number.MAX_VALUE, Number.MAX_VALUE);
const resource = struct({ name, max: amount, total: amount });

export const countsCodec = struct({
  seed: seedText,
  maxRounds: count,
  skilled: nullable(name),
  ranges: list(struct({ from: count, trials: count }), 0, MAX_ROWS),
  sides: list(struct({ side: name, wins: count, casualties: count }), 0, MAX_ROWS),
  actors: list(struct({ id: name, defeats: count, resources: list(resource, 0, MAX_ROWS) }), 0, LIMITS.actors),
  lengths: list(struct({ rounds: count, trials: count }), 0, MAX_ROWS),
  cutOff: count,
  commands: count,
});

/** The sums that a report is made from. Sums of whole numbers do not depend on their order, as those of means would. */
export interface Counts extends TypeOf<typeof countsCodec> {}

export const totalOf = <A>(items: readonly A[], of: (item: A) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);
