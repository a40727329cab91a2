import { lookUp, type Mutable } from '../../../core/data/json.js';
import type { Item, Summonable, Trait } from '../model/sheet.js';
import type { Span } from './text/span.js';
import { idOf, ROLLS, STATUSES, TAGS, type Terms } from './terms.js';

/** What the form has no words for, in braces at the end of an entry. Of an entry that has them, nothing is guessed. */
export type Details = Pick<Trait, 'tags' | 'inflicts' | 'doublePump'> &
  Pick<Item, 'bonuses' | 'cures' | 'reusable'> &
  Pick<Summonable, 'kind' | 'on'>;

type Key = keyof Details;

export const TRAIT_DETAILS: readonly Key[] = ['tags', 'inflicts', 'doublePump'];
export const ITEM_DETAILS: readonly Key[] = ['bonuses', 'inflicts', 'cures', 'reusable'];
export const SUMMON_DETAILS: readonly Key[] = ['kind', 'on'];

const WORDS: Readonly<Record<Key, string>> = {
  tags: '標籤',
  inflicts: '造成',
  doublePump: '雙倍爆發',
  bonuses: '加值',
  cures: '解除',
  reusable: '可再使用',
  kind: '道具',
  on: '用於',
};

const termsOf = (key: Key): Terms => (key === 'tags' ? TAGS : key === 'cures' || key === 'inflicts' ? STATUSES : ROLLS);

function valueOf(key: Key, words: readonly Span[]): Details[Key] {
  const ids = words.map((word) => idOf(termsOf(key), word));
  if (key === 'doublePump' || key === 'reusable' || key === 'kind') {
    return words.length > 0 ? undefined : key === 'kind' ? 'item' : true;
  }
  if (key === 'inflicts') return ids.length === 1 ? ids[0] : undefined;
  if (key !== 'bonuses') return ids;
  const pairs = words.map((word) => {
    const sign = word.key.search(/(?<=.)[+-]\d{1,7}$/);
    return sign < 0 ? undefined : ([idOf(ROLLS, word.slice(0, sign).trim()), Number(word.key.slice(sign))] as const);
  });
  return pairs.every((pair) => pair !== undefined) ? Object.fromEntries(pairs) : undefined;
}

/** An entry without its details, and those. Braces that hold anything else are text. */
export function cutDetails(entry: Span, keys: readonly Key[]): [Span, Details?] {
  const group = entry.key.endsWith('}') ? entry.groups().at(-1) : undefined;
  if (group?.end !== entry.length || entry.key[group.start] !== '{') return [entry];
  const details: Mutable<Details> = {};
  for (const clause of entry.slice(group.start + 1, -1).split(/;/g)) {
    const [word, words] = clause.cut(/:/) ?? [clause];
    const key = keys.find((each) => WORDS[each] === word.key);
    const value = key && valueOf(key, words?.split(/[、,]/g) ?? []);
    if (value === undefined) return [entry];
    Object.assign(details, { [key!]: value });
  }
  return [entry.slice(0, group.start).trim(), details];
}

/** The details of an entry as {@link cutDetails} reads them. `write` writes a word that the table made up. */
export function formatDetails(entry: Details, keys: readonly Key[], write: (text: string) => string): string {
  const clauses = keys.flatMap((key) => {
    const value = entry[key];
    if (key === 'kind' || typeof value === 'boolean') return value === true || value === 'item' ? [WORDS[key]] : [];
    const word = (id: string) => lookUp(termsOf(key), id) ?? write(id);
    const words =
      key === 'bonuses'
        ? Object.entries(entry.bonuses ?? {}).map(([id, bonus]) => `${word(id)}${bonus < 0 ? '' : '+'}${bonus}`)
        : [(value as string | readonly string[] | undefined) ?? []].flat().map(word);
    return words.length > 0 ? [`${WORDS[key]}：${words.join('、')}`] : [];
  });
  return `｛${clauses.join('；')}｝`;
}
