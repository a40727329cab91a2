import { readFileSync } from 'node:fs';
import { createGame, gameAt, saveGame, summarize, toReplay, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, onTestFinished, test } from 'vitest';
import { exampleSetup } from '../support/examples.js';
import { after, metersOf, openTable, playedByBot, sampleGame } from './table.js';

const at = (game, step) => unwrap(gameAt(game, step));

test('a reload keeps the game with its history, and it goes on with the same dice', async () => {
  const game = sampleGame(risus);
  const table = await openTable(game);
  for (let i = 0; i < 3; i++) await table.click('Bot’s move');
  await table.click('Undo');
  await table.page.reload();
  await table.click('Bot’s move');
  await table.expectGame(playedByBot(after(playedByBot(game, 3), { type: 'undo' }), 1));
});

test('a second tab plays the same game, from a seat of its own', async () => {
  const game = sampleGame(risus);
  const table = await openTable(game);
  const other = await table.page.context().newPage();
  onTestFinished(() => other.close());
  await other.goto(table.page.url());
  await other.getByLabel('View as').selectOption('player-1');
  await table.click('Start combat');
  await other.getByRole('button', { name: 'Wait', exact: true }).click();
  await expect.poll(() => table.text('.position')).toBe('Step 2 / 2');
  expect(await table.page.getByLabel('View as').inputValue()).toBe('');
});

test('the page says so if the browser’s storage is full', async () => {
  const table = await openTable();
  await table.page.evaluate(() => {
    for (let [size, i] = [2 ** 22, 0]; size > 1; i++) {
      try {
        localStorage.setItem(`filler ${i}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await table.click('Start combat');
  expect(await table.alert()).toContain('not keeping the game');
  await table.page.evaluate(() => localStorage.clear());
  await table.click('End the turn');
  expect(await table.page.getByRole('alert').count()).toBe(0);
});

test('Import and Start ask before they replace a game that has been played', async () => {
  const [game, other] = [playedByBot(sampleGame(risus), 4), playedByBot(sampleGame(dola), 2)];
  const table = await openTable(game);
  const question = table.page.getByRole('dialog', { name: 'Replace the game?' });
  await table.pick(toReplay(other));
  await table.click(question.getByRole('button', { name: 'Cancel' }));
  await table.click('New game');
  await table.click('Start');
  await table.click(question.getByRole('button', { name: 'Cancel' }));
  await question.waitFor({ state: 'detached' });
  await table.click('Cancel');
  await table.expectGame(game);

  await table.pick(toReplay(other));
  const [download] = await Promise.all([table.page.waitForEvent('download'), table.click('Export it first')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(toReplay(game));
  await table.click('Replace it');
  await table.expectGame(other);
});

test('a replay saved on Windows opens, and so does a save', async () => {
  const game = playedByBot(sampleGame(risus), 8);
  const table = await openTable();
  await table.load(game, `\uFEFF${toReplay(game).replaceAll('\n', '\r\n')}`);
  await table.pick(JSON.stringify(JSON.parse(saveGame(at(game, 6))), null, 2));
  await table.click('Replace it');
  expect(await table.text('.position')).toBe('Step 6 / 6');
  expect(await table.meters()).toEqual(metersOf(summarize(at(game, 6))));
});

const played = playedByBot(sampleGame(risus), 6);
const lines = toReplay(played).split('\n');
const cutOff = [...lines.slice(0, 4), lines[4].slice(0, 30)].join('\n');

test.each([
  ['cut off', cutOff, 3],
  ['tampered with', lines.with(2, lines[2].replace(/"total":\d+/, '"total":99')).join('\n'), 1],
])('a file that was %s names its line, and opens up to there', async (_, text, step) => {
  const table = await openTable();
  await table.pick(text);
  expect(await table.text('dialog .problem')).toContain(`line ${step + 2}`);
  await table.click(`Open it up to step ${step}`);
  await table.expectGame(at(played, step));
});

test('a stored game that is damaged is offered in the same way, and is not overwritten meanwhile', async () => {
  const table = await openTable();
  await table.page.evaluate((text) => localStorage.setItem('trpg-rules table replay', JSON.stringify(text)), cutOff);
  await table.page.reload();
  await table.button('Open it up to step 3').waitFor();
  expect(await table.stored()).toBe(cutOff);
});

test('a stored game that does not open at all is handed over as a file', async () => {
  const table = await openTable();
  const text = lines[0].slice(0, 50);
  await table.page.evaluate((text) => localStorage.setItem('trpg-rules table replay', JSON.stringify(text)), text);
  const [file] = await Promise.all([table.page.waitForEvent('download'), table.page.reload()]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(text);
});

test('a scenario opens with its map, and its errors name the actor and the line', async () => {
  const table = await openTable();
  const text = readFileSync('examples/scenarios/dola-dungeon.json', 'utf8');
  await table.load(unwrap(createGame(dola, exampleSetup('dola-dungeon'))), text);
  expect(await table.page.locator('.wall').count()).toBeGreaterThan(30);

  const actors = [{ id: 'bo', name: 'Bo', side: 'party', hp: 'x' }];
  await table.pick(JSON.stringify({ system: 'dola', actors }, null, 2));
  expect(await table.alert()).toMatch(/^Bo: Line 8, "hp": "x" — Expected a whole number/);
});

test.each([
  ['a shopping list', /^Not a replay, a save or a scenario/],
  ['{ "actors": [] }', /^This file does not say/],
  ['{ "system": "risus" }', /^It needs "actors"/],
  ['{ "system": "risus", "actors": [null, { "name": "Bo", "colour": 1 }] }', /Bo: Line 1, "colour": 1 — /],
  [lines[0].slice(0, 50), /line 1/],
])('a file that holds no game says why, with no path or option, and the game stays: %#', async (text, message) => {
  const table = await openTable(played);
  await table.pick(text);
  expect(await table.alert()).toMatch(message);
  expect(await table.alert()).not.toMatch(/\w\[\d|[a-z][A-Z][a-z]|\w\.[a-z]/);
  await table.click('Dismiss');
  await table.expectGame(played);
});
