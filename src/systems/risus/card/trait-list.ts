import { MAX_DICE, type Trait } from '../sheet.js';
import { cutDetails, TRAIT_DETAILS } from './details.js';
import { guessTags } from './guesses.js';
import type { Line } from './lines.js';
import type { Notes } from './notes.js';
import { joinSpans, type Span } from './span.js';
import { type Found, useIn } from './trait-line.js';
import { CHATTER, isHeading, isNothing, USE_LABEL } from './words.js';

interface Entry {
  readonly found: Found;
  readonly line: Line;
  readonly said: Span[];
}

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

  add(found: Found, line: Line): void {
    const [name, { dice, current = dice }] = [found.name.text, found.mark];
    this.last = undefined;
    if (dice < 1 || dice > MAX_DICE || current > dice)
      this.notes.add(line.number, 'badDice', { trait: name, max: MAX_DICE });
    else if (this.entries.has(name)) this.notes.add(line.number, 'listedTwice', { name });
    else this.entries.set(name, (this.last = { found, line, said: [useIn(found.after)] }));
    this.lastLine = line.number;
  }

  /** Takes a line that has no trait as more about the one above it, if it can be that. */
  describe({ body, number }: Line): boolean {
    const [head = body] = body.cut(/:/) ?? [];
    const isApart =
      CHATTER.test(body.key) || isHeading(head) || /^(?:總?共|[合總]計|剩)/.test(body.key) || /^[【[]/.test(body.key);
    if (!this.last || number > this.lastLine + 1 || isApart) return false;
    this.last.said.push(body.slice(USE_LABEL.exec(body.key)?.[0].length ?? 0).trim());
    this.lastLine = number;
    return true;
  }

  /** Notes a line of a list of traits that gave none. */
  leaveOut({ body, number }: Line): void {
    const [group] = body.groups();
    const name = group?.start === 0 && body.key[0] === '【' ? body.slice(1, group.end - 1).trim() : undefined;
    if (name?.length && !/\d/.test(name.key) && !isHeading(name)) {
      this.notes.add(number, 'noDice', { trait: name.text });
      this.notes.unplaced(number, body.slice(group!.end).trim());
    } else if (!isNothing(body)) this.notes.unplaced(number, body);
  }

  finish(): Trait[] {
    const entries = [...this.entries.values()];
    // Square brackets mean double-pump only beside round ones.
    const hasRound = entries.some(({ found }) => found.mark.style === 'bracketed' && found.opener === '(');
    return entries.map(({ found: { name, mark, opener }, line, said }) => {
      const [use, details] = cutDetails(
        joinSpans(
          said.filter(({ length }) => length > 0),
          '\n',
        ),
        TRAIT_DETAILS,
      );
      const { dice, current } = mark;
      const trait = {
        name: name.text,
        dice,
        ...(current !== undefined && { current }),
        ...(use.length > 0 && { use: use.text }),
      };
      if (details) return { ...trait, ...details };

      const tags = guessTags(name, use);
      const doublePump = hasRound && mark.style === 'bracketed' && opener === '[';
      if (mark.style === 'bare') this.notes.add(line.number, 'guessedTrait', { trait: name.text, dice });
      for (const tag of tags) this.notes.add(line.number, 'guessedTag', { trait: name.text, tag });
      if (doublePump) this.notes.add(line.number, 'guessedDoublePump', { trait: name.text });
      return { ...trait, ...(tags.length > 0 && { tags }), ...(doublePump && { doublePump }) };
    });
  }
}
