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
  await table.click('Remove the sample');
  expect(await table.button('Start').isDisabled()).toBe(true);
  await table.click('Sample fight');
  await table.page.getByLabel('Seed').fill('browser');
  await table.click('Start');
  expect(Object.keys(await table.meters())).toEqual(sampleOf(system).map(({ name }) => name));
  const game = unwrap(fromReplay(system, await table.exported()));
  expect(historyOf(playedByBot(game))).toEqual(historyOf(playedByBot(sampleGame(system))));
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
  await table.page.getByLabel('Paste a').fill('Goblin');
  expect(await table.alert()).toBe('Card 9: This is not a JSON object.');
  await table.page.getByLabel('Paste a').fill('{ "name": "Goblin",\n  "hp": 9\n  "mp": 1 }');
  expect(await table.alert()).toBe('Card 9: Line 3 — This is not a JSON object.');
  await table.page.getByLabel('Paste a').fill('{ "name": "Goblin", "hp": "nine" }');
  expect(await table.alert()).toMatch(/^Goblin: Line 1, "hp": "nine" — Expected a whole number/);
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

const CARD = '名字：阿嵐\n特徵：\n【劍術4】以長劍攻擊\n道具：長劍+1';
const cast = (table) => table.page.locator('.member > span').allInnerTexts();

test('pasted cards outlast Escape, another system, a sample, Start and a reload', async () => {
  const table = await openDialog('Risus variant');
  const reopen = async () => {
    await table.click('New game');
    await table.click('Risus variant');
  };
  await table.click('Remove the sample');
  await paste(table, CARD);
  await table.page.getByLabel('Paste a').fill('名字：小美\n特徵：【治癒3】');
  for (const leave of [
    () => table.page.keyboard.press('Escape').then(reopen),
    () => table.click('DolaTRPG').then(() => table.click('Risus variant')),
    () => table.click('Sample fight').then(() => table.click('Remove the sample')),
    () => table.click('Start').then(reopen),
    () => table.page.reload().then(reopen),
  ]) {
    await leave();
    expect(await cast(table)).toEqual(['阿嵐', '小美']);
    expect(await table.page.getByLabel('Paste a').inputValue()).toContain('小美');
  }
});

test('Start takes the card that is still in the box', async () => {
  const table = await openDialog('Risus variant');
  await table.page.getByLabel('Paste a').fill(CARD);
  await table.click('Start');
  expect(await table.card('阿嵐').locator('.owner').innerText()).toBe('player-5');
});

test('an added sheet is edited where it is, and its errors name the actor and the line', async () => {
  const table = await openDialog('DolaTRPG');
  const sheet = (position, str) =>
    `{\n"name": "Goblin",\n"position": ${position},\n"attributes": {\n"dex": 9,\n"str": ${str}\n}\n}`;
  await paste(table, sheet('[1, 1]', 12), 'the enemy');
  expect(await table.alert()).toBe('Goblin: Line 3, "position": [1, 1] — Nobody may stop on the occupied cell (1, 1).');
  expect(await table.button('Start').isDisabled()).toBe(true);

  await table.click('Edit Goblin');
  const box = table.page.getByRole('textbox', { name: 'Edit Goblin' });
  await box.fill(sheet('[4, 1]', 4.5));
  expect(await table.alert()).toMatch(/^Goblin: Line 6, "str": 4.5 — /);
  await box.fill(sheet('[4, 1]', 14));
  await table.click('Start');
  await table.page.getByRole('img', { name: 'Goblin at 4, 1' }).waitFor();
});

test('a foe can start hidden', async () => {
  const table = await openDialog('DolaTRPG');
  await table.click('Edit 瘴氣巫師');
  await table.page.getByLabel('Starts hidden').check();
  await table.click('Start');
  expect(await table.page.getByLabel('What players see of 瘴氣巫師').inputValue()).toBe('hidden');
  await table.viewAs('p2');
  expect(await table.page.content()).not.toContain('瘴');
});

test('each card keeps its notes and shows what was read, in Chinese beside a Dola game too', async () => {
  const table = await openDialog('Risus variant');
  await paste(table, CARD);
  await paste(table, '名字：小美\n特徵：【治癒3】');
  await table.page.keyboard.press('Escape');
  await table.click('中文');
  await table.click('開新局');
  await table.click('Risus 進階團規則');
  await table.click('編輯阿嵐');
  expect(await table.text('.reading .card')).toMatch(/劍術\s+4\/4\s+長劍 攻擊 \+1/);
  expect(await table.text('.notes')).toMatch(/長劍.*第4行/);
  expect(await table.text('.notes')).not.toMatch(/[a-z]/i);
  await table.click('編輯小美');
  expect(await table.text('.notes')).toContain('治癒');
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
  await table.card(`${name} 1`).waitFor();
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
    const labels = await table.page.locator('.command .label, .onward button').allTextContents();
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
