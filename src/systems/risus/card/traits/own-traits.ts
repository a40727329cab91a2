import { type Line, pattern, type Span } from '../text/index.js';
import { afterUseLabel, HAN, isNameLike } from '../text/wording.js';
import { PRONOUNS } from '../words/form.js';
import { type Dice, isUnit } from './dice.js';
import { type Found, type TraitLine, traitsIn, useIn, withOwner } from './trait-line.js';

/** Whether a line has traits, and any words before them introduce them rather than mention one in passing. */
function isIntroduced({ lead, traits: [first, second] }: TraitLine): boolean {
  if (!first || lead.length === 0 || /[:、—-]$|(?:特徵|技能|骰數)[是有為]$/.test(lead.key)) return first !== undefined;
  return second !== undefined && useIn(first.after).length === 0 && isNameLike(lead);
}

/** Whether a number is a part of a sentence: "she has brothers (2) and a dog", 零用錢(5)元. */
const isInSentence = ({ name, after }: Found) =>
  after.startsWith(pattern` ${'and or but time of in to at is are was were who which that'}`) ||
  name.startsWith(pattern`${PRONOUNS} (?:\w+ )?${'is was has had have'}`);

/** The traits of a line under the label for traits. `before` is the style of the last trait above it. */
export function listedTraits(line: Span, before?: Dice['style']): TraitLine | undefined {
  const read = traitsIn(line);
  const [first, ...rest] = read.traits;
  if (!first) return undefined;
  if (!isIntroduced(read)) {
    // The line may end a wrapped description, and go on with the next trait.
    const runsOn =
      before === 'named' && first.opener === '【' && (read.lead.key.endsWith('。') || useIn(first.after).length > 0);
    return runsOn ? { ...read, traits: [{ ...first, isGuess: true }, ...rest] } : undefined;
  }
  if (first.style === 'named' || rest.length > 0) return read;
  const isOtherFigure =
    isUnit(first.after.key) || (first.style === 'bare' && line.has(/:|\d [a-z]/)) || first.after.has(/^ ?的/);
  if (isInSentence(first) || (before && before !== first.style && isOtherFigure)) return undefined;
  if (read.lead.length === 0 || read.lead.key.endsWith('、')) return read;
  // The colon of 魔法：火(3) is part of its name, but 「效果：射程 3」 has no trait.
  if (first.style !== 'bracketed' || (before ?? 'bracketed') !== 'bracketed' || afterUseLabel(line)) return undefined;
  const name = line.slice(0, first.start + first.name.length + 1).trim(' ', ' ([【');
  return name.length < 40 ? { lead: line.slice(0, 0), traits: [{ ...first, name, isGuess: true }] } : undefined;
}

function isPlainlyTrait({ style, dice, current, name, after, opener }: Found, { lead, traits }: TraitLine): boolean {
  // With no label to say so, many dice are more likely some other figure.
  if (dice > (style === 'bare' ? 6 : 12)) return false;
  if (style === 'named') return traits.length > 1 || '【[('.includes(opener);
  const isMention = lead.length > 0 && traits.length === 1 && current === undefined;
  if (isMention || name.startsWith(pattern`${PRONOUNS}|【`) || /[x×*]/.test(opener)) return false;
  const isDescribed = /^ ?[:—(-]/.test(after.key) || (after.key.startsWith(' ') && name.is(pattern`${HAN}{1,6}`));
  return useIn(after).length === 0 || (style !== 'bare' && isDescribed);
}

/** For each line under no label for traits, its traits if it is a list of them and nothing else. */
export function unlabelledTraits(lines: readonly Line[]): (TraitLine | undefined)[] {
  const reads = lines.map(({ body }) => {
    const typed = traitsIn(body);
    const read = typed.traits.length > 1 ? withOwner(typed) : typed;
    // 「人數：4」 may be a field of some form.
    if (body.key.includes(':') && read.traits.some(({ style }) => style === 'bare')) return undefined;
    if (!isIntroduced(read) || !read.traits.every((found) => isPlainlyTrait(found, read))) return undefined;
    return { ...read, traits: read.traits.map((found) => ({ ...found, isGuess: found.style !== 'named' })) };
  });
  // Many things end in a number, so a bare one counts only beside another.
  const bare = (i: number) => reads[i]?.traits.filter(({ style }) => style === 'bare').length ?? 0;
  return reads.map((read, i) => (bare(i) === 1 && bare(i - 1) + bare(i + 1) === 0 ? undefined : read));
}
