import { gameAt, stateOf, summarize, toReplay, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, test } from 'vitest';
import { after, metersOf, openTable, playedByBot, sampleGame } from './table.js';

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

test('a replay saved on Windows opens; one that was tampered with names its line, and the game stays', async () => {
  const game = playedByBot(sampleGame(risus), 4);
  const table = await openTable();
  await table.load(game, `\uFEFF${toReplay(game).replaceAll('\n', '\r\n')}`);

  const lines = toReplay(playedByBot(sampleGame(dola), 4)).split('\n');
  lines[1] = lines[1].replace(/"total":\d+/, '"total":99');
  await table.pick(lines.join('\n'));
  expect(await table.page.getByRole('alert').innerText()).toMatch(/line 2/i);
  await table.click('Dismiss');
  expect(await table.page.getByRole('alert').count()).toBe(0);
  await table.expectGame(game);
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
