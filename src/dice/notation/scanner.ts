import { describeValue } from '../../core/data/failure.js';
import { refuseAt } from '../messages.js';
import type { Comparator } from './syntax.js';

/** Characters that are read as others. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '‑': '-',
  '×': '*',
  '÷': '/',
  '≦': '≤',
  '≧': '≥',
  '【': '[',
  '】': ']',
};

/** The longer spellings come first. */
const COMPARATORS: readonly (readonly [string, Comparator])[] = [
  ['<=', '<='],
  ['>=', '>='],
  ['<>', '<>'],
  ['=<', '<='],
  ['=>', '>='],
  ['==', '='],
  ['<', '<'],
  ['>', '>'],
  ['=', '='],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '<>'],
];

function normalizeCharacter(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0).toLowerCase();
  if (code >= 65 && code <= 90) return character.toLowerCase();
  return LOOKALIKES[character] ?? (/[\s\p{Cf}]/u.test(character) ? ' ' : character);
}

/** The text in lower case and half width, with plain spaces and signs. Every character keeps its position. */
export const normalize = (text: string): string => text.replace(/[^ -@[-~]/g, normalizeCharacter);

export const isDigit = (character: string): boolean => character >= '0' && character <= '9';

/** A position in a text, which is read in its normalized form. */
export class Scanner {
  position = 0;
  readonly normalized: string;

  constructor(readonly text: string) {
    this.normalized = normalize(text);
  }

  /** The character `ahead` of the position, or '' at the end. */
  peek(ahead = 0): string {
    return this.at(this.position + ahead);
  }

  private at(index: number): string {
    return index < this.normalized.length ? this.normalized[index]! : '';
  }

  /** Passes over `word` if it comes next. */
  take(word: string): boolean {
    for (let i = 0; i < word.length; i++) if (this.peek(i) !== word[i]) return false;
    this.position += word.length;
    return true;
  }

  /** Whether a sticky pattern matches at the position. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.normalized);
  }

  /** Passes over what a sticky pattern matches, and gives it as typed. */
  match(pattern: RegExp): string | undefined {
    return this.sees(pattern) ? this.text.slice(this.position, (this.position = pattern.lastIndex)) : undefined;
  }

  /** The position of the next character that is not a space. */
  afterSpaces(): number {
    let index = this.position;
    while (this.at(index) === ' ') index++;
    return index;
  }

  skipSpaces(): void {
    this.position = this.afterSpaces();
  }

  /** Passes over spaces, but only if a sticky pattern, which starts with them, matches. */
  skipSpacesBefore(pattern: RegExp): void {
    if (this.peek() === ' ' && this.sees(pattern)) this.skipSpaces();
  }

  /** Passes over spaces and one of these signs, or stays where it is. */
  sign<S extends string>(signs: readonly S[]): S | undefined {
    const position = this.afterSpaces();
    const next = this.at(position) as S;
    if (!signs.includes(next)) return undefined;
    this.position = position + 1;
    return next;
  }

  /** Passes over a comparator and the spaces around it, or stays where it is. */
  comparator(): Comparator | undefined {
    const position = this.afterSpaces();
    if (this.at(position) < '<') return undefined;
    const found = COMPARATORS.find(([spelling]) => this.normalized.startsWith(spelling, position));
    if (!found) return undefined;
    this.position = position + found[0].length;
    this.skipSpaces();
    return found[1];
  }

  /** Reads the digits that come next. */
  number(): number {
    const start = this.position;
    let value = 0;
    for (let digit = this.peek(); isDigit(digit); digit = this.peek()) {
      value = value * 10 + (digit.charCodeAt(0) - 48);
      this.position++;
    }
    if (value > Number.MAX_SAFE_INTEGER) refuseAt(start, 'numberTooLarge', { max: Number.MAX_SAFE_INTEGER });
    if (this.peek() === '.' && isDigit(this.peek(1))) refuseAt(this.position, 'fractionalNumber', {});
    return value;
  }

  /** What is still unread, as typed. */
  rest(): string {
    return this.text.slice(this.position);
  }

  /** Refuses what comes next, and shows what could. */
  expected(example: string): never {
    if (this.rest().trim() === '') refuseAt(this.position, 'notationEndsEarly', { example });
    refuseAt(this.position, 'notationExpected', { got: describeValue(this.rest()), example });
  }

  /** Refuses the text from `start` to `end`, and offers the spellings that have one meaning. */
  ambiguous(start: number, end: number, options: readonly string[]): never {
    refuseAt(start, 'notationAmbiguous', { got: this.text.slice(start, end), options });
  }
}
