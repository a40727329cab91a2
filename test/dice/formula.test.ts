import fc from 'fast-check';
import { distribution } from 'trpg-rules/analysis';
import { unwrap } from 'trpg-rules/dice';
import { checkFormula, formulaOf, formulaText } from 'trpg-rules/system';
import { describe, expect, test } from 'vitest';
import { FaceList } from '../../src/core/chance/faces.js';
import { upgradeFormula } from '../../src/dice/upgrade.js';
import { notations } from './arbitraries.js';

const ranges = { str: { min: 1, max: 30 }, size: { min: 2, max: 4 } };

describe('checkFormula', () => {
  test.each([
    ['2d6+1', 3, 13],
    ['1d8+(@str-10)/2', -4, 18],
    ['(@size)d6[fire]', 2, 24],
    ['4d6kh3', 3, 18],
    ['10/1d2', 5, 10],
    ['1d100%10', 0, 9],
    ['500d6', 500, 3000],
  ])('%s is from %i to %i', (text, min, max) => expect(unwrap(checkFormula(text, ranges))).toEqual({ min, max }));

  test.each(['100d6!', '8d2!!', '20d6rr<3', '1d6!>=2'])('%s is accepted', (text) => {
    expect(checkFormula(text)._tag).toBe('Right');
  });

  test.each([
    ['10/(1d2-1)', 'divisionByZero'],
    ['10%(@str-10)', 'divisionByZero'],
    ['(@str-10)d6', 'negativeDice'],
    ['2d6kh(1d2-2)', 'negativeDice'],
    ['1d(1d2-1)', 'impossibleDie'],
    ['1d(1d2)!', 'everyFaceTriggers'],
    ['1d(@size)!>3', 'noFaceTriggers'],
    ['501d6', 'tooManyDice'],
    ['300d6ro1', 'tooManyDice'],
    ['(1d100)d6+(1d500)d6', 'tooManyDice'],
    ['1d100!>1', 'tooManyDice'],
    ['1d1000000*1d1001', 'numberTooLarge'],
    ['1d6+@dex', 'unknownValue'],
    ['1d8 slashing', 'commentInFormula'],
    ['1d8 # slashing', 'commentInFormula'],
    ['1d8 slashing + 2d6 fire', 'commentInFormula'],
    ['1d8>4', 'comparisonUnused'],
  ])('%s is refused as %s', (text, code) => {
    expect(checkFormula(text, ranges).left.code).toBe(code);
    expect(formulaText(ranges).explain(text)).toMatchObject([{ code }]);
  });

  test('no roll of what it accepts fails, or leaves the range', () => {
    const { formulas } = notations({ maxCount: 3, maxSides: 4, maxModifiers: 2, maxTerms: 2, withNames: true });
    const property = fc.property(formulas, fc.integer(ranges.size), (text, size) => {
      const range = checkFormula(text, ranges).right;
      fc.pre(range !== undefined);
      const { left, right } = distribution(text, { depth: 2, values: { size } });
      fc.pre(left?.code !== 'distributionTooLarge' && left?.code !== 'everyRollCutOff');
      expect(left).toBeUndefined();
      expect(right.outcomes[0].value).toBeGreaterThanOrEqual(range.min);
      expect(right.outcomes.at(-1).value).toBeLessThanOrEqual(range.max);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe('a formula with names', () => {
  const text = '1d8 + (@STR-10)/2 - @size[small] + (@size)d4 + 1';
  const formula = unwrap(formulaOf(text, { str: 15, size: 2 }));

  test('rolls with their values, which its text shows', () => {
    expect(formula.total(new FaceList([5, 1, 2]))).toBe(9);
    expect(formula.text).toBe('1d8 + ((15)-10)/2 - (2)[small] + ((2))d4 + 1');
    expect(unwrap(formulaOf(text, { str: 9, size: 0 })).total(new FaceList([5]))).toBe(5);
  });

  test('lists the terms that they add', () => {
    expect(formula.bonuses).toEqual([
      { names: ['str'], value: 2 },
      { names: ['size'], value: -2 },
    ]);
  });

  test('cannot be changed, since it is shared', () => {
    expect([formula, formula.bonuses, formula.bonuses[0].names].every(Object.isFrozen)).toBe(true);
  });
});

describe('the mean of a formula', () => {
  const meanOf = (text) => unwrap(formulaOf(text, { str: 15 })).mean;

  test.each([
    ['2d6+1d8-1', 10.5],
    ['-1d4*3', -7.5],
    ['1d8[slashing]+(@str-10)/2', 6.5],
  ])('%s is exactly %d', (text, mean) => expect(meanOf(text)).toBe(mean));

  test.each(['4d6kh3', '3d6!', '8d6/2', '(1d4)d6', '10d10cs>=6'])('%s is close to the true one', (text) => {
    expect(meanOf(text) / unwrap(distribution(text)).mean).toBeCloseTo(1, 1);
  });

  test('is a number even if a roll can fail', () => expect(meanOf('10/(1d2-1)')).not.toBeNaN());
});

test.each([
  ['1d8 slashing + 2d6 fire', '1d8'],
  ['4d6 kh3', '4d6'],
  ['2 d6', '2'],
  ['1d4 x 10', '1d4'],
  ['1d8 [fire] + 2', '1d8'],
  ['( 1d8 + 1 ) * 2 ) x', '( 1d8 + 1 ) * 2'],
  ['1d8 ≦ 3', '1d8'],
  ['3d6x5max5', '3d6x=5max5'],
  ['2D66', '2d(66)'],
  [' ２Ｄ６ + 1', ' ２Ｄ６ + 1'],
])('what 0.1.0 rolled for %j is now written %j', (old, upgraded) => {
  expect(upgradeFormula(old)).toBe(upgraded);
  expect(formulaOf(upgraded)._tag).toBe('Right');
});
