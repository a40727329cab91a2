// Phrases are plain strings, with emphasis between two of the code points that Unicode reserves for a program's own use.
export const STRONG = '\uFDD0';
export const END = '\uFDD1';

const MARKS = /[\uFDD0\uFDD1]/g;

/** A text without any emphasis. */
export const withoutEmphasis = (text: string): string => text.replace(MARKS, '');

/** The same data with the emphasis code points removed from its texts, so that typed text is never bold. */
export function dataWithoutEmphasis<A>(data: A): A {
  const json = JSON.stringify(data);
  const clean = withoutEmphasis(json);
  return clean.length === json.length ? data : (JSON.parse(clean) as A);
}

/** A text on one line, without the controls that would move a terminal's cursor or reverse what follows them. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\u202A-\u202E\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim();
