import type { Span } from '../text/span.js';
import { isNameLike } from '../text/phrases.js';

/** 「小白（牧羊犬）」 or 「咩咩：很兇的公羊」, as a name and what is said of it. */
export function introduction(words: Span): [name: Span, said: Span] {
  const whole = words.trim(' |', ' :|,、—-');
  const [group] = whole.groups();
  if (group?.start === 0) return [whole.slice(1, group.end - 1).trim(), whole.slice(group.end).trim(' :|,—-', '')];
  const [name, said] = whole.cut(/[:|,。]|—+| - |(?=\()/) ?? [whole, whole.slice(0, 0)];
  return [name, said.key.startsWith('(') ? said.unwrapped() : said];
}

export const introduces = (words: Span): boolean => isNameLike(introduction(words)[0]);

/** Between two traits, the name of the next companion: 火鼠【啃咬2】、火鴉【飛行2】. */
export const NEXT_NAME = /(?:^ ?[、,/]|[;。])(?! ?and $)[^、,;。]{1,40}$|[、, ][^、,;。 ]{1,20}: ?$/;

/** Each companion of a list such as 「狗、猴子（很吵）」, or else the whole line as one. */
export function namesIn(line: Span): Span[] {
  const names = line.split(/、|, /g);
  const isName = (name: Span) => isNameLike(name.cut(/(?<=.)\(/)?.[0] ?? name) && !/^(?:an?|the|who) /.test(name.key);
  return names.every(isName) ? names : [line];
}
