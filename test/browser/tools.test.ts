import { unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, inject, test } from 'vitest';
import { openTable, playedByBot, sampleGame } from './table.js';

test('a notation is plotted exactly, rolled, and explained if it is wrong', async () => {
  const table = await openTable();
  const { page } = table;
  const bars = () => page.$$eval('.plot li', (items) => items.map((item) => item.title));
  const field = page.getByLabel('Dice notation');
  await table.click('Dice');

  await field.fill('2d4>=7');
  expect(await bars()).toEqual([
    '2: 6.25%',
    '3: 12.50%',
    '4: 18.75%',
    '5: 25.00%',
    '6: 18.75%',
    '7: 12.50%',
    '8: 6.25%',
  ]);
  const heights = await page.$$eval('.plot i', (items) => items.map((item) => item.offsetHeight));
  expect(heights[3] / heights[1]).toBeCloseTo(2, 1);
  expect(await page.locator('.figures dd').allInnerTexts()).toEqual(['5', '5', '1.58', '18.75%']);
  await field.press('Enter');
  expect(await page.locator('.plot .rolled').getAttribute('title')).toMatch(`${await table.text('output strong')}: `);

  await field.fill('1d600');
  expect((await bars()).slice(-2)).toEqual(['581–590: 1.67%', '591–600: 1.67%']);
  await field.fill('2d6+');
  expect(await bars()).toEqual([]);
  expect(await page.getByRole('status').first().innerText()).toMatch(/expected|missing|end/i);
});

test.each([
  ['built', risus],
  ['source', dola],
])('the %s table simulates in a worker, with progress, to the figures that Node gets', async (server, system) => {
  const game = playedByBot(sampleGame(system), 3);
  const table = await openTable(game, { url: inject(server) });
  const { page } = table;
  await table.click('Simulate');
  await page.getByLabel('Fights').selectOption('1000');
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector('progress')?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await Promise.all([page.waitForEvent('worker'), table.click('Run')]);
  await page.locator('.findings').waitFor();

  const { sides, actors } = unwrap(simulate(game, { trials: 1000, seed: 'table' }));
  const expected = [...sides, ...actors].map(({ chance }) => `${(100 * chance.value).toFixed(1)}%`);
  expect(await page.locator('.findings .value').allInnerTexts()).toEqual(expected);
  expect(await page.evaluate(() => [...window.shown])).toEqual(expect.arrayContaining([0.25, 0.5, 1]));
});

test('the table can be played during a long simulation, and stopping it ends the worker', async () => {
  const table = await openTable(sampleGame(risus));
  await table.click('Simulate');
  await table.page.getByLabel('Fights').selectOption('1000000');
  const [worker] = await Promise.all([table.page.waitForEvent('worker'), table.click('Run')]);
  await table.click('Bot’s move');
  expect(await table.text('.position')).toBe('Step 1 / 1');
  await Promise.all([worker.waitForEvent('close'), table.click('Stop')]);
  expect(await table.page.locator('progress').count()).toBe(0);
});
