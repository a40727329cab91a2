import { stateOf } from 'trpg-rules';
import { risus } from 'trpg-rules/risus';
import { play } from '../../support/play.js';

export const trait = (name, dice, more?) => ({ name, dice, ...more });
export const sheet = (id, side, traits, more?) => ({ id, name: id, side, traits, ...more });
export const pet = (id, ...traits) => ({ id, name: id, traits });
export const item = (name, bonuses, more?) => ({ name, bonuses, ...more });

export const hero = (more?) => sheet('hero', 'party', [trait('sword', 3), trait('wit', 3, { tags: ['mental'] })], more);
export const tough = (more?) => hero({ traits: [trait('sword', 12)], ...more });
export const ally = (more?) => sheet('ally', 'party', [trait('spear', 3)], more);
export const orc = (more?) => sheet('orc', 'foes', [trait('claw', 3)], more);
export const imp = (more?) => sheet('imp', 'foes', [trait('claw', 3)], more);
export const wolf = pet('wolf', trait('fang', 5));

/** `herbs` heal and repair, and `prayer` is a healing spell. */
export const cleric = (more?) =>
  sheet(
    'cleric',
    'party',
    [trait('herbs', 3, { tags: ['heal', 'repair'] }), trait('prayer', 3, { tags: ['heal', 'spell'] })],
    more,
  );

export const mage = (more?) =>
  sheet('mage', 'party', [trait('call', 4, { tags: ['summon'] })], {
    summons: [
      { name: 'golem', traits: [trait('fist', 4)] },
      { name: 'beast', traits: [trait('bulk', 1), trait('tusk', 2)] },
      { name: 'blade', kind: 'item' },
    ],
    ...more,
  });

export const END = { type: 'endTurn' };
export const swing = { type: 'attack', actor: 'hero', trait: 'sword', targets: ['orc'] };
export const claw = { type: 'attack', actor: 'orc', trait: 'claw', targets: ['hero'] };
export const parry = { type: 'respond', actor: 'hero', with: 'defend', trait: 'sword' };
export const block = { type: 'respond', actor: 'orc', with: 'defend', trait: 'claw' };
export const check = { type: 'check', actor: 'hero', trait: 'sword' };
export const herbs = { type: 'heal', actor: 'cleric', trait: 'herbs', target: 'hero' };
export const prayer = { ...herbs, trait: 'prayer' };
export const call = (summon) => ({ type: 'summon', actor: 'mage', trait: 'call', summon, id: summon });

/** A game outside combat. */
export function scene(actors, rules?) {
  const table = play(risus, actors, rules);
  return Object.assign(table, {
    state: () => stateOf(table.game),
    types: () => table.events.map((event) => event.type),
    /** The open prompts, such as `respond orc`. */
    asked: () => risus.prompts(stateOf(table.game)).map(({ kind, actor }) => `${kind} ${actor}`),
    /** The modifiers of the latest roll of this type, by source. */
    modifiers: (type) => table.event(type).modifiers.map(({ source, value }) => `${source} ${value}`),
    defeated: (id) => table.summary(id).defeated,
    adjust: (target, dice) => table.do({ type: 'adjust', target, dice }),
    afflict: (target, status, how?, ...faces) => table.do({ type: 'applyStatus', target, status, ...how }, ...faces),
    /** Ends both sides' turns. */
    pass: () => [table.do(END), table.do(END)],
  });
}

/** A combat that the party opens. */
export function fight(actors, rules?, first?) {
  const table = scene(actors, rules);
  table.do({ type: 'startCombat', first });
  return table;
}

/** A combat in which the orc has just attacked the hero, by default for 12. */
export function attacked(actors, rules?, faces = [4, 4, 4]) {
  const table = fight(actors, rules, 'foes');
  table.do(claw, ...faces);
  return table;
}
