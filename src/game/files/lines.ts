import { parse } from '../../core/data/codec.js';
import { caught, combine, type Failure, must, raise } from '../../core/data/failure.js';
import { LIMITS } from '../../core/data/limits.js';
import { text as textCodec } from '../../core/data/shapes.js';
import { parseJson } from './load.js';

/** One line of a file, counted from 1. */
export interface TextLine {
  readonly number: number;
  readonly text: string;
}

const fileText = textCodec(0, LIMITS.replay);
const lineText = textCodec(0, LIMITS.save);

/** The lines that are not blank, without a byte order mark or carriage returns. */
export function linesOf(file: string): TextLine[] {
  const text = must(parse(fileText, file));
  const lines: TextLine[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trim();
    if (line !== '') lines.push({ number, text: line });
    start = end;
  }
  return lines;
}

/** The value of a line, or why it has none. */
export function valueOf(line: TextLine) {
  return lineText.is(line.text) ? parseJson(line.text) : parse(lineText, line.text);
}

/** Does something with a line, and names it in any failure. */
export function onLine<A>({ number }: TextLine, run: () => A): A {
  try {
    return run();
  } catch (thrown) {
    const failure = caught(thrown);
    const placed = (problem: Failure) => ({ ...problem, line: number, message: `line ${number}: ${problem.message}` });
    return raise(combine((failure.problems ?? [failure]).map(placed)));
  }
}
