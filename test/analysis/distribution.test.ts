import fc from 'fast-check';
import { unwrap } from 'trpg-rules/dice';
import { describe, expect, test } from 'vitest';
import { atLeast, atMost, distribution, quantile } from '../../src/analysis/distribution/index.js';
import { notations } from '../dice/arbitraries.js';

const of = (text, options) => unwrap(distribution(text, options));
const table = ({ outcomes }) => outcomes.map(({ value, weight }) => [value, weight]);
const mass = ({ outcomes }) => outcomes.reduce((sum, { weight }) => sum + weight, 0n);

test('2d6', () => {
  const dice = of('2d6 damage');
  expect(dice).toMatchObject({ mean: 7, totalWeight: 36n, remainder: 0n });
  expect(dice.outcomes.map(({ weight }) => Number(weight))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(dice.outcomes[5]).toEqual({ value: 7, weight: 6n, probability: 1 / 6 });
  expect(dice.deviation).toBeCloseTo(Math.sqrt(35 / 6), 12);
  expect([atLeast(dice, 10), atMost(dice, 4), atLeast(dice, 13), atLeast(dice, -1)]).toEqual([1 / 6, 1 / 6, 0, 1]);
  expect([0, 1 / 36, 0.03, 0.5, 1, 2, NaN].map((p) => quantile(dice, p))).toEqual([
    2,
    2,
    3,
    7,
    12,
    undefined,
    undefined,
  ]);
});

test('a quantile on an exact tie is the lower total', () => {
  for (let i = 1; i <= 100; i++) expect(quantile(of('d%'), i / 100)).toBe(i);
});

test('a quantile is among the rolls that were not cut off', () => {
  // 1, 3 and 5 have the weights 4, 2 and 1, and an eighth of the rolls is cut off.
  expect([0.55, 0.8, 0.9].map((p) => quantile(of('1d2!', { depth: 2 }), p))).toEqual([1, 3, 5]);
});

test('a comparison gives its chance beside the totals', () => {
  expect(of('15+1d20>=22')).toMatchObject({ mean: 25.5, success: { weight: 14n, probability: 0.7 } });
  expect(of('1d20>1d20')).toMatchObject({ totalWeight: 400n, success: { weight: 190n } });
});

test('names take the given values, and labels change nothing', () => {
  expect(table(of('(@level)d6[fire]+@str', { values: { level: 2, str: 3 } }))).toEqual(table(of('2d6+3')));
  expect(distribution('1d6+@str').left).toMatchObject({ code: 'unknownValue', position: 4 });
});

test.each(['4d6kh3', '1d6!>=5', '1d20+5>=15', '500d6'])('%s passes through JSON, and reads the same', (text) => {
  const dice = of(text);
  const parsed = JSON.parse(JSON.stringify(dice));
  const readings = (each) => [atLeast(each, 12), atMost(each, dice.mean), quantile(each, 0.3), each.mean];
  expect(readings(parsed)).toEqual(readings(dice));
  expect(parsed.totalWeight).toBe(String(dice.totalWeight));
});

test('large pools are exact', () => {
  expect(of('100d6')).toMatchObject({ mean: 350, totalWeight: 6n ** 100n, remainder: 0n });
  expect(table(of('100d6'))).toEqual(table(of('60d6+40d6')));
  expect(table(of('30d6ro1'))).toEqual(table(of('29d6ro1+1d6ro1')));
  const [high, low] = [of('50d20kh25'), of('50d20kl25')];
  expect(mass(high)).toBe(20n ** 50n);
  expect(high.outcomes[0]).toMatchObject({ value: 25, weight: 1n });
  expect(high.mean + low.mean).toBeCloseTo(525, 10);
});

test('weights too large for a number still give probabilities', () => {
  const dice = of('1000d6');
  expect(dice.mean).toBe(3500);
  expect(dice.deviation).toBeCloseTo(Math.sqrt(35_000 / 12), 10);
  expect(dice.outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
  expect([quantile(dice, 0), quantile(dice, 0.5), quantile(dice, 1)]).toEqual([1000, 3500, 6000]);
});

describe('explosions', () => {
  test('are cut at the depth, and the rest is reported', () => {
    const dice = of('1d2!', { depth: 2 });
    expect(dice).toMatchObject({ totalWeight: 8n, remainder: 1n });
    expect(table(dice)).toEqual([
      [1, 4n],
      [3, 2n],
      [5, 1n],
    ]);
    expect(of('1d6!', { depth: 10 })).toMatchObject({ totalWeight: 6n ** 11n, remainder: 1n });
  });

  // A run is a geometric number of exploding faces, and then one other face.
  test.each([
    ['1d6!', 4.2, 10.64],
    ['1d6!!', 4.2, 10.64],
    ['1d2!', 3, 8],
    ['1d6!>=2', 21, 490],
    ['100d6!', 420, 1064],
    ['10d6!+1d2!', 45, 114.4],
  ])('are followed by default until no figure of %s shows the rest', (text, mean, variance) => {
    const dice = of(text);
    expect(dice.mean / mean).toBeCloseTo(1, 14);
    expect(dice.deviation ** 2 / variance).toBeCloseTo(1, 14);
    expect(atLeast(dice, 0)).toBeCloseTo(1, 15);
    expect(mass(dice) + dice.remainder).toBe(dice.totalWeight);
  });

  test('are refused if that is too far to follow', () => {
    expect(distribution('1d1000!>1').left.code).toBe('distributionTooLarge');
  });

  test('leave nothing over when they happen once, and nor do rerolls', () => {
    expect(of('2d6xo', { depth: 0 }).remainder).toBe(0n);
    expect(of('2d6rr<3', { depth: 0 })).toMatchObject({ mean: 9, remainder: 0n });
  });

  // An idle `min1` forces the general method.
  test.each(['4d6!@kh3', '3d6!>4@dl1', '4d4!@dh1dl1', '3d4!@kl2ro1', '3d6!@kh2cs>=5', '2d4!@kh0'])(
    'before a keep, as in %s, agree between methods',
    (text) => {
      const [quick, general] = ['', 'min1'].map((idle) => of(text.replace('@', idle), { depth: 3 }));
      const scaled = (dice, other) => table(dice).map(([value, weight]) => [value, weight * other.totalWeight]);
      expect(scaled(quick, general)).toEqual(scaled(general, quick));
    },
  );
});

test.each(['10d10!kh5', '10d10!!kh5', '10d6!dl1', '100d100', '30d10!cs>=8', '1000d6kh3', '(2d10)d(2d10)'])(
  '%s is within the bound',
  (text) => expect(of(text).outcomes.length).toBeGreaterThan(10),
);

test.each([
  ['1000d1000', undefined, 'distributionTooLarge'],
  ['1d1000000000', undefined, 'distributionTooLarge'],
  ['500d100kh250', undefined, 'distributionTooLarge'],
  ['(1d100)d(1d100)', undefined, 'distributionTooLarge'],
  ['2d6r1', undefined, 'notationAmbiguous'],
  ['6/(1d2-1)', undefined, 'divisionByZero'],
  [6, undefined, 'notNotation'],
  ['1d6min6!', { depth: 0 }, 'everyRollCutOff'],
  ['1d6', null, 'notDistributionOptions'],
  ['1d6', { depth: 1.5 }, 'notDistributionOptions'],
  ['1d6', { depth: 101 }, 'notDistributionOptions'],
  ['1d6', { deep: 3 }, 'notDistributionOptions'],
])('%s with %j is refused as %s', (text, options, code) => expect(distribution(text, options).left.code).toBe(code));

test('outcomes ascend, and with the remainder they make up the whole', () => {
  const { texts } = notations({ maxCount: 4, maxSides: 6, maxModifiers: 3, maxTerms: 2 });
  const property = fc.property(texts, fc.nat(2), (text, depth) => {
    const dice = distribution(text, { depth }).right;
    fc.pre(dice !== undefined);
    expect(mass(dice) + dice.remainder).toBe(dice.totalWeight);
    expect(dice.remainder === 0n || (dice.remainder > 0n && /[!x]/.test(text))).toBe(true);
    expect(dice.outcomes.every(({ value, weight }, i) => weight > 0n && !(value <= dice.outcomes[i - 1]?.value))).toBe(
      true,
    );
  });
  fc.assert(property, { numRuns: 300 });
});
