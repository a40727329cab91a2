import fc from 'fast-check';
import { rollFaces, unwrap } from 'trpg-rules/dice';
import { expect, test } from 'vitest';
import { distribution } from '../../src/analysis/distribution/index.js';
import { notations } from '../dice/arbitraries.js';

/** Tries sequences of faces on the roller, shortest first, until none is left or `limit` have been tried. */
function bruteForce(text, limit) {
  const chances = new Map();
  const queue = [{ faces: [], chance: 1 }];
  let [success, next] = [0, 0];
  for (; next < Math.min(queue.length, limit); next++) {
    const { faces, chance } = queue[next];
    const { left, right } = rollFaces(text, faces);
    if (right) {
      chances.set(right.total, (chances.get(right.total) ?? 0) + chance);
      if (right.success) success += chance;
      continue;
    }
    if (left.code !== 'tooFewFaces') throw new Error(left.message);
    const sides = left.params.dice.split('d')[1];
    const all = sides === 'F' ? [-1, 0, 1] : Array.from({ length: Number(sides) }, (_, i) => i + 1);
    for (const face of all) queue.push({ faces: [...faces, face], chance: chance / all.length });
  }
  return { chances, success, untried: queue.slice(next).reduce((sum, { chance }) => sum + chance, 0) };
}

/** Each side knows a chance to within what it left out, which is nothing unless dice can go on for ever. */
function expectAgreement(dice, { chances, success, untried }) {
  const cutOff = Number((dice.remainder << 60n) / dice.totalWeight) / 2 ** 60;
  const exact = new Map(dice.outcomes.map(({ value, probability }) => [value, probability]));
  let [over, under] = [0, 0];
  for (const value of new Set([...exact.keys(), ...chances.keys()])) {
    const gap = (exact.get(value) ?? 0) - (chances.get(value) ?? 0);
    over += Math.max(gap, 0);
    under += Math.max(-gap, 0);
  }
  expect(over).toBeLessThan(untried + 1e-11);
  expect(under).toBeLessThan(cutOff + 1e-11);
  expect(Math.abs((dice.success?.probability ?? 0) - success)).toBeLessThan(untried + cutOff + 1e-11);
}

test.each([
  '4d6kh3',
  '5d4dl1dh2',
  '5d4kl4kh3',
  '4dFkh2',
  '3d4ro1kh2',
  '3d4kh2ro<3',
  '3d4kh2xo',
  '3d3xodl1',
  '3d3kh2ro1kl1min2',
  '4d4min2max3dl1cs3',
  '3d2xomin1000',
  '3d2max1xo1',
  '(1d3-1)d(1d2+1)kh(1d2)',
  '3d4cs>=(1d4)',
  '2d6*1d4/1d3R-1dF<>1d4',
])('%s agrees with every roll', (text) => {
  const rolls = bruteForce(text, Infinity);
  const dice = unwrap(distribution(text));
  expect(dice.remainder).toBe(0n);
  expectAgreement(dice, rolls);
});

test.each([
  '2d4!',
  '2d4!!kh1',
  '2d4!dl1',
  '2d4!1kl2',
  '2d4kh1!',
  '2d4rr1kl1',
  '2d4!cs>2',
  '1d4!ro1',
  '1d4rr1!',
  '1d6!!!5',
  '2dF!!-0',
])('%s agrees with nearly every roll', (text) => {
  const rolls = bruteForce(text, 4000);
  expect(rolls.untried).toBeLessThan(1e-3);
  expectAgreement(unwrap(distribution(text)), rolls);
});

test.each([
  ['pools', { maxCount: 3, maxSides: 4, maxModifiers: 4, maxTerms: 1 }],
  ['texts', { maxCount: 2, maxSides: 3, maxModifiers: 1, maxTerms: 2 }],
])('random %s agree with the roller', (kind, size) => {
  const property = fc.property(notations(size)[kind], (text) => {
    const dice = distribution(text, { depth: 6 }).right;
    fc.pre(dice !== undefined);
    const rolls = bruteForce(text, 1500);
    fc.pre(rolls.untried < 0.01);
    expectAgreement(dice, rolls);
  });
  fc.assert(property, { numRuns: 200 });
});
