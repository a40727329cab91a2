import { readFileSync } from 'node:fs';
import { createGame, gmView, stateOf, submit, systemOf, toReplay, unwrap } from 'trpg-rules';
import { dolaPhrases } from 'trpg-rules/dola';
import { risusPhrases } from 'trpg-rules/risus';
import { createNarrator } from 'trpg-rules/text';
import { expect, inject } from 'vitest';
import { exampleSetup } from '../support/examples.js';
import { visit } from './browser.js';

const PHRASES = { risus: risusPhrases, dola: dolaPhrases };

/** A phone, held upright, less the browser's own bars. */
export const PHONE = { viewport: { width: 375, height: 640 }, hasTouch: true, isMobile: true };

/** The actors of a system's sample encounter. */
export const sampleOf = (system) => exampleSetup(system.id).actors;

/** A game after some commands of the GM's. */
export const after = (game, ...commands) => commands.reduce((now, next) => unwrap(submit(now, next)).game, game);

/** A game of a system's sample encounter. */
export const sampleGame = (system, setup?) =>
  unwrap(createGame(system, { seed: 'browser', actors: sampleOf(system), ...setup }));

/** The game after the bot has played so many commands or, without a number, to the end of the fight. */
export function playedByBot(game, commands = Infinity) {
  do game = after(game, systemOf(game).bot(stateOf(game)));
  while (--commands > 0 && stateOf(game).inCombat);
  return game;
}

/** The narrator of a game, as the GM has it. */
export const narratorOf = (game, language = 'en') =>
  unwrap(createNarrator(PHRASES[systemOf(game).id][language])).naming(gmView(game));

/** What a command's button says. */
export const labelOf = (game, command) => narratorOf(game).label(command);

/** Opens the table, with a game made in Node if one is given. */
export async function openTable(game?, { url = inject('built'), ...options } = {}) {
  const page = await visit(url, options);
  const table = {
    page,
    button: (name) => page.getByRole('button', { name, exact: true }),
    /** Clicks a button, by its name or its locator. The mouse then moves off, so that the next click is no double click. */
    async click(button) {
      await (typeof button === 'string' ? table.button(button) : button).click();
      await page.mouse.move(0, 0);
    },
    async type(line) {
      await page.getByLabel('Typed command').fill(line);
      await page.keyboard.press('Enter');
    },
    /** Opens the form of a type of command, and clicks these buttons in it. */
    async fill(type, ...picks) {
      await table.click(`${unwrap(createNarrator(PHRASES[await table.system()].en)).name('command', type)}…`);
      for (const name of picks)
        await table.click(page.locator('.form, .map').getByRole('button', { name, exact: true }));
    },
    /** Plays the command of the open form. */
    play: () => table.click(page.locator('.form .command')),
    system: async () => ((await table.text('h1')).includes('Risus') ? 'risus' : 'dola'),
    alert: () => page.getByRole('alert').innerText(),
    card: (name) => page.getByRole('article', { name, exact: true }),
    text: (selector) => page.locator(selector).innerText(),
    viewAs: (seat) => page.getByLabel('View as').selectOption(seat),

    /** The buttons of the menu, once they all have their odds. */
    async commands() {
      await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
      return page.locator('.menu > .commands:not(.hints) > button');
    },
    /** The figures of each card's meters, by the actor's name. */
    meters: () =>
      page.$$eval('.card', (cards) =>
        Object.fromEntries(
          cards.map((card) => [card.ariaLabel, [...card.querySelectorAll('.value')].map((value) => value.textContent)]),
        ),
      ),
    pick: (text) =>
      page
        .getByLabel('Import')
        .setInputFiles({ name: 'game.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) }),
    /** Imports a game. The file is read in the background, so this waits for a new game to take the old one's place. */
    async load(game, text = toReplay(game)) {
      const isPlayed = (await page.getByLabel('History').getAttribute('max')) !== '0';
      await table.pick(text);
      if (isPlayed) await table.click('Replace it');
      await expect.poll(table.stored).toBe(toReplay(game));
    },
    stored: () => page.evaluate(() => JSON.parse(localStorage.getItem('trpg-rules table replay'))),
    async exported() {
      const [download] = await Promise.all([page.waitForEvent('download'), table.click('Export')]);
      return readFileSync(await download.path(), 'utf8');
    },
    /** Checks that the page's game is this one, to the last die. */
    expectGame: async (game) => expect(await table.exported()).toBe(toReplay(game)),
  };
  if (game) await table.load(game);
  return table;
}

/** What {@link openTable}'s `meters` should give for a summary. */
export const metersOf = ({ actors }, shown = (_resource) => true) =>
  Object.fromEntries(
    actors.map(({ name, resources }) => [name, resources.filter(shown).map(({ current, max }) => `${current}/${max}`)]),
  );
