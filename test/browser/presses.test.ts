import { choices, submit, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { after, openTable, PHONE, playedByBot, sampleGame } from './table.js';

const start = { type: 'startCombat' };

describe.each([risus, dola])('in $id', (system) => {
  test('a double click plays one command', async () => {
    const table = await openTable(sampleGame(system));
    const buttons = [table.button('Start combat'), table.button('End the turn'), table.button('Bot’s move')];
    for (const [i, button] of [...buttons, table.button('Undo')].entries()) {
      await table.page.mouse.move(0, 0);
      await button.dblclick();
      expect(await table.text('.position')).toBe(`Step ${i + 1} / ${i + 1}`);
    }
  });

  test('a second Enter plays nothing', async () => {
    const table = await openTable(sampleGame(system));
    const presses = [table.button('Start combat'), table.button('End the turn')];
    for (const [i, button] of presses.entries()) {
      await button.press('Enter');
      await table.page.keyboard.press('Enter');
      expect(await table.text('.position')).toBe(`Step ${i + 1} / ${i + 1}`);
    }
  });
});

test('neither a double click nor a second Enter on an attack answers it too', async () => {
  const game = after(sampleGame(risus), start);
  const table = await openTable(game);
  await (await table.commands()).first().dblclick();
  await table.page.keyboard.press('Enter');
  await table.expectGame(after(game, choices(game)[0]));
});

test('the arrows of the timeline take every click', async () => {
  const table = await openTable(playedByBot(sampleGame(dola), 4));
  await table.button('One step back').dblclick();
  expect(await table.text('.position')).toBe('Step 2 / 4');
});

describe('on a phone', () => {
  test('a double tap ends one turn, and a later tap in the same place ends the next', async () => {
    const table = await openTable(after(sampleGame(dola), start), PHONE);
    const { x, y } = await table.button('End the turn').boundingBox();
    const session = await table.page.context().newCDPSession(table.page);
    const now = Date.now() / 1000;
    // Each tap states its own time, which a busy machine cannot stretch.
    const tap = async (seconds, aside) => {
      const timestamp = now + seconds;
      const touchPoints = [{ x: x + 20 + aside, y: y + 15 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
    await tap(0, 0);
    await tap(0.2, 8);
    expect(await table.text('.position')).toBe('Step 2 / 2');
    await tap(2, 0);
    await expect.poll(() => table.text('.position')).toBe('Step 3 / 3');
  });

  test.each([risus, dola])('each decision of a $id fight is on the screen', async (system) => {
    const table = await openTable(after(sampleGame(system), start), PHONE);
    for (let step = 0; step < 12; step++) {
      const covered = await table.page.$$eval('.latest, .banner h2, .command:first-child, .controls button', (all) =>
        all.flatMap((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width / 2, y + height - 2)) ? [] : element.textContent;
        }),
      );
      expect(covered).toEqual([]);
      await table.button('Bot’s move').press('Enter');
    }
  });

  test('the map’s digits can be read, even on a wide map, and the cells around the actor are in sight', async () => {
    const actors = [
      { id: 'orc', name: 'Orc', side: 'foes', position: [0, 0], attributes: { dex: 1 } },
      { id: 'ash', name: 'Ash', side: 'party', position: [30, 20], attributes: { dex: 40 } },
    ];
    const game = after(sampleGame(dola, { actors }), start);
    const table = await openTable(game, PHONE);
    const cell = table.button('Move to (31, 21)');
    const size = await cell
      .locator('text')
      .evaluate((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
    expect(size).toBeGreaterThanOrEqual(14);
    await expect.poll(async () => (await cell.boundingBox()).x).toBeLessThan(PHONE.viewport.width);
    const { x, y } = await cell.boundingBox();
    await table.page.touchscreen.tap(x + 15, y + 15);
    await table.expectGame(unwrap(submit(game, { type: 'move', actor: 'ash', to: [31, 21] })).game);
  });

  test('nothing scrolls sideways', async () => {
    const table = await openTable(playedByBot(sampleGame(dola), 1), { viewport: { width: 340, height: 700 } });
    for (const name of ['Log', 'Dice', 'Simulate', 'Check…', 'New game']) {
      await table.click(name);
      expect(await table.page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBe(0);
    }
    expect(await table.page.$eval('dialog', (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  });
});
