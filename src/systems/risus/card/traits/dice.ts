import { LIMITS } from '../../../../core/data/limits.js';
import { type Group, pattern, type Span } from '../text/index.js';
import { numberOf } from '../text/wording.js';
import { DICE_WORDS, OCCURRENCES, UNITS } from '../words/things.js';

/** A number that may be a trait's dice. */
export interface Dice extends Group {
  /** `named` has its name in brackets, as 【劍士3】 and 【劍士】3 do. The others follow a name: (3), 3d6 and 3. */
  readonly style: 'named' | 'bracketed' | 'counted' | 'bare';
  readonly name?: Span;
  readonly dice: number;
  readonly current?: number;
}

const written = () =>
  pattern`(?:lv\.? ?|[×*]|(?<![a-z])x)?(\d{1,6})(?: ?/ ?(\d{1,6}))?( ?(?:d6?(?![a-z\d])|${DICE_WORDS}|[顆枚點]))?`;

/** Whether dice that no bracket closes may end before this text. */
export const isBoundary = (next: string): boolean => /^(?:$|[ :,、;|。—(・/]|[-.](?!\d))/.test(next);

/** Whether this text makes the number before it a measure or a count. */
export const isUnit = (next: string): boolean => pattern`^ ?(?:${UNITS}|傷害|damage)|^${OCCURRENCES}`.test(next);

/** A bare number above this is more likely an age or another game's score. */
const MAX_BARE = 9;

function diceAt(key: string) {
  const [found, first, second, unit] = pattern`^ ?${written()}`.exec(key) ?? [];
  if (!found) return undefined;
  const dice = second ? { current: Number(first), dice: Number(second) } : { dice: Number(first) };
  return { dice, length: found.length, isBare: !unit };
}

/** The dice that follow 【劍士】, and how much of `rest` they take. */
function diceAfter(rest: string) {
  const [gap, opener] = /^[ :|=×*—-]{0,3}([([【])?/.exec(rest)!;
  const found = diceAt(rest.slice(gap.length));
  if (!found) return undefined;
  const length = gap.length + found.length;
  const next = rest.slice(length);
  if (opener) return /^[)\]】]/.test(next) ? { ...found, length: length + 1 } : undefined;
  const isMeasure = found.dice.dice > MAX_BARE || isUnit(next) || /^(?:[%+a-z]|[-~.]\d)/.test(next);
  return isBoundary(next) || !isMeasure ? { ...found, length } : undefined;
}

/** 劍士3, 劍士(3) or 劍士:3d6, as all that stands in some brackets. */
function nameAndDice(inside: Span) {
  const found = pattern`[(\[]? ?(?<![\d+.])(${written()}) ?[)\]]?$`.exec(inside.key);
  const name = found && inside.slice(0, found.index).trim(' |', ' :|=,—-');
  return name?.length && !/[+/]$/.test(name.key) ? { name, ...diceAt(found![1]!)!.dice } : undefined;
}

function diceOfGroup(line: Span, { start, end }: Group): Dice[] {
  const inside = line.slice(start + 1, end - 1).trim();
  if (/^[一二三四五六][顆骰]?$/.test(inside.key))
    return [{ style: 'bracketed', start, end, dice: numberOf(inside.key[0]!) }];
  if (inside.is(written())) return [{ style: 'bracketed', start, end, ...diceAt(inside.key)!.dice }];
  if (inside.length === 0 || inside.length > LIMITS.name + 30) return [];

  // （撕咬3、威嚇1）
  const parts = inside.split(/[,、;]|(?<=[\d)]) (?=\D)/).map(nameAndDice);
  if (parts.length > 1 && parts.every((part) => part !== undefined))
    return parts.map((part, i) => ({ style: 'named', start: i === 0 ? start : end, end, ...part }));
  const own = nameAndDice(inside);
  const after = line.key[start] === '(' && start > 0 ? undefined : diceAfter(line.key.slice(end, end + 40));
  if (after && (!own || own.dice > MAX_BARE))
    return [{ style: 'named', start, end: end + after.length, name: inside, ...after.dice }];
  return own ? [{ style: 'named', start, end, ...own }] : [];
}

function unbracketedDice(outline: Span): Dice[] {
  return outline.findAll(pattern`(?<![\d/+.×*~]|\d ?[d/-] ?|[a-z]-?)${written()}`).flatMap(({ start, end }) => {
    const { dice, isBare } = diceAt(outline.key.slice(start, end))!;
    const next = outline.key.slice(end, end + 2);
    if (isBare ? dice.dice > MAX_BARE || !isBoundary(next) : /^[+\d]/.test(next)) return [];
    return { style: isBare ? 'bare' : 'counted', start, end, ...dice };
  });
}

/** "4d6 Lighthouse Keeper", at the start of a line and after its commas. */
function leadingDice(line: Span): Dice[] {
  if (!line.startsWith(pattern`\dd6 \p{L}`)) return [];
  return line.findAll(pattern`(?<=^|[,、;] ?)\dd6 \p{L}(?:(?! - )[^,、;:(。—]){0,80}`).map(({ start, end }) => {
    return { style: 'named', start, end, name: line.slice(start + 4, end).trim(), dice: Number(line.key[start]) };
  });
}

/** Every number of a line that may be dice, in order. */
export function diceIn(line: Span): Dice[] {
  const bracketed = line.groups().flatMap((group) => diceOfGroup(line, group));
  return [...leadingDice(line), ...bracketed, ...unbracketedDice(line.outline())].sort((a, b) => a.start - b.start);
}
