import { en as language } from '../../../../text/en/index.js';
import type { RisusPhrases } from '../types.js';
import { commands } from './commands.js';
import { events } from './events.js';
import { failures } from './failures.js';

export const en: RisusPhrases = {
  language,
  events,
  commands,
  failures,
  prompts: {
    respond: (p, t) => `Waiting for ${t.actor(p.actor)} to respond to an attack.`,
    allocate: (p, t) => `Waiting for ${t.actor(p.actor)} to allocate dice.`,
  },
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
