import type { Writable } from 'node:stream';

/** What a terminal would act on rather than show. */
const CONTROL = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** One line that a terminal only shows. The escapes are JSON's, so a line of JSON keeps its meaning. */
const escapeControls = (line: string): string =>
  line.replace(CONTROL, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Exact weights are too large for JSON's numbers, and are written as texts. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value, (_, field: unknown) => (typeof field === 'bigint' ? String(field) : field));

/** Writes lines, and waits until the stream has taken them. */
export const print = (stream: Writable, lines: readonly string[]): Promise<void> =>
  new Promise((resolve, reject) => {
    // An error that nobody listens for would end the process with a stack trace.
    stream.once('error', reject);
    stream.write(lines.map((line) => `${escapeControls(line)}\n`).join(''), (error) =>
      error ? reject(error) : resolve(),
    );
  });

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;
const widthOf = (text: string) => [...text.replace(/\p{M}/gu, '').replace(WIDE, '..')].length;

/** Rows as aligned columns. `align` has an `l` or an `r` for each. */
export function table(align: string, rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(escapeControls));
  const widths = Array.from(align, (_, i) => cells.reduce((max, row) => Math.max(max, widthOf(row[i] ?? '')), 0));
  const pad = (cell: string, i: number) => {
    const space = ' '.repeat(widths[i]! - widthOf(cell));
    return align[i] === 'r' ? space + cell : cell + space;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A bar that is `length` characters long, to the eighth. */
export function bar(length: number): string {
  const eighths = Math.round(length * 8);
  return '█'.repeat(eighths >> 3) + ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'][eighths & 7]!;
}

/** A chance, which is shown as 0% or 100% only if it is that. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return '<0.01%';
  return chance < 1 && chance >= 0.99995 ? '>99.99%' : `${(100 * chance).toFixed(2)}%`;
}
