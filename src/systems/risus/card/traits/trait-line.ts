import { LIMITS } from '../../../../core/data/limits.js';
import { pattern, type Span } from '../text/index.js';
import { HAN, isHeading, isNameLike } from '../text/wording.js';
import { FIGURES, MENTIONS } from '../words/form.js';
import { type Dice, diceIn, isBoundary, isUnit } from './dice.js';

/** A trait as it stands on a line. Its `start` is that of its name. */
export interface Found extends Dice {
  readonly name: Span;
  /** The first character of its dice: the bracket, if there is one. */
  readonly opener: string;
  /** Whether its name could start elsewhere, or its number mean something else. */
  readonly isGuess: boolean;
  /** All that follows it, up to the next trait. */
  readonly after: Span;
}

/** A line cut into its traits and what stands before the first. */
export interface TraitLine {
  readonly lead: Span;
  readonly traits: readonly Found[];
}

type Taken = Omit<Found, 'after'>;
type Naming = Pick<Found, 'name' | 'start' | 'isGuess'> | undefined;

const joinerOf = (key: string) => /^(?:[ ,、;|/・+&。.]|and\b|[和與及](?=$| ))*/.exec(key)![0];

/** 【劍士3】 is a trait unless a description only speaks of it. */
function bracketedName(gap: Span, { name, start }: Dice, opener: string, last: Taken | undefined): Naming {
  if (!name!.has(pattern`\p{L}|\p{Extended_Pictographic}`) || name!.length > LIMITS.name || isHeading(name!))
    return undefined;
  const isNext = !last || joinerOf(gap.key.slice(0, 9)) === gap.key;
  const isSquare = '【['.includes(opener);
  const isListed = isNext || isSquare || (last.style === 'named' && opener === last.opener);
  const isTrait = name!.is(FIGURES) ? isNext && isSquare : isListed && !gap.slice(-9).has(pattern`${MENTIONS} ?$`);
  return isTrait ? { name: name!, start, isGuess: !isNext && last.style !== 'named' } : undefined;
}

/** The name of 劍士(3) is what stands before it, back to the last trait or to the end of that one's description. */
function nameBefore(gap: Span, dice: Dice, next: string, last: Taken | undefined): Naming {
  if (gap.length > LIMITS.name) return undefined;
  const outline = gap.trim('', ' :|=—-').outline();
  const after = (mark: RegExp) => outline.findAll(mark).at(-1)?.end ?? 0;
  const joiner = last ? joinerOf(outline.key) : '';
  const isJoined = joiner.trim() !== '' && !/^ ?\|.*\|/.test(outline.key);
  const lead = after(last && !isJoined ? /、/ : /:| [-—] |、|(?:特徵|技能|骰數)[是有為]/);
  const sentence = last ? after(/[。;]|(?<!\b(?:[a-z]|mrs?|ms|dr|st|jr))\. /) : 0;
  const capital = /^ .*, (?=[A-Z])/.exec(gap.text)?.[0].length ?? 0;
  const clause = last && !isJoined ? Math.max(after(pattern`(?<=${HAN})[, ](?=${HAN})`), capital) : 0;
  const from = Math.max(joiner.length, lead, sentence, clause);
  const name = gap.slice(from).trim(' |', ' :|=—-').unwrapped();
  const isName = isNameLike(dice.style === 'bracketed' && /[a-z][!?]$/.test(name.key) ? name.slice(0, -1) : name);
  if (!isName || isHeading(name) || name.is(FIGURES)) return undefined;

  const isSetOff = !last || isJoined || (from > 0 && (from === sentence || from === capital));
  // In a description, only dice that are written like the last ones, or end their clause, start another trait.
  const isClosed = isSetOff || isBoundary(next) || (dice.style === 'bracketed' && last.style === 'bracketed');
  const isListed = isJoined || (isClosed && (dice.style === 'bracketed' || dice.style === last?.style));
  if (last && (!isListed || isUnit(next) || /^ ?[:—-]/.test(gap.key.slice(from)))) return undefined;
  // With only spaces between two traits, the first one's description may be at the start of the name.
  const isWhole = isSetOff || (from === joiner.length && /^(?:[A-Z]|.{1,4}$)/.test(name.text));
  const isUnlike = dice.style === 'bare' || (last?.style ?? dice.style) !== dice.style;
  const isGuess = isUnlike || !isWhole || name.has(/,/) || (last !== undefined && from > 0 && from === capital);
  return { name, start: dice.start - gap.length + from, isGuess };
}

/** The traits of a line. Numbers in the description of one trait do not make another. */
export function traitsIn(line: Span): TraitLine {
  const taken: Taken[] = [];
  for (const dice of diceIn(line)) {
    const last = taken.at(-1);
    if (last && dice.start < last.end) continue;
    const gap = line.slice(last?.end ?? 0, dice.start);
    const opener = dice.start === dice.end ? (last?.opener ?? '') : line.key[dice.start]!;
    const naming = dice.name
      ? bracketedName(gap, dice, opener, last)
      : nameBefore(gap, dice, line.key.slice(dice.end, dice.end + 40), last);
    if (naming) taken.push({ ...dice, ...naming, opener });
  }
  const traits = taken.map((found, i) => ({ ...found, after: line.slice(found.end, taken[i + 1]?.start) }));
  return { lead: line.slice(0, taken[0]?.start).trim(), traits };
}

/** Takes the first word of 「小黑 撕咬(2)」 as whose trait it is. */
export function withOwner(read: TraitLine): TraitLine {
  const [first, ...rest] = read.traits;
  if (!first || first.style === 'named' || read.lead.length > 0) return read;
  const cut = first.name.cut(pattern`(?<=${HAN}) (?=${HAN})`);
  return cut ? { lead: cut[0], traits: [{ ...first, name: cut[1] }, ...rest] } : read;
}

/** What is said of a trait, without the punctuation that sets it off. */
export function useIn(after: Span): Span {
  const use = after.trim(' :|,、;/・=—-→', ' |,、;/・+&');
  return joinerOf(use.key) === use.key ? use.slice(0, 0) : /^\(/.test(use.key) ? use.unwrapped() : use;
}
