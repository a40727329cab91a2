import fc from 'fast-check';
import { expect, test } from 'vitest';
import { winChance } from '../../src/analysis/advice/win-chance.js';

test('a few fights that fit the suggested chance move it little', () => {
  expect(winChance(0.7, 0, 0)).toBeCloseTo(0.7, 9);
  expect(Math.abs(winChance(0.7, 2, 4) - 0.7)).toBeLessThan(0.12);
});

test('fights that contradict it overrule it', () => {
  expect(winChance(0.5, 0, 20)).toBeLessThan(0.03);
  expect(winChance(0, 20, 20)).toBeGreaterThan(0.97);
});

test('it lies between the suggested chance and the share of fights won', () => {
  const chance = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(chance, fc.nat(10_000), fc.integer({ min: 1, max: 10_000 }), (suggested, wins, losses) => {
      const share = wins / (wins + losses);
      const found = winChance(suggested, wins, wins + losses);
      expect(found).toBeGreaterThan(Math.min(suggested, share) - 1e-9);
      expect(found).toBeLessThan(Math.max(suggested, share) + 1e-9);
    }),
  );
});
