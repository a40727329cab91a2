import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../../src/index.js';
import { createCharacter, parseCard } from '../../../../src/systems/risus/index.js';
import { CARDS } from './cards.js';

const read = (text) => unwrap(parseCard(`名字：甲\n${text}`));
const doubts = ({ notes }) =>
  notes
    .filter(({ code }) => code !== 'guessedTag')
    .map(({ code, params }) => [code, ...Object.values(params)].join(' '));

describe('a tidy card has no notes but for guessed tags', () => {
  it.each(['sample-01', 'sample-06', 'sample-27', 'sample-29', 'simplified-form'])('%s', (name) => {
    const { text } = CARDS.find(({ file }) => file === `${name}.txt`);
    expect(doubts(unwrap(parseCard(text.replace(/回覆[^]*/, ''))))).toEqual([]);
  });

  it.each([
    `年齡：23\n角色描述：身高182公分。\n特徵：\n【劍術5】揮劍（近戰）。\n【毒針4】命中時使目標中毒。
道具：\n長劍：祖傳的劍，攻擊+2\n軟甲（受到攻擊時+1）、七星刀、解毒丸x3（解除中毒）、紅藥水兩瓶（回復2骰）\n背景：10年前離家。`,
    '特徵：\n修車(5)\n什麼車都修得好。',
    '角色特徵骰子(12):\n獵人(4)追蹤野獸。\n廚師(3)會煮飯。\n道具(+3):\n(長弓)祖傳的弓。(火把)照明。',
    `Age: 34\nClichés (10 dice):\nReporter (4): asks rude questions.\nBoxer (3) - throws a left hook
Gear: shield (+1 when attacked), 3 torches, two knives, potion (restores 2 dice)`,
  ])('and makes a character: %j', (text) => {
    expect(doubts(read(text))).toEqual([]);
    expect(createCharacter(read(text).sheet)).toHaveProperty('right');
  });
});

it.each([
  ['特徵：【劍術4】以長劍攻擊【輕功】閃避【體魄2】耐打', 'noDice 輕功'],
  ['特徵：(劍術4)揮劍(輕功)閃避', 'unused (輕功)'],
  ['特徵：「劍術4」揮劍「輕功」閃避', 'unused 「輕功」'],
  ['特徵：【劍術4】揮劍 輕功 閃避', 'unused 輕功'],
  ['特徵：\n劍術(4)：揮劍\n輕功：閃避', 'unused 輕功：'],
  ['特徵：劍術(4)、輕功、體魄(2)', 'guessedUse 劍術 輕功'],
  ['特徵：劍術(4)揮劍。輕功。體魄(2)', 'guessedUse 劍術 輕功'],
  ['特徵：\n【劍術4】\n揮劍\n輕功', 'guessedUse 劍術 輕功'],
  ['Traits:\n- Thief (3)\n- Gossip', 'guessedUse Thief Gossip'],
  ['Traits: Pilot (4), Thief (3), cook', 'guessedUse Thief cook'],
  ['Traits: Pilot (4), Thief, Cook (2)', 'guessedTrait Thief, Cook 2'],
  ['Traits: Thief (3), Cook 2', 'guessedTrait Cook 2'],
  ['Traits: Thief (3) picks locks, Cook (2) bakes bread', 'guessedTrait Cook 2'],
  ['特徵：【劍士3】揮劍。弓術(2)', 'guessedTrait 弓術 2'],
  ['Traits: Hacker (4), driver', 'guessedUse Hacker driver'],
  ['特徵：【狂化4】攻擊後陷入耗竭', 'unused 耗竭'],
  ['道具：長劍【火焰】', 'unused 【火焰】'],
  ['特徵：【狂暴4】攻擊+2', 'unused +2'],
  ['特徵：【連擊4】攻擊三次', 'unused 三次'],
  ['特徵：【石化凝視4】', 'unused 石化'],
  ['特徵：【毒牙3】有時會使目標中毒', 'guessedInflicts 毒牙 poison'],
  ['背景：其實還會弓術3。', 'unused 3'],
  ['年齡：27 劍士(3)', 'unused 3'],
  ['寵物：一隻叫阿毛的熊', 'guessedName 一隻叫阿毛的熊'],
  ['道具：六發左輪', 'unused 六發'],
  ['道具：藥水（HP+5）', 'unused +5'],
  ['道具：長劍：遺物、盾牌', 'unused 盾牌'],
  ['道具：長劍、盾牌：攻擊+1、防禦+1', 'guessedItem 盾牌'],
  ['道具：詛咒之劍（使用者會中毒）', 'unused 中毒'],
])('notes %j', (text, note) => {
  expect(doubts(read(text))).toEqual([note]);
});

const FREE_TEXT = /^(?:id|name|use|description|background|gender|race|profession|hook|tale|tags|message)$/;

/** All that a reading does or notes, without the text that it only keeps. */
function effectsOf({ sheet, notes }) {
  const noted = notes.filter(({ code }) => code !== 'guessedTag').map(({ params }) => Object.values(params));
  return JSON.stringify([sheet, noted], (key, value) => (FREE_TEXT.test(key) ? undefined : value));
}

it('uses or notes a number, a sign, a bracketed name or a status, wherever on a card it is typed', () => {
  const cards = CARDS.filter(({ text }) => !/\[\w+=/.test(text));
  const twins = fc.constantFrom(
    ['鱻 77；', '鱻 55；'],
    ['+77；', '+55；'],
    ['鱻(77)', '鱻(55)'],
    ['鱻【犇】鱻', '鱻【猋】鱻'],
    ['石化', '麻痺'],
  );
  fc.assert(
    fc.property(fc.constantFrom(...cards), fc.nat(), twins, ({ text }, at, pair) => {
      const typed = pair.map((words) => [...text].toSpliced(at % text.length, 0, words).join(''));
      const [one, other] = typed.map((card) => unwrap(parseCard(card)));
      fc.pre(!one.notes.some(({ code }) => code === 'secondCard'));
      // If it were only kept as text, its twin would give the same effects.
      expect(effectsOf(one), typed[0]).not.toBe(effectsOf(other));
    }),
    { numRuns: 3 * Number(process.env.RUNS ?? 100) },
  );
});

it.each([
  ['【治癒4】以禱告療傷', ['heal', 'spell']],
  ['【牧師4】祈禱來治療同伴', ['heal', 'spell']],
  ['【巫女3】驅邪、治癒', ['heal', 'spell']],
  ['【急救3】用繃帶治癒傷口', ['heal']],
  ['【冰錐3】冰系攻擊魔法', ['spell']],
  ['【鐵壁3】能抵抗魔法', undefined],
  ['【戲法3】這不是魔法', undefined],
  ['Cleric (4): heals by prayer', ['heal', 'spell']],
  ['Icicle (3): an attack spell', ['spell']],
])('tags %s', (typed, tags) => {
  expect(read(`特徵：${typed}`).sheet.traits[0].tags).toEqual(tags);
});
