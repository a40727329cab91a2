import { BBCODE } from '../words/form.js';
import { globalOf, pattern } from './patterns.js';
import { composed, unquote } from './quoting.js';
import { joinSpans, Span } from './span.js';

/** A line of a card, without the markup of the place that it was pasted from. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly indent: number;
  readonly whole: Span;
  /** The same without its bullet or its number. Empty for a blank line or a ruler. */
  readonly body: Span;
}

/** With the colours of Discord's `ansi` blocks. */
const invisible = () => pattern`\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\p{Bidi_Control}]`;
const symbol = () => pattern`[ *#=~_・—※◎○●◆◇■□★☆▲△▼▽►▶▷▸→➤✦✧❖└├┗┣①-⑳\p{Extended_Pictographic}\ufe0f|]|[-+](?!\d)`;
const bullet = () =>
  pattern`^${symbol()}*(?:(?:\d{1,2}[.、)](?!\d)|\((?:[12]?\d|[一二三四五六])\)|[一二三四五六]、) ?)?`;

const oneSpace = (text: string) => text.replace(/\s+/g, (run) => (run.includes('\t') ? '\t' : ' '));

function withoutMarkup(text: string, onStruck: (text: string) => void): string {
  return text
    .replace(globalOf(invisible()), '')
    .replace(/~~([^~]{1,300})~~|\[s\]([^[]{1,300})\[\/s\]/gi, (_, a?: string, b?: string) => (onStruck(a ?? b!), ''))
    .replace(/\[(?:\*|li)\]/gi, '•')
    .replace(/\[\/t[dh]\]/gi, '\t')
    .replace(/\[\/?(\w+)(?:=[^[\]]{0,300})?\]/g, (tag, name: string) => (new Span(name).is(BBCODE) ? '' : tag))
    .replace(/```(?:[a-z]{1,12}$)?|\*\*\*?|__|\|\||`/g, '')
    .replace(/(?<![^\s:：])([*_])([^\s\d*_][^*_]{0,300})\1(?![a-z\d])/gi, '$2')
    .replace(/\\([[\]*_])/g, '$1');
}

export const linesOf = (card: string, onStruck: (line: number, words: Span) => void): Line[] =>
  composed(card)
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((typed, index) => {
      const number = index + 1;
      const parts = typed
        .split(/⟦([^⟦⟧]*)⟧/)
        .map((part, i) => (i % 2 ? part : withoutMarkup(part, (text) => onStruck(number, new Span(text)))));
      const first = (parts[0] = parts[0]!.replace(/^(?:\s{0,8}(?:[>＞] ?|引用 ?[:：︰]))+/, ''));
      const whole = joinSpans(parts.map((part, i) => (i % 2 ? unquote(part) : new Span(oneSpace(part))))).trim();
      const body = whole.slice(bullet().exec(whole.key)![0].length).trim();
      return { number, indent: first.length - first.trimStart().length, whole, body };
    });

/** A part of a line, to be read as a line of its own. */
export const partOf = (line: Line, part: Span): Line => ({ ...line, whole: part, body: part });

export const isBulleted = ({ whole, body }: Line): boolean => body.length < whole.length;

/** Whether a line was wrapped inside brackets, or in the middle of an entry of an English list. */
function isWrapped({ body, indent }: Line, next: Line): boolean {
  const [end, start] = [body.key.slice(-130), next.whole.key];
  if (/[(【][^()【】]{0,60}$/.test(end)) return /^(?!\d\))[^()【】]{0,60}[)】]/.test(start);
  if (/[a-z]$/.test(end) && /^[([]\d[)\]][,;.]?$/.test(start)) return true;
  if (/\d[)\]][,;] [a-z][^()[\].:,;]*$/.test(end)) return /^[^()[\]:]{0,120}[([]\d/.test(start);
  return /[,;] [a-z][^()[\].:,;]*$/.test(end) && next.indent > indent && /^[a-z]/.test(next.whole.text);
}

/** Joins the lines of a list that was wrapped. */
export function unwrapLines(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    // The limit keeps the work linear.
    if (!above || above.body.length > 1000 || !isWrapped(above, line)) joined.push(line);
    else {
      const join = (start: Span) => joinSpans([start, line.whole], /[a-z,]/.test(start.key.at(-1)!) ? ' ' : '');
      joined[joined.length - 1] = { ...above, whole: join(above.whole), body: join(above.body) };
    }
  }
  return joined;
}
