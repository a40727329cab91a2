import { stateOf, unwrap, viewFor } from 'trpg-rules';
import { diceOf, rollFaces } from 'trpg-rules/dice';
import { dola, dolaPhrases } from 'trpg-rules/dola';
import { parseCard, risus, risusPhrases } from 'trpg-rules/risus';
import { createNarrator, diceString, languages } from 'trpg-rules/text';
import { describe, expect, test } from 'vitest';
import { play } from '../support/play.js';
import { narrator } from './play.js';

const [en, zh] = [narrator(risusPhrases.en), narrator(risusPhrases['zh-TW'])];
const foe = (id, name, more?) => ({ id, name, side: 'foes', traits: [{ name: '爪', dice: 2 }], ...more });

describe('a roll is explained', () => {
  const traits = [
    { name: '劍術', dice: 4 },
    { name: '治癒', dice: 3, tags: ['heal'] },
  ];
  const items = [{ name: '長劍', bonuses: { attack: 1, heal: 1 } }];
  const actors = [{ id: 'a', name: '劍士', side: 'party', traits, items }, foe('b', '狼'), foe('c', '熊')];
  const first = (command, faces, rules?) => {
    const table = play(risus, actors, rules);
    table.do({ type: 'startCombat' });
    const [event] = table.do({ actor: 'a', ...command }, ...faces);
    return [zh, en].map((n) => n.naming(actors).event(event));
  };

  test('with each modifier and its source', () => {
    expect(first({ type: 'attack', trait: '劍術', targets: ['b', 'c'] }, [6, 6, 2, 3])).toEqual([
      '劍士以【劍術】攻擊狼、熊：4d6［6、6、2、3］＋1（長劍）－2（兩個目標）＝16，大成功。',
      '劍士 attacks 狼 and 熊 with 劍術: 4d6 [6, 6, 2, 3] + 1 (長劍) − 2 (2 targets) = 16, critical.',
    ]);
  });

  test('with what a bonus made of counted dice', () => {
    expect(first({ type: 'heal', trait: '治癒', target: 'a' }, [1, 3, 5])).toEqual([
      '劍士以【治癒】治療自己：3d6［1、3、5］＋1（長劍）→［1、4、5］，2枚成功。',
      '劍士 heals themselves with 治癒: 3d6 [1, 3, 5] + 1 (長劍) → [1, 4, 5], 2 successes.',
    ]);
  });

  test('with a "but" when it comes out against its luck', () => {
    expect(first({ type: 'check', trait: '劍術', difficulty: 10 }, [1, 1, 5, 5])).toEqual([
      '劍士以【劍術】進行檢定（難度10）：4d6［1、1、5、5］＝12，大失敗，但檢定成功。',
      '劍士 makes a check with 劍術 against difficulty 10: 4d6 [1, 1, 5, 5] = 12, fumble, but still a success.',
    ]);
  });

  test('with the face that a house rule keeps', () => {
    expect(first({ type: 'check' }, [5, 2], { noTrait: 'lower' })[0]).toBe('劍士進行檢定：2d6［5、2］取2＝2。');
  });
});

describe('dice notation', () => {
  const told = (language, notation, faces) => {
    const result = unwrap(rollFaces(notation, faces));
    return narrator(languages[language]).roll(result, unwrap(diceOf(result)));
  };

  test.each([
    ['4d6kh3', [6, 5, 1, 3], '4d6kh3 [6, 5, (1), 3] = 14'],
    ['2d6!', [6, 2, 3], '2d6! [6!, 2, 3] = 11'],
    ['3d10cs>=8 ', [8, 2, 9], '3d10cs>=8 [8✓, 2, 9✓] = 2'],
    ['1d20+5>=15 climb the wall ', [9], 'climb the wall: 1d20+5>=15 [9] = 14, failure'],
    ['2d6min3', [1, 4], '2d6min3 [1→3, 4] = 7'],
    ['2+3', [], '2+3 = 5'],
  ])('%s', (notation, faces, text) => {
    expect(told('en', notation, faces)).toBe(text);
  });

  test('in Chinese, and without its dice', () => {
    const result = unwrap(rollFaces('1d20+5>=15 攀爬', [12]));
    expect(zh.roll(result)).toBe('攀爬：1d20+5>=15［12］＝17，成功');
  });
});

describe('names', () => {
  const named = (actors) => actors.map(({ id }) => en.naming(actors).name('actor', id));

  test('namesakes are numbered by their ids, or else get the id', () => {
    expect(named([foe('rat', 'Rat'), foe('rat-2', 'Rat')])).toEqual(['Rat 1', 'Rat 2']);
    expect(named([foe('big', 'Rat'), foe('small', 'Rat')])).toEqual(['Rat (big)', 'Rat (small)']);
  });

  test('a hidden namesake changes nothing for the one in sight', () => {
    expect(named([foe('rat-1', 'Rat', { hidden: true }), foe('rat-2', 'Rat')])).toEqual(['Rat 1', 'Rat']);
  });

  test('they add up, and the narrator that was asked stays as it was', () => {
    const first = en.naming([foe('a', 'Ann')]);
    const second = first.naming({ type: 'join', sheet: foe('b', 'Bo') });
    expect([second.name('actor', 'a'), second.name('actor', 'b'), first.name('actor', 'b')]).toEqual([
      'Ann',
      'Bo',
      'b',
    ]);
  });

  test("two actors' items may share an id, and a seat's view names only what it shows", () => {
    const armed = (id, side, name) => ({ id, name: id, side, owner: id, items: [{ id: 'sword', name }] });
    const { game } = play(dola, [armed('a', 'party', 'Sting'), armed('b', 'foes', 'Biter')]);
    const swords = (source) =>
      ['a', 'b'].map((id) => narrator(dolaPhrases.en).naming(source).name('item', 'sword', id));
    expect(swords(stateOf(game))).toEqual(['Sting', 'Biter']);
    expect(swords(viewFor(game, 'a'))).not.toContain('Biter');
  });

  test("statuses, sides and resources have the rules' words, unless the GM gave a name", () => {
    const words = [zh.name('status', 'burning'), zh.name('side', 'party'), zh.name('resource', 'life')];
    expect(words).toEqual(['附焰', '己方', '生命值']);
    const status = { id: 'poison', name: '蛇毒', effects: [] };
    expect(zh.naming({ type: 'defineStatus', status }).name('status', 'poison')).toBe('蛇毒');
    expect(zh.name('status', 'constructor')).toBe('constructor');
  });
});

test('labels and prompts', () => {
  const command = { type: 'respond', actor: 'a', with: 'dodge', trait: '身法' };
  const n = zh.naming([foe('a', '弓箭手')]);
  expect([n.label(command), n.label(command, { actor: true })]).toEqual(['以【身法】迴避', '弓箭手：以【身法】迴避']);
  expect(n.prompt({ kind: 'roll', actor: 'a', dice: '3d6', purpose: 'dodge' })).toBe('等待弓箭手擲3d6（迴避）。');
});

test("a card's notes are worded like failures", () => {
  const { notes } = unwrap(parseCard('名字：牧師\n特徵：【治癒3】'));
  expect(notes.map((note) => zh.failure(note))).toContain('已將【治癒】視為治癒相關的特徵（第2行）。');
});

test('a host can reword a phrase, and need not escape it', () => {
  const events = { ...risusPhrases.en.events, waited: (e, t) => `<${t.actor(e.actor)}> ${t.strong('naps')}` };
  const n = narrator({ ...risusPhrases.en, events }, { format: 'html' });
  expect(n.event({ type: 'waited', actor: 'a' })).toBe('&lt;a&gt; <strong>naps</strong>');
});

describe('bad input', () => {
  test.each([
    [risusPhrases.en, { format: 'md' }, 'notOneOf'],
    [risusPhrases.en, { limit: 0 }, 'notAnInteger'],
    [risusPhrases.en, { maxLength: 9 }, 'unknownField'],
    [risusPhrases, {}, 'missing'],
    [undefined, {}, 'missing'],
  ])('is refused (%#)', (phrases, options, code) => {
    expect(createNarrator(phrases, options).left.code).toBe(code);
  });

  test('an event that cannot be told does not stop the rest', () => {
    const events = [{ type: 'constructor' }, null, { type: 'checked' }, { type: 'waited', actor: 'a' }];
    expect(en.events(events).split('\n')).toEqual([
      '(no phrase for constructor)',
      '(no phrase for null)',
      '(no phrase for checked)',
      'a waits.',
    ]);
  });
});

describe('the string for 3D dice', () => {
  const rolled = (dice, ...faces) => ({ type: 'damageRolled', dice, faces });

  test('groups dice by size, with the faces in that order', () => {
    expect(diceString(rolled('1d6+1d20+1d6', 2, 17, 5))).toBe('2d6+1d20@2,5,17');
    expect(diceString([rolled('1d20', 17), { type: 'hit' }, rolled('2d6', 2, 5)])).toBe('2d6+1d20@2,5,17');
    expect([7, 70, 57, 100].map((face) => diceString(rolled('1d100', face)))).toEqual([
      '1d100+1d10@100,7',
      '1d100+1d10@70,10',
      '1d100+1d10@50,7',
      '1d100+1d10@100,10',
    ]);
    expect(diceString(rolled('1d10+1d7+2d100', 3, 5, 42, 9))).toBe('2d100+3d10@40,100,3,2,9');
    expect(diceString(rolled('1d7', 5))).toBe(null);
    expect(diceString(unwrap(diceOf(unwrap(rollFaces('1d8!+2dF', [8, 3, -1, 0])))))).toBe('2df+2d8@-1,0,8,3');
  });

  test('shows physical dice once', () => {
    const physical = { ...rolled('1d6', 4), type: 'physicalRoll' };
    expect([diceString(physical), diceString([physical, rolled('1d6', 4)])]).toEqual(['1d6@4', '1d6@4']);
  });

  test('is null without dice', () => {
    const sources = [rolled(''), { type: 'rollRequested', dice: '2d6' }, [], null];
    expect(sources.map((source) => diceString(source))).toEqual([null, null, null, null]);
  });
});
