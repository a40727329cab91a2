import { lookUp } from '../../../../core/data/json.js';
import { count, signed } from '../../../../text/en/grammar.js';
import type { RollWords } from '../roll.js';

const SOURCES = {
  dismissal: 'dismissed summons',
  petLost: 'pet defeated',
  masterLost: 'master defeated',
  help: 'help',
  hindrance: 'help that got in the way',
  team: 'team',
  oneDie: 'one-die rule',
  noTools: 'lack of tools',
  pump: 'pumping',
  luck: 'a lucky shot',
  vengeance: 'vengeance',
};

export const words: RollWords = {
  source({ source, name }, t, targets) {
    if (source === 'targets') return targets > 1 ? `${targets} targets` : 'several targets';
    if (name !== null) return source === 'status' ? t.name('status', name) : name;
    return lookUp(SOURCES, source) ?? source;
  },
  diceChanged: (changes) =>
    ` (${changes.map(({ source, name, value }) => (source === 'oneDie' ? name : `${signed(value)}d6 for ${name}`)).join(', ')})`,
  keeping: (face) => ` keep ${face}`,
  becomes: ' →',
  successes: (n) => (n === 0 ? 'no successes' : count(n, 'success', 'successes')),
  critical: 'critical',
  fumble: 'fumble',
  fizzled: 'automatic failure',
};

/** ` with Fencing`, or nothing for a roll without a trait. */
export const using = (trait: string | null | undefined): string => (trait ? ` with ${trait}` : '');

/** `Potion`, or `Potion ×3`. */
export const pile = (item: string, quantity = 1): string => (quantity === 1 ? item : `${item} ×${quantity}`);
