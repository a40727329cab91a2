import { fromReplay, gameAt, prompts, stateOf, submit, summarize, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, test } from 'vitest';
import { after, metersOf, openTable, playedByBot, sampleGame } from './table.js';

const start = { type: 'startCombat' };

test.each([risus, dola])('a $id fight from Node is replayed, and played on, to the same end', async (system) => {
  const ended = playedByBot(sampleGame(system));
  const table = await openTable(ended);
  await table.expectGame(ended);
  expect(await table.text('.banner h2')).toBe(
    `Victory for the ${stateOf(ended).winner === 'party' ? 'party' : 'enemy'}`,
  );
  const isMeter = ({ name, max }) => system === risus || (['hp', 'mp'].includes(name) && max > 0);
  expect(await table.meters()).toEqual(metersOf(summarize(ended), isMeter));

  // From here the dice are the browser's own, since the file does not hold them.
  await table.load(unwrap(gameAt(ended, 5)));
  await table.page.evaluate((moves) => {
    for (let i = 0; i < moves; i++) [...document.querySelectorAll('.controls > button')].at(-1).click();
  }, ended.step - 5);
  await table.expectGame(ended);
});

test('undo takes back the last command', async () => {
  const table = await openTable();
  expect(await table.button('Undo').isDisabled()).toBe(true);
  const game = playedByBot(sampleGame(dola), 2);
  await table.load(game);
  await table.click('Undo');
  await table.expectGame(after(game, { type: 'undo' }));
});

test('the slider shows earlier steps without changing the game, and the GM can play on from one', async () => {
  const game = playedByBot(sampleGame(risus), 40);
  const metersAt = (step) => metersOf(summarize(unwrap(gameAt(game, step))));
  expect(metersAt(12)).not.toEqual(metersAt(40));
  const table = await openTable(game);
  const slider = table.page.getByLabel('History');

  await slider.press('Home');
  expect(await table.meters()).toEqual(metersAt(0));
  expect(await table.text('.log')).toBe('Nothing has happened yet.');
  await slider.fill('11');
  await table.click('One step on');
  expect(await table.text('.position')).toBe('Step 12 / 40');
  expect(await table.meters()).toEqual(metersAt(12));
  expect(await table.page.locator('.command').count()).toBe(0);
  await table.expectGame(game);
  await table.click('Back to the present');
  expect(await table.meters()).toEqual(metersAt(40));

  await slider.fill('12');
  await table.click('Play on from here');
  await table.expectGame(after(game, { type: 'rewind', to: 12 }));
});

test.each([
  ['Undo', (table) => table.click('Undo')],
  [
    'Play on from here',
    async (table) => {
      await table.click('One step back');
      await table.click('Play on from here');
    },
  ],
])('after %s, the log and the tray tell nothing of the discarded step', async (_, goBack) => {
  const actors = [
    { id: 'hero', name: 'Hero', side: 'party', owner: 'ann', traits: [{ name: 'Sword', dice: 4 }] },
    { id: 'rat', name: 'Rat', side: 'foes', traits: [{ name: 'Teeth', dice: 1 }] },
  ];
  const attack = { type: 'attack', actor: 'hero', trait: 'Sword', targets: ['rat'] };
  const attacked = unwrap(submit(after(sampleGame(risus, { actors }), start), attack, { faces: [5, 4, 5, 4] })).game;
  const table = await openTable(after(attacked, { type: 'respond', actor: 'rat', with: 'defend', trait: 'Teeth' }));
  expect(await table.text('.log')).toContain('Rat is defeated');
  expect(await table.text('.tray')).toContain('Teeth');

  await goBack(table);
  for (const seat of ['ann', '']) {
    await table.viewAs(seat);
    expect(await table.text('.log')).toContain('Hero attacks');
    expect(await table.text('#table')).not.toMatch(/is defeated|Rat defends/);
    expect(await table.page.locator('.throw').count()).toBe(1);
  }

  await table.click('One step back');
  expect(await table.text('.menu')).toBe('You are looking at a step that was taken back.');
  await table.click('Play on from here');
  expect(await table.text('.log')).toContain('Rat is defeated');
});

test.each([risus, dola])('with the bot on in $id, Undo goes back to the last human decision', async (system) => {
  const table = await openTable(after(sampleGame(system), start));
  const now = async () => unwrap(fromReplay(system, await table.exported()));
  await table.page.getByLabel('Bot plays').check();
  let before;
  let game = await now();
  do {
    before = game;
    await table.click('End the turn');
    game = await now();
  } while (game.step === before.step + 1);

  await table.click('Undo');
  expect(stateOf(await now())).toEqual(stateOf(before));
  await table.click('End the turn');
  const owners = new Map(stateOf(game).actors.map(({ id, owner }) => [id, owner]));
  expect(prompts(await now()).map(({ actor }) => owners.get(actor) !== null)).toContain(true);
});

test('the log still names an actor who has left', async () => {
  const sheet = { id: 'guest', name: 'Passing Stranger', side: 'foes' };
  const game = after(sampleGame(risus), { type: 'join', sheet }, { type: 'leave', target: 'guest' });
  const table = await openTable(game);
  await table.viewAs('player-1');
  expect((await table.text('.log')).match(/Passing Stranger/g)).toHaveLength(2);
});

test('the log still names a status that has ended', async () => {
  const game = after(
    sampleGame(dola),
    { type: 'applyStatus', target: 'knight', status: { id: 'woe', name: 'Homesick', effects: [] } },
    { type: 'removeStatus', target: 'knight', status: 'woe' },
  );
  const table = await openTable(game);
  await table.viewAs('p1');
  expect((await table.text('.log')).match(/Homesick/g)).toHaveLength(2);
});
