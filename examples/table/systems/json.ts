import type { Either } from 'fp-ts/lib/Either.js';
import type { AnyFailure, Path } from 'trpg-rules';

/** The code of the one failure that is the table's own. */
export const NOT_AN_OBJECT = 'tableNotAnObject';

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

/** The object that a text holds. */
export function readJson(text: string): Either<AnyFailure, Record<string, unknown>> {
  let line: number | undefined;
  try {
    const value: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    if (value?.constructor === Object) return { _tag: 'Right', right: value as Record<string, unknown> };
  } catch (error) {
    // Browsers give the place of a syntax error only in its message, if at all.
    line = Number(/\bline (\d+)/.exec(String(error))?.[1]) || undefined;
  }
  return { _tag: 'Left', left: { code: NOT_AN_OBJECT, message: 'not a JSON object', params: {}, line } };
}

/** JSON with a line for each field, and a cell on one line. */
export const writeJson = (value: object): string =>
  JSON.stringify(value, null, 2).replace(/\[\n\s*(-?\d+),\n\s*(-?\d+)\n\s*\]/g, '[$1, $2]');

const TOKEN = /"(?:[^"\\]|\\.)*"(\s*:)?|[{}[\],]|[^\s"{}[\],]+/g;
const FIELD = /^("(?:[^"\\]|\\.)*"\s*:\s*)?("(?:[^"\\]|\\.)*"|\[[^[\]{}\n]*\]|\{[^{}\n]*\}|[^,}\]\n]*)/;

/** Where a path leads in well-formed JSON or, if its end is missing, the last part of it that is there. */
export function lineInJson(text: string, path: Path): { line: number; quote: string } | undefined {
  const here: (string | number)[] = [];
  let found = { depth: 0, offset: 0 };
  for (const { 0: token, 1: colon, index: offset } of text.matchAll(TOKEN)) {
    const last = here.length - 1;
    if (token === '}' || token === ']') {
      here.pop();
    } else if (token === ',') {
      here[last] = typeof here[last] === 'number' ? here[last] + 1 : '';
    } else {
      if (colon) here[last] = JSON.parse(token.slice(0, -colon.length)) as string;
      if (here.length > found.depth && here.every((key, i) => key === path[i])) found = { depth: here.length, offset };
      if (token === '{' || token === '[') here.push(token === '[' ? 0 : '');
    }
  }
  if (found.depth === 0) return undefined;
  return { line: lineAt(text, found.offset), quote: FIELD.exec(text.slice(found.offset))![0].trim() };
}
