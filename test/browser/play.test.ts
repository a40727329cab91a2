import { choices, prompts, stateOf, submit, summarize, unwrap } from 'trpg-rules';
import { chanceToHit, odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { after, labelOf, metersOf, openTable, playedByBot, sampleGame } from './table.js';

const trait = (name, dice, more?) => ({ name, dice, ...more });
const hero = { id: 'hero', name: 'Hero', side: 'party', owner: 'ann', traits: [trait('Sword', 1)] };
const rat = { id: 'rat', name: 'Rat', side: 'foes', traits: [trait('Teeth', 1)] };
const start = { type: 'startCombat' };
const cell = (page, x, y) => page.locator(`.cell[transform="translate(${x} ${y})"]`);

describe('Risus', () => {
  test('an attack shows its odds, and is answered from the buttons of its prompt', async () => {
    let game = sampleGame(risus);
    const table = await openTable(game);
    await table.click(labelOf(game, start));
    game = after(game, start);
    await table.click('弓箭手');
    const offered = choices(game).filter(({ actor }) => actor === 'archer');
    const buttons = await table.commands();
    expect(await buttons.locator('.label').allInnerTexts()).toEqual(offered.map((c) => labelOf(game, c)));

    const chances = offered
      .filter(({ type }) => type === 'attack')
      .map((attack) => `${Math.round(100 * chanceToHit(unwrap(odds(game, attack, { settle: true }))))}%`);
    expect(new Set(chances).size).toBeGreaterThan(3);
    expect(await buttons.locator('strong').allInnerTexts()).toEqual(chances);

    await table.click(buttons.first());
    game = after(game, offered[0]);
    expect(prompts(game)).toMatchObject([{ kind: 'respond' }]);
    const [response] = choices(game);
    const answer = (await table.commands()).first();
    expect(await answer.innerText()).toContain('to avoid');
    await table.click(answer);
    await table.expectGame(after(game, response));
    expect(await table.meters()).toEqual(metersOf(summarize(after(game, response))));
    expect(await table.page.locator('.throw').count()).toBe(2);
  });

  test('healed dice are allocated from buttons', async () => {
    const healer = {
      ...hero,
      traits: [trait('Prayer', 4, { tags: ['heal'], current: 3 }), trait('Staff', 3, { current: 1 })],
    };
    const heal = { type: 'heal', actor: 'hero', trait: 'Prayer', target: 'hero' };
    const hurt = sampleGame(risus, { actors: [healer, rat] });
    const table = await openTable(hurt);
    expect(await (await table.commands()).first().innerText()).toMatch(/\+\d(\.\d)?\s+healed/);

    const game = unwrap(submit(hurt, heal, { faces: [6, 1, 1] })).game;
    expect(prompts(game)).toMatchObject([{ kind: 'allocate' }]);
    await table.load(game);
    await table.click((await table.commands()).last());
    await table.expectGame(after(game, choices(game).at(-1)));
  });

  test('real dice are typed in, and a face that no die has is refused', async () => {
    const duelist = { ...hero, traits: [trait('Sword', 3)] };
    const attack = { type: 'attack', actor: 'hero', trait: 'Sword', targets: ['rat'] };
    const game = after(sampleGame(risus, { actors: [duelist, rat], physicalDice: ['ann'] }), start, attack);
    const table = await openTable(game);
    await table.viewAs('ann');
    await table.page.getByPlaceholder('The faces of 3d6').waitFor();
    await table.type('6 7 1');
    expect(await table.text('.question')).toContain('7');
    await table.type('６，５ 1');
    expect(await table.page.locator('.question').count()).toBe(0);
    await table.viewAs('');
    await table.expectGame(unwrap(submit(game, { type: 'roll', faces: [6, 5, 1] }, { seat: 'ann' })).game);
  });

  test('a player fights the bot to the end with the keyboard alone', async () => {
    const actors = [
      { ...hero, traits: [trait('Sword', 4)] },
      { ...rat, traits: [trait('Teeth', 3)] },
    ];
    let game = after(sampleGame(risus, { actors }), start);
    const table = await openTable(game);
    await table.page.getByLabel('Bot plays').press('Space');
    await table.viewAs('ann');
    await table.page.locator('.menu').focus();
    while (stateOf(game).inCombat) {
      const [command] = choices(game, 'ann');
      if (command) for (const key of ['Tab', 'Enter']) await table.page.keyboard.press(key);
      game = command ? unwrap(submit(game, command, { seat: 'ann' })).game : playedByBot(game, 1);
    }
    expect(stateOf(game).round).toBeGreaterThan(1);
    expect(await table.text('.banner h2')).toMatch(/^Victory/);
    await table.viewAs('');
    await table.expectGame(game);
  });
});

describe('Dola', () => {
  const fighter = (id, side, position, dex) => ({ id, name: id, side, position, attributes: { dex } });
  const duel = (rules?) =>
    after(
      sampleGame(dola, { rules, actors: [fighter('Ash', 'party', [0, 0], 40), fighter('Orc', 'foes', [3, 0], 1)] }),
      start,
    );
  const move = (...to) => ({ type: 'move', actor: 'Ash', to });

  test('a click on a lit cell moves there, and brings an attack with its odds into reach', async () => {
    let game = duel();
    const table = await openTable(game);
    expect(await table.page.locator('.cell').count()).toBe(24);
    expect(await (await table.commands()).count()).toBe(0);
    await table.click(cell(table.page, 2, 0));
    await table.page.getByRole('img', { name: 'Ash at 2, 0' }).waitFor();
    expect(await table.page.locator('.cell').count()).toBe(0);

    game = after(game, move(2, 0));
    const attack = { type: 'attack', actor: 'Ash', unarmed: true, targets: ['Orc'] };
    const button = await table.commands();
    expect(await button.locator('strong').innerText()).toBe(
      `${Math.round(100 * chanceToHit(unwrap(odds(game, attack))))}%`,
    );
    await table.click(button);
    const end = { type: 'endTurn', actor: 'Ash' };
    await table.click(labelOf(game, end));
    await table.expectGame(after(game, attack, end));
  });

  test.each([
    ['square', 24],
    ['hex', 18],
  ])('the arrow keys go among the cells of a %s grid', async (grid, cells) => {
    const game = duel({ grid });
    const table = await openTable(game);
    expect(await table.page.locator('.cell').count()).toBe(cells);
    expect(await table.page.locator('.cell[tabindex="0"]').count()).toBe(1);
    await cell(table.page, -2, 0).focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'Enter'])
      await table.page.keyboard.press(key);
    await table.expectGame(after(game, move(1, 0)));
  });
});
