import type { AnyFailure } from 'trpg-rules';
import { NOT_AN_OBJECT } from '../systems/json.js';
import type { TableSystem, Voice } from '../systems/system.js';

const MAX_QUOTE = 40;

/** A problem with a text that the GM wrote. It gives the line and quotes it, and never names a path. */
export function problemIn(
  text: string,
  lineOf: TableSystem['lineOf'],
  problem: AnyFailure,
  { say, words }: Voice,
): string {
  const { code, path = [] } = problem;
  const { line = problem.line, quote = '' } = lineOf(text, path) ?? {};
  const sentence = () => {
    if (code === NOT_AN_OBJECT) return words.notJson;
    return code === 'missing'
      ? words.lacks(String(path.at(-1)))
      : say.failure({ ...problem, path: [], line: undefined });
  };
  const shortened = quote.length > MAX_QUOTE ? `${quote.slice(0, MAX_QUOTE)}…` : quote;
  return line === undefined ? sentence() : words.onLine(line, shortened, sentence());
}
