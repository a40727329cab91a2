import { createGame, submit, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { exampleSetup } from '../support/examples.js';

/** A Risus sheet with one trait, `fight`. */
export const fighter = (id, side, dice, more?) => ({ id, name: id, side, traits: [{ name: 'fight', dice }], ...more });

const attributes = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
export const adventurer = (id, side, more?) => ({ id, name: id, side, attributes, hp: 6, mp: 10, ...more });
export const weapon = (damage) => ({
  id: 'blade',
  name: 'blade',
  slot: 'both-hands',
  attack: { kind: 'melee', damage },
});

export const risusGame = (actors, rules?) => unwrap(createGame(risus, { seed: 'odds', actors, rules }));
export const dolaGame = (actors, rules?) => unwrap(createGame(dola, { seed: 'odds', actors, rules }));

export const after = (game, command, options?) => unwrap(submit(game, command, options)).game;
export const risusFight = (actors, rules?) => after(risusGame(actors, rules), { type: 'startCombat' });

/** The actors take their turns in the order given. */
export const dolaFight = (actors) =>
  after(dolaGame(actors), { type: 'startCombat' }, { faces: actors.map((_, i) => 19 - i) });

export const scenario = (system) => unwrap(createGame(system, exampleSetup(system.id)));

export const attack = (actor, ...targets) => ({ type: 'attack', actor, trait: 'fight', targets });
export const defend = (actor) => ({ type: 'respond', actor, with: 'defend', trait: 'fight' });
export const swing = (actor, target) => ({ type: 'attack', actor, using: 'blade', targets: [target] });
