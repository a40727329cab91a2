import { choices, fromReplay, historyOf, stateOf, toReplay, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, test } from 'vitest';
import { narratorOf, openTable, playedByBot, sampleGame, sampleOf } from './table.js';

async function openDialog(system) {
  const table = await openTable();
  await table.click('New game');
  await table.click(system);
  return table;
}

async function paste(table, text, side = 'the party') {
  await table.page.getByLabel('Paste a').fill(text);
  await table.click(`Add to ${side}`);
}

test.each([
  ['Risus variant', risus],
  ['DolaTRPG', dola],
])('the sample party of %s starts the game that Node starts from that seed', async (name, system) => {
  const table = await openDialog(name);
  await table.click('Clear');
  expect(await table.button('Start').isDisabled()).toBe(true);
  await table.click('Load the sample');
  await table.page.getByLabel('Seed').fill('browser');
  await table.click('Start');
  expect(Object.keys(await table.meters())).toEqual(sampleOf(system).map(({ name }) => name));
  await table.expectGame(sampleGame(system));
});

test('without a seed, no two games have the same dice', async () => {
  const table = await openTable();
  const seed = async () => JSON.parse((await table.exported()).split('\n')[0]).seed;
  const first = await seed();
  await table.click('New game');
  await table.click('Start');
  expect(await seed()).not.toBe(first);
});

test('a pasted card joins the party with a seat of its own, and the budget that it breaks is told', async () => {
  const table = await openDialog('Risus variant');
  await table.click('Remove 劍士');
  await paste(table, '名字：阿嵐\r\n特徵：\r\n【劍術4】以長劍攻擊\r\n【輕功９】翻牆');
  expect(await table.text('.notes')).toMatch(/輕功.*9/);
  await table.click('Start');
  const meters = await table.meters();
  expect(meters.阿嵐).toEqual(['4/4', '9/9']);
  expect(meters).not.toHaveProperty('劍士');
  expect(await table.card('阿嵐').locator('.owner').innerText()).toBe('player-1');
});

test('a Dola sheet is pasted as JSON, its faults are told, and the options reach the game', async () => {
  const table = await openDialog('DolaTRPG');
  const alert = () => table.page.getByRole('alert').innerText();
  await paste(table, 'Goblin', 'the enemy');
  expect(await alert()).toBe('This is not a JSON object.');
  await paste(table, '{ "name": "Goblin", "hp": "nine" }', 'the enemy');
  expect(await alert()).toMatch(/"nine".*\bhp\b/);
  await paste(table, '{ "name": "Goblin", "hp": 9, "position": [4, 2] }', 'the enemy');
  for (const option of ['Show all numbers', 'Players roll real dice', 'Hex grid']) {
    await table.page.getByLabel(option).check();
  }
  await table.click('Start');
  await table.page.getByRole('img', { name: 'Goblin at 4, 2' }).waitFor();
  const replay = await table.exported();
  expect(JSON.parse(replay.split('\n')[0])).toMatchObject({ openTable: true, physicalDice: ['p1', 'p2', 'p3', 'p4'] });
  expect(stateOf(unwrap(fromReplay(dola, replay))).rules.grid).toBe('hex');
});

test('Escape closes the dialog, and leaves the game and the focus as they were', async () => {
  const game = playedByBot(sampleGame(dola), 2);
  const table = await openTable(game);
  await table.button('New game').press('Enter');
  await table.page.keyboard.press('Escape');
  await table.page.locator('dialog').waitFor({ state: 'detached' });
  expect(await table.text(':focus')).toBe('New game');
  await table.expectGame(game);
});

test('names that look like markup stay text', async () => {
  const name = '<img src=x onerror=alert(1)><b>&amp;';
  const actors = ['party', 'foes'].map((side) => ({ id: side, name, side, owner: name, traits: [{ name, dice: 3 }] }));
  const table = await openTable();
  await table.pick(toReplay(playedByBot(sampleGame(risus, { actors }), 2)));
  await table.card(name).first().waitFor();
  for (const part of ['.roster.party', '.log', '.menu', '.tray', '.banner', '.seat']) {
    expect(await table.text(part), part).toContain(name);
  }
  expect(await table.page.locator('img, b').count()).toBe(0);
});

test.each([risus, dola])('$id is told in 中文 or in English', async (system) => {
  const game = playedByBot(sampleGame(system), 12);
  const table = await openTable(game);
  for (const [button, language] of [
    ['中文', 'zh-TW'],
    ['English', 'en'],
  ]) {
    await table.click(button);
    const say = narratorOf(game, language);
    expect(await table.page.locator('html').getAttribute('lang')).toBe(language);
    expect(await table.text('.log')).toContain(say.event(historyOf(game).at(-1).events.at(-1)));
    const labels = await table.page.locator('.command > :first-child, .controls .row button').allTextContents();
    expect(labels.length).toBeGreaterThan(0);
    expect(choices(game).map((command) => say.label(command))).toEqual(expect.arrayContaining(labels));
  }
});

test('a Chinese browser gets Chinese, failures included', async () => {
  const table = await openTable(undefined, { locale: 'zh-TW' });
  await table.page
    .getByLabel('匯入')
    .setInputFiles({ name: 'empty', mimeType: 'text/plain', buffer: Buffer.from('\n') });
  expect(await table.page.getByRole('alert').innerText()).toMatch(/^\P{Script=Latin}+$/u);
});
