import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { brawl } from '../../examples/third-system/brawl.js';
import { play } from '../support/play.js';
import { exampleSetup } from '../support/examples.js';

// Hosting is the same for every system, so most of these tests play the smallest one.
export { brawl };

export const ann = { id: 'ann', name: 'Ann', side: 'party', owner: 'p1', might: 2, grit: 90 };
export const bo = { id: 'bo', name: 'Bo', side: 'party', owner: 'p2', might: 1, grit: 80 };
export const ogre = { id: 'ogre', name: 'Ogre', side: 'foes', might: 3, grit: 70 };
export const thief = { id: 'thief', name: 'Thief', side: 'foes', might: 4, grit: 60, hidden: true };

export const [P1, P2] = [{ seat: 'p1' }, { seat: 'p2' }];
export const UNDO = { type: 'undo' };
export const punch = (actor = 'ann', target = 'ogre') => ({ type: 'attack', actor, target });
export const wait = (actor = 'ann') => ({ type: 'wait', actor });
export const check = (actor = 'ann') => ({ type: 'check', actor });
export const roll = (...faces) => ({ type: 'roll', faces });

/** A brawl at step 1, just begun. */
export function fight(setup?, actors = [ann, bo, ogre, thief], system = brawl) {
  const table = play(system, actors, undefined, setup);
  table.do({ type: 'startCombat' });
  return table;
}

/** A Risus table: p1's hero, and a troll. */
export const risusTable = (setup?, more = {}) =>
  play(
    risus,
    [
      { id: 'hero', name: 'Hero', side: 'party', owner: 'p1', traits: [{ name: 'sword', dice: 3 }], ...more },
      { id: 'troll', name: 'Troll', side: 'foes', traits: [{ name: 'club', dice: 2 }] },
    ],
    undefined,
    setup,
  );

/** A Dola table: p1's hero, and an orc. */
export const dolaTable = (setup?, more = {}) =>
  play(
    dola,
    [
      { id: 'hero', name: 'Hero', side: 'party', owner: 'p1', hp: 20 },
      { id: 'orc', name: 'Orc', side: 'foes', npc: true, hp: 20, ...more },
    ],
    undefined,
    setup,
  );

/** Every step of the 4-against-4 fight under examples/, played by the bot. */
export function exampleFight(system) {
  const games = [unwrap(createGame(system, exampleSetup(system.id)))];
  do games.push(unwrap(submit(games.at(-1), system.bot(stateOf(games.at(-1))))).game);
  while (stateOf(games.at(-1)).inCombat);
  return games;
}

export const parseLines = (text) => text.trim().split('\n').map(JSON.parse);
export const formatLines = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** A file after `edit` has changed its parsed lines. */
export function edited(text, edit) {
  const lines = parseLines(text);
  edit(lines);
  return formatLines(lines);
}
