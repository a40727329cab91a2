import { readFileSync } from 'node:fs';
import { dola } from '../dist/dola.js';
import { createGame, historyOf, stateOf, submit, unwrap } from '../dist/index.js';
import { risus } from '../dist/risus.js';

export const SYSTEMS = [risus, dola];

/** The setup of a system's 4-against-4 example. */
export function setupOf(system) {
  const text = readFileSync(new URL(`../examples/scenarios/${system.id}.json`, import.meta.url), 'utf8');
  const { system: _, ...setup } = JSON.parse(text);
  return setup;
}

/** The example with this many sheets, half a side, as copies of its own. On a grid they stand in two lines. */
export function crowdOf(system, count) {
  const { actors, ...setup } = setupOf(system);
  const sides = Object.values(actors.reduce((all, a) => ({ ...all, [a.side]: [...(all[a.side] ?? []), a] }), {}));
  const copies = Array.from({ length: count }, (_, i) => {
    const [side, place] = [sides[i % 2], i >> 1];
    const sheet = structuredClone(side[place % side.length]);
    for (const each of [sheet, ...(sheet.pets ?? [])]) each.id += `-${i}`;
    if (sheet.position) sheet.position = [(i % 2 ? 1 : -1) * (2 + (place % 2)), place];
    return sheet;
  });
  return { ...setup, actors: copies };
}

export const botStep = (system, game) => unwrap(submit(game, system.bot(stateOf(game))));

/** A fight played to its end by the bot: the game before it and after it, and its commands as a server gets them. */
export function fightOf(system, setup) {
  const start = unwrap(createGame(system, setup));
  let end = unwrap(createGame(system, setup));
  do end = botStep(system, end).game;
  while (stateOf(end).inCombat && stateOf(end).round <= 100);
  return { setup, start, end, commands: JSON.parse(JSON.stringify(historyOf(end).map(({ command }) => command))) };
}

/** A game of this many commands: the example's fight, again and again, from the GM's rewind. */
export function campaignOf(system, commands) {
  let game = unwrap(createGame(system, setupOf(system)));
  while (game.step < commands) {
    const { inCombat, round } = stateOf(game);
    const step = round > 0 && !inCombat ? unwrap(submit(game, { type: 'rewind', to: 0 })) : botStep(system, game);
    game = step.game;
  }
  return game;
}
