import { MAX_DICE, type Trait } from '../../model/content/trait.js';
import { cutDetails, TRAIT_DETAILS } from '../braces.js';
import { traitEffects } from '../effects/effects.js';
import type { Notes } from '../notes.js';
import { isBulleted, joinSpans, type Line, partOf, type Span } from '../text/index.js';
import { afterUseLabel, isChatter, isHeading, isNameLike, isNothing, isRemark } from '../text/wording.js';
import { listedTraits } from './own-traits.js';
import { type Found, useIn } from './trait-line.js';

type Entry = Found & { readonly line: Line; readonly said: Span[] };

/** The traits of a character or of one companion, as they are read. */
export class TraitList {
  private readonly entries = new Map<string, Entry>();
  /** The trait that is being described. */
  private last: Entry | undefined;
  /** The last line that spoke of it. */
  private lastLine = 0;

  constructor(private readonly notes: Notes) {}

  get size(): number {
    return this.entries.size;
  }

  add(found: Found, line: Line): void {
    const { dice, current = dice, after, style } = found;
    const [trait, number, use] = [found.name.text, line.number, useIn(after)];
    const isInList = this.last?.line === line && this.last.said[0]!.length === 0;
    [this.last, this.lastLine] = [undefined, number];
    if (dice < 1 || dice > MAX_DICE || current > dice) this.notes.add(number, 'badDice', { trait, max: MAX_DICE });
    else if (this.entries.has(trait)) this.notes.add(number, 'listedTwice', { name: trait });
    else this.entries.set(trait, (this.last = { ...found, line, said: [use] }));
    if (!this.last) return this.notes.unplaced(number, use);

    if (found.isGuess) this.notes.add(number, 'guessedTrait', { trait, dice });
    const isSeparated = /^ ?[、/]|^ and |^[,;] [a-z]/.test(after.key) || (style !== 'named' && after.is(/[,;].{2,4}/));
    if (isSeparated || (isInList && /^[ ,;]/.test(after.key) && style !== 'named')) this.doubtUse(use, number);
    else if (style !== 'named')
      for (const words of use.matches(/(?<=。)[^。]{2,4}(?=。|$)/)) this.doubtUse(words, number);
  }

  /** Takes a line under the label for traits. Words before its first trait introduce it, or end the description above. */
  addLine(line: Line): void {
    const read = listedTraits(line.body, this.last?.style);
    if (read && /[:、—-]$/.test(read.lead.key)) this.notes.unplaced(line.number, read.lead);
    else this.addWords(read ? partOf(line, read.lead) : line);
    for (const found of read?.traits ?? []) this.add(found, line);
  }

  /** Notes words that stand where a trait would, and could be one that has no dice. */
  private doubtUse(words: Span, line: number): void {
    const [head] = words.split(/[、,;]| - |—|(?<![ -~]) |(?<=^.{1,3})。|\.$/);
    if (head && isNameLike(head) && !isRemark(head))
      this.notes.add(line, 'guessedUse', { trait: this.last!.name.text, text: words.text });
  }

  /** Takes a line that has no trait as more about the one above it or, if it cannot be that, notes it. */
  addWords(line: Line): void {
    const { body, number, indent } = line;
    if (isNothing(body)) return;
    const isApart = /^[【[]/.test(body.key) || isChatter(body) || isHeading(body.cut(/:/)?.[0] ?? body.unwrapped());
    const [title] = body.matches(/(?<=^【)[^【】\d]{1,40}(?=】)/);
    if (title) this.notes.add(number, 'noDice', { trait: title.text });
    if (!this.last || number > this.lastLine + 1 || isApart)
      return this.notes.unplaced(number, title ? body.slice(title.length + 2).trim() : body);
    const { line: above, style, said } = this.last;
    const isLevel = indent <= above.indent && isBulleted(line) === isBulleted(above);
    if (isLevel && (isBulleted(line) || style !== 'named' || said.at(-1)!.length > 0)) this.doubtUse(body, number);
    said.push(afterUseLabel(body) ?? body);
    this.lastLine = number;
  }

  finish(): Trait[] {
    const entries = [...this.entries.values()];
    // Square brackets mean double-pump only beside round ones.
    const hasRound = entries.some(({ style, opener }) => style === 'bracketed' && opener === '(');
    return entries.map(({ name, dice, current, style, opener, line, said }) => {
      const [use, details] = cutDetails(joinSpans(said, '\n'), TRAIT_DETAILS);
      const doublePump = (!details && hasRound && style === 'bracketed' && opener === '[') || undefined;
      if (doublePump) this.notes.add(line.number, 'guessedDoublePump', { trait: name.text });
      const effects = details ?? traitEffects(name, use, line.number, this.notes);
      return { name: name.text, dice, current, use: use.text || undefined, doublePump, ...effects };
    });
  }
}
