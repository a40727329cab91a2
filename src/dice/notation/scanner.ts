import { describeValue } from '../../core/data/failure.js';
import { refuseAt } from '../messages.js';
import type { Comparator } from './syntax.js';

const LOOKALIKES: Readonly<Record<string, string>> = { '−': '-', '–': '-', '×': '*', '÷': '/' };
const COMPARATORS: Readonly<Record<string, Comparator>> = { '≥': '>=', '≤': '<=', '≠': '<>' };

/** One character for one, so that positions hold. */
function plain(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0).toLowerCase();
  if (code >= 65 && code <= 90) return String.fromCharCode(code + 32);
  return LOOKALIKES[character] ?? (/\s/.test(character) ? ' ' : character);
}

export const isDigit = (character: string): boolean => character >= '0' && character <= '9';

/** Reads a text as lower-case ASCII. */
export class Scanner {
  position = 0;

  constructor(readonly text: string) {}

  /** The character `ahead` of the position, or '' at the end. */
  peek(ahead = 0): string {
    const index = this.position + ahead;
    if (index >= this.text.length) return '';
    const code = this.text.charCodeAt(index);
    const character = this.text[index]!;
    return (code >= 32 && code < 65) || (code > 90 && code < 127) ? character : plain(character);
  }

  /** Passes over `word` if it comes next. */
  take(word: string): boolean {
    for (let i = 0; i < word.length; i++) if (this.peek(i) !== word[i]) return false;
    this.position += word.length;
    return true;
  }

  /** The position of the next character that is not a space. */
  afterSpaces(): number {
    let ahead = 0;
    while (this.peek(ahead) === ' ') ahead++;
    return this.position + ahead;
  }

  skipSpaces(): void {
    this.position = this.afterSpaces();
  }

  /** Passes over spaces and one of two operators, or stays where it is. */
  operator<O extends string>(one: O, other: O): O | undefined {
    const position = this.afterSpaces();
    const next = this.peek(position - this.position);
    if (next !== one && next !== other) return undefined;
    this.position = position + 1;
    return next as O;
  }

  /** Passes over a comparator and the spaces around it, or stays where it is. */
  comparator(): Comparator | undefined {
    const start = this.position;
    this.skipSpaces();
    const first = this.peek();
    this.position++;
    let found: Comparator | undefined;
    if (first === '<') found = this.take('=') ? '<=' : this.take('>') ? '<>' : '<';
    else if (first === '>') found = this.take('=') ? '>=' : '>';
    else if (first === '=') found = '=';
    else if (first > '~') found = COMPARATORS[first];
    if (found) this.skipSpaces();
    else this.position = start;
    return found;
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
}
