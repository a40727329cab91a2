import { refuse } from '../messages.js';
import { fold } from './fold.js';

/** Words between spaces. An English one matches whole, or with a final s; `*` is any letters, `-` an optional break. */
export type Words = string;

/** What a pattern is made of: a list of words, a table of such lists, or another pattern. */
export type Part = Words | Readonly<Record<string, Words>> | RegExp;

function sourceOf(part: Part): string {
  if (part instanceof RegExp) return `(?:${part.source})`;
  const list = typeof part === 'string' ? part : Object.values(part).join(' ');
  const escaped = fold(list).replace(/[.+?()[\]|/]/g, '\\$&');
  const words = escaped.split(/\s+/).sort((a, b) => b.length - a.length);
  const english = words.filter((word) => /[a-z]/.test(word)).join('|');
  const whole = `(?<![a-z])(?:${english.replaceAll('-', '[ -]?').replaceAll('*', '[a-z]{0,12}')})s?(?![a-z])`;
  return `(?:${[...(english ? [whole] : []), ...words.filter((word) => !/[a-z]/.test(word))].join('|')})`;
}

/** A tree of patterns, by their template and then by each of their parts. */
type Cache = Map<unknown, Cache> & { built?: RegExp };
const cache: Cache = new Map();
const branch = (node: Cache, key: unknown) => node.get(key) ?? node.set(key, new Map()).get(key)!;

/** How many patterns one card may be tried against. A card of 200 described traits and 200 items takes half of this. */
const MAX_TRIES = 300_000;
let triesLeft = Infinity;

/** Runs a reader, and refuses its card once it has too many lines and entries to read quickly. */
export function withLimitedWork<A>(read: () => A): A {
  triesLeft = MAX_TRIES;
  try {
    return read();
  } finally {
    triesLeft = Infinity;
  }
}

/** A regular expression in which each `${words}` matches one of them. It is built once, on first use. */
export function pattern(template: TemplateStringsArray, ...parts: Part[]): RegExp {
  if (--triesLeft < 0) refuse('cardTooManyEntries', {});
  let node = branch(cache, template);
  for (const part of parts) node = branch(node, part instanceof RegExp ? part.source : part);
  return (node.built ??= new RegExp(String.raw(template, ...parts.map(sourceOf)), 'u'));
}

/** The same expression, to find every match. */
export const globalOf = (one: RegExp): RegExp => (branch(cache, one.source).built ??= new RegExp(one, `${one.flags}g`));
