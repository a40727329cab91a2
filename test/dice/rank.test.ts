import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAtRank } from '../../src/dice/rolling/rank.js';

test('the value at a rank is the one that sorting gives, whether or not the values are within the bounds', () => {
  const pools = fc
    .tuple(fc.constantFrom(-1, 1), fc.oneof(fc.constantFrom(1, 128, 129, 1e9), fc.integer({ min: 1, max: 1e5 })))
    .chain(([low, high]) => {
      const faces = fc.integer({ min: low, max: high });
      const values = fc.oneof(
        fc.array(faces, { minLength: 1, maxLength: 300, size: 'max' }),
        fc.array(fc.oneof(faces, fc.integer({ min: -1e9, max: 1e13 })), { minLength: 1, maxLength: 20 }),
      );
      return fc.tuple(values, fc.constant(low), fc.constant(high));
    });
  const property = fc.property(pools, ([values, low, high]) => {
    expect(values.map((_, rank) => valueAtRank(values, rank, low, high))).toEqual(values.toSorted((a, b) => a - b));
  });
  fc.assert(property, { numRuns: 300 });
});
