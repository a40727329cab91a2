/** A word, a number or a character of a script that is written without spaces. */
export interface Token {
  /** Its text in one case and one width. */
  readonly key: string;
  /** Where it starts in the text. */
  readonly start: number;
  /** Where it ends. */
  readonly end: number;
  /** For digits, their value, with any minus sign before them. */
  readonly number: number | undefined;
  /** Whether a plus or a minus sign stands before it. */
  readonly isSigned: boolean;
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}\p{sc=Hangul}\p{sc=Thai}]`;

// Punctuation only separates tokens. A question mark is a token that no command has, since a question is no command.
const TOKEN = new RegExp(
  String.raw`[0-9０-９]+|(?:(?!${UNSPACED})\p{L}\p{M}*)+|(?![+＋−~～|｜<>＜＞=＝\x60^→])[\p{L}\p{N}\p{S}?？]`,
  'gu',
);

const SIGN = /(?<![0-9０-９])(?:([-－−–])|[+＋])$/;

/** A text's tokens. Case, width, spaces, brackets and other punctuation make no difference to them. */
export function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: found, index: start }) => {
    const key = found.normalize('NFKC').toLowerCase();
    const sign = SIGN.exec(text.slice(Math.max(0, start - 2), start));
    const number = /^\d+$/.test(key) ? (sign?.[1] ? 0 - Number(key) : Number(key)) : undefined;
    return { key, start, end: start + found.length, number, isSigned: sign !== null };
  });
}

/** Whether two texts have the same tokens. */
export const sameTokens = (a: string, b: string): boolean => keysOf(a).join(' ') === keysOf(b).join(' ');

const keysOf = (text: string) => tokensOf(text).map(({ key }) => key);

/** A phrase that was found in a text: what it means, and the index of the token after it. */
export interface Match<Meaning> {
  readonly meaning: Meaning;
  readonly next: number;
}

/** Phrases and what each means. */
export class Dictionary<Meaning> {
  private readonly byFirstKey = new Map<string, { keys: readonly string[]; meaning: Meaning }[]>();

  add(phrases: Iterable<string>, meaning: Meaning): this {
    for (const phrase of phrases) {
      const keys = keysOf(phrase);
      if (keys.length === 0) continue;
      const entry = { keys, meaning };
      if (!this.byFirstKey.get(keys[0]!)?.push(entry)) this.byFirstKey.set(keys[0]!, [entry]);
    }
    return this;
  }

  /** Every phrase that starts at a token. */
  at(tokens: readonly Token[], index: number): Match<Meaning>[] {
    return (this.byFirstKey.get(tokens[index]!.key) ?? [])
      .filter(({ keys }) => keys.every((key, i) => tokens[index + i]?.key === key))
      .map(({ keys, meaning }) => ({ meaning, next: index + keys.length }));
  }
}

/** Text that a player set apart, which may be the value of a text field. */
export interface Span {
  readonly text: string;
  /** The index of the token after it. */
  readonly next: number;
  /** Whether it is in quotation marks that say it is free text, even if it is also a name or a command's word. */
  readonly isLiteral: boolean;
}

const LITERAL: Readonly<Record<string, string>> = { '“': '”', '"': '"', '『': '』' };
const BRACKETS: Readonly<Record<string, string>> = {
  '(': ')',
  '（': '）',
  '「': '」',
  '[': ']',
  '［': '］',
  '【': '】',
};

/** The spans that open between a token and the one before it: in quotes, in brackets, or after a colon. */
export function spansBefore(text: string, tokens: readonly Token[], index: number): Span[] {
  const spans: Span[] = [];
  const add = (start: number, end: number, isLiteral: boolean) => {
    const next = tokens.findIndex((token) => token.start >= end);
    const inner = text.slice(start, end).trim();
    if (inner !== '') spans.push({ text: inner, next: next < 0 ? tokens.length : next, isLiteral });
  };
  const gapStart = tokens[index - 1]?.end ?? 0;
  const gap = text.slice(gapStart, tokens[index]?.start);
  const opening = /[“"『(（「[［【:：]/.exec(gap);
  if (!opening) return spans;
  const [mark, start] = [opening[0], gapStart + opening.index + 1];
  const closer = LITERAL[mark] ?? BRACKETS[mark];
  if (closer === undefined) add(start, text.length, false);
  // The text may hold the closing mark itself, so the last one is tried as well as the first.
  for (const end of closer ? new Set([text.indexOf(closer, start), text.lastIndexOf(closer)]) : []) {
    if (end >= start) add(start, end, mark in LITERAL);
  }
  return spans;
}
