import { LIMITS } from '../../../../core/data/limits.js';
import type { Group, Span } from '../text/span.js';

/** A number that may be a trait's dice. */
export interface Mark extends Group {
  /** `named` has its name in brackets, as 【劍士3】 and 【劍士】3 do. The others follow a name: (3), 3d6 and 3. */
  readonly style: 'named' | 'bracketed' | 'counted' | 'bare';
  readonly name?: Span;
  readonly dice: number;
  readonly current?: number;
}

const DICE =
  /^ ?(?:lv\.? ?|[x×*])?(\d{1,6})(?: ?\/ ?(\d{1,6}))?( ?(?:d6?(?![a-z\d])|[顆枚個]?骰子?|[顆枚點]|dice|die\b))?/;
const LAST_DICE =
  /(?:lv\.? ?|[×*]|(?<![a-z])x)?[([]? ?(?<![\d+.])(\d{1,6}(?: ?\/ ?\d{1,6})?(?: ?(?:d6?|[顆枚個]?骰子?|[顆枚點]|dice|die))?) ?[)\]]?$/;

/** What may follow dice that no bracket closes. */
export const BOUNDARY = /^(?:$|[ :,、;|。—(・/]|[-.](?!\d))/;

/** A bare number above this is more likely an age or another game's score. */
const MAX_BARE = 9;

function diceAt(key: string) {
  const [found, first, second, unit] = DICE.exec(key) ?? [];
  if (!found) return undefined;
  const dice = second ? { current: Number(first), dice: Number(second) } : { dice: Number(first) };
  return { dice, length: found.length, isBare: !unit };
}

function wholeDice({ key }: Span) {
  const numeral = /^[一二三四五六][顆骰]?$/.test(key) ? '一二三四五六'.indexOf(key[0]!) + 1 : 0;
  const found = diceAt(numeral ? String(numeral) : key);
  return found && (numeral || found.length === key.length) ? found.dice : undefined;
}

/** The dice that follow 【劍士】, and how much of `rest` they take. */
function diceAfter(rest: string) {
  const [gap, opener] = /^[ :|=×*—-]{0,3}([([【])?/.exec(rest)!;
  const found = diceAt(rest.slice(gap.length));
  if (!found) return undefined;
  const length = gap.length + found.length;
  const next = rest.slice(length);
  if (opener) return /^[)\]】]/.test(next) ? { ...found, length: length + 1 } : undefined;
  const isMeasure = found.dice.dice > MAX_BARE || /^(?:[個年次迴公米倍人名天秒分種把%+a-z]|[-~.]\d)/.test(next);
  return BOUNDARY.test(next) || !isMeasure ? { ...found, length } : undefined;
}

function marksOfGroup(line: Span, { start, end }: Group): Mark[] {
  const inside = line.slice(start + 1, end - 1).trim();
  const dice = wholeDice(inside);
  if (dice) return [{ style: 'bracketed', start, end, ...dice }];
  if (inside.length === 0 || inside.length > LIMITS.name + 30) return [];

  // （撕咬3、威嚇1）
  const parts = inside.split(/[,、;]|(?<=[\d)]) (?=\D)/g).map(namedDice);
  if (parts.length > 1 && parts.every((part) => part !== undefined)) {
    return parts.map((part, i) => ({ style: 'named', start: i === 0 ? start : end, end, ...part }));
  }
  const own = namedDice(inside);
  const after = line.key[start] === '(' && start > 0 ? undefined : diceAfter(line.key.slice(end, end + 40));
  if (after && (!own || own.dice > MAX_BARE)) {
    return [{ style: 'named', start, end: end + after.length, name: inside, ...after.dice }];
  }
  return own ? [{ style: 'named', start, end, ...own }] : [];
}

function namedDice(inside: Span) {
  const found = LAST_DICE.exec(inside.key);
  const name = found && inside.slice(0, found.index).trim(' |', ' :|=,—-');
  return name?.length && !/[+/]$/.test(name.key) ? { name, ...diceAt(found![1]!)!.dice } : undefined;
}

function openMarks(line: Span): Mark[] {
  const outline = line.outline();
  return Array.from(outline.matchAll(/(?<![\d/+.×*~]|\d ?[d/-] ?|[a-z]-?)(?:lv\.? ?|[x×*])?\d/g)).flatMap(
    ({ index }): Mark[] => {
      const { dice, length, isBare } = diceAt(outline.slice(index, index + 40))!;
      const next = outline.slice(index + length, index + length + 2);
      if (isBare ? dice.dice > MAX_BARE || !BOUNDARY.test(next) : /^[+\d]/.test(next)) return [];
      return [{ style: isBare ? 'bare' : 'counted', start: index, end: index + length, ...dice }];
    },
  );
}

/** "4d6 Lighthouse Keeper", at the start of a line and after its commas. */
function leadingMarks(line: Span): Mark[] {
  if (!/^\dd6 \p{L}/u.test(line.key)) return [];
  return Array.from(line.key.matchAll(/(?<=^|[,、;] ?)(\d)d6 (\p{L}(?:(?! - )[^,、;:(。—]){0,80})/gu), (found) => {
    const [start, end] = [found.index, found.index + found[0].length];
    return { style: 'named', start, end, name: line.slice(end - found[2]!.length, end).trim(), dice: Number(found[1]) };
  });
}

/** Every number of a line that may be dice, in order. Which of them are is for the words around them to say. */
export function marksOf(line: Span): Mark[] {
  const bracketed = line.groups().flatMap((group) => marksOfGroup(line, group));
  return [...leadingMarks(line), ...bracketed, ...openMarks(line)].sort((a, b) => a.start - b.start);
}
