import { DICE_LIMITS, createRoller, parseNotation, rollFaces, unwrap } from 'trpg-rules/dice';
import { describe, expect, test } from 'vitest';

const rolled = (text, faces = []) => unwrap(rollFaces(text, faces));
const totals = (cases) =>
  test.each(cases)('%s on %j is %i', (text, faces, total) => expect(rolled(text, faces).total).toBe(total));

describe('dice and arithmetic', () =>
  totals([
    ['d20', [7], 7],
    ['0d6', [], 0],
    ['d%', [100], 100],
    ['3dF', [-1, 0, -1], -2],
    ['2d6+1-4', [3, 4], 4],
    ['2+3*1d6', [4], 14],
    ['(2+3)*1d6', [4], 20],
    ['10-2-3', [], 5],
    ['-1d6+10', [3], 7],
    ['1d6--2', [3], 5],
    ['1d6*-2', [3], -6],
    ['(1d4)d(1d6+2)', [2, 6, 8, 1], 9],
    ['4d6kh(1+1)', [1, 2, 3, 4], 7],
    ['3d6kl(1d2)', [6, 5, 4, 2], 9],
  ]));

describe('division', () =>
  totals([
    ['7/2', [], 3],
    ['-7/2', [], -4],
    ['10-7/2', [], 7],
    ['7/2F', [], 3],
    ['7/3U', [], 3],
    ['7/3c', [], 3],
    ['-7/2U', [], -3],
    ['7/3R', [], 2],
    ['7/2R', [], 4],
    ['-7/2R', [], -4],
    ['7/2*2', [], 6],
    ['7/(1+1)U*2', [], 8],
    ['7/1d6R+1', [4], 3],
    ['7/1d6C', [4], 2],
    ['7/1d6ro1', [1, 2], 3],
  ]));

describe('zero has no sign', () =>
  totals([
    ['-0', [], 0],
    ['0*-1', [], 0],
    ['-1dF', [0], 0],
    ['1dF', [-0], 0],
    ['-1/2U', [], 0],
    ['-1/3R', [], 0],
    ['0/-3', [], 0],
    ['1d6max-0', [3], 0],
  ]));

describe('modifiers', () =>
  totals([
    ['2d20kh', [3, 17], 17],
    ['2d20kl', [3, 17], 3],
    ['4d6dl', [5, 1, 1, 3], 9],
    ['4d6dh2', [5, 1, 1, 3], 2],
    ['2d6kh0', [2, 6], 0],
    ['2d6kh3', [2, 6], 8],
    ['2d6dl3', [2, 6], 0],
    ['4d6kh3dl1', [5, 1, 1, 3], 8],
    ['9d6kh4', [1, 6, 2, 5, 3, 4, 4, 4, 1], 19],
    ['9d1000kl2', [900, 6, 200, 5, 3, 400, 4, 4, 1000], 7],
    ['2d6!', [6, 3, 6, 1], 16],
    ['2d6x', [6, 3, 6, 1], 16],
    ['2d6xo', [6, 3, 6], 15],
    ['1d6!>4', [5, 4], 9],
    ['1d6!1', [1, 6], 7],
    ['1d6!-1', [6, 2], 7],
    ['2d6kh1!', [6, 3, 4], 10],
    ['2d6!kh1', [6, 3, 4], 6],
    ['2d6!!kh1', [6, 3, 4], 10],
    ['2d6kl1!', [6, 3], 3],
    ['2d6ro1', [1, 4, 1], 5],
    ['2d6rr1', [1, 4, 1, 2], 6],
    ['2d6ro<2', [2, 2], 4],
    ['2d6rr<>6', [6, 2, 3, 6], 12],
    ['2dFro-1', [-1, 0, 1], 1],
    ['3d6min2max5', [1, 3, 6], 10],
    ['1d6min2ro1', [1], 2],
    ['1d6ro1min2', [1, 1], 2],
  ]));

describe('counting successes', () =>
  totals([
    ['3d6cs>=4', [1, 4, 5], 2],
    ['3d6cs>4', [1, 4, 5], 1],
    ['3d6cs<4', [1, 4, 5], 1],
    ['3d6cs5', [1, 4, 5], 1],
    ['3d6cs>=7', [6, 6, 6], 0],
    ['3B6>=4', [1, 4, 5], 2],
    ['3b6 >= 4', [1, 4, 5], 2],
    ['3d6cs>=4+1', [1, 4, 5], 3],
    ['3d6cs>=4kl2', [1, 4, 5], 1],
    ['3B6>=4!', [1, 4, 6, 5], 3],
    ['3B6kh1>=4', [1, 4, 6], 1],
    ['2d6cs>=8!!', [6, 5, 2], 1],
  ]));

test.each([
  ['=', [false, true, false]],
  ['<>', [true, false, true]],
  ['<', [true, false, false]],
  ['<=', [true, true, false]],
  ['>', [false, false, true]],
  ['>=', [false, true, true]],
])('a final %s compares the total', (comparator, expected) => {
  expect([2, 3, 4].map((face) => rolled(`1d6+1 ${comparator} 2*2`, [face]).success)).toEqual(expected);
});

test('a total can be compared with dice, after counting, and after an explosion', () => {
  expect(rolled('1d20>1d20', [9, 8])).toMatchObject({ total: 9, target: 8, success: true });
  expect(rolled('3B6>=4>=3', [4, 5, 1])).toMatchObject({ total: 2, success: false });
  expect(rolled('(1d6!)>=5', [5])).toMatchObject({ total: 5, success: true });
});

test.each(['2D6+1>=8', ' 2d6 + 1 >= 8 ', '２ｄ６＋１＞＝８', '２Ｄ６　＋\t１≥8', '2d6−−1>=8', '( 2d6 )+1>=8\n'])(
  '%j reads like 2d6+1>=8',
  (text) => expect(rolled(text, [3, 4])).toEqual({ notation: text, total: 8, faces: [3, 4], target: 8, success: true }),
);

test.each([
  ['1d8 khopesh swing', 'khopesh swing'],
  ['1d8 damage', 'damage'],
  ['1d8! fire', 'fire'],
  ['1d8/1 Up', 'Up'],
  ['1d8>=3 to hit ', 'to hit'],
  ['１ｄ８　攻擊（ＡＢ）！', '攻擊（ＡＢ）！'],
])('%s has the comment %s', (text, comment) => expect(rolled(text, [5])).toMatchObject({ total: 5, comment }));

describe('refusals', () => {
  test.each([
    ['', 'notationEndsEarly', 0],
    ['2d6+', 'notationEndsEarly', 4],
    ['2d', 'notationEndsEarly', 2],
    ['(2d6', 'notationEndsEarly', 4],
    ['2d6ro', 'notationEndsEarly', 5],
    ['2d6cs', 'notationEndsEarly', 5],
    ['3B6', 'notationEndsEarly', 3],
    ['2d6 - fire', 'notationExpected', 6],
    ['(2d6 fire)', 'notationExpected', 5],
    ['2d6)', 'notationLeftOver', 3],
    ['2d6U', 'modifierInComment', 3],
    ['2(3)', 'modifierInComment', 1],
    ['　２ｄ６fire', 'notationLeftOver', 4],
    ['2d6r1', 'notationAmbiguous', 3],
    ['9/2d6r<2', 'notationAmbiguous', 5],
    ['4d6k>3', 'notationAmbiguous', 3],
    ['4d6d1', 'notationAmbiguous', 3],
    ['1d6!=3', 'notationAmbiguous', 3],
    ['1d6+1 != 3', 'notationAmbiguous', 6],
    ['1d6*1.5', 'fractionalNumber', 5],
    ['1d6>1 >2', 'comparedTwice', 6],
    ['(1d6>1)', 'comparedTwice', 4],
    ['3B6>1cs>2', 'countedTwice', 5],
    ['3d1!', 'everyFaceTriggers', 3],
    ['1d6xo>=1', 'everyFaceTriggers', 3],
    ['1d6rr<>7', 'everyFaceTriggers', 3],
    ['1d6ro<=6', 'everyFaceTriggers', 3],
    ['1d6!>6', 'noFaceTriggers', 3],
    ['1d6ro<1', 'noFaceTriggers', 3],
    ['1d1rr<>1', 'noFaceTriggers', 3],
    ['1dF!!2', 'noFaceTriggers', 3],
    ['1d0', 'impossibleDie', 0],
    ['(1-2)d6', 'negativeDice', 0],
    ['2d6kh(-1)', 'negativeDice', 3],
    ['1d6/(2-2)', 'divisionByZero', 3],
    ['9007199254740992', 'numberTooLarge', 0],
    ['99999999*999999999', 'numberTooLarge', 8],
    ['1d6min9999999999', 'numberTooLarge', 3],
    ['20001d6', 'tooManyDice', 0],
    ['15000d6+15000d6', 'tooManyDice', 8],
  ])('%j is refused unrolled as %s at %i', (text, code, position) => {
    expect(parseNotation(text).left).toMatchObject({ code, position });
  });

  test.each([
    ['6/(1d2-1)', [1], 'divisionByZero', 1],
    ['1d(1d2)!', [1, 1], 'everyFaceTriggers', 7],
    ['1d(1d2-1)', [1], 'impossibleDie', 0],
    ['(1d2-2)d6', [1], 'negativeDice', 0],
    ['(1d2*20000)d6', [1], 'tooManyDice', 0],
  ])('%s on %j is refused as %s at %i', (text, faces, code, position) => {
    expect(rollFaces(text, faces).left).toMatchObject({ code, position });
  });

  test('the message says what to write', () => {
    expect(parseNotation('2d6r1').left.message).toContain('ro or rr');
    expect(parseNotation('2d6!>=8').left.message).toContain('(2d6!)>=8');
  });

  test('the limits are reached, and not passed', () => {
    const { roll } = createRoller('limits');
    const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
    expect(unwrap(roll(`${DICE_LIMITS.dice}d6`)).faces).toHaveLength(DICE_LIMITS.dice);
    expect(unwrap(roll(nested(DICE_LIMITS.nesting))).total).toBe(1);
    expect(unwrap(roll(`${'1+'.repeat(9000)}1`)).total).toBe(9001);
    expect(roll(nested(DICE_LIMITS.nesting + 1)).left.code).toBe('nestedTooDeeply');
    expect(roll(`${'-'.repeat(9000)}1`).left.code).toBe('nestedTooDeeply');
    expect(roll(`1d6${'kh'.repeat(21)}`).left.code).toBe('tooManyDiceModifiers');
    expect(roll('1'.repeat(1e6)).left.code).toBe('notationTooLong');
    expect(roll('1d1000000000rr>1').left.code).toBe('tooManyDice');
    expect(roll('19000d6!').left.code).toBe('tooManyDice');
  });

  test('a pool may have as many modifiers as the limit says', () => {
    expect(rolled(`2d6${'kh'.repeat(DICE_LIMITS.modifiers)}`, [2, 5]).total).toBe(5);
  });

  test('a clamp is bounded below as it is above', () => {
    expect(rolled(`1d6max-${DICE_LIMITS.sides}`, [1]).total).toBe(-DICE_LIMITS.sides);
    expect(parseNotation(`1d6max-${DICE_LIMITS.sides + 1}`).left.code).toBe('numberTooLarge');
  });

  test('a plain roll cannot leave the safe integers either', () => {
    expect(createRoller('limits').roll(`1d6+${Number.MAX_SAFE_INTEGER}`).left.code).toBe('numberTooLarge');
  });
});

test('a large pool keeps its highest dice, whatever their size', () => {
  for (let top = 8; top <= 300; top++) expect(rolled('8d300kh2', [1, 2, top, 3, 4, top, 5, 6]).total).toBe(2 * top);
});
