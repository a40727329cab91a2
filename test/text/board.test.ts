import { gmView, loadGame, prompts, saveGame, summarize, unwrap, viewFor } from 'trpg-rules';
import { risus, risusPhrases } from 'trpg-rules/risus';
import { expect, test } from 'vitest';
import { play } from '../support/play.js';
import { FORMATS, narrator } from './play.js';

const traits = [{ name: 'Bite', dice: 3 }];
const rat = (id) => ({ id, name: 'Rat', side: 'foes', traits });
const en = narrator(risusPhrases.en);

function fight() {
  const table = play(risus, [
    { id: 'ann', name: 'Ann', side: 'party', owner: 'p', traits: [{ name: 'Sword', dice: 4, current: 3 }] },
    rat('x'),
    rat('y'),
    { id: 'spy', name: 'Spy', side: 'foes', hidden: true, traits },
  ]);
  table.submit({ type: 'startCombat', first: 'foes' });
  return table;
}

test('a board has the round, what the seat knows of each actor, and whom the game is waiting for', () => {
  const table = fight();
  table.submit({ type: 'applyStatus', target: 'x', status: 'blindness' });
  table.submit({ type: 'adjust', target: 'y', dice: { Bite: -3 } });
  expect(en.board(viewFor(table.game, 'p')).split('\n')).toEqual([
    'Round 1',
    'The party:',
    '• Ann: Sword 3/4',
    'The enemy:',
    '• Rat 1: Blindness',
    '• Rat 2: defeated',
    'Waiting for Rat 1 to act.',
  ]);
  expect(en.board(summarize(table.game))).toMatch(/• Spy: Bite 3\/3$/);
  expect(en.board(undefined)).toBe('(no phrase for undefined)');
});

test.each(FORMATS)('a board in %s keeps to the limit, and its names stay text', (format) => {
  const name = '<b>[b]**@everyone';
  const actors = Array.from({ length: 200 }, (_, i) => ({ id: `a${i}`, name, side: `side ${i % 3}`, traits }));
  const board = narrator(risusPhrases.en, { format, limit: 2000 }).board(gmView(play(risus, actors).game));
  expect(board.length).toBeLessThanOrEqual(2000);
  expect(board).toMatch(/lines left out/);
  expect(board.includes(name)).toBe(format === 'plain');
});

test('a prompt names the attacker and the answers, once', () => {
  const table = fight();
  for (const actor of ['x', 'spy']) table.submit({ type: 'attack', actor, trait: 'Bite', targets: ['ann'] });
  const said = (seat, language = 'en') => {
    const open = prompts(table.game, seat);
    return narrator(risusPhrases[language])
      .naming(viewFor(table.game, seat))
      .prompts([...open, ...open])
      .split('\n');
  };
  expect(said('p')).toEqual([
    "Waiting for Ann to respond to Rat 1's attack: defend, dodge or counterattack.",
    'Waiting for Ann to respond to an attack: defend, dodge or counterattack.',
  ]);
  expect(said('p', 'zh-TW')[0]).toBe('等待Ann應對Rat1號的攻擊：防禦、迴避、反擊。');
  expect(said('spectator')[0]).toBe("Waiting for Ann to respond to Rat 1's attack.");
});

test('a menu has a title for each command, and a word for each response', () => {
  const zh = narrator(risusPhrases['zh-TW']);
  const words = (n) => [
    n.name('command', 'attack'),
    n.name('command', 'useItem'),
    n.name('response', 'dodge'),
    n.name('trait', 'Bite'),
  ];
  expect([words(en), words(zh)]).toEqual([
    ['Attack', 'Use an item', 'dodge', 'Bite'],
    ['攻擊', '使用道具', '迴避', 'Bite'],
  ]);
});

test('namesakes keep their numbers after one leaves, and after a restart', () => {
  const table = fight();
  table.submit({ type: 'leave', target: 'x' });
  const reopened = unwrap(loadGame(risus, saveGame(table.game)));
  for (const game of [table.game, reopened]) expect(en.naming(viewFor(game, 'p')).name('actor', 'y')).toBe('Rat 2');
});

test.each([':)', ';-P', ':lol:', '8)', 'B-)', '^_^', 'o_O', '<3', 'xD', '=)', '(y)', ':-('])(
  '%s in BBCode is no smiley',
  (name) => {
    const text = narrator(risusPhrases.en, { format: 'bbcode' })
      .naming([{ id: 'a', name }])
      .event({ type: 'joined', actor: 'a' });
    expect(text).not.toContain(name);
    expect(text.replaceAll('\u200B', '')).toBe(`${name} enters the scene.`);
  },
);
