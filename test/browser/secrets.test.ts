import { submit, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, test } from 'vitest';
import { after, openTable, playedByBot, sampleGame } from './table.js';

const hero = { id: 'hero', name: 'Hero', side: 'party', owner: 'ann' };
const ogre = { id: 'ogre', name: 'Ogre', side: 'foes' };
const lurker = (secret) => ({ id: `SECRET-id-${secret}`, name: `SECRET-name-${secret}`, side: 'foes', hidden: true });

/** Plays commands with every die showing 3, so that what is rolled in the open does not depend on the seed. */
const withThrees = (game, ...commands) =>
  commands.reduce((now, command) => unwrap(submit(now, command, { dice: () => 3 })).game, game);

/** For each system, games that differ only in what Ann may not know. */
const worlds = {
  risus: (n) =>
    withThrees(
      sampleGame(risus, {
        seed: `SECRET-seed-${n}`,
        actors: [
          { ...hero, traits: [{ name: 'Sword', dice: 4 }] },
          {
            ...ogre,
            traits: [
              { name: 'Club', dice: 3 },
              { name: `SECRET-trait-${n}`, dice: 2 + n },
            ],
            items: [{ name: `SECRET-item-${n}`, bonuses: { attack: n, defend: n } }],
          },
          { ...lurker(n), traits: [{ name: 'Knife', dice: n }] },
        ],
      }),
      { type: 'check', actor: 'ogre', trait: `SECRET-trait-${n}`, secret: true },
      { type: 'startCombat' },
      { type: 'endTurn' },
      { type: 'attack', actor: 'ogre', trait: 'Club', targets: ['hero'] },
    ),
  dola: (n) =>
    withThrees(
      sampleGame(dola, {
        seed: `SECRET-seed-${n}`,
        actors: [
          { ...hero, position: [0, 0], attributes: { dex: 30, str: 12 } },
          {
            ...ogre,
            npc: true,
            position: [1, 0],
            hp: 20 * n,
            attributes: { str: 8 + 2 * n, dex: 10 + n },
            items: [{ id: 'gem', name: `SECRET-item-${n}` }],
          },
          // Once within the hero's reach, and once far off the map.
          { ...lurker(n), position: n === 1 ? [-1, 0] : [30, 30] },
        ],
      }),
      { type: 'check', actor: 'ogre', attribute: 'str', label: `SECRET-label-${n}`, secret: true },
      { type: 'startCombat' },
    ),
};

/** The whole document, with the order of attributes evened out. */
const markupOf = (page) =>
  page.$$eval('*', (elements) =>
    elements
      .map((element) => {
        const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort();
        const texts = [...element.childNodes].map((node) => node.data ?? '');
        return [element.tagName, ...attributes, texts.join(''), element.value].join(' ');
      })
      .join('\n'),
  );

/** Ann's page at every step, after the GM has had all the secrets on that same page. */
async function pagesOfAnn(game) {
  const table = await openTable(game);
  await table.click('Simulate');
  await table.page.getByLabel('Fights').selectOption('1000');
  await table.click('Run');
  await table.page.locator('.findings').waitFor();
  expect(await markupOf(table.page)).toMatch(/SECRET-name[^]*SECRET-item|SECRET-item[^]*SECRET-name/);

  await table.type('SECRET-name');
  await table.viewAs('ann');
  const pages = [];
  const slider = table.page.getByLabel('History');
  for (let step = 0; step <= Number(await slider.getAttribute('max')); step++) {
    await slider.fill(String(step));
    await table.commands();
    pages.push(await markupOf(table.page));
  }
  return pages;
}

test.each(['risus', 'dola'])('a player’s page in %s is the same whatever the secrets are', async (system) => {
  const one = await pagesOfAnn(worlds[system](1));
  const other = await pagesOfAnn(worlds[system](2));
  expect(one).toEqual(other);
  expect(one.join()).not.toContain('SECRET');
  expect(one.at(-1)).toMatch(/Ogre[^]*Numbers unknown/);
  expect(one.at(-1)).toMatch(/≈\d+%/);
  expect(one.at(-1)).not.toMatch(/Export|Simulate|New game|Bot’s move|Bot plays/);
});

test('a player’s odds follow a guess until the GM reveals the foe, who can also be hidden', async () => {
  const game = worlds.dola(2);
  const table = await openTable(game);
  const chance = async () => (await table.commands()).locator('strong').first().innerText();
  const show = async (exposure) => {
    await table.viewAs('');
    await table.page.getByLabel('What players see of Ogre').selectOption(exposure);
    await table.viewAs('ann');
  };
  const truth = await chance();
  await table.viewAs('ann');
  expect(await chance()).not.toContain(truth);
  await table.page.getByLabel('≈ assumes').selectOption({ label: '12' });
  expect(await chance()).toBe(`≈${truth}`);

  await show('Known');
  expect(await chance()).toBe(truth);
  expect((await table.meters()).Ogre[0]).toBe('40/40');
  await show('Hidden');
  expect(Object.keys(await table.meters())).toEqual(['Hero']);
  await table.viewAs('');
  await table.expectGame(after(game, { type: 'reveal', target: 'ogre' }, { type: 'hide', target: 'ogre' }));
});

test('a player is offered only their own actors, and can neither undo the GM’s command nor start the bot', async () => {
  const table = await openTable(after(sampleGame(risus), { type: 'startCombat' }));
  const offered = () => table.page.locator('.actors button').evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(await offered()).toHaveLength(8);
  await table.viewAs('player-2');
  expect(await offered()).toEqual(['弓箭手']);
  expect(await table.button('Undo').isDisabled()).toBe(true);
  expect(await table.page.locator('.onward button, .controls [type=checkbox]').count()).toBe(0);
});

/** The text and the markup of a seat's page at each step of its timeline, from the latest back. */
async function walkBack(table, seat) {
  await table.viewAs(seat);
  const pages = [await markupOf(table.page)];
  while (await table.button('One step back').isEnabled()) {
    await table.click('One step back');
    pages.push(await markupOf(table.page));
  }
  return pages;
}

test('a foe who is hidden now is at no step of a player’s timeline or log', async () => {
  const table = await openTable(playedByBot(sampleGame(dola), 6));
  expect((await walkBack(table, 'p2')).every((page) => page.includes('瘴氣巫師'))).toBe(true);
  await table.viewAs('');
  await table.page.getByLabel('What players see of 瘴氣巫師').selectOption('Hidden');
  const pages = await walkBack(table, 'p2');
  expect(pages.length).toBeGreaterThan(3);
  expect(pages.join()).not.toContain('瘴');
});

test('a reveal that was undone is no step of a player’s timeline', async () => {
  const game = playedByBot(sampleGame(dola), 2);
  const table = await openTable(game);
  const before = await walkBack(table, 'p2');
  await table.viewAs('');
  await table.page.getByLabel('What players see of 山寨大王').selectOption('Known');
  await table.viewAs('p2');
  expect(await table.card('山寨大王').innerText()).toContain('STR');
  await table.viewAs('');
  await table.click('Undo');
  expect(await walkBack(table, 'p2')).toEqual(before);
});

test('a reload leaves a player on their own screen', async () => {
  const table = await openTable(worlds.dola(1));
  await table.viewAs('ann');
  await table.page.reload();
  await table.card('Hero').waitFor();
  expect(await markupOf(table.page)).not.toContain('SECRET');
});
