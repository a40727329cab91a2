import { actions, GM } from 'trpg-rules';
import { dola, dolaPhrases } from 'trpg-rules/dola';
import { risus, risusPhrases } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';
import { narrator } from '../play.js';
import { reader } from './table.js';

describe('Risus', () => {
  const foe = (id, name) => ({ id, name, side: 'foes', traits: [{ name: 'Club', dice: 3 }] });
  const table = play(risus, [
    {
      id: 'ann',
      name: 'Ann',
      side: 'party',
      owner: 'p',
      traits: [
        { name: 'Archery', dice: 4 },
        { name: 'Hit and Run', dice: 2 },
      ],
    },
    { id: 'bo', name: 'Bo', side: 'party', traits: [{ name: 'Wit', dice: 2 }] },
    foe('troll', 'Troll'),
    foe('cave', 'Cave Troll'),
    foe('rat-1', 'Rat'),
    foe('rat-2', 'Rat'),
  ]);
  table.submit({ type: 'startCombat' });
  const ann = reader(risusPhrases.en, table, 'p');
  const attack = (trait, ...targets) => ({ type: 'attack', actor: 'ann', trait, targets });

  test.each([
    ['attack the cave troll with archery', attack('Archery', 'cave')],
    ['ATTACK ＴＲＯＬＬ [archery]', attack('Archery', 'troll')],
    ['with Archery, attack the Cave Troll', attack('Archery', 'cave')],
    ["I'll shoot at the troll using my archery!", attack('Archery', 'troll')],
    ['Ann uses Archery to attack Rat 2', attack('Archery', 'rat-2')],
    ['archery attack rat #1 and rat2', attack('Archery', 'rat-1', 'rat-2')],
    ['hit the troll with hit and run', attack('Hit and Run', 'troll')],
    ['roll archery (spot the trap)', { type: 'check', actor: 'ann', trait: 'Archery', label: 'spot the trap' }],
    ["I'm going to attack that troll w/ archery", attack('Archery', 'troll')],
    ['I pass', { type: 'wait', actor: 'ann' }],
    ['attack the rat with archery', 'Which target: Rat 1 or Rat 2?'],
    ['attack the troll', 'Which trait: Archery or Hit and Run?'],
    ["don't attack the troll with archery", '"don\'t" has no place in this command.'],
    ['attack the trolley with archery', '"trolley" has no place in this command.'],
    ['attack the troll unless he surrenders', '"unless he surrenders" has no place in this command.'],
    ['Bo attacks', 'You cannot act for Bo.'],
  ])('%s', (text, wanted) => expect(ann(text)).toEqual(wanted));

  test('the answer to which of two namesakes takes the place of their name', () => {
    const answering = ann.failure('attack the rat with archery');
    expect(ann('rat 2', { answering })).toEqual(attack('Archery', 'rat-2'));
  });

  test.each([
    ['Ann is poisoned', { type: 'applyStatus', target: 'ann', status: 'poison' }],
    ['the troll falls asleep for 2 rounds', { type: 'applyStatus', target: 'troll', status: 'sleep', turns: 2 }],
    ['end turn', { type: 'endTurn' }],
    ['Bo rolls Wit DC 10', { type: 'check', actor: 'bo', trait: 'Wit', difficulty: 10 }],
    ['give Ann +2 (high ground)', { type: 'addModifier', target: 'ann', value: 2, name: 'high ground' }],
    ['Ann is not poisoned', '"not" has no place in this command.'],
    ['the troll attacks Ann', 'Troll may only act on their own turn.'],
  ])('the GM: %s', (text, wanted) => expect(reader(risusPhrases.en, table)(text)).toEqual(wanted));

  test('what is no line or no list of actions is refused', () => {
    const [n, all] = [narrator(risusPhrases.en), actions(table.game, GM)];
    const codes = [
      n.parse(5, all),
      n.parse('x'.repeat(50_000), all),
      n.parse('wait', []),
      n.parse(`wait${' the'.repeat(5000)}`, all),
    ];
    expect(codes.map(({ left }) => left.code)).toEqual(['notAText', 'notAText', 'notActions', 'lineTooLong']);
  });
});

describe('Dola', () => {
  const names = {
    en: ['Ann', 'Bo', 'Orc', 'Imp', 'Sword', 'Bow', 'Potion', 'Fireball', 'Mend', 'Blast'],
    'zh-TW': ['小安', '阿波', '獸人', '小惡魔', '長劍', '短弓', '藥水', '火球術', '治療', '爆裂'],
  };
  function fight(language) {
    const [ann, bo, orc, imp, sword, bow, potion, fireball, mend, blast] = names[language];
    const table = play(dola, [
      {
        id: 'ann',
        name: ann,
        side: 'party',
        owner: 'p',
        position: [0, 0],
        mp: 10,
        attributes: { dex: 60, con: 20 },
        equipment: [{ id: 'sword', name: sword, slot: 'hand', attack: { damage: '1d8' } }],
        items: [
          { id: 'bow', name: bow, slot: 'both-hands', attack: { kind: 'ranged', damage: '1d6', range: 6 } },
          { id: 'potion', name: potion, quantity: 3, use: { heal: '1d6' } },
        ],
        skills: [
          { id: 'fire', name: fireball, mp: 3, spell: { damage: '2d6', save: 'dex', range: 6, maxTargets: 2 } },
          { id: 'blast', name: blast, spell: { damage: '1d6', save: 'dex', range: 6, radius: 1 } },
          { id: 'mend', name: mend, mp: 1, heal: '1d6' },
        ],
      },
      { id: 'bo', name: bo, side: 'party', npc: true, position: [0, 1] },
      { id: 'orc', name: orc, side: 'foes', npc: true, position: [1, 0] },
      { id: 'imp', name: imp, side: 'foes', npc: true, position: [4, 0] },
    ]);
    table.submit({ type: 'startCombat' });
    return table;
  }
  const by = (type, more?) => ({ type, actor: 'ann', ...more });
  const slash = by('attack', { using: 'sword', targets: ['orc'] });

  const player = [
    ['attack the orc', '攻擊獸人', slash],
    ['I swing my sword at the orc', '我拿長劍砍獸人', slash],
    ['attack', '攻擊', slash],
    [
      'cast fireball at the orc and the imp',
      '對獸人和小惡魔施放火球術',
      by('useSkill', { skill: 'fire', targets: ['orc', 'imp'] }),
    ],
    ['fireball imp', '用火球術攻擊小惡魔', by('useSkill', { skill: 'fire', targets: ['imp'] })],
    ['blast the imp', '對小惡魔施放爆裂', by('useSkill', { skill: 'blast', at: [4, 0] })],
    ['cast blast at 3,1', '爆裂 3 1', by('useSkill', { skill: 'blast', at: [3, 1] })],
    ['hit the orc with my fists', '空手打獸人', by('attack', { unarmed: true, targets: ['orc'] })],
    ['mend Bo', '治療 阿波', by('useSkill', { skill: 'mend', targets: ['bo'] })],
    ['drink a potion', '喝一瓶藥水', by('useItem', { item: 'potion' })],
    ['use potion on Bo', '餵阿波喝藥水', by('useItem', { item: 'potion', target: 'bo' })],
    ['give Bo 2 potions', '給阿波兩瓶藥水', by('give', { item: 'potion', target: 'bo', quantity: 2 })],
    ['move to -1, 0', '移動到（－１，０）', by('move', { to: [-1, 0] })],
    ['switch to my bow', '換上短弓', by('equip', { hands: ['bow'] })],
    ['put away the sword', '收起長劍', by('equip', { remove: ['sword'] })],
    ['roll strength', '力量檢定', by('check', { attribute: 'str' })],
    ['DEX check', 'dex 檢定', by('check', { attribute: 'dex' })],
    [
      'improvise kick the table over',
      '其他行動：kick the table over',
      by('improvise', { description: 'kick the table over' }),
    ],
    ['end my turn', '結束回合', by('endTurn')],
  ];
  const gm = [
    ['next', '結束回合', { type: 'endTurn' }],
    ['Bo takes 2d6+1 damage', '阿波受到2d6+1傷害', { type: 'damage', targets: ['bo'], amount: '2d6+1' }],
    [
      'ask Ann and Bo for a dex check dc 12',
      '要求小安和阿波做敏捷檢定 難度12',
      { type: 'requestCheck', who: ['ann', 'bo'], attribute: 'dex', difficulty: 12 },
    ],
    ['orc hp -3', '獸人HP-3', { type: 'adjust', target: 'orc', hp: -3 }],
    ['put the imp at 5 5', '把小惡魔放到5,5', { type: 'adjust', target: 'imp', position: [5, 5] }],
    ['Ann attacks the orc with advantage', '小安攻擊獸人，優勢', { ...slash, advantage: true }],
    [
      'Bo makes a WIS check, DC 12',
      '阿波感知檢定 目標值12',
      { type: 'check', actor: 'bo', attribute: 'wis', difficulty: 12 },
    ],
  ];

  describe.each(['en', 'zh-TW'])('in %s', (language) => {
    const table = fight(language);
    const inLanguage = (rows) => rows.map(([en, zh, command]) => [language === 'en' ? en : zh, command]);
    test.each(inLanguage(player))('%s', (text, command) => {
      expect(reader(dolaPhrases[language], table, 'p')(text)).toEqual(command);
    });
    test.each(inLanguage(gm))('the GM: %s', (text, command) => {
      expect(reader(dolaPhrases[language], table)(text)).toEqual(command);
    });
  });

  test.each([
    ['attack the imp', 'Imp cannot be the target now; choose Bo or Orc.'],
    ['shoot the imp with my bow', '"Bow" is not equipped.'],
    ['cast fireball', 'Which target: Orc or Imp?'],
    ['fireball orc, imp and Bo', 'Too many are named as the target; the most is 2.'],
    ['move to 30 30', 'The cell (30, 30) cannot be chosen now.'],
    ['move', 'Give the destination too.'],
    ['give Bo 9 potions', 'The quantity must be from 1 to 3.'],
    ['attack the orc with advantage', 'You cannot set the advantage now.'],
  ])('%s is refused', (text, sentence) => expect(reader(dolaPhrases.en, fight('en'), 'p')(text)).toBe(sentence));
});
