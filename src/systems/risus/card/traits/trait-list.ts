import { MAX_DICE, type Trait } from '../../model/sheet.js';
import { cutDetails, TRAIT_DETAILS } from '../braces.js';
import { guessTags } from '../guesses.js';
import type { Line } from '../text/lines.js';
import type { Notes } from '../notes.js';
import { joinSpans, type Span } from '../text/span.js';
import { type Found, useIn } from './trait-line.js';
import { CHATTER, isHeading, isNothing, TOTAL, withoutUseLabel } from '../text/phrases.js';

interface Entry extends Found {
  readonly line: number;
  readonly said: Span[];
}

const isSuffixed = ({ mark, opener }: Found, bracket: string) => mark.style === 'bracketed' && opener === bracket;

/** The traits of a character or of one companion, as they are read. */
export class TraitList {
  private readonly entries = new Map<string, Entry>();
  private last: Entry | undefined;
  /** The last line that spoke of the last trait. */
  private lastLine = 0;

  constructor(private readonly notes: Notes) {}

  get size(): number {
    return this.entries.size;
  }

  /** How the last trait was written. */
  get style(): Found['mark']['style'] | undefined {
    return this.last?.mark.style;
  }

  add(found: Found, { number: line }: Line, isGuess: boolean): void {
    const name = found.name.text;
    const { dice, current = dice } = found.mark;
    this.last = undefined;
    this.lastLine = line;
    if (dice < 1 || dice > MAX_DICE || current > dice)
      return this.notes.add(line, 'badDice', { trait: name, max: MAX_DICE });
    if (this.entries.has(name)) return this.notes.add(line, 'listedTwice', { name });
    if (isGuess) this.notes.add(line, 'guessedTrait', { trait: name, dice });
    this.last = { ...found, line, said: [useIn(found.after)] };
    this.entries.set(name, this.last);
  }

  /** Takes a line that has no trait as more about the one above it or, if it cannot be that, notes it. */
  addWords({ body, number }: Line): void {
    if (isNothing(body)) return;
    const [head = body] = body.cut(/:/) ?? [];
    const isApart =
      /^[【[]/.test(body.key) || CHATTER.test(body.key) || isHeading(head) || TOTAL.test(body.unwrapped().key);
    if (this.last && number <= this.lastLine + 1 && !isApart) {
      this.last.said.push(withoutUseLabel(body));
      this.lastLine = number;
      return;
    }
    const title = /^【[^【】\d]{1,40}】/.exec(body.key)?.[0].length ?? 0;
    if (title > 0) this.notes.add(number, 'noDice', { trait: body.slice(1, title - 1).text });
    this.notes.unplaced(number, body.slice(title).trim());
  }

  finish(): Trait[] {
    const entries = [...this.entries.values()];
    // Square brackets mean double-pump only beside round ones.
    const hasRound = entries.some((entry) => isSuffixed(entry, '('));
    return entries.map((entry) => {
      const { name, mark, line, said } = entry;
      const [use, details] = cutDetails(joinSpans(said, '\n'), TRAIT_DETAILS);
      const trait = { name: name.text, dice: mark.dice, current: mark.current, use: use.text || undefined };
      if (details) return { ...trait, ...details };

      const tags = guessTags(name, use);
      const doublePump = (hasRound && isSuffixed(entry, '[')) || undefined;
      for (const tag of tags) this.notes.add(line, 'guessedTag', { trait: name.text, tag });
      if (doublePump) this.notes.add(line, 'guessedDoublePump', { trait: name.text });
      return { ...trait, tags: tags.length > 0 ? tags : undefined, doublePump };
    });
  }
}
