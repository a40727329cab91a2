import { greatest } from '../../core/data/search.js';
import { type Markup, write } from './formats.js';
import { oneLine, withoutEmphasis } from './emphasis.js';

/** A line of text that can be written with at most this many faces of each roll or, at {@link TOTALS}, with none. */
export type Line = (faces: number) => string;

/** The least detail: of each roll, only its total. */
export const TOTALS = -1;

/** A line is not cut below this length to make room for others: whole lines are left out instead. */
const MIN_WIDTH = 160;

const render = (markup: Markup, line: Line, faces: number) => write(markup, oneLine(line(faces)));

/** The lines that are not empty, each written in full. */
const nonEmptyLines = (markup: Markup, lines: readonly Line[]) =>
  lines.map((line) => ({ line, whole: render(markup, line, Infinity) })).filter(({ whole }) => whole !== '');

/** Cuts out the middle, since a sentence starts with its actor and ends with its total. It is escaped after the cut. */
function cut(markup: Markup, text: string, width: number): string {
  const letters = [...withoutEmphasis(text)];
  const keeping = (count: number) => {
    const tail = Math.ceil(count / 2);
    return write(markup, [...letters.slice(0, count - tail), '…', ...letters.slice(letters.length - tail)].join(''));
  };
  return keeping(greatest(0, Math.min(width, letters.length - 1), (count) => keeping(count).length <= width));
}

/** One line in at most `width` characters, with as many faces as there is room for. */
function fitLine(markup: Markup, line: Line, whole: string, width: number): string {
  if (whole.length <= width) return whole;
  const faces = greatest(TOTALS, width, (n) => render(markup, line, n).length <= width);
  const text = render(markup, line, faces);
  return text.length <= width ? text : cut(markup, oneLine(line(TOTALS)), width);
}

interface Entry {
  readonly line: Line;
  readonly whole: string;
  /** The room that it needs to keep its totals. */
  readonly least: number;
}

/** The first and the last lines, as many as have room beside a note of the rest. The last says how things came out. */
function withoutMiddleLines(
  entries: readonly Entry[],
  room: number,
  gap: number,
  note: (lines: number) => Entry,
): Entry[] {
  let left = room - note(entries.length).least;
  let [start, end] = [0, entries.length];
  for (let fromEnd = true; start < end; fromEnd = !fromEnd) {
    left -= entries[fromEnd ? end - 1 : start]!.least + gap;
    if (left < 0) break;
    if (fromEnd) end--;
    else start++;
  }
  if (end === entries.length) return entries.slice(-1).map((last) => ({ ...last, least: Math.min(last.least, room) }));
  return [...entries.slice(0, start), note(end - start), ...entries.slice(end)];
}

/** Lines as one text of at most `limit` characters. The longest are shortened first. */
export function fit(markup: Markup, lines: readonly Line[], limit: number, omitted: (lines: number) => string): string {
  const { lineBreak } = markup;
  const nonEmpty = nonEmptyLines(markup, lines);
  const text = nonEmpty.map(({ whole }) => whole).join(lineBreak);
  if (text.length <= limit) return text;

  const entryOf = (line: Line, whole = render(markup, line, Infinity)): Entry => ({
    line,
    whole,
    least: Math.min(whole.length, render(markup, line, TOTALS).length, MIN_WIDTH),
  });
  const widthOf = ({ whole, least }: Entry, cap: number) => Math.max(least, Math.min(whole.length, cap));
  let entries = nonEmpty.map(({ line, whole }) => entryOf(line, whole));
  const fits = (cap: number) =>
    entries.reduce((length, entry) => length + widthOf(entry, cap) + lineBreak.length, -lineBreak.length) <= limit;
  if (!fits(0))
    entries = withoutMiddleLines(entries, limit, lineBreak.length, (count) => entryOf(() => omitted(count)));
  const cap = greatest(0, limit, fits);
  return entries.map((entry) => fitLine(markup, entry.line, entry.whole, widthOf(entry, cap))).join(lineBreak);
}

/** Lines as texts of at most `limit` characters each. None is left out, and only one that is too long alone is shortened. */
export function paginate(markup: Markup, lines: readonly Line[], limit: number): string[] {
  const pages: string[] = [];
  for (const { line, whole } of nonEmptyLines(markup, lines)) {
    const text = fitLine(markup, line, whole, limit);
    const last = pages.at(-1);
    if (last !== undefined && last.length + markup.lineBreak.length + text.length <= limit) {
      pages[pages.length - 1] += markup.lineBreak + text;
    } else pages.push(text);
  }
  return pages;
}
