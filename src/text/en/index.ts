import { coreMessages } from '../../core/data/messages.js';
import type { Language } from '../phrases.js';
import { firstFew } from '../context.js';
import { inputMessages } from '../input/messages.js';
import { capitalised } from '../wording/capitals.js';
import { fields, input } from './input.js';
import { playerFailures } from './player-failures.js';
import { alternatives, count, dice, grammar, lasting, possessive, sentence, signed } from './grammar.js';

/** English. */
export const en: Language = {
  grammar,
  events: {
    combatStarted: (_, t) => t.strong('Combat begins.'),
    roundStarted: (e, t) => t.strong(`Round ${e.round}`),
    combatEnded: (e, t) =>
      e.winner === null
        ? t.strong('Combat ends.')
        : `${t.strong('Combat ends.')} Victory goes to ${t.word('sides', e.winner)}.`,
    hit: (e, t) => (e.by === undefined ? `${t.actor(e.actor)} is hit.` : `${t.actor(e.by)} hits ${t.actor(e.actor)}.`),
    missed: (e, t) =>
      e.by === undefined ? `An attack misses ${t.actor(e.actor)}.` : `${t.actor(e.by)} misses ${t.actor(e.actor)}.`,
    defeated: (e, t) => `${t.actor(e.actor)} is ${t.strong('defeated')}.`,
    revived: (e, t) => `${t.actor(e.actor)} recovers from defeat.`,
    joined: (e, t) => `${t.actor(e.actor)} enters the scene.`,
    left: (e, t) => `${t.actor(e.actor)} leaves the scene.`,
    statusApplied: ({ actor, status, level = 1, turns }, t) =>
      `${t.actor(actor)} gains the ${t.name('status', status, actor)} status${level > 1 ? ` (level ${level})` : ''}${lasting(turns)}.`,
    statusEnded: (e, t) => `${possessive(t.actor(e.actor))} ${t.name('status', e.status, e.actor)} status ends.`,
    statusDefined: (e, t) => `The GM defines the ${t.name('status', e.status)} status.`,
    modifierAdded: (e, t) =>
      `${t.actor(e.actor)} rolls at ${signed(e.value)} (${e.name})${lasting(e.turns) || ' until the next rest'}.`,
    modifierEnded: (e, t) => `${e.name} wears off for ${t.actor(e.actor)}.`,
    sheetEdited: (e, t) => `The GM edits ${possessive(t.actor(e.actor))} sheet.`,
    checkRequested: (e, t) => {
      const about = [e.attribute && t.word('attributes', e.attribute), e.label].filter(Boolean).join(', ');
      return `The GM asks ${t.actor(e.actor)} for a check${about && ` (${about})`}.`;
    },
    checkCancelled: (e, t) => `The GM no longer needs a check from ${t.actor(e.actor)}.`,
    checkAnswered: (e, t) =>
      `${t.actor(e.actor)} rolls the check that the GM asked for, against ${e.difficulty ?? '?'}.`,

    rollRequested: ({ actor, dice, purpose }, t) =>
      `${t.actor(actor)} must roll ${dice && purpose ? `${dice} for ${t.word('purposes', purpose)}` : 'physical dice'}.`,
    physicalRoll: ({ actor, dice = '', faces = [] }, t) =>
      sentence(`${t.actor(actor)} rolls physical dice`, t.sum({ dice, faces })),
    rollCancelled: (e, t) => `The GM cancels ${possessive(t.actor(e.actor))} roll.`,
    appeared: (e, t) => `${t.actor(e.actor)} appears.`,
    revealed: (e, t) => `${possessive(t.actor(e.actor))} numbers are shown.`,
    numbersHidden: (e, t) => `${possessive(t.actor(e.actor))} numbers are not shown.`,
    targeted: (e, t) => `Someone attacks ${t.actor(e.actor)}.`,
    reseeded: () => 'The GM gives the dice a new seed.',
    amended: ({ step, illegal }) =>
      `The GM amends ${step === undefined ? 'an earlier step' : `step ${step}`}.${illegal.length > 0 ? ` No longer possible: step ${illegal.join(', step ')}.` : ''}`,
    roundsChanged: () => 'Later steps now fall in other rounds.',
    replayed: (e) => (e.step === undefined ? 'This now happens too.' : `Step ${e.step} now goes as follows.`),
    hidden: (e, t) => `${t.actor(e.actor)} is now hidden.`,
    undone: (e) => `Step ${e.step} is taken back.`,
    rewound: (e) => `The GM rewinds the game to ${e.to === 0 ? 'its start' : `step ${e.to}`}.`,
  },
  commands: {
    roll: (c, t) => `Enter the faces${t.faces(c.faces)}`,
    cancelRoll: () => 'Cancel the roll',
    undo: () => 'Undo',
    rewind: (c) => `Rewind to step ${c.to}`,
    reveal: (c, t) => `Reveal ${t.actor(c.target)}${c.numbers === false ? ' without numbers' : ''}`,
    hide: (c, t) => `Hide ${t.actor(c.target)}`,
    reseed: () => 'Give the dice a new seed',
    amend: (c) => `${c.command ? 'Amend' : 'Drop'} step ${c.step}`,
  },
  prompts: {
    turn: (p, t) => `Waiting for ${t.actor(p.actor)} to act.`,
    roll: ({ actor, dice, purpose }, t) =>
      `Waiting for ${t.actor(actor)} to roll${dice && purpose ? ` ${dice} for ${t.word('purposes', purpose)}` : ''}.`,
    check: ({ actor, attribute, label }, t) =>
      `Waiting for ${t.actor(actor)} to make a check${attribute ? ` of ${t.word('attributes', attribute)}` : ''}${label ? ` (${label})` : ''}.`,
  },
  board: {
    outOfCombat: 'Out of combat',
    side: (name) => `${capitalised(name)}:`,
    defeated: 'defeated',
    separator: ', ',
    turns: (names) => `Waiting for ${names} to act.`,
  },
  input,
  fields,
  playerFailures,
  failures: {
    english: {
      // The catalogue's own words, listed so that they get names in place of ids.
      statusNotHeld: (p) => coreMessages.statusNotHeld(p),
      notYourTurn: (p) => coreMessages.notYourTurn(p),
      actionSpent: (p) => coreMessages.actionSpent(p),
      actorDefeated: (p) => coreMessages.actorDefeated(p),
      targetDefeated: (p) => coreMessages.targetDefeated(p),
      selfTarget: (p) => coreMessages.selfTarget(p),
      needsGuess: (p) => coreMessages.needsGuess(p),
      gmOnly: ({ field }, t) =>
        field === undefined
          ? 'only the GM may give this command'
          : `only the GM may set the ${t.word('fields', field)}; the command is allowed without it`,
      fieldNotOpen: (p, t) => `you cannot set the ${t.word('fields', p.field)} now`,
      actorOmitted: (p) => inputMessages.actorOmitted(p),
      needsChoice: (p, t) => `which ${t.word('fields', p.field)}: ${alternatives(firstFew(p.candidates))}?`,
      notACandidate: (p, t) =>
        `${p.name} cannot be the ${t.word('fields', p.field)} now${p.candidates.length === 0 ? '' : `; choose ${alternatives(firstFew(p.candidates))}`}`,
      tooManyPicks: (p, t) => `too many are named as the ${t.word('fields', p.field)}; the most is ${p.max}`,
      needsValue: (p, t) => `give the ${t.word('fields', p.field)} too`,
      numberOutOfRange: (p, t) => `the ${t.word('fields', p.field)} must be from ${p.min} to ${p.max}`,
      tooFewFaces: (p) => `${count(p.given, 'face was', 'faces were')} given, and ${p.dice} is still to roll`,
      tooManyFaces: (p) => `${count(p.given, 'face was', 'faces were')} given, but the roll used ${dice(p.used)}`,
    },
  },
  sides: { party: 'the party', foe: 'the enemy', foes: 'the enemy', enemy: 'the enemy', enemies: 'the enemy' },
};
