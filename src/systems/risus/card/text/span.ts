import { fold } from './fold.js';
import { globalOf, pattern, type Part, type Words } from './patterns.js';

/** Stands in a key for a character that is quoted or already read. It is a letter that no pattern names. */
export const LITERAL = 'ꙮ';

/** A match, or a pair of brackets and what they hold. `end` is past its last character. */
export type Group = { readonly start: number; readonly end: number };

/**
 * A piece of a card in two forms of the same length. Patterns look at the folded `key`;
 * what goes on the sheet is cut from the `text`, as it was typed.
 */
export class Span {
  constructor(
    readonly text: string,
    readonly key: string = fold(text),
  ) {}

  get length(): number {
    return this.text.length;
  }

  slice(start: number, end?: number): Span {
    return new Span(this.text.slice(start, end), this.key.slice(start, end));
  }

  is(words: Part): boolean {
    return pattern`^${words}$`.test(this.key);
  }

  has(words: Part): boolean {
    return pattern`${words}`.test(this.key);
  }

  startsWith(words: Part): boolean {
    return pattern`^${words}`.test(this.key);
  }

  /** Where each match starts and ends. */
  findAll(wanted: Part): Group[] {
    const all = globalOf(pattern`${wanted}`);
    const found: Group[] = [];
    // Not `matchAll`, which copies the expression, and most of these are very long.
    for (let match; (match = all.exec(this.key));) {
      found.push({ start: match.index, end: all.lastIndex });
      if (match[0] === '') all.lastIndex += (this.key.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
    }
    return found;
  }

  matches(wanted: Part): Span[] {
    return this.findAll(wanted).map(({ start, end }) => this.slice(start, end));
  }

  /** The same text, in which no pattern will find these matches again. */
  mask(read: Part): Span {
    const hide = ({ length }: string) => LITERAL.repeat(length);
    return new Span(this.text, this.key.replace(globalOf(pattern`${read}`), hide));
  }

  /** Without any of the characters `before` at its start, and `after` at its end. */
  trim(before = ' |', after = before): Span {
    let [start, end] = [0, this.length];
    while (start < end && before.includes(this.key[start]!)) start++;
    while (start < end && after.includes(this.key[end - 1]!)) end--;
    return this.slice(start, end);
  }

  /** The outermost brackets, in order. Players mix their kinds, so any one closes any other. */
  groups(): Group[] {
    const groups: Group[] = [];
    const open: number[] = [];
    for (let i = 0; i < this.length; i++) {
      if ('([【「{'.includes(this.key[i]!)) open.push(i);
      if (open.length === 0 || !')]】」}'.includes(this.key[i]!)) continue;
      const start = open.pop()!;
      while (groups.length > 0 && groups.at(-1)!.start > start) groups.pop();
      groups.push({ start, end: i + 1 });
    }
    return groups;
  }

  /** The same text, with what stands inside brackets masked. */
  outline(): Span {
    let key = '';
    for (const { start, end } of this.groups())
      key += this.key.slice(key.length, start + 1) + LITERAL.repeat(end - start - 2);
    return new Span(this.text, key + this.key.slice(key.length));
  }

  /** The parts, trimmed and not empty, between the matches outside brackets. */
  split(separator: RegExp): Span[] {
    const gaps = this.outline().findAll(separator);
    const parts = [{ end: 0 }, ...gaps].map(({ end }, i) => this.slice(end, gaps[i]?.start).trim());
    return parts.filter(({ length }) => length > 0);
  }

  /** What stands before and after the first match outside brackets. */
  cut(separator: RegExp): [Span, Span] | undefined {
    const found = separator.exec(this.outline().key);
    return found ? [this.slice(0, found.index).trim(), this.slice(found.index + found[0].length).trim()] : undefined;
  }

  /** Without brackets that stand around all of it. */
  unwrapped(): Span {
    const [group] = this.groups();
    return group?.start === 0 && group.end === this.length ? this.slice(1, -1).trim() : this;
  }
}

/** The spans that are not empty, as one. */
export function joinSpans(spans: readonly Span[], between = ''): Span {
  const parts = spans.filter(({ length }) => length > 0);
  return new Span(parts.map(({ text }) => text).join(between), parts.map(({ key }) => key).join(new Span(between).key));
}

/** The ids of the lists of which a span has a word. */
export const idsIn = (table: Readonly<Record<string, Words>>, span: Span): string[] =>
  Object.keys(table).filter((id) => span.has(table[id]!));
