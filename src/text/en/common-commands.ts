import type { CommandWords } from '../input/words.js';

/** The ways to say that one attacks. */
// prettier-ignore
export const ATTACK_VERBS = [
  'attack', 'attacks', 'attacking', 'atk', 'hit', 'hits', 'strike', 'strikes', 'shoot', 'shoots',
  'stab', 'stabs', 'slash', 'slashes', 'bite', 'bites', 'swing', 'swings',
];

/** The words that start a combat. Each system has its own fields for it. */
export const START_COMBAT_VERBS = [
  'start combat',
  'begin combat',
  'start the combat',
  'start the fight',
  'start fight',
  'combat begins',
  'combat starts',
  'fight',
];

/** The words of the commands that are typed alike in both systems. */
export const commonCommands = {
  check: { verbs: ['check', 'roll', 'rolls', 'test'], fillers: ['make', 'makes'] },
  give: {
    title: 'Give an item',
    verbs: ['give', 'gives', 'hand', 'hands', 'pass', 'passes', 'throw', 'throws', 'toss', 'tosses'],
    fields: { target: ['to _'] },
  },
  endCombat: { verbs: ['end combat', 'end the combat', 'end the fight', 'end fight', 'combat ends', 'stop combat'] },
  applyStatus: {
    title: 'Apply a status',
    verbs: ['apply', 'inflict'],
    impliedBy: ['status'],
    fillers: ['is', 'gets', 'has', 'becomes', 'gains', 'on', 'status'],
  },
  removeStatus: {
    title: 'Remove a status',
    verbs: ['remove', 'clear', 'no longer'],
    fillers: ['from', 'is', 'status'],
  },
  defineStatus: { title: 'Define a status', verbs: ['define'] },
  addModifier: { title: 'Add a modifier', verbs: ['give', 'gets', 'modifier', 'buff'], signed: ['value'] },
  grantItem: { title: 'Grant an item', verbs: ['grant'] },
  editSheet: { title: 'Edit a sheet', verbs: ['edit'], fillers: ['sheet'] },
  join: { title: 'Add a character', verbs: ['add'] },
  leave: { title: 'Remove a character', verbs: ['remove', 'leaves', 'leave'], fillers: ['from', 'game', 'scene'] },
  withdraw: {
    title: 'Take out of the fight',
    verbs: ['out of the fight', 'withdraw', 'withdraws', 'flees', 'retreats'],
    fillers: ['take', 'from', 'fight'],
  },
} satisfies Record<string, CommandWords>;
