import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../../src/index.js';
import { createCharacter, formatCard, parseCard } from '../../../../src/systems/risus/index.js';
import { CARDS } from './cards.js';

const sheetOf = (text, options) => unwrap(parseCard(text, options)).sheet;
const notesOf = (text) =>
  unwrap(parseCard(`名字：甲\n${text}`)).notes.map(({ line, code, params }) => [line, code, params]);
const fixture = (name) => CARDS.find(({ file }) => file === `${name}.txt`).text;

describe('a sheet', () => {
  it('holds every field of the form', () => {
    expect(sheetOf(fixture('sample-06'), { id: 'qin', owner: 'p1' })).toEqual({
      id: 'qin',
      name: '霧島芹',
      side: 'party',
      owner: 'p1',
      gender: '女',
      race: '半精靈',
      profession: '巡林員',
      age: '27',
      description: '話不多,走路沒有聲音。',
      background: '在北方的林場長大。',
      traits: [
        { name: '短弓', dice: 5, use: '遠距離射擊。' },
        { name: '身法', dice: 4, use: '閃避與攀爬。' },
        { name: '喚靈', dice: 4, use: '召喚林中的精靈。', tags: ['summon'] },
      ],
      pets: [{ id: 'qin-pet1', name: '栗子', traits: [{ name: '嗅覺', dice: 2, use: '追蹤氣味。' }] }],
      summons: [{ name: '苔石人', traits: ['厚皮', '重拳'].map((name) => ({ name, dice: 2 })) }],
      items: [
        { name: '短弓', use: '攻擊判定+2', bonuses: { attack: 2 } },
        { name: '提燈', use: '調查+1', bonuses: { 調查: 1 } },
        { name: '水袋' },
      ],
    });
  });

  it('leaves the budgets to createCharacter', () => {
    expect(createCharacter(sheetOf(fixture('sample-06')))).toHaveProperty('right');
    expect(createCharacter(sheetOf('【劍士9】砍人')).left.code).toBe('overCap');
  });

  it("takes the host's name only if the card has none, and notes that it has none", () => {
    expect(sheetOf('名字：甲', { name: '乙', side: 'foes' })).toMatchObject({ id: '甲', name: '甲', side: 'foes' });
    expect(unwrap(parseCard('【劍士3】', { name: '乙' }))).toMatchObject({
      sheet: { name: '乙' },
      notes: [{ code: 'noName' }],
    });
    expect(sheetOf('【劍士3】').name).toBe('?');
  });

  it('keeps the lines of prose and of a use, and base Risus’s fields', () => {
    expect(
      sheetOf('描述：\n一\n身高：170\n\n- 二\n\n特徵：\n【甲3】三\n效果：四\nHook: Vain\nLucky Shots: [] []'),
    ).toMatchObject({
      description: '一\n身高：170\n\n- 二',
      traits: [{ use: '三\n四' }],
      hook: 'Vain',
      luckyShots: 2,
    });
  });
});

it.each([
  '【劍士3】',
  '[劍士3]',
  '(劍士3)',
  '【劍士】3',
  '劍士(3)',
  '劍士（３）',
  '劍士 3d6',
  '【劍士(3)】',
  '劍士(三)',
  '《劍士 3》',
  '\x1b[1;32m【劍士3】\x1b[0m',
])('reads %s with a label and without one', (typed) => {
  for (const text of [typed, `特徵：${typed}`]) expect(sheetOf(text).traits).toEqual([{ name: '劍士', dice: 3 }]);
});

it.each([
  '【第3章】',
  '【範例1】',
  '特徵(15)',
  '等級(3)',
  'Level (3)',
  '他在【黑鷹小隊7】待過。',
  '乾糧x3\n水袋x2',
  '傷害 2d6',
  'She has brothers (2) and a dog.',
  '特徵：\n【長劍+2】\n升級後想學【火球3】。\n合計 15骰',
])('finds no trait in %j', (text) => {
  expect(sheetOf(text).traits).toEqual([]);
});

it.each([
  ['長劍+2', { attack: 2 }],
  ['圓盾＋１', { defend: 1 }],
  ['輕靴 +1', { dodge: 1 }],
  ['戒指+1', { check: 1 }],
  ['長劍+2：攻擊判定+2', { attack: 2 }],
  ['戒指（攻擊、防禦各+1）', { attack: 1, defend: 1 }],
  ['巨劍（攻擊+3，迴避-1）', { attack: 3, dodge: -1 }],
  ['聖徽：治癒判定加一。', { heal: 1 }],
  ['鐵鎚（鍛造判定+2）', { 鍛造: 2 }],
  ['ring (+1 to defence rolls)', { defend: 1 }],
  ['藥水（HP+5）', undefined],
  ['炸彈（1d6+3，1-3人）', undefined],
])('reads the bonuses of %s', (typed, bonuses) => {
  expect(sheetOf(`道具：${typed}`).items.map((item) => item.bonuses)).toEqual([bonuses]);
});

it.each([
  ['乾糧x3', 3],
  ['乾糧 ＊ ３', 3],
  ['乾糧(3)', 3],
  ['三份乾糧', 3],
  ['乾糧二十五包', 25],
  ['乾糧十份', 10],
  ['乾糧：12', 12],
  ['【乾糧】x3', 3],
  ['乾糧數份', undefined],
])('counts %s', (typed, quantity) => {
  expect(sheetOf(`道具：${typed}`).items).toEqual([{ name: '乾糧', quantity }]);
});

describe('notes', () => {
  it.each([
    ['【急救3】', 'guessedTag', { trait: '急救', tag: 'heal' }],
    ['特徵：劍士 3', 'guessedTrait', { trait: '劍士', dice: 3 }],
    ['Cook (2)', 'guessedTrait', { trait: 'Cook', dice: 2 }],
    ['特徵：Cook (2), Poet [1]', 'guessedDoublePump', { trait: 'Poet' }],
    ['道具：長劍+2', 'guessedBonus', { item: '長劍', roll: 'attack', bonus: 2 }],
    ['寵物：無（之後再養）', 'unplaced', { text: '無（之後再養）' }],
    ['道具：解毒草', 'guessedCure', { item: '解毒草', status: 'poison' }],
    ['召喚物：光之劍', 'guessedSummonedItem', { summon: '光之劍' }],
    ['Sidekick: Old Dog (2)', 'guessedName', { name: 'Old Dog' }],
    ['特徵：【跑步】', 'noDice', { trait: '跑步' }],
    ['特徵：【跑步0】', 'badDice', { trait: '跑步', max: 100 }],
    ['特徵：跑步(4/3)', 'badDice', { trait: '跑步', max: 100 }],
    ['特徵：【跑步1】【跑步2】', 'listedTwice', { name: '跑步' }],
    ['召喚物：狼、狼', 'listedTwice', { name: '狼' }],
    ['血型：A', 'unplaced', { text: '血型：A' }],
    ['道具：~~長劍~~', 'unplaced', { text: '長劍' }],
  ])('on %j is %s', (text, code, params) => {
    expect(notesOf(text)).toEqual([[2, code, params]]);
  });

  it('say when only its place makes a line an item, and keep the fields below the items', () => {
    expect(notesOf('道具：\n護符：遺物\n午餐：媽媽做的\n弱項：怕水\n備註：新手')).toEqual([
      [4, 'guessedItem', { text: '午餐：媽媽做的' }],
      [5, 'unplaced', { text: '弱項：怕水' }],
      [6, 'unplaced', { text: '備註：新手' }],
    ]);
  });

  it('say where a second card starts', () => {
    expect(notesOf('【劍士3】\n名字：乙\n【盜賊2】')).toEqual([[3, 'secondCard', {}]]);
  });

  it('are none for the blank form’s empty brackets, or for what a trait cannot do', () => {
    expect(notesOf('特徵：【詛咒3】無法治癒。【】【】\n寵物：\n──相關：【】【】')).toEqual([]);
  });
});

describe('refusals', () => {
  it.each([
    [[' \n'], 'emptyCard'],
    [[null], 'notAText'],
    [['甲'.repeat(100_001)], 'cardTooLong'],
    [[`道具：${'石頭、'.repeat(30_000)}`], 'cardTooManyEntries'],
    [['a\n'.repeat(50_000)], 'cardTooManyEntries'],
    [['甲', { sid: 'x' }], 'unknownField'],
    [[`道具：${'石頭、'.repeat(201)}`], 'notAList'],
  ])('parseCard %#', (args, code) => {
    expect(parseCard(...args).left.code).toBe(code);
  });

  it('spare a card with every trait and item that a sheet may have, also after a refusal', () => {
    const names = Array.from({ length: 200 }, (_, i) => String.fromCharCode(0x5200 + i));
    const traits = names.map((name) => `劍客${name}(4)：用劍攻擊，可以造成中毒`);
    const items = names.map((name) => `長劍${name} x2：攻擊+1，母親的遺物`);
    const card = ['特徵：', ...traits, '道具：', ...items, '背景：', '他出生在山上，後來下山。\n'.repeat(1000)].join(
      '\n',
    );
    expect(parseCard('a\n'.repeat(50_000)).left.code).toBe('cardTooManyEntries');
    expect(parseCard(card).right.sheet).toMatchObject({ traits: { length: 200 }, items: { length: 200 } });
  });

  it('formatCard', () => {
    const sheet = { id: 'a', name: 'a', side: 'party' };
    expect(formatCard({ ...sheet, traits: [{ name: 'b', dice: 0 }] }).left.path).toEqual(['traits', 0, 'dice']);
    expect(formatCard({ ...sheet, background: '<'.repeat(20_000) }).left.code).toBe('cardTooLong');
  });
});

it('writes a potion in words, and leaves out what a card does not hold', () => {
  const potion = { name: '藥水', use: '回復2骰', heals: 2 };
  const sword = { name: '火劍', stowed: true };
  const sheet = { id: '甲', name: '甲', side: 'party', traits: [], pets: [], summons: [] };
  const played = {
    ...sheet,
    statuses: [{ id: 'poison' }],
    meta: { at: 1 },
    items: [{ ...potion, meta: { at: 2 } }, sword],
  };
  const card = unwrap(formatCard(played));
  expect(card).toContain('・藥水：回復2骰\n・火劍｛收起｝');
  expect(unwrap(parseCard(card))).toEqual({ sheet: { ...sheet, items: [potion, sword] }, notes: [] });
});

it('writes the forum’s form, with braces and quotes only where they are needed', () => {
  const sheet = {
    id: 'a',
    name: '藍鈴',
    side: 'party',
    description: '愛笑。\n[url]怕黑',
    traits: [
      { name: '治癒術', dice: 6, current: 4, use: '療傷。', tags: ['heal', 'spell'] },
      { name: 'R2', dice: 2 },
      { name: '意志', dice: 1 },
    ],
    pets: [{ id: 'b', name: '無', traits: [{ name: '嗅覺', dice: 2 }] }],
    items: [
      { name: '木杖', use: '治癒+2', bonuses: { heal: 2 } },
      { name: '藥草', quantity: 3, cures: ['poison'] },
    ],
  };
  expect(unwrap(formatCard(sheet)).split('\n')).toEqual([
    '名字：藍鈴',
    '性別：',
    '種族：',
    '職業：',
    '年齡：',
    '角色描述：愛笑。',
    '⟦\\[url\\]怕黑⟧',
    '特徵：',
    '【治癒術(4/6)】療傷。｛標籤：治癒、法術｝',
    '【⟦R2⟧2】',
    '【意志1】｛｝',
    '寵物：⟦無⟧',
    '──相關：',
    '【嗅覺2】',
    '召喚物：',
    '隨身道具和物品：',
    '・木杖：治癒+2',
    '・藥草×3｛解除：中毒｝',
    '背景：',
  ]);
});
