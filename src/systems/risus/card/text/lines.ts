import type { Notes } from '../notes.js';
import { composed, QUOTED, unquote } from './quoting.js';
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

const BBCODE =
  /\[\/?(?:[bisup]|(?:back|bg)?color|size|font|quote|code|url|img|email|list|[uo]l|center|left|right|align|indent|float|spoiler|hide|collapse|table|t[rdh]|h[r1-6]|su[bp]|div)(?:=[^[\]]{0,300})?\]|\[\/li\]/gi;
const STRUCK = /~~([^~]{1,300})~~|\[s\]([^[]{1,300})\[\/s\]/gi;
const EMPHASIS = /(?<![^\s:：])([*_])([^\s\d*_][^*_]{0,300})\1(?![a-z\d])/gi;
// With the colours of Discord's `ansi` blocks.
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;
const QUOTE_MARKS = /^(?:\s{0,8}(?:[>＞] ?|引用 ?[:：︰]))+/;
const BULLET =
  /^(?:[ *#=~_・—※◎○●◆◇■□★☆▲△▼▽►▶▷▸→➤✦✧❖└├┗┣①-⑳\p{Extended_Pictographic}\ufe0f|]|[-+](?!\d))*(?:(?:\d{1,2}[.、)](?!\d)|\((?:\d{1,2}|[一二三四五六])\)|[一二三四五六]、) ?)?/u;

function withoutMarkup(text: string, onStruck: (text: string) => void): string {
  return text
    .replace(INVISIBLE, '')
    .replace(STRUCK, (_, one?: string, other?: string) => (onStruck(one ?? other!), ''))
    .replace(/\[(?:\*|li)\]/gi, '•')
    .replace(/\[\/t[dh]\]/gi, '\t')
    .replace(BBCODE, '')
    .replace(/```(?:[a-z]{1,12}$)?|\*\*\*?|__|\|\||`/g, '')
    .replace(EMPHASIS, '$2')
    .replace(/\\([[\]*_])/g, '$1');
}

const oneSpace = (text: string) => text.replace(/\s+/g, (run) => (run.includes('\t') ? '\t' : ' '));

export const linesOf = (card: string, notes: Notes): Line[] =>
  composed(card)
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((typed, index) => {
      const number = index + 1;
      const parts = typed
        .split(QUOTED)
        .map((part, i) => (i % 2 ? part : withoutMarkup(part, (text) => notes.unplaced(number, new Span(text)))));
      const first = (parts[0] = parts[0]!.replace(QUOTE_MARKS, ''));
      const whole = joinSpans(parts.map((part, i) => (i % 2 ? unquote(part) : new Span(oneSpace(part))))).trim();
      const body = whole.slice(BULLET.exec(whole.key)![0].length).trim();
      return { number, indent: first.length - first.trimStart().length, whole, body };
    });

/** A part of a line, to be read as a line of its own. */
export const partOf = (line: Line, part: Span): Line => ({ ...line, whole: part, body: part });

export const isBulleted = ({ whole, body }: Line): boolean => body.length < whole.length;

/** Where the entry starts that an English list breaks off in the middle of, or −1. */
function brokenAt({ body, indent }: Line, next: Line): number {
  if (/^[([]\d[)\]][,;.]?$/.test(next.whole.key) && /[a-z]$/.test(body.key)) return body.key.lastIndexOf(',') + 1;
  const start = body.key.search(/(?<=[,;] )[a-z][^()[\].:,;]{0,120}$/);
  const goesOn = /\d[)\]][,;] $/.test(body.key.slice(Math.max(0, start - 4), start))
    ? /^[^()[\]:]{0,120}[([]\d/.test(next.whole.key)
    : next.indent > indent && /^[a-z]/.test(next.whole.text);
  return goesOn ? start : -1;
}

/** Whether a bracket opens on one line and closes on the next. */
const splitsBracket = (line: Line, next: Line) =>
  /[(【][^()【】]{0,60}$/.test(line.body.key.slice(-61)) &&
  /^[^()【】]{0,60}[)】]/.test(next.whole.key) &&
  !/^\d[)]/.test(next.whole.key);

function withWholeBrackets(lines: readonly Line[]): Line[] {
  const mended: Line[] = [];
  for (const [i, line] of lines.entries()) {
    // Joining only to a line as it was typed keeps the work linear.
    if (i === 0 || mended.at(-1) !== lines[i - 1] || !splitsBracket(lines[i - 1]!, line)) mended.push(line);
    else {
      const above = mended.pop()!;
      const joined = (start: Span) => joinSpans([start, line.whole], /[a-z,]/.test(start.key.at(-1)!) ? ' ' : '');
      mended.push({ ...above, whole: joined(above.whole), body: joined(above.body) });
    }
  }
  return mended;
}

/** Mends a list that was wrapped in the middle of an entry. */
export function rejoined(lines: readonly Line[]): Line[] {
  const mended = withWholeBrackets(lines);
  for (let i = 0; i + 1 < mended.length; i++) {
    const [line, next] = [mended[i]!, mended[i + 1]!];
    const start = brokenAt(line, next);
    if (start < 0) continue;
    mended[i] = partOf(line, line.body.slice(0, start).trim());
    mended[i + 1] = {
      ...partOf(next, joinSpans([line.body.slice(start).trim(), next.whole], ' ')),
      indent: line.indent,
    };
  }
  return mended;
}
