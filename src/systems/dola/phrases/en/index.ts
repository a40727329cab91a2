import { count } from '../../../../text/en/grammar.js';
import { en as language } from '../../../../text/en/index.js';
import { handsFor } from '../../model/content/item.js';
import { dolaMessages } from '../../model/messages.js';
import { withNames } from '../failures.js';
import type { DolaPhrases } from '../types.js';
import { commands } from './commands.js';
import { cell, events } from './events.js';
import { fields, input } from './input.js';

export const en: DolaPhrases = {
  language,
  events,
  commands,
  input,
  boardNotes: (id, view) => {
    const { position, away } = view.actors.find((actor) => actor.id === id) ?? {};
    return [...(position ? [`at ${cell(position)}`] : []), ...(away ? ['out of the fight'] : [])];
  },
  playerFailures: {
    unknownSkill: (p) => `${p.actor} has no such skill, learned or from equipped items`,
    unknownItem: (p) => `${p.actor} has no such item`,
    unknownFeature: (p) => `${p.actor} has no such feature`,
    notDropped: (p) => `${p.target} has dropped no such item`,
  },
  fields,
  failures: withNames(dolaMessages, {
    sheetIdDiffers: (p) => `the sheet of ${p.target} must keep its id`,
    cellOccupied: (p) => `nobody may stop on the occupied cell (${p.x}, ${p.y})`,
    cellIsWall: (p) => `the cell (${p.x}, ${p.y}) is a wall`,
    cellOutOfRange: (p) => `the cell (${p.x}, ${p.y}) is beyond the range of ${p.range}`,
    cellOutOfSight: (p) => `the cell (${p.x}, ${p.y}) is out of sight`,
    targetAndTargets: () => 'name either one target or a list of them, not both',
    slotTaken: (p) =>
      `there is no room for "${p.item}" ${handsFor(p.slot) > 0 ? 'in the hands' : `in the ${p.slot} slot`}`,
    tooManySkills: (p) => `a new character picks ${count(p.max, 'skill')}, not ${p.count}`,
    notPrepared: (p) => `"${p.skill}" takes ${count(p.needed, 'round')} of preparation, and has had ${p.rounds}`,
  }),
  purposes: {
    check: 'a check',
    contest: 'a contest',
    initiative: 'initiative',
    attack: 'an attack',
    defence: 'a defence',
    spell: 'a spell',
    save: 'a save',
    damage: 'damage',
    heal: 'healing',
    enhance: 'an enhancement',
  },
  attributes: { str: 'STR', dex: 'DEX', con: 'CON', int: 'INT', wis: 'WIS', cha: 'CHA' },
  resources: { hp: 'HP', mp: 'MP' },
};
