import { actions, GM, stateOf } from 'trpg-rules';
import { dola, dolaPhrases } from 'trpg-rules/dola';
import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';
import { narrator } from '../play.js';

const NAMES = {
  en: ['Ann', 'Bo', 'Orc', 'Imp', 'Sword', 'Potion', 'Mend', 'Bolt', 'Axe'],
  'zh-TW': ['阿明', '小美', '獸人', '小鬼', '長劍', '藥水', '治療', '火焰箭', '斧頭'],
};

/** Reads with a narrator that was given no names, and gives the command or the refusal's sentence. */
function reader(language, seat) {
  const [ann, bo, orc, imp, sword, potion, mend, bolt, axe] = NAMES[language];
  const table = play(dola, [
    {
      id: 'a',
      name: ann,
      side: 'party',
      owner: 'p',
      attributes: { dex: 60 },
      equipment: [{ id: 'sword', name: sword, slot: 'hand', attack: { damage: '1d8' } }],
      items: [{ id: 'potion', name: potion, use: { heal: '1d6' } }],
      skills: [
        { id: 'mend', name: mend, heal: '1d6' },
        { id: 'bolt', name: bolt, spell: { damage: '1d6', save: 'dex', maxTargets: 2 } },
      ],
    },
    { id: 'b', name: bo, side: 'party', owner: 'q' },
    { id: 'o', name: orc, side: 'foes', npc: true },
    { id: 'i', name: imp, side: 'foes', npc: true, drops: [{ id: 'axe', name: axe }] },
  ]);
  table.submit({ type: 'startCombat' });
  table.submit({ type: 'damage', targets: ['i'], amount: 99 });
  const [n, all] = [narrator(dolaPhrases[language]), actions(table.game, seat)];
  const parse = (text, answering?) => n.parse(text, all, { answering });
  const read = (text, answering?) => {
    const result = parse(text, answering);
    return result._tag === 'Right' ? result.right : n.failure(result.left);
  };
  return { parse, read };
}

describe.each([
  [
    'en',
    'p',
    'mayBeActor',
    ['Bo drinks a potion', 'Bo drink potion', 'Bo uses mend', 'Bo, mend', 'the orc attacks', 'the orc now casts bolt'],
  ],
  ['en', GM, 'mayBeActor', ['Bo drinks a potion', 'Bo casts mend', 'orc deal 5 damage']],
  ['en', 'p', 'anothersBelonging', ["drink Bo's potion", "attack with the orc's sword"]],
  ['en', 'p', 'unplacedWord', ['bolt the orc with Bo', 'bolt the orc for Bo', 'attack with Bo']],
  ['en', 'p', 'unclearCommand', ['throw a potion to Bo']],
  ['en', 'p', 'anothersAction', ['Bo attacks', 'I and Bo attack']],
  [
    'zh-TW',
    'p',
    'mayBeActor',
    ['小美喝藥水', '小美 使用 藥水', '小美治療', '讓小美施放治療', '獸人攻擊', '獸人施放火焰箭'],
  ],
  ['zh-TW', GM, 'mayBeActor', ['小美喝藥水', '獸人對小美造成5點傷害', '獸人造成5點傷害']],
  ['zh-TW', 'p', 'anothersBelonging', ['喝小美的藥水']],
  ['zh-TW', 'p', 'anothersAction', ['我和小美一起攻擊']],
])('in %s, from %s, a name that may be no target is refused as %s', (language, seat, code, lines) => {
  const { parse } = reader(language, seat);
  test.each(lines)('%s', (line) => expect(parse(line).left?.code).toBe(code));
});

describe('with a narrator that has no names', () => {
  const [en, zh] = [reader('en', 'p'), reader('zh-TW', 'p')];
  const by = (type, more) => ({ type, actor: 'a', ...more });

  test.each([
    ['orc attack', '獸人 攻擊', by('attack', { using: 'sword', targets: ['o'] })],
    ['orc sword attack', '獸人用長劍攻擊', by('attack', { using: 'sword', targets: ['o'] })],
    ['Bo mend', '小美 治療', by('useSkill', { skill: 'mend', targets: ['b'] })],
    ['drink a potion', '喝藥水', by('useItem', { item: 'potion' })],
    ['drop the potion', '丟掉藥水', by('discard', { item: 'potion' })],
    ['toss Bo a potion', '丟藥水給小美', by('give', { item: 'potion', target: 'b' })],
    ["take the imp's axe", '撿起小鬼的斧頭', by('pickUp', { item: 'axe', target: 'i' })],
  ])('%s, %s', (english, chinese, command) => {
    expect([en.read(english), zh.read(chinese)]).toEqual([command, command]);
  });

  test('damage takes its targets, and dice with spaces', () => {
    const damage = { type: 'damage', targets: ['o', 'b'], amount: '2d6 + 3' };
    expect(reader('en', GM).read('orc and Bo take 2d6 + 3 damage')).toEqual(damage);
    expect(reader('zh-TW', GM).read('對獸人和小美造成2d6 + 3點傷害')).toEqual(damage);
  });

  test('an id that is also an article reads back from a label', () => {
    const command = { type: 'damage', targets: ['a', 'b'], amount: 3 };
    expect(reader('en', GM).read(narrator(dolaPhrases.en).label(command))).toEqual(command);
  });

  test('a refusal has names, not ids', () => {
    expect(reader('en', 'q').read('attack the orc')).toBe('Bo may only act on their own turn.');
    expect(zh.read('準備火焰箭')).toBe('【火焰箭】已經可以使用，不需要再準備。');
  });

  test('an unknown word is quoted whole', () => {
    expect(['不要攻擊獸人', '攻擊刺客'].map((line) => zh.parse(line).left.params.word)).toEqual(['不要', '刺客']);
  });

  test('an answer may start with fillers', () => {
    const check = by('check', { attribute: 'str' });
    expect(en.read('with my STR', en.parse('roll').left)).toEqual(check);
    expect(zh.read('用力量', zh.parse('檢定').left)).toEqual(check);
  });
});

test.each(['en', 'zh-TW'])(
  "in %s, a narrator that was named from the state also reads the game's numbers",
  (language) => {
    const { game } = play(
      dola,
      ['rat-7', 'rat-9'].map((id) => ({ id, name: 'Rat', side: 'foes' })),
    );
    const [n, all] = [narrator(dolaPhrases[language]).naming(stateOf(game)), actions(game, GM)];
    const command = { type: 'damage', targets: ['rat-9'], amount: 3 };
    const labels = [n.label(command), n.naming(all).label(command)];
    expect(labels.map((label) => /Rat ?(\d)/.exec(label)[1])).toEqual(['9', '2']);
    expect(labels.map((label) => n.parse(label, all).right)).toEqual([command, command]);
  },
);
