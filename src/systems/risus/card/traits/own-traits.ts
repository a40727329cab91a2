import type { Mark } from './dice.js';
import type { Line } from '../text/lines.js';
import type { Span } from '../text/span.js';
import { type Found, type Known, type TraitLine, traitsIn, useIn, withOwner } from './trait-line.js';
import { isNameLike, USE_LABEL } from '../text/phrases.js';

/** Whether a line has traits, and any words before them announce them rather than mention one in passing. */
function isAnnounced({ lead, traits: [first, second] }: TraitLine): boolean {
  if (!first || lead.length === 0 || /[:—-]$|(?:特徵|技能|骰數)[是有為]$/.test(lead.key)) return first !== undefined;
  return second !== undefined && useIn(first.after).length === 0 && isNameLike(lead);
}

/** After a number, as in "he has brothers (2) and a dog". */
const SENTENCE_GOES_ON = /^ (?:and|or|but|times?|of|in|to|at|is|are|was|were|who|which|that)\b/;

/** After a number, as in 零用錢(5)元. */
const MEASURED = /^[元年歲個次名位天人倍]/;

/** A line this long that ends with no mark may have been wrapped. */
const WRAPPED = /^.{17,}[\p{sc=Han}\d]$/u;

/** What stands above a line in a list of traits. */
interface Above {
  /** The line right above. */
  readonly line?: Span;
  /** Whether a blank line has come since the last trait. */
  readonly isAfterGap?: boolean;
  /** How the last trait was written. */
  readonly before?: Mark['style'];
}

/** Whether a line ends the description of the last trait, and goes on with the next. */
function runsOn({ lead, traits: [first] }: TraitLine, known: Known, { line, isAfterGap, before }: Above): boolean {
  if (first?.opener !== '【' || !first.mark.name || before !== 'named' || isAfterGap) return false;
  if (lead.key.endsWith('。')) return true;
  return WRAPPED.test(line?.key ?? '') && !known.has(first.name.text) && /^[\p{L}:]/u.test(first.after.key);
}

/** Whether dice that are written unlike those of the last trait are some other figure: 幸運值：3. */
function isOtherFigure({ mark, after }: Found, line: Span, before: Above['before']): boolean {
  if (!before || before === mark.style) return false;
  if (mark.style === 'bracketed') return MEASURED.test(after.key);
  return mark.style === 'bare' ? line.key.includes(':') : /^ ?(?:點|的|傷害|damage)/.test(after.key);
}

/** The traits of a line that stands under the label for traits. */
export function listedTraits(line: Span, known: Known, above: Above = {}): TraitLine | undefined {
  const { isAfterGap, before } = above;
  const read = traitsIn(line, known);
  if (!isAnnounced(read)) return runsOn(read, known, above) ? { ...read, isRunOn: true } : undefined;
  const first = read.traits[0]!;
  if (first.mark.name || read.traits.length > 1) return read;
  // A paragraph below the list may be the character's story.
  const isStory = isAfterGap && before && /[a-z] [a-z]/.test(first.name.key) && !isPlainlyTrait(first, read);
  if (isStory || SENTENCE_GOES_ON.test(first.after.key) || isOtherFigure(first, line, before)) return undefined;
  if (read.lead.length === 0) return read;
  // The colon of 魔法：火(3) is part of its name, but 「效果：射程 3」 has no trait.
  const isOneName =
    first.mark.style === 'bracketed' && (before ?? 'bracketed') === 'bracketed' && first.mark.start < 40;
  if (!isOneName || USE_LABEL.test(line.key)) return undefined;
  return { lead: line.slice(0, 0), traits: [{ ...first, name: line.slice(0, first.mark.start).trim() }] };
}

/** With no label to say so, more dice than this are some other figure. */
const MAX_STRAY = 12;
const MAX_BARE_STRAY = 6;

function isPlainlyTrait({ mark, name, after, opener }: Found, { lead, traits }: TraitLine): boolean {
  if (mark.dice > MAX_STRAY) return false;
  if (mark.name) return traits.length > 1 || '【[('.includes(opener);
  const isSentence = /^(?:i|he|she|it|we|they|you|her|his|their|my|our|this|there|see)\b|^[我他她你它這【]/.test(
    name.key,
  );
  if (isSentence || (lead.length > 0 && traits.length === 1 && mark.current === undefined)) return false;
  const isAlone = useIn(after).length === 0;
  if (/[x×*]/.test(opener)) return false;
  if (mark.style === 'bare') return isAlone && mark.dice <= MAX_BARE_STRAY;
  return isAlone || /^ ?[:—(-]/.test(after.key) || (after.key.startsWith(' ') && /^\p{sc=Han}{1,6}$/u.test(name.key));
}

/** For each line that no label announces, its traits if it is a list of them and nothing else. */
export function strayTraits(lines: readonly Line[]): (TraitLine | undefined)[] {
  const none = new Set<string>();
  const reads = lines.map(({ body }) => {
    const typed = traitsIn(body, none);
    const read = typed.traits.length > 1 ? withOwner(typed) : typed;
    // 「人數：4」 is a field of some form, for all that we can tell.
    if (body.key.includes(':') && read.traits.some(({ mark }) => mark.style === 'bare')) return undefined;
    return isAnnounced(read) && read.traits.every((found) => isPlainlyTrait(found, read)) ? read : undefined;
  });
  // Many things end in a number, so a bare one counts only beside another.
  const bare = (i: number) => reads[i]?.traits.filter(({ mark }) => mark.style === 'bare').length ?? 0;
  return reads.map((read, i) => (bare(i) === 1 && bare(i - 1) + bare(i + 1) === 0 ? undefined : read));
}
