import { type Line, partOf } from './lines.js';
import { BOUNDARY } from './dice-marks.js';
import { joinSpans, type Span } from './span.js';
import { type Known, type TraitLine, traitsIn, useIn } from './trait-line.js';
import { isNameLike } from './words.js';

/** Mends a list of clichés that was wrapped in the middle of one. */
export function unwrapped(lines: readonly Line[]): Line[] {
  const mended = [...lines];
  for (let i = 0; i + 1 < mended.length; i++) {
    const [line, next] = [mended[i]!, mended[i + 1]!];
    const start = line.body.key.search(/(?<=\d[)\]][,;] )[a-z][^()[\].:]{0,120}$/);
    if (start < 0 || !/^[^()[\]:]{0,120}[([]\d/.test(next.whole.key)) continue;
    mended[i] = partOf(line, line.body.slice(0, start));
    mended[i + 1] = partOf(next, joinSpans([line.body.slice(start), next.whole], ' '));
  }
  return mended;
}

const NO_TRAITS = (line: Span): TraitLine => ({ lead: line, traits: [] });

/** Whether words that stand before traits announce them, rather than being a sentence that mentions one. */
function announces({ lead, traits }: TraitLine): boolean {
  if (lead.length === 0 || /[:—-]$|(?:特徵|技能)[是有為]$/.test(lead.key)) return true;
  return traits.length > 1 && useIn(traits[0]!.after).length === 0 && isNameLike(lead);
}

/** The traits of a line that stands under the label for traits. */
export function listedTraits(line: Span, known: Known): TraitLine {
  const read = traitsIn(line, known);
  const [first, second] = read.traits;
  if (!first || !announces(read)) return NO_TRAITS(line);
  if (first.mark.name) return read;
  if (first.mark.style !== 'bracketed' && read.lead.length > 0 && !second) return NO_TRAITS(line);
  if (!second && isInSentence(first.after)) return NO_TRAITS(line);
  // 魔法：火(3)
  const name = line.slice(0, first.mark.start).trim();
  return read.lead.length > 0 && !second && name.length < 40
    ? { lead: line.slice(0, 0), traits: [{ ...first, name }] }
    : read;
}

/** Whether the words after a number go on with its sentence: "he has brothers (2) and a dog". */
const isInSentence = ({ key }: Span) =>
  /^ (?:and|or|but|times?|of|in|to|at|is|are|was|were|who|which|that)\b/.test(key);

/** The traits of a line that no label announces. It must be a list of them and nothing else. */
export function strayTraits(line: Span, known: Known): TraitLine {
  const read = traitsIn(line, known);
  const { lead, traits } = read;
  const [first] = traits;
  if (
    !first ||
    !announces(read) ||
    (lead.length > 0 && traits.length === 1 && !first.mark.name && first.mark.current === undefined)
  ) {
    return NO_TRAITS(line);
  }
  const isListed = traits.every(({ mark, name, after, opener }) => {
    if (mark.dice > 12) return false;
    if (mark.name) return opener !== '「' || traits.length > 1;
    if (/^(?:i|he|she|it|we|they|you|this|there|see)\b|^[我他她你它這]/.test(name.key)) return false;
    const isBare = useIn(after).length === 0;
    if (mark.style === 'bare') return isBare && mark.dice <= 6 && traits.length > 1;
    return (
      isBare ||
      /^ ?[:—-]/.test(after.key) ||
      (/\p{sc=Han}$/u.test(name.key) && name.length <= 6 && BOUNDARY.test(after.key) && after.key[0] === ' ')
    );
  });
  return isListed ? read : NO_TRAITS(line);
}
