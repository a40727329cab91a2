import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../../src/index.js';
import { createCharacter, parseItems } from '../../../../src/systems/risus/index.js';

/** The items without their uses, and the codes of the notes. */
function read(text) {
  const { items, notes } = unwrap(parseItems(text));
  return [items.map((item) => ({ ...item, use: undefined })), [...new Set(notes.map(({ code }) => code))]];
}

describe('a bonus', () => {
  it.each([
    ['(被攻擊時+2)', { defend: 2 }],
    [' 受到攻擊時+2', { defend: 2 }],
    ['(迴避攻擊時+1)', { dodge: 1 }],
    ['(攻擊、防禦+1)', { attack: 1, defend: 1 }],
    ['(攻击，防御各+1)', { attack: 1, defend: 1 }],
    ['(攻防+1)', { attack: 1, defend: 1 }],
    ['(攻+2 防+1)', { attack: 2, defend: 1 }],
    ['(攻擊修正值2)', { attack: 2 }],
    ['(防禦力提升1)', { defend: 1 }],
    ['－調查+1', { 調查: 1 }],
    ['：祖父的遺物，攻擊+2', { attack: 2 }],
    [' (+2 when hit)', { defend: 2 }],
    [' (+2 when attacked)', { defend: 2 }],
    [' (+1 to attack and defence rolls)', { attack: 1, defend: 1 }],
    [' (+1 attack, +2 dodge)', { attack: 1, dodge: 2 }],
  ])('is certain in the known form %s', (typed, bonuses) => {
    expect(read(`護符${typed}`)).toEqual([[{ name: '護符', bonuses }], []]);
  });

  it.each([
    '(從背後攻擊時+2)',
    '(敵人攻擊-1)',
    '(攻擊時防禦+1)',
    '(攻擊或防禦+1)',
    '(攻擊+1骰)',
    '(傷害+1)',
    '(攻擊+2，僅限夜晚)',
    '(水中，攻擊+1)',
    '(攻擊+2)(已損壞)',
    '，對野獸攻擊+2',
    ' (+1 attack vs goblins)',
  ])('is a guess in %s', (typed) => {
    expect(read(`護符${typed}`)).toMatchObject([[{ name: '護符' }], ['guessedBonus']]);
  });
});

it.each([
  ['三瓶藥水', '藥水', 3, []],
  ['兩把刀', '刀', 2, []],
  ['一把傘', '傘', 1, []],
  ['子彈六發', '子彈', 6, []],
  ['3 candles', 'candles', 3, []],
  ['arrows (20)', 'arrows', 20, []],
  ['七星刀', '七星刀', undefined, []],
  ['六發左輪', '六發左輪', undefined, ['unused']],
  ['左輪(6發)', '左輪', undefined, ['unused']],
  ['20面骰子', '20面骰子', undefined, ['unused']],
  ['兩面盾牌', '盾牌', 2, []],
  ['三面鏡', '三面鏡', undefined, ['unused']],
  ['10 foot pole', '10 foot pole', undefined, ['unused']],
  ['三件套西裝', '套西裝', 3, ['guessedQuantity']],
  ['一本正經的書', '正經的書', 1, ['guessedQuantity']],
  ['左輪38', '左輪', 38, ['guessedQuantity']],
  ['長劍(2)', '長劍', 2, ['guessedQuantity']],
  ['Colt (45)', 'Colt', 45, ['guessedQuantity']],
])('a count is certain only if it is no part of the name: %s', (typed, name, quantity, notes) => {
  expect(read(typed)).toEqual([[{ name, quantity }], notes]);
});

it.each([
  ['藥水（回復2骰）', { heals: 2 }, []],
  ['藥水：喝下後恢復一顆骰', { heals: 1 }, []],
  ['藥水 (restores two dice)', { heals: 2 }, []],
  ['藥水（回復3點體力）', { heals: 3 }, ['guessedHeals']],
  ['藥水（回復1d6）', {}, ['unused']],
  ['藥水：解除中毒、麻痺', { cures: ['poison', 'paralysis'] }, []],
  ['藥水：有機會解除石化', { cures: ['petrification'] }, ['guessedCure']],
  ['藥水：無法解除石化', {}, ['unused']],
  ['藥水：命中時造成酸蝕', { inflicts: 'acid' }, []],
  ['藥水：使敵人目盲', { inflicts: 'blindness' }, ['guessedInflicts']],
])('reads the effect of %s', (typed, effect, notes) => {
  expect(read(typed)).toEqual([[{ name: '藥水', ...effect }], notes]);
});

it('gives a remedy that is known by its name the use that a character needs', () => {
  const { items } = unwrap(parseItems('解毒草'));
  expect(items).toEqual([{ name: '解毒草', use: '解毒草', cures: ['poison'] }]);
  expect(createCharacter({ id: 'a', name: 'a', side: 'party', items })).toHaveProperty('right');
});

it.each([
  ['(長弓)祖傳的弓。', ['長弓']],
  ['(破舊的)長弓', ['長弓']],
  ['(攻擊+1)長弓', ['長弓']],
  ['拳套（攻擊+1）護具（防禦+2）', ['拳套', '護具']],
  ['長劍，很鋒利，水袋', ['長劍', '水袋']],
  ['戰利品：長劍、金幣x30\n水袋', ['長劍', '金幣', '水袋']],
  ['你們找到了長劍、水袋', ['長劍', '水袋']],
  ['You find: a sword, 3 torches', ['a sword', 'torches']],
  ['道具：\n\n鐵鎚\n\n鑿子\n\n便當', ['鐵鎚', '鑿子', '便當']],
  ['無', []],
])('names the items of %j', (text, names) => {
  expect(unwrap(parseItems(text)).items.map(({ name }) => name)).toEqual(names);
});

it('notes the fields of a card that are no items', () => {
  expect(unwrap(parseItems('長劍\n名字：甲')).notes).toMatchObject([{ code: 'unplaced', line: 2 }]);
});

it.each([
  [' ', 'emptyCard'],
  [3, 'notAText'],
  ['甲'.repeat(100_001), 'cardTooLong'],
  ['a\n'.repeat(50_000), 'cardTooManyEntries'],
  ['石頭、'.repeat(201), 'notAList'],
])('refuses bad input %#', (text, code) => {
  expect(parseItems(text).left.code).toBe(code);
});
