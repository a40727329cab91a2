import { parse } from '../../core/data/codec.js';
import { caught, combine, failed, type Failure, ok, raise, type Result } from '../../core/data/failure.js';
import { LIMITS } from '../../core/data/limits.js';
import { text as textCodec } from '../../core/data/shapes.js';
import { gameFailure } from '../model/messages.js';

/** One line of a file, counted from 1. */
export interface TextLine {
  readonly number: number;
  readonly text: string;
}

/** The value of a JSON text. */
export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return failed(gameFailure('notJson', {}));
  }
}

const lineText = textCodec(0, LIMITS.line);

function* split(file: string): Generator<string> {
  for (let start = 0; start < file.length;) {
    const end = file.indexOf('\n', start) + 1 || file.length;
    yield file.slice(start, end);
    start = end;
  }
}

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** The lines of a text or a list of lines that are not blank, without a byte order mark or carriage returns. */
export function* linesOf(file: unknown): Generator<TextLine, undefined> {
  let number = 0;
  for (const line of typeof file === 'string' ? split(file) : isIterable(file) ? file : [file]) {
    number++;
    const text = typeof line === 'string' ? line.trim() : raise(lineText.explain(line)[0]!);
    if (text !== '') yield { number, text };
  }
}

/** The value of a line, or why it has none. */
export const valueOf = ({ text }: TextLine): Result<unknown> =>
  lineText.is(text) ? parseJson(text) : parse(lineText, text);

/** Does something with a line, and names it in any failure. */
export function onLine<A>(number: number, run: () => A): A {
  try {
    return run();
  } catch (thrown) {
    const failure = caught(thrown);
    const placed = (problem: Failure) => ({ ...problem, line: number, message: `line ${number}: ${problem.message}` });
    return raise(combine((failure.problems ?? [failure]).map(placed)));
  }
}
