import { globalOf, pattern } from './patterns.js';
import { LITERAL, Span } from './span.js';

/** What a forum, a chat, a web page or a terminal would act on. */
const active = () => globalOf(pattern`[<@[\]*_|\x60\\⟦⟧\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]|~(?=~)|(?<=~)~`);

/** An é however it was encoded. Normalizing a whole text takes quadratic time on a long run of accents. */
export const composed = (text: string): string =>
  text.replace(globalOf(pattern`\P{M}\p{M}{1,8}`), (letter) => letter.normalize());

const byNumber = (character: string) => `\\u{${character.codePointAt(0)!.toString(16)}}`;

function escaped(character: string): string {
  if (character === '\n') return '\\n';
  return '[]*_|`\\~'.includes(character) ? `\\${character}` : byNumber(character);
}

/** What stands between `⟦` and `⟧` is text, whatever it looks like. */
export function quote(text: string): string {
  const inert = text.replace(active(), escaped);
  const quoted = `⟦${inert}⟧`;
  // Reading composes accents, which would change these.
  return composed(quoted) === quoted ? quoted : `⟦${inert.replace(/[^ -~]/gu, byNumber)}⟧`;
}

export const quoteIfActive = (text: string): string => (text.search(active()) < 0 ? text : quote(text));

/** The text that {@link quote} put between its brackets. */
export function unquote(inside: string): Span {
  const text = inside.replace(/\\(?:u\{(10[\da-f]{4}|[\da-f]{1,5})\}|(.))/g, (_, code?: string, plain?: string) =>
    code ? String.fromCodePoint(parseInt(code, 16)) : plain === 'n' ? '\n' : plain!,
  );
  return new Span(text, LITERAL.repeat(text.length));
}
