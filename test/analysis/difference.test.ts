import fc from 'fast-check';
import { expect, test } from 'vitest';
import { difference } from '../../src/analysis/odds/difference.js';

test('a state that lacks a field differs from one that has it', () => {
  const base = { item: { name: 'rope', quantity: 2 } };
  expect(difference({ item: { name: 'rope' } }, base)).not.toBe(difference(base, base));
});

test('two states have the same difference from a third only if they are equal', () => {
  const leaf = fc.constantFrom(0, 1, null, 'a');
  const part = fc.oneof(leaf, fc.array(leaf, { maxLength: 2 }), fc.record({ x: leaf, y: leaf }, { requiredKeys: [] }));
  const state = fc.record({ a: part, b: part }, { requiredKeys: [] });
  fc.assert(
    fc.property(state, state, state, (one, other, base) => {
      const areEqual = JSON.stringify(one) === JSON.stringify(other);
      expect(difference(one, base) === difference(other, base)).toBe(areEqual);
    }),
  );
});
