import { lookUp } from '../../../../core/data/json.js';
import { alternatives, possessive } from '../../../../text/en/grammar.js';
import { en as language } from '../../../../text/en/index.js';
import type { RisusPhrases } from '../types.js';
import { commands, RESPONSES } from './commands.js';
import { events } from './events.js';
import { failures } from './failures.js';
import { fields, input } from './input.js';

export const en: RisusPhrases = {
  language,
  events,
  commands,
  input,
  playerFailures: { idChanged: () => 'an edited sheet must be of the same character' },
  fields,
  failures,
  prompts: {
    respond: ({ actor, by, answers }, t) =>
      `Waiting for ${t.actor(actor)} to respond to ${by === undefined ? 'an' : possessive(t.actor(by))} attack${answers ? `: ${alternatives(answers.map((id) => (lookUp(RESPONSES, id) ?? id).toLowerCase()))}` : ''}.`,
    allocate: (p, t) => `Waiting for ${t.actor(p.actor)} to allocate dice.`,
  },
  boardNotes: (id, { actors }) => (actors.some((actor) => actor.id === id && actor.away) ? ['out of the fight'] : []),
  statuses: {
    poison: 'Poison',
    sleep: 'Sleep',
    paralysis: 'Paralysis',
    malfunction: 'Malfunction',
    deafness: 'Deafness',
    blindness: 'Blindness',
    nausea: 'Nausea',
    acid: 'Acid',
    burning: 'Burning',
    petrification: 'Petrification',
    exhaustion: 'Exhaustion',
  },
  purposes: {
    check: 'a check',
    contest: 'a contest',
    attack: 'an attack',
    defend: 'a defence',
    dodge: 'a dodge',
    help: 'helping',
    team: 'the team',
    action: 'a combined action',
    buff: 'a buff',
    heal: 'healing',
    repair: 'a repair',
    putOut: 'putting out a fire',
    summon: 'summoning',
    randomTrait: 'a random trait',
    advancement: 'advancement',
  },
  resources: { life: 'Life', hp: 'HP' },
};
