import { stateOf } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { play } from '../../support/play.js';

const ordinary = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** A sheet with 10 in every attribute, 20 HP and 10 MP, but for what `more` says. */
export const sheet = (id, side, { attributes = {}, ...more } = {}) => ({
  id,
  name: id,
  side,
  attributes: { ...ordinary, ...attributes },
  hp: 20,
  mp: 10,
  ...more,
});
export const hero = (more?) => sheet('hero', 'party', more);
export const ally = (more?) => sheet('ally', 'party', more);
export const orc = (more?) => sheet('orc', 'foes', { npc: true, ...more });
export const imp = (more?) => sheet('imp', 'foes', { npc: true, ...more });

export const sword = { id: 'sword', slot: 'both-hands', weight: 3, durability: 3, attack: { damage: '1d10' } };
export const dagger = { id: 'dagger', slot: 'hand', durability: 1, attack: { damage: '1d4' } };
export const bow = { id: 'bow', slot: 'both-hands', attack: { kind: 'ranged', damage: '1d8', range: 4 } };
export const mail = { id: 'mail', slot: 'armour', durability: 2, hp: 6 };
export const shield = { id: 'shield', slot: 'hand', durability: 2, hp: 3 };
export const potion = { id: 'potion', use: { heal: '2d4' } };
export const bolt = { id: 'bolt', mp: 2, spell: { damage: '4d6', damageType: 'cold', save: 'dex' } };
export const mend = { id: 'mend', mp: 3, heal: '1d8' };

export const swing = { type: 'attack', actor: 'hero', using: 'sword', targets: ['orc'] };
export const punch = { type: 'attack', actor: 'hero', unarmed: true, targets: ['orc'] };
export const cast = { type: 'useSkill', actor: 'hero', skill: 'bolt', targets: ['orc'] };
export const END = { type: 'endTurn' };

/** Terrain from rows of text, the first at y = 0: `#` is a wall, and `~` difficult ground. */
export const drawn = (...rows) =>
  Object.entries({ wall: '#', difficult: '~' }).map(([kind, sign]) => ({
    kind,
    cells: rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === sign ? [[x, y]] : []))),
  }));

/** A game outside combat. */
export function scene(actors, rules?, terrain = []) {
  const table = play(dola, actors, rules);
  for (const cells of terrain) table.do({ type: 'setTerrain', ...cells });
  return Object.assign(table, {
    state: () => stateOf(table.game),
    order: () => stateOf(table.game).order.map((place) => place.actors.join('+')),
    turn: () => dola.prompts(stateOf(table.game)).map((prompt) => prompt.actor),
    types: () => table.events.map((event) => event.type),
    items: (id) => table.actor(id).items.map((item) => item.id),
    hurt: (target, hp) => table.do({ type: 'adjust', target, hp: -hp }),
    /** Ends turns until the next round begins. */
    nextRound() {
      const { round } = stateOf(table.game);
      while (stateOf(table.game).round === round) table.do(END);
    },
  });
}

/** A combat in which the actors go in sheet order. */
export function fight(actors, rules?, terrain?) {
  const table = scene(actors, rules, terrain);
  table.do({ type: 'startCombat' }, ...actors.map((_, i) => 19 - 5 * i));
  return table;
}
