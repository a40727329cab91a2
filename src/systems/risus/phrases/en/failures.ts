import { count, dice } from '../../../../text/en/grammar.js';
import { cardMessages } from '../../card/messages.js';
import { risusMessages } from '../../model/messages.js';
import type { RisusPhrases } from '../types.js';

/** The catalogue's own messages, with their plurals put right. */
export const failures: RisusPhrases['failures'] = /* @__PURE__ */ Object.assign({}, risusMessages, cardMessages, {
  guessedTrait: (p) => `"${p.trait}" was taken as a trait of ${dice(p.dice)}`,
  tooManyTraits: (p) => `a character has at most ${count(p.max, 'trait')}`,
  tooManyPets: (p) => `a character has at most ${count(p.max, 'pet')}`,
  tooManySummons: (p) => `a character lists at most ${count(p.max, 'summon')}`,
  cannotAct: (p) => `${p.actor} cannot do this because of ${p.status}`,
  overPump: (p) => `a pump can spend at most the trait's ${dice(p.max)}`,
  overAllocated: (p) => `"${p.trait}" can take at most ${dice(p.max)} here`,
  wrongAllocation: (p) => `exactly ${dice(p.dice)} must be allocated, not ${p.given}`,
} satisfies Partial<RisusPhrases['failures']>);
