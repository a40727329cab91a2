import fc from 'fast-check';
import {
  createRoller,
  diceOf,
  formatNotation,
  parseNotation,
  roll,
  rollFaces,
  rollRepeated,
  seed,
  unwrap,
} from 'trpg-rules/dice';
import { describe, expect, test } from 'vitest';
import { notations } from './arbitraries.js';

const { formulas } = notations({ maxCount: 6, maxSides: 8, maxModifiers: 2, maxTerms: 2, withNames: true });
const canonical = (text) => unwrap(formatNotation(unwrap(parseNotation(text))));

test.each([
  ['4d6 kh3', '4d6kh3'],
  ['4d6 k 3', '4d6kh3'],
  ['4d6k3', '4d6kh3'],
  ['4d6pl1', '4d6dl1'],
  ['2d6mi2ma5', '2d6min2max5'],
  ['2 d6', '2d6'],
  ['2 d 20 kl + 5', '2d20kl1+5'],
  ['4 dF', '4dF'],
  ['2d6 ro 1 !', '2d6ro1!'],
  ['10d10 cs >= 8', '10d10cs>=8'],
  ['1d4 x 10 gp', '1d4*10 gp'],
  ['(2d6)x10', '2d6*10'],
  ['1d100 % 10', '1d100%10'],
  ['1d100 ≦ 50', '1d100<=50'],
  ['1d100≧50', '1d100>=50'],
  ['1d20==5', '1d20=5'],
  ['1d20=>5', '1d20>=5'],
  ['1d6\u200b+2', '1d6+2'],
  ['floor((@str-10)/2)', '(@str-10)/2'],
  ['ceil(1d6/2)+1', '1d6/2U+1'],
  ['3d6 [fire] + 1【祝福】', '3d6[fire]+1[祝福]'],
  ['d(66)', '1d(66)'],
  ['(10d10)>=8', '(10d10)>=8'],
])('%s is read as %s', (text, expected) => expect(canonical(text)).toBe(expected));

test.each([
  ['17%5', 2],
  ['-17%5', 3],
  ['17%(-5)', -3],
  ['-15%5', 0],
  ['2+17%5*2', 6],
])('the remainder %s is %i', (text, total) => expect(unwrap(rollFaces(text, [])).total).toBe(total));

test.each([
  ['1d8偵查', '1d8', '偵查'],
  ['1d8，攻擊', '1d8', '攻擊'],
  ['1d8 偵查（望遠鏡+20）', '1d8', '偵查（望遠鏡+20）'],
  ['1d8 解除一個陷阱', '1d8', '解除一個陷阱'],
  ['1d8 -0 for cover', '1d8 -0', 'for cover'],
  ['1d8 vs AC 15', '1d8', 'vs AC 15'],
  ['1d8 2nd attack', '1d8', '2nd attack'],
  ['1d8 max damage', '1d8', 'max damage'],
  ['1d8 x-ray', '1d8', 'x-ray'],
  ['1d8 goblin #2', '1d8', 'goblin #2'],
  ['1d8 # + 2d6 kh1', '1d8', '+ 2d6 kh1'],
  ['1d8[fire]#x2', '1d8[fire]', 'x2'],
])('%s is the notation %s and the comment %s', (text, expression, comment) => {
  expect(unwrap(rollFaces(text, [5]))).toMatchObject({ notation: text, total: 5, expression, comment });
});

describe('what might be part of the roll is no comment', () => {
  const refused = {
    diceInComment: ['2d6 1d4', '1d8 slashing + 2d6 fire', '7 (2d6)', '1d8 (1d10 two-handed)', '1d6，d8', '1d6 or 4dF'],
    arithmeticInComment: [
      '1d8 x2',
      '1d6 2x',
      '1d4 bless + 5',
      '2d6加3',
      '2d6 minus one',
      '1d100 小於50',
      '2d6 大於等於7',
      '1d20 at least 15',
      '1d6 傷害2倍',
      '1d6 ^ 2',
      '1d6 — 2',
      '1d6 plus 3',
      '1d6 fire + @str',
      '1d6 fire * (2)',
    ],
    modifierInComment: [
      '4d6取3',
      '4d6 保留三個',
      '1d6 ー2',
      '2d6 兩倍',
      '2d6 減半',
      '2d6 halved',
      '1d20 adv',
      'd20優勢',
      '4d6 drop lowest',
      '1d6e6',
      '1d6!p',
      '1d20+5 kh1',
      '4d6 str kh3',
      '2d6 min 2',
      '1d6 x level',
      '1d100 50',
      '1,000',
      '1d20 (+5)',
      '2d6@10',
      '3d6>4f1',
      '1d6/2 round up',
      '2d6乘以二',
    ],
    notALabel: ['2d6[5]', '1d6 [[1d4]]', '1d20[+1d4 bless]', '1d6[fire'],
    notationEndsEarly: ['1d100<=50%'],
    notationExpected: ['1d100<=50%+10', 'floor(1d6/2+1d6/2)'],
    repeatsNotAllowed: ['3#2d6', '3 # 2d6'],
  };
  test.each(Object.entries(refused).flatMap(([code, texts]) => texts.map((text) => [text, code])))(
    '%s is refused as %s',
    (text, code) => expect(parseNotation(text).left?.code).toBe(code),
  );
});

test.each([
  ['3d6x5', ['*5', '!5']],
  ['d66', ['1d6*10+1d6', 'd(66)']],
  ['3 2d6', ['3#2d6', '3*2d6']],
  ['6x4d6k3', ['6#4d6k3', '6*4d6k3']],
  ['10d10>=8', ['10d10cs>=8', '(10d10)>=8']],
])('rollers disagree on %s, so both spellings are offered', (text, options) => {
  expect(parseNotation(text).left).toMatchObject({ code: 'notationAmbiguous', params: { options } });
});

describe('no silent misread', () => {
  test('spaces, wherever they are typed, give the same reading or a refusal', () => {
    const property = fc.property(formulas, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), (text, places) => {
      const tight = parseNotation(text).right;
      fc.pre(tight !== undefined);
      const pieces = text.match(/\[fire\]|@size|./g);
      for (const place of places) pieces[place % pieces.length] += ' ';
      expect(parseNotation(pieces.join('')).right ?? tight).toEqual(tight);
    });
    fc.assert(property, { numRuns: 3000 });
  });

  test('dice, or an operator and a number, are in a comment only after #', () => {
    const words = fc.constantFrom('', ' ', ' fire', ' fire ', '火焰', ' (fire) ', ', then ', ' a ');
    const operators = fc.constantFrom(...'+ - * / % ^ × ÷ ＋ − > <= ≧ 加 減 乘以'.split(' '), ' x', ' plus');
    const arithmetic = fc.tuple(operators, fc.constantFrom('', ' '), fc.constantFrom('2', '１０', '(3)', '@size'));
    const dice = fc.constantFrom('2d6', ' d20', '２Ｄ６', '1 d 4', '4dF', ' d%', '3B6', '(1d4)');
    const tails = fc.oneof(
      dice,
      arithmetic.map((parts) => parts.join('')),
    );
    const property = fc.property(formulas, words, tails, words, (text, before, tail, after) => {
      fc.pre(parseNotation(text).right !== undefined);
      const rest = before + tail + after;
      expect(parseNotation(text + rest).right?.comment ?? '').not.toContain(tail.trim());
      expect(unwrap(parseNotation(`(${text}) #${rest}`)).comment).toBe(rest.trim());
    });
    fc.assert(property, { numRuns: 2000 });
  });
});

test('labels are kept in the result, and on their dice', () => {
  const result = unwrap(rollFaces('2d6[fire] - 1d4 [bane] + 2[STR] + 1d8', [3, 4, 2, 8]));
  expect(result.total).toBe(15);
  expect(result.labels).toEqual([
    { label: 'fire', total: 7 },
    { label: 'bane', total: 2 },
    { label: 'STR', total: 2 },
  ]);
  expect(unwrap(diceOf(result)).map((die) => die.label)).toEqual(['fire', 'fire', 'bane', undefined]);
});

describe('names', () => {
  const values = { str: -1, 力量: 4, 'skills.Stealth': 7, level: 2, half: 0.5, text: '3' };

  test.each([
    ['1d1+@str', 0],
    ['1d1-@STR', 2],
    ['1d1 + @力量 攻擊', 5],
    ['@skills.stealth', 7],
    ['(@level)d1', 2],
    ['3d1kh@level', 2],
  ])('%s is %i', (text, total) => {
    const [result] = unwrap(roll(text, seed('names'), values));
    expect(result.total).toBe(total);
    expect(unwrap(createRoller('names').roll(text, values))).toEqual(result);
    expect(diceOf(JSON.parse(JSON.stringify(result)))._tag).toBe('Right');
  });

  test('a result holds only the values that it used', () => {
    expect(unwrap(rollFaces('1d6+@str', [3], values)).values).toEqual({ str: -1 });
  });

  test.each([
    ['1+@dex', values, 'unknownValue'],
    ['1+@constructor', values, 'unknownValue'],
    ['1+@str', undefined, 'unknownValue'],
    ['1+@str', null, 'unknownValue'],
    ['1+@Str', { str: 1, STR: 2 }, 'unknownValue'],
    ['1+@half', values, 'notAValue'],
    ['1+@text', values, 'notAValue'],
    ['1+(@str)d6', values, 'negativeDice'],
  ])('%s with %j is refused as %s', (text, given, code) => {
    expect(createRoller('names').roll(text, given).left).toMatchObject({ code, position: 2 });
  });
});

describe('repeats', () => {
  test.each([
    ['3#2d6+@n attack', 3, '2d6+@n attack'],
    ['２ ＃ 4d6kh3', 2, ' 4d6kh3'],
    ['1d6 # 3', 1, '1d6 # 3'],
  ])('%s gives what %i rolls in a row give', (text, count, notation) => {
    const roller = createRoller('again');
    const expected = Array.from({ length: count }, () => unwrap(roller.roll(notation, { n: 1 })));
    const [results, next] = unwrap(rollRepeated(text, seed('again'), { n: 1 }));
    expect(results).toEqual(expected);
    expect(unwrap(createRoller('again').rollRepeated(text, { n: 1 }))).toEqual(expected);
    expect(unwrap(roll('9d20', next))[0]).toEqual(unwrap(roller.roll('9d20')));
  });

  test.each([
    ['0#1d6', 'notARepeatCount', 0],
    ['101#1d6', 'notARepeatCount', 0],
    ['2#15000d6', 'tooManyDice', 0],
    ['2#3#1d6', 'repeatsNotAllowed', 2],
    ['12#1d6/0', 'divisionByZero', 6],
    [7, 'notNotation', undefined],
  ])('%s is refused as %s at %s', (text, code, position) => {
    const { left } = createRoller('again').rollRepeated(text);
    expect([left.code, left.position]).toEqual([code, position]);
  });
});
