import { createRoller, diceOf, roll, rollFaces, seed, unwrap } from 'trpg-rules/dice';
import { describe, expect, test } from 'vitest';
import { FaceList } from '../../src/core/chance/faces.js';
import { attempt } from '../../src/core/data/failure.js';
import { formulaOf } from '../../src/dice/formula.js';

test('roll is pure, and a roller follows the same stream', () => {
  const roller = createRoller('stream');
  let rng = seed('stream');
  for (const text of ['3d6', '4d6kh3', '7', '10d6!', '1d20+5 attack', '3d6']) {
    const before = Object.freeze({ ...rng });
    const [result, next] = unwrap(roll(text, rng));
    expect(unwrap(roll(text, before))).toEqual([result, next]);
    expect(unwrap(roller.roll(text))).toEqual(result);
    rng = next;
  }
});

test.each(['!', '!>4', '!!', '!!<3', 'xo', 'xo<>2', 'ro1', 'ro>3', 'rr1', 'rr<4'])(
  '%s gives the same total and faces whether or not it is the last modifier',
  (trigger) => {
    const rolls = (text) => unwrap(createRoller('last').rollRepeated(`100#${text}`)).map((r) => [r.total, r.faces]);
    for (const pool of ['1d6', '8d6', '8d6min2']) expect(rolls(pool + trigger)).toEqual(rolls(`${pool}${trigger}dl0`));
  },
);

test('a result has only the fields that apply', () => {
  expect(unwrap(rollFaces('2d6+1', [3, 4]))).toStrictEqual({ notation: '2d6+1', total: 8, faces: [3, 4] });
});

test.each([undefined, null, '', 7, {}, 'x'.repeat(1001)])('a bad seed (%#) gives no dice', (text) => {
  expect(createRoller(text).roll('1d6').left.code).toBe('notASeed');
  expect(roll('1d6', seed(text)).left.code).toBe('notAGenerator');
});

test.each([undefined, null, 6, {}, ['1d6']])('notation that is no text (%j) is refused', (text) => {
  expect(createRoller('x').roll(text).left.code).toBe('notNotation');
  expect(rollFaces(text, []).left.code).toBe('notNotation');
  expect(formulaOf(text).left.code).toBe('notNotation');
});

test.each([
  [[3], 'tooFewFaces'],
  [[3, 4, 5], 'tooManyFaces'],
  [[3, 7], 'notAFace'],
  [[3, 1.5], 'notAFace'],
  [[3, '4'], 'notAFace'],
  ['34', 'notAFaceList'],
])('2d6 refuses the faces %j as %s', (faces, code) => expect(rollFaces('2d6', faces).left.code).toBe(code));

test('more texts than the cache holds are all read rightly', () => {
  const roller = createRoller('many');
  for (let i = 0; i < 5000; i++) expect(unwrap(roller.roll(`1d1+${i % 2500}`)).total).toBe(1 + (i % 2500));
});

describe('diceOf', () => {
  const flags = ['kept', 'rerolled', 'exploded', 'compounded', 'success'];
  const story = (die) =>
    [die.face, ...(die.value === die.face ? [] : [`as ${die.value}`]), ...flags.filter((flag) => die[flag])].join(' ');

  test.each([
    ['4d6kh3', [1, 5, 1, 3], ['1 kept', '5 kept', '1', '3 kept']],
    ['2d6rr1', [1, 4, 1, 2], ['1 rerolled', '4 kept', '1 rerolled', '2 kept']],
    ['2d6!kl2', [6, 3, 6, 1], ['6 exploded', '3 kept', '6 exploded', '1 kept']],
    ['1d6xo', [6, 6], ['6 kept exploded', '6 kept']],
    ['1d6!!', [6, 6, 2], ['6 as 14 kept exploded', '6 exploded compounded', '2 compounded']],
    ['2d6min3cs>3', [1, 4], ['1 as 3 kept', '4 kept success']],
    ['1d4+3d6kh2ro2', [4, 1, 2, 5, 6], ['4 kept', '1', '2 rerolled', '5 kept', '6 kept']],
    ['0d6kh1+1d6', [2], ['2 kept']],
  ])('tells the story of %s on %j', (text, faces, stories) => {
    const stored = JSON.parse(JSON.stringify(unwrap(rollFaces(text, faces))));
    expect(unwrap(diceOf(stored)).map(story)).toEqual(stories);
  });

  test('says which pool each die is from', () => {
    expect(unwrap(diceOf(unwrap(rollFaces('1d4 + dF', [2, 0]))))).toMatchObject([
      { position: 0, sides: 4 },
      { position: 6, sides: 'F' },
    ]);
  });

  test.each([null, {}, { notation: '1d6', faces: [3], total: 6 }])('refuses %j', (result) => {
    expect(diceOf(result).left.code).toBe('notARollResult');
  });
});

describe('formulaOf', () => {
  test('draws a pool and each wave as one group, and leaves the lists alone', () => {
    const groups = [[6, 1, 6], [6], [6, 2, 3], [4], [3]];
    const asked = [];
    const draw = (count, sides) => Object.freeze(groups[asked.push(`${count}d${sides}`) - 1]);
    expect(unwrap(formulaOf('3d6ro1!dl1+1d4[fire]')).total({ draw })).toBe(34);
    expect(asked).toEqual(['3d6', '1d6', '3d6', '1d6', '1d4']);
  });

  test('gives a plain total', () => {
    expect(unwrap(formulaOf('2d6+3-1')).total(new FaceList([2, 5]))).toBe(9);
  });

  test('raises what only a roll can show', () => {
    const formula = unwrap(formulaOf('6/(1d2-1)'));
    expect(attempt(() => formula.total(new FaceList([1]))).left.code).toBe('divisionByZero');
  });

  test('refuses a comparison, which it could only ignore', () => {
    expect(formulaOf('2d6 >= 7').left).toMatchObject({ code: 'comparisonUnused', position: 4 });
  });
});

test('a compounded die past 32 bits counts in full after a reroll', () => {
  expect(unwrap(rollFaces('2d1000000000!!ro1', [1e9, 1, 1e9, 1e9, 1e9, 1e9, 5, 7])).total).toBe(5e9 + 12);
});
