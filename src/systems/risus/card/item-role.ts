import { isThing } from './guesses.js';
import type { Listed } from './item-line.js';
import { isBulleted, type Line } from './lines.js';
import type { Span } from './span.js';
import { CHATTER, isHeading, isRemark, USE_LABEL } from './words.js';

/** A line under the label for items, and what it would list. */
export interface ItemLine extends Line {
  readonly listed: readonly Listed[];
  /** Whether a blank line or a ruler stands above it. */
  readonly isAfterGap: boolean;
}

/** A line lists items, says more of the item above it, or is no part of the list. */
export type Role = 'items' | 'use' | 'apart';

const isCounted = ({ quantity, said, details }: Listed) =>
  quantity !== undefined || details !== undefined || said.some(({ key }) => /\+ ?\d/.test(key));

/** Whether a line is a sentence, with none of the marks of a list. */
const isSentence = ({ body, listed }: ItemLine) =>
  (/^[^、]*[。!?]$/.test(body.key) || listed.slice(0, 1).some(({ name }) => isRemark(name))) &&
  listed.every(({ quantity }) => !quantity) &&
  !/[(:+]/.test(body.key);

/** What stands before the colon of 「護符：母親的遺物」, or of a field such as 「弱項：怕水」. */
const headOf = ({ body }: Line): Span | undefined => body.cut(/:/)?.[0];

/** Whether a line would be taken for items wherever it stood. The 18 of 「智商：18」 does not make it so. */
function isPlainlyItems(line: ItemLine): boolean {
  const head = headOf(line);
  if (head)
    return (
      isThing(head.unwrapped()) || /\+ ?\d|[x×*] ?\d/.test(line.body.key) || line.listed.some(({ details }) => details)
    );
  return line.listed.some((item) => isCounted(item) || isThing(item.name)) || line.body.key.includes('、');
}

/** Tells where a list of items ends, since what follows it on a card has no label that we know, or none at all. */
export class ItemRoles {
  /** The last line that listed items. */
  private last: ItemLine | undefined;
  /** Whether items have followed each other with no blank line. If so, a blank line may end them. */
  private isDense = false;
  private isEnded = false;

  constructor(private readonly heading: Line) {}

  of(line: ItemLine, next: ItemLine | undefined): Role {
    const role = line.number === this.heading.number ? 'items' : this.below(line, next);
    this.isEnded = role === 'apart' && (this.last !== undefined || headOf(line) !== undefined);
    if (role === 'items') {
      this.isDense ||= line.listed.length > 1 || (this.last !== undefined && !line.isAfterGap);
      this.last = line;
    }
    return role;
  }

  private below(line: ItemLine, next: ItemLine | undefined): Role {
    const { body, indent, isAfterGap } = line;
    const above = isAfterGap || this.isEnded ? undefined : this.last;
    if (CHATTER.test(body.key) && !line.listed.some(isCounted)) return 'apart';
    const isSetIn = above && above.number > this.heading.number && indent > above.indent && !isBulleted(line);
    if (above && (isSetIn || isSentence(line) || USE_LABEL.test(body.key))) return 'use';
    if (isSentence(line) && (this.last || isAfterGap)) return 'apart';
    if (isHeading((headOf(line) ?? body).unwrapped())) return 'apart';
    return isPlainlyItems(line) || this.goesOn(line, next?.isAfterGap ? undefined : next) ? 'items' : 'apart';
  }

  /** Whether a line that could be anything is laid out as a part of the list. */
  private goesOn(line: ItemLine, next: ItemLine | undefined): boolean {
    const { last, heading } = this;
    if (this.isEnded) return false;
    if (!last) return true;
    const isBelow = last.number > heading.number;
    if (isBulleted(line) && isBelow)
      return line.whole.key[0] === last.whole.key[0] || /^\(?\d|^[①-⑳]/.test(line.whole.key);
    const isFollowed = next !== undefined && !headOf(next) && isPlainlyItems(next);
    if (line.isAfterGap && this.isDense) return isFollowed && !headOf(line);
    if (!headOf(line) || line.indent > heading.indent) return true;
    return !line.body.key.endsWith(':') && (headOf(last) !== undefined || (isBelow && isFollowed));
  }
}
