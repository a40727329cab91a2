import { unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, inject, test } from 'vitest';
import { takeErrors } from './browser.js';
import { openTable, playedByBot, sampleGame } from './table.js';

const analysed = (page) => page.locator('.analysis[aria-busy=false]').waitFor();

test('a notation is plotted exactly, rolled, and explained if it is wrong', async () => {
  const table = await openTable();
  const { page } = table;
  const bars = async () => {
    await analysed(page);
    return page.$$eval('.plot li', (items) => items.map((item) => item.title));
  };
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
  expect(await table.text('.analysis')).toMatch(/expected|missing|end/i);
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

test('heavy notation is worked out off the page’s thread, and the last one typed is shown', async () => {
  const table = await openTable();
  await Promise.all([table.page.waitForEvent('worker'), table.click('Dice')]);
  await analysed(table.page);
  const shownAtOnce = await table.page.getByLabel('Dice notation').evaluate((field) =>
    ['100d100', '200d100', '50d20kh25', '2d6'].map((notation) => {
      field.value = notation;
      field.dispatchEvent(new Event('input'));
      return [document.querySelector('.analysis').ariaBusy, document.querySelector('.figures dd').textContent];
    }),
  );
  expect(shownAtOnce).toEqual(Array(4).fill(['true', '12.24']));
  await analysed(table.page);
  expect(await table.page.locator('.figures dd').first().innerText()).toBe('7');
});

test('the tool shows what is rolled and what is a comment, and whether a comparison succeeded', async () => {
  const table = await openTable();
  await table.click('Dice');
  const field = table.page.getByLabel('Dice notation');
  await field.fill('2d6 + 1 sneak attack');
  expect(await table.page.locator('.read dd').allInnerTexts()).toEqual(['2d6+1', 'sneak attack']);
  for (const [notation, verdict] of [
    ['1d6>=1', 'Success'],
    ['1d6<1', 'Failure'],
  ]) {
    await field.fill(notation);
    await field.press('Enter');
    expect(await table.text('output em')).toBe(verdict);
  }
});

test('at 1280 pixels, each figure keeps to one line, inside the panel', async () => {
  const table = await openTable(undefined, { viewport: { width: 1280, height: 720 } });
  await table.click('Dice');
  for (const notation of ['2d20kh1>=15', '20d6*1000>=70000']) {
    await table.page.getByLabel('Dice notation').fill(notation);
    await analysed(table.page);
    const lines = await table.page.$$eval('.figures :is(dt, dd)', (all) =>
      all.map((figure) => {
        const range = new Range();
        range.selectNodeContents(figure);
        return range.getClientRects().length;
      }),
    );
    expect(lines).toEqual(Array(8).fill(1));
    expect(await table.page.$eval('.tool', (tool) => tool.scrollWidth - tool.clientWidth)).toBe(0);
  }
});

test('a worker that fails says so, and the next try works', async () => {
  const table = await openTable();
  const broken = { contentType: 'text/javascript', body: 'throw new Error("broken worker")' };
  await table.page.route(/\.worker-/, (route) => route.fulfill(broken));
  await table.click('Dice');
  expect(await table.alert()).toContain('stopped with an error');
  await table.click('Simulate');
  await table.page.getByLabel('Fights').selectOption('1000');
  await table.click('Run');
  expect(await table.alert()).toContain('stopped with an error');

  await table.page.unrouteAll();
  await table.click('Run');
  await table.page.locator('.findings').waitFor();
  await table.click('Dice');
  await table.page.locator('.plot').waitFor();
  expect(takeErrors().filter((error) => !error.includes('broken worker'))).toEqual([]);
});

test('a result says so once the table shows another step or another game', async () => {
  const table = await openTable(sampleGame(risus));
  const isOutdated = async () => (await table.text('.tool')).includes('not for the game as it is shown now');
  await table.click('Simulate');
  await table.page.getByLabel('Fights').selectOption('1000');
  await table.click('Run');
  await table.page.locator('.findings').waitFor();
  expect(await isOutdated()).toBe(false);
  await table.click('Start combat');
  expect(await isOutdated()).toBe(true);
  await table.click('One step back');
  expect(await isOutdated()).toBe(false);
  await table.load(sampleGame(dola));
  expect(await isOutdated()).toBe(true);
});
