import { createGame, fromReplay, GM, historyOf, prompts, submit, unwrap } from 'trpg-rules';
import { advise, chanceToHit, odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { exampleSetup } from '../support/examples.js';
import { after, labelOf, openTable, sampleGame } from './table.js';

const start = { type: 'startCombat' };
const lastCommand = async (table) =>
  historyOf(unwrap(fromReplay([risus, dola], await table.exported()))).at(-1).command;
const labels = async (table) => (await table.commands()).locator('.label').allInnerTexts();

/** A Dola fight in which it is this actor's turn. */
function turnOf(id, game = sampleGame(dola)) {
  game = after(game, start);
  while (!prompts(game).some(({ actor }) => actor === id)) game = after(game, { type: 'endTurn' });
  return game;
}

describe('targets', () => {
  test('a Risus attack takes any set of them, with its odds', async () => {
    const table = await openTable(after(sampleGame(risus), start));
    await table.viewAs('player-1');
    await table.fill('attack', '獸人戰士', '毒蛛', '薩滿', '毒蛛', '硬撐');
    expect(await table.text('.form .command')).toMatch(/≈\d+%/);
    await table.play();
    await table.viewAs('');
    expect(await lastCommand(table)).toEqual({
      type: 'attack',
      actor: 'swordsman',
      trait: '硬撐',
      targets: ['brute', 'shaman'],
    });
  });

  test('a Dola spell takes as many as it may, from the form or from the map', async () => {
    const spell = { id: 'bolt', name: 'Bolt', mp: 3, spell: { damage: '1d6', maxTargets: 2 } };
    const foes = ['A', 'B', 'C'].map((id, y) => ({ id, name: id, side: 'foes', position: [3, y] }));
    const actors = [{ id: 'mage', name: 'Mage', side: 'party', position: [0, 0], skills: [spell] }, ...foes];
    const table = await openTable(turnOf('mage', sampleGame(dola, { actors })));
    await table.fill('useSkill', 'B', 'A');
    await table.click(table.page.getByRole('img', { name: 'C at 3, 2' }));
    await table.play();
    expect(await lastCommand(table)).toEqual({ type: 'useSkill', actor: 'mage', skill: 'bolt', targets: ['A', 'C'] });
  });
});

describe('checks', () => {
  test('the GM rolls one against a difficulty, and sees its odds first', async () => {
    const table = await openTable(sampleGame(dola));
    await table.fill('check', 'DEX');
    await table.page.getByLabel('Difficulty').fill('22');
    await table.page.getByLabel('Label').fill('jump');
    expect(await table.text('.form .command strong')).toBe('50%');
    await table.play();
    expect(await lastCommand(table)).toEqual({
      type: 'check',
      actor: 'knight',
      attribute: 'dex',
      difficulty: 22,
      label: 'jump',
    });
  });

  test.each([
    ['Risus', risus, '弓箭手', 'player-2', [], ['Make a check “listen” with 弓術', 'Make a check “listen” with 身法']],
    ['Dola', dola, '白翎', 'p2', ['WIS'], ['Make a WIS check “listen”']],
  ])(
    'the GM asks for one in %s, and the player answers with a click',
    async (_, system, name, seat, picks, answers) => {
      const table = await openTable(sampleGame(system));
      await table.fill('requestCheck', name, ...picks);
      expect(await table.text('.form .command')).toBe('Choose the difficulty');
      await table.page.getByLabel('Difficulty').fill('17');
      await table.page.getByLabel('Label').fill('listen');
      await table.play();
      await table.viewAs(seat);
      expect(await labels(table)).toEqual(answers);
      expect(await table.text('.centre')).not.toMatch(/17|%/);
      await table.click((await table.commands()).first());
      expect(await table.text('.log')).toMatch(/success|failure/);
      expect(await table.text('.banner p')).toBe('');
    },
  );
});

describe('the map', () => {
  const dungeon = unwrap(createGame(dola, exampleSetup('dola-dungeon')));

  test('an area shows its cells, stops at walls, and warns of the allies in it', async () => {
    const open = after(dungeon, { type: 'setTerrain', kind: 'open', cells: [[4, 1]] });
    const table = await openTable(turnOf('mage', open));
    await table.fill('useSkill', 'Cell 5, 1');
    expect(await table.page.locator('.area').count()).toBe(7);
    expect(await table.text('.form .command')).toMatch(/4 MP\s+100%\s+[\d.]+ dmg$/);
    await table.click('Cell 4, 1');
    expect(await table.text('.form .warning')).toBe('hits 鐵嵐');
    await table.click('Cell 6, 1');
    await table.play();
    expect(await lastCommand(table)).toEqual({ type: 'useSkill', actor: 'mage', skill: 'fireball', at: [6, 1] });
  });

  test('the GM draws a wall with a drag and a click, and players see it', async () => {
    const table = await openTable(sampleGame(dola));
    await table.fill('setTerrain');
    await table.button('Cell 3, 0').hover();
    await table.page.mouse.down();
    for (const name of ['Cell 3, 1', 'Cell 3, 2']) await table.button(name).hover();
    await table.page.mouse.up();
    await table.click('Cell 3, 4');
    await table.play();
    const cells = [0, 1, 2, 4].map((y) => [3, y]);
    expect(await lastCommand(table)).toEqual({ type: 'setTerrain', kind: 'wall', cells });
    await table.viewAs('p1');
    expect(await table.page.locator('.wall').count()).toBe(4);
    expect(await table.text('.menu')).not.toContain('terrain');
  });
});

test('the GM brings the same pasted foe in twice, once hidden', async () => {
  const table = await openTable(after(sampleGame(risus), start));
  await table.fill('join');
  await table.page.getByLabel('Paste a').fill('Name: Goblin\nClichés: Thief (3)');
  await table.play();
  await table.fill('join');
  await table.page.getByLabel('Starts hidden').check();
  await table.play();
  const goblins = async () => Object.keys(await table.meters()).filter((name) => name.startsWith('Goblin'));
  expect(await goblins()).toHaveLength(2);
  await table.viewAs('player-1');
  expect(await goblins()).toEqual(['Goblin']);
  expect(await table.card('Goblin').innerText()).toContain('Numbers unknown');

  await table.viewAs('');
  await table.page.getByLabel('What players see of Goblin').last().selectOption('Seen');
  await table.click('中文');
  expect((await table.page.locator('.card .avatar').allInnerTexts()).slice(-2)).toEqual(['G1', 'G2']);
});

test('a hint is the advice of the library, and a player gets one from guesses', async () => {
  const game = after(sampleGame(risus), start);
  const table = await openTable(game);
  const hints = table.page.getByRole('group', { name: 'Hint' }).getByRole('button');
  await table.viewAs('player-1');
  await table.click('Hint');
  expect(await hints.first().innerText()).toMatch(/≈.+%\s+to win the fight/);

  await table.viewAs('');
  await table.click('Hint');
  const [{ command }] = unwrap(advise(game, { actor: 'swordsman', seed: 'hint', seat: GM }));
  expect(await hints.first().locator('.label').innerText()).toBe(labelOf(game, command));
  await table.click(hints.first());
  await table.expectGame(after(game, command));
});

test('a typed command is played, asks what it leaves open, and is explained if it is wrong', async () => {
  const table = await openTable(after(sampleGame(risus), start));
  await table.viewAs('player-2');
  await table.type('dance');
  expect(await table.text('.question')).toBe('This names no command.');
  expect(await table.page.getByLabel('Typed command').inputValue()).toBe('dance');
  await table.type('attack');
  await table.click(table.page.locator('.question').getByRole('button', { name: /毒蛛|弓術/ }));
  await table.type((await table.text('.question')).includes('毒蛛') ? '毒蛛' : '弓術');
  await table.viewAs('');
  expect(await lastCommand(table)).toEqual({ type: 'attack', actor: 'archer', trait: '弓術', targets: ['spider'] });
});

test('the odds of help take the helped actor to give the response that is helped', async () => {
  const attack = { type: 'attack', actor: 'chief', trait: '巨斧', targets: ['archer'] };
  const ready = after(sampleGame(risus), { ...start, first: 'foes' });
  const game = unwrap(submit(ready, attack, { faces: [5, 4, 3, 3, 2] })).game;
  const table = await openTable(game);
  await table.click('劍士');
  for (const response of ['dodge', 'defend']) {
    const help = { type: 'help', actor: 'swordsman', target: 'archer', with: response, trait: '劍術' };
    const avoid =
      1 - chanceToHit(unwrap(odds(game, [help, { type: 'respond', actor: 'archer', with: response, trait: '弓術' }])));
    const button = (await table.commands()).filter({ hasText: labelOf(game, help) });
    expect(await button.locator('strong').innerText()).toBe(`${Math.round(100 * avoid)}%`);
  }
});

test('buttons show costs, and cards show bonuses, preparation and turns left', async () => {
  const woe = { id: 'woe', name: 'Homesick', effects: [] };
  const ring = { id: 'ring', name: 'Ring', bonuses: { int: 2 } };
  const mage = after(sampleGame(dola), { type: 'grantItem', target: 'mage', item: ring });
  const table = await openTable(
    after(turnOf('mage', mage), { type: 'applyStatus', target: 'chief', status: woe, turns: 3 }),
  );
  await table.type('霜墨 move to 2, 1');
  expect(await table.text('.refused')).toMatch(/^冰雹術 .*preparation/);
  expect(await (await table.commands()).filter({ hasText: '火花' }).first().innerText()).toContain('1 MP');
  await table.click((await table.commands()).filter({ hasText: 'Prepare 冰雹術' }));
  expect(await table.card('霜墨').innerText()).toMatch(/Preparing 冰雹術 1\/1[^]*Ring INT \+2/);
  expect(await table.card('山寨大王').innerText()).toContain('Homesick · 3 turns left');

  await table.load(after(sampleGame(risus), { type: 'applyStatus', target: 'archer', status: 'blindness', turns: 2 }));
  expect(await table.card('弓箭手').innerText()).toMatch(
    /Blindness · 2 turns left\s+輕靴 dodge \+2\s+解毒草 ×2 cures Poison/,
  );
});

test('nothing pointless is offered', async () => {
  const beside = after(
    sampleGame(dola),
    ...[
      ['wolf-1', [2, 1]],
      ['wolf-2', [2, 2]],
    ].map(([target, position]) => ({ type: 'adjust', target, position })),
  );
  const table = await openTable(turnOf('wolf-1', beside));
  expect(await labels(table)).toEqual(['Attack 鐵嵐 with 利齒', 'Attack 青禾 with 利齒']);
  expect(await table.text('.menu')).not.toMatch(/Give|Discard|equipment|Call off/);

  const game = turnOf('priest', after(sampleGame(dola), { type: 'adjust', target: 'ranger', hp: -5 }));
  await table.load(game);
  expect(await labels(table)).toEqual(['Use 回春 on 白翎']);
});

test.each([risus, dola])('every form of $id has words for all that it shows, in Chinese too', async (system) => {
  const table = await openTable(sampleGame(system));
  await table.click('中文');
  for (const name of await table.page.locator('.forms button').allInnerTexts()) {
    await table.click(name);
    expect(await table.text('.menu'), name).not.toMatch(/[a-z]{2}/);
    await table.click('取消');
  }
});
