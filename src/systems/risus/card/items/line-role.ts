import { isThing } from '../guesses.js';
import type { Listed } from './item-line.js';
import { isBulleted, type Line } from '../text/lines.js';
import type { Span } from '../text/span.js';
import { CHATTER, isHeading, isNameLike, isRemark, isTopic, USE_LABEL } from '../text/phrases.js';

/** A line under the label for items, and what it would list. */
export interface ItemLine extends Line {
  readonly listed: readonly Listed[];
  /** Whether a blank line or a ruler stands above it. */
  readonly isAfterGap: boolean;
}

/** A line lists items, is guessed to from its layout, says more of the item above it, or is no part of the list. */
export type Role = 'items' | 'guess' | 'use' | 'apart';

/** Whether an item has what prose has not: a quantity, a bonus or braces. */
export const hasFigures = ({ quantity, said, details }: Listed): boolean =>
  quantity !== undefined || details !== undefined || said.some(({ key }) => /\+ ?\d/.test(key));

/** A clause with a subject, or more words than a name has. */
const CLAUSE = /^[我他她它牠這那](?!的)\p{sc=Han}{6}|^(?:i|he|she|they|it) |^(?:[^ ]+ ){8}/u;

/** Whether a line is a sentence, with none of the marks of a list. */
function isSentence({ body, listed: [first, ...rest] }: ItemLine): boolean {
  if (!first || /[(:+]/.test(body.key) || [first, ...rest].some(hasFigures)) return false;
  return /^[^、]*[。!?]$/.test(body.key) || isRemark(first.name) || CLAUSE.test(first.name.key);
}

/** What stands before the colon of 「護符：母親的遺物」, or of a field such as 「弱項：怕水」. */
const headOf = ({ body }: Line): Span | undefined => body.cut(/:/)?.[0].unwrapped();

/** Whether a line would be taken for items wherever it stood. The 180 of 「智商：180」 does not make it so. */
function isPlainlyItems(line: ItemLine): boolean {
  const { body, listed } = line;
  const head = headOf(line);
  if (head) return isThing(head) || /[+x×*] ?\d|\}$/.test(body.key) || listed.some(({ name }) => isThing(name));
  return listed.some((item) => hasFigures(item) || isThing(item.name)) || body.key.includes('、');
}

/** Tells where a list of items ends, since what follows it on a card may have no label that we know, or none at all. */
export class ItemRoles {
  /** The last line that listed items. */
  private last: ItemLine | undefined;
  /** Whether the list has gone on with no blank line. If so, a blank line may end it. */
  private isDense = false;
  private isEnded = false;

  constructor(private readonly heading: Line) {}

  of(line: ItemLine, next: ItemLine | undefined): Role {
    const isBeside = line.number === this.heading.number;
    const role = isBeside ? 'items' : this.below(line, next?.isAfterGap ? undefined : next);
    this.isEnded = role === 'apart' && (this.last !== undefined || headOf(line) !== undefined);
    if (role === 'items' || role === 'guess') {
      this.isDense ||= isBeside || line.listed.length > 1 || (this.last !== undefined && !line.isAfterGap);
      this.last = line;
    }
    return role;
  }

  private below(line: ItemLine, next: ItemLine | undefined): Role {
    const { body, indent, isAfterGap } = line;
    const head = headOf(line);
    const above = isAfterGap || this.isEnded ? undefined : this.last;
    if (CHATTER.test(body.key) && !line.listed.some(hasFigures)) return 'apart';
    const isSetIn = above && above.number > this.heading.number && indent > above.indent && !isBulleted(line);
    if (above && (isSetIn || isSentence(line) || USE_LABEL.test(body.key))) return 'use';
    if (isSentence(line) && (this.last || isAfterGap)) return 'apart';
    if (isHeading(head ?? body.unwrapped()) || (head && isTopic(head))) return 'apart';
    if (isPlainlyItems(line)) return 'items';
    if (this.isEnded || !this.fitsIn(line, next)) return 'apart';
    return head && !isBulleted(line) ? 'guess' : 'items';
  }

  /** Whether a line that could be anything is laid out as a part of the list. */
  private fitsIn(line: ItemLine, next: ItemLine | undefined): boolean {
    const { last, heading } = this;
    const { body, whole } = line;
    if (!last) return true;
    // Whether the list has a line for each item.
    const isColumn = last.number > heading.number;
    if (isColumn && isBulleted(line)) return whole.key[0] === last.whole.key[0] || /^\(?\d|^[①-⑳]/.test(whole.key);
    const isFollowed = next !== undefined && !headOf(next) && isPlainlyItems(next);
    if (line.isAfterGap && this.isDense) {
      const isParagraph = isColumn && next !== undefined && isNameLike(next.body) && !CHATTER.test(next.body.key);
      return !headOf(line) && (isFollowed || (isParagraph && isNameLike(body)));
    }
    if (!headOf(line) || line.indent > heading.indent) return true;
    return isColumn && !body.key.endsWith(':') && (headOf(last) !== undefined || isFollowed);
  }
}
