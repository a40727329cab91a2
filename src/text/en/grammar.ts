import { capitalised } from '../wording/capitals.js';
import { contradictsDice, type Criticals } from '../wording/criticals.js';
import type { Grammar } from '../phrases.js';
import type { PhraseContext } from '../context.js';

/** `1 die`, `2 dice`. */
export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

export const dice = (n: number): string => count(n, 'die', 'dice');

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

export const possessive = (name: string): string => `${name}'s`;

const joinedBy = (word: string, items: readonly string[]) =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

/** `A, B and C`. */
export const list = (items: readonly string[]): string => joinedBy('and', items);

/** `A, B or C`. */
export const alternatives = (items: readonly string[]): string => joinedBy('or', items);

/** Free text in a label, in the quotation marks that make it read back as text. */
export const quoted = (text: string | undefined): string => (text ? ` “${text}”` : '');

/** `What happens: its roll, and how it came out.` Details that are empty are left out. */
export function sentence(subject: string, ...details: readonly (string | false)[]): string {
  const shown = details.filter(Boolean).join(', ');
  return shown === '' ? `${subject}.` : `${subject}: ${shown}.`;
}

export const outcome = (success: boolean | null, t: PhraseContext, criticals: Criticals = {}): string =>
  success === null
    ? ''
    : (contradictsDice(criticals, success) ? 'but still a ' : '') + t.strong(success ? 'success' : 'failure');

/** How a contest came out for one of its two rollers. */
export const placing = (success: boolean | null, t: PhraseContext, criticals: Criticals): string =>
  success === null
    ? t.strong('tied')
    : (contradictsDice(criticals, success) ? 'but ' : '') + t.strong(success ? 'won' : 'lost');

export const against = (difficulty: number | null | undefined): string =>
  typeof difficulty === 'number' ? ` against difficulty ${difficulty}` : '';

export const lasting = (turns: number | null | undefined): string => (turns ? ` for ${count(turns, 'turn')}` : '');

export const grammar: Grammar = {
  faces: [' [', ', ', ']'],
  signs: [' + ', ' − ', ' = '],
  someone: 'someone',
  list,
  aside: (text) => ` (${text})`,
  headed: (heading, text) => `${heading}: ${text}`,
  numbered: (name, number) => (/^\d+$/.test(number) ? `${name} ${number}` : `${name} (${number})`),
  side: (name) => `team ${name}`,
  judged: (roll, { success }, t) => `${roll}, ${outcome(success, t)}`,
  failure(clause, { line, path, field, character }, startsWithName) {
    const place = [line && `line ${line}`, path && `field "${path}"`, field, character && `character ${character}`]
      .filter(Boolean)
      .join(', ');
    return `${startsWithName ? clause : capitalised(clause)}${place && ` (${place})`}${clause.endsWith('?') ? '' : '.'}`;
  },
  omitted: (lines) => `(${count(lines, 'line')} left out)`,
  unknown: (type) => `(no phrase for ${type})`,
};
