import type { AnyFailure } from 'trpg-rules';
import { NOT_AN_OBJECT } from '../systems/json.js';
import type { TableSystem, Voice } from '../systems/system.js';

const MAX_QUOTE = 40;

/** A problem with a text that the GM wrote. In place of a path, it gives the line and quotes it. */
export function problemIn(
  text: string,
  lineOf: TableSystem['lineOf'],
  problem: AnyFailure,
  { say, words }: Voice,
): string {
  const { code, path = [], line } = problem;
  if (code === NOT_AN_OBJECT) return line === undefined ? words.notJson : words.onLine(line, '', words.notJson);
  const sentence = code === 'missing' ? words.lacks(String(path.at(-1))) : say.failure(problem);
  const place = lineOf(text, path);
  if (!place) return sentence;
  const { quote } = place;
  return words.onLine(place.line, quote.length > MAX_QUOTE ? `${quote.slice(0, MAX_QUOTE)}…` : quote, sentence);
}
