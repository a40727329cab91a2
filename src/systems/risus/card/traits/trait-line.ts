import { LIMITS } from '../../../../core/data/limits.js';
import { BOUNDARY, type Mark, marksOf } from './dice.js';
import type { Span } from '../text/span.js';
import { FIGURE, isHeading, isNameLike } from '../text/phrases.js';

/** A trait as it stands on a line. */
export interface Found {
  readonly name: Span;
  readonly mark: Mark;
  /** The bracket around its name or its dice, if there is one. */
  readonly opener: string;
  /** All that follows it, up to the next trait. */
  readonly after: Span;
}

/** A line cut into its traits and what stands before the first. */
export interface TraitLine {
  readonly lead: Span;
  readonly traits: readonly Found[];
  /** Whether the lead is the end of the line above. */
  readonly isRunOn?: boolean;
}

/** The traits of which a sentence may speak, as in 「配合【冷靜3】使用」, without listing them. */
export type Known = ReadonlySet<string>;

type Taken = Omit<Found, 'after'> & { readonly start: number };

const JOINER = /^(?:[ ,、;|/・+&。.]|and\b|[和與及](?=$| ))*/;
const isStrong = (opener: string) => opener === '【' || opener === '[';
const lastEnd = (key: string, pattern: RegExp) =>
  Array.from(key.matchAll(pattern), (m) => m.index + m[0].length).at(-1);

function takesNamed(gap: Span, found: Taken, last: Taken | undefined, known: Known): boolean {
  const isNext = !last || JOINER.exec(gap.key.slice(0, 9))![0] === gap.key;
  if (FIGURE.test(found.name.key)) return isNext && isStrong(found.opener);
  if (isNext) return true;
  if (known.has(found.name.text) && /\p{L}/u.test(gap.key.slice(-1))) return false;
  if (last.mark.style === 'named') return isStrong(found.opener) || found.opener === last.opener;
  return isStrong(found.opener) && /[。;.,、] ?$/.test(gap.key.slice(-2));
}

/** Where, in the words since the last trait, the name before some dice starts. */
function nameStart(gap: Span, mark: Mark, next: string, last: Taken | undefined): number | undefined {
  const outline = gap.trim('', ' :|=—-').outline();
  const afterLead = (from: number) => Math.max(from, lastEnd(outline, /:| [-—] |(?:特徵|技能|骰數)[是有為]/g) ?? 0);
  if (!last) return afterLead(0);

  const joiner = JOINER.exec(outline)![0];
  const isClosed =
    mark.style === 'bracketed' ? !/^ (?!and\b)[a-z]+ [a-z]+\b(?! ?[([])/.test(next) : BOUNDARY.test(next);
  const isSameStyle = mark.style === last.mark.style;
  if (!isSameStyle && (mark.style === 'bare' || !BOUNDARY.test(next))) return undefined;
  const sentence = lastEnd(outline, /[。;]|(?<!\b(?:[a-z]|mrs?|ms|dr|st|jr))\. /g);
  const clause = lastEnd(outline, /(?<=\p{sc=Han})[,、 ](?=\p{sc=Han})/gu);
  // A description ends with its sentence, or with its clause if the next one starts in the same way.
  const isDescribed = /^ ?[:|—-]/.test(outline) && !/^ ?\|[^|]+$/.test(outline);
  if (isDescribed && !(isClosed && isSameStyle)) return undefined;
  if (isDescribed) return next.startsWith(':') && clause ? Math.max(clause, sentence ?? 0) : sentence;
  const isJoined = joiner.trim() !== '';
  if (!isSameStyle && !isJoined) return undefined;
  if (!isClosed && !isJoined) return undefined;
  return afterLead(Math.max(joiner.length, sentence ?? 0, isJoined ? 0 : (clause ?? 0)));
}

function isTraitName(name: Span, { style }: Mark): boolean {
  const isExclaimed = style === 'bracketed' && /[a-z][!?]$/.test(name.key);
  return isNameLike(isExclaimed ? name.slice(0, -1) : name) && !isHeading(name) && !FIGURE.test(name.key);
}

/** The traits of a line. Numbers in the description of one trait do not make another. */
export function traitsIn(line: Span, known: Known): TraitLine {
  const taken: Taken[] = [];
  for (const mark of marksOf(line)) {
    const last = taken.at(-1);
    const from = last?.mark.end ?? 0;
    if (mark.start < from) continue;
    const gap = line.slice(from, mark.start);
    const opener = mark.start === mark.end ? (last?.opener ?? '') : line.key[mark.start]!;
    if (mark.name) {
      const found = { name: mark.name, mark, opener, start: mark.start };
      const isName = /\p{L}|\p{Extended_Pictographic}/u.test(mark.name.key) && mark.name.length <= LIMITS.name;
      if (isName && !isHeading(mark.name) && takesNamed(gap, found, last, known)) taken.push(found);
    } else if (gap.length <= LIMITS.name) {
      const start = nameStart(gap, mark, line.key.slice(mark.end, mark.end + 40), last);
      const name = start === undefined ? undefined : gap.slice(start).trim(' |', ' :|=—-').unwrapped();
      if (name && isTraitName(name, mark)) taken.push({ name, mark, opener, start: from + start! });
    }
  }
  return {
    lead: line.slice(0, taken[0]?.start).trim(),
    traits: taken.map(({ start, ...found }, i) => ({
      ...found,
      after: line.slice(found.mark.end, taken[i + 1]?.start),
    })),
  };
}

/** Takes the first word of 「小黑 撕咬(2)」 as whose trait it is. */
export function withOwner(read: TraitLine): TraitLine {
  const [first, ...rest] = read.traits;
  const cut = first && !first.mark.name && read.lead.length === 0 && first.name.cut(/(?<=\p{sc=Han}) (?=\p{sc=Han})/u);
  return cut ? { lead: cut[0], traits: [{ ...first, name: cut[1] }, ...rest] } : read;
}

/** What is said of a trait, without the marks that set it off. */
export function useIn(after: Span): Span {
  const use = after.trim(' :|,、;/・=—-→', ' |,、;/・+&');
  return JOINER.exec(use.key)![0] === use.key ? use.slice(0, 0) : /^\(/.test(use.key) ? use.unwrapped() : use;
}
