import { lookUp } from '../../../../core/data/json.js';
import { count, dice } from '../../../../text/en/grammar.js';
import { cardMessages } from '../../card/messages.js';
import { risusMessages } from '../../model/messages.js';
import type { RisusPhrases } from '../types.js';

/** What each house rule allows that a command can need. */
const MECHANISMS = {
  pump: 'pumping',
  teams: 'teams',
  tools: 'the rule on tools',
  luckyShotsPerDie: 'lucky shots',
  advancementCap: 'advancement',
  inappropriateDamage: 'inappropriate traits',
};

const SKILLS = { heal: 'healing', repair: 'repairs', summon: 'summoning' };
const PARTS = { heal: 'healing', summon: 'summoning' };
const RESPONSES = {
  defend: 'a defence',
  dodge: 'a dodge',
  counter: 'a counterattack',
  cover: 'being covered',
  none: 'taking the hit',
};

/** The catalogue's own messages, with their plurals put right and the names of the API put into words. */
export const failures: RisusPhrases['failures'] = Object.assign({}, risusMessages, cardMessages, {
  guessedTrait: (p) => `"${p.trait}" was taken as a trait of ${dice(p.dice)}`,
  tooManyTraits: (p) => `a character has at most ${count(p.max, 'trait')}`,
  tooManyPets: (p) => `a character has at most ${count(p.max, 'pet')}`,
  tooManySummons: (p) => `a character lists at most ${count(p.max, 'summon')}`,
  ruleOff: (p) => `this table does not play with ${lookUp(MECHANISMS, p.rule) ?? p.rule}`,
  unknownSide: (p, t) => `${t.word('sides', p.side)} has nobody standing`,
  needsTag: (p) => `"${p.trait}" is not a trait for ${lookUp(SKILLS, p.tag) ?? p.tag}`,
  notForResponse: (p) => `that does not go with ${lookUp(RESPONSES, p.response) ?? p.response}`,
  partTwice: (p) => `one action can hold only one ${lookUp(PARTS, p.part) ?? p.part}`,
  targetOrItem: () => 'name one summoned creature or item to dismiss',
  cannotAct: (p) => `${p.actor} cannot do this because of ${p.status}`,
  overPump: (p) => `a pump can spend at most the trait's ${dice(p.max)}`,
  overAllocated: (p) => `"${p.trait}" can take at most ${dice(p.max)} here`,
  wrongAllocation: (p) => `exactly ${dice(p.dice)} must be allocated, not ${p.given}`,
} satisfies Partial<RisusPhrases['failures']>);
