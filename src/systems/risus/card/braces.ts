import { lookUp } from '../../../core/data/json.js';
import type { Item } from '../model/content/item.js';
import type { Summonable } from '../model/sheet.js';
import type { Trait } from '../model/content/trait.js';
import { ROLLS, STATUSES, TAGS, type Terms } from './terms.js';
import type { Span } from './text/index.js';

/** What the form has no words for, in braces at the end of an entry. An entry that has them gets no guess and no note. */
export type Details = Omit<
  Trait & Item & Summonable,
  'name' | 'dice' | 'current' | 'use' | 'quantity' | 'traits' | 'meta'
>;

/** The word of each clause, and what follows it: nothing (`fixed`), a number, or `one` or several words from `terms`. */
type Clauses = { readonly [key in keyof Details]?: { word: string; fixed?: true | 'item'; terms?: Terms; one?: true } };

export const TRAIT_DETAILS: Clauses = {
  tags: { word: '標籤', terms: TAGS },
  inflicts: { word: '造成', terms: STATUSES, one: true },
  doublePump: { word: '雙倍爆發', fixed: true },
};
export const ITEM_DETAILS: Clauses = {
  bonuses: { word: '加值', terms: ROLLS },
  inflicts: { word: '造成', terms: STATUSES, one: true },
  cures: { word: '解除', terms: STATUSES },
  heals: { word: '回復' },
  stowed: { word: '收起', fixed: true },
  reusable: { word: '可再使用', fixed: true },
};
export const SUMMON_DETAILS: Clauses = { kind: { word: '道具', fixed: 'item' }, on: { word: '用於', terms: ROLLS } };

function valueOf(key: string, { fixed, terms, one }: NonNullable<Clauses['on']>, words: readonly Span[]): unknown {
  if (fixed) return words.length === 0 ? fixed : undefined;
  if (!terms) return words.length === 1 && /^[1-9]\d?$|^100$/.test(words[0]!.key) ? Number(words[0]!.key) : undefined;
  // Any other word is an id that the GM made up.
  const idOf = (word: Span) => Object.keys(terms).find((id) => word.is(terms[id]!)) ?? word.text;
  if (key !== 'bonuses') return !one ? words.map(idOf) : words.length === 1 ? idOf(words[0]!) : undefined;
  const pairs = words.map((word) => word.cut(/(?<=.)(?=[+-]\d{1,7}$)/));
  return pairs.every((pair) => !!pair)
    ? Object.fromEntries(pairs.map(([roll, n]) => [idOf(roll), Number(n.key)]))
    : undefined;
}

/** An entry without its details, and those. Braces that hold anything else are text. */
export function cutDetails(entry: Span, clauses: Clauses): [Span, Details?] {
  const group = entry.key.endsWith('}') ? entry.groups().at(-1) : undefined;
  if (group?.end !== entry.length || entry.key[group.start] !== '{') return [entry];
  const details: Record<string, unknown> = {};
  for (const typed of entry.slice(group.start + 1, -1).split(/;/)) {
    const [word, words] = typed.cut(/:/) ?? [typed];
    const found = Object.entries(clauses).find(([, clause]) => word.is(clause.word));
    if (!found || (details[found[0]] = valueOf(...found, words?.split(/[、,]/) ?? [])) === undefined) return [entry];
  }
  return [entry.slice(0, group.start).trim(), details];
}

/** The details of an entry as {@link cutDetails} reads them. `write` writes a word that the GM made up. */
export function formatDetails(entry: Details, clauses: Clauses, write: (text: string) => string): string {
  const written = Object.entries(clauses).flatMap(([key, { word, fixed, terms }]) => {
    const value = entry[key as keyof Details];
    if (fixed) return value === fixed ? word : [];
    const term = (id: unknown) => (terms ? (lookUp(terms, String(id)) ?? write(String(id))) : String(id));
    const bonus = ([id, size]: [string, number]) => `${term(id)}${size < 0 ? '' : '+'}${size}`;
    const words = key === 'bonuses' ? Object.entries(entry.bonuses ?? {}).map(bonus) : [value ?? []].flat().map(term);
    return words.length > 0 ? `${word}：${words.join('、')}` : [];
  });
  return `｛${written.join('；')}｝`;
}
