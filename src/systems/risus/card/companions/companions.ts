import { LIMITS } from '../../../../core/data/limits.js';
import type { Pet, Summonable } from '../../model/sheet.js';
import { introduces, introduction, namesIn, NEXT_NAME } from './names.js';
import { cutDetails, type Details, SUMMON_DETAILS } from '../braces.js';
import { isGear } from '../guesses.js';
import { isBulleted, type Line } from '../text/lines.js';
import type { Notes } from '../notes.js';
import type { Section } from '../form/sections.js';
import { joinSpans, Span } from '../text/span.js';
import { type Found, type Known, traitsIn, withOwner } from '../traits/trait-line.js';
import { TraitList } from '../traits/trait-list.js';
import { CHATTER, isNameLike, isNothing, isRemark, USE_LABEL, withoutUseLabel } from '../text/phrases.js';

interface Companion {
  readonly name: Span;
  readonly line: Line;
  /** Whether a blank line or a bullet set it off. If so, the next one will be set off too. */
  readonly isSetOff: boolean;
  /** Whether it is laid out unlike the one before it. Then only traits show that it is a companion. */
  readonly isDoubtful: boolean;
  readonly said: Span[];
  readonly traits: TraitList;
  readonly details?: Details;
}

const isUnproven = ({ isDoubtful, traits }: Companion) => isDoubtful && traits.size === 0;

/** The pets or the summons of a card, as they are read. */
export class Companions {
  private readonly all: Companion[] = [];
  private readonly byName = new Map<string, Companion>();
  /** The one that is being described. */
  private current: Companion | undefined;
  /** The name of one that has traits and no name. */
  private label = new Span('?');
  private isSetOff = false;

  constructor(
    private readonly kind: 'pets' | 'summons',
    private readonly notes: Notes,
    private readonly known: Known,
  ) {}

  get isDescribing(): boolean {
    return this.current !== undefined;
  }

  /** Reads what stands under 寵物 or 召喚物 or, for one more of them, under its own 名字. */
  read({ label, lines, field }: Section): void {
    if (field !== 'name') this.label = label!.words.unwrapped();
    this.current = undefined;
    this.readLines(lines, 0);
  }

  /** Reads what stands under ──相關. */
  readRelated({ lines, heading }: Section): void {
    this.readLines(lines, heading.number);
  }

  /** Takes a field of a companion's own, such as its 種族. */
  describe({ heading, lines }: Section): void {
    const below = lines.filter(({ number }) => number > heading.number);
    if (below.length < lines.length) this.current!.said.push(heading.body);
    this.readLines(below, 0);
  }

  /** Words that stand alone on the line `related` name nobody. */
  private readLines(lines: readonly Line[], related: number): void {
    for (const [i, line] of lines.entries()) {
      if (isNothing(line.body) || /^[【】[\] ]*$/.test(line.body.key)) continue;
      this.isSetOff = isBulleted(line) || lines[i - 1]?.body.length === 0;
      const { lead, traits } = withOwner(traitsIn(line.body, this.known));
      // 史萊姆2 alone is a name.
      const isName = !this.current && lead.length === 0 && traits.length === 1 && traits[0]!.mark.style === 'bare';
      const isMention = this.current && lead.length > 0 && (!introduces(lead) || USE_LABEL.test(lead.key));
      if (traits.length === 0 || isName || isMention) this.readWords(line, line.number !== related && !isMention);
      else this.readTraits(line, lead, traits);
    }
  }

  private open(words: Span, line: Line, { mayReturn = false, isDoubtful = false } = {}): void {
    const [entry, details] = this.kind === 'summons' ? cutDetails(words, SUMMON_DETAILS) : [words];
    const [name, said] = introduction(entry);
    if (name.length === 0 || name.length > LIMITS.name) return this.notes.unplaced(line.number, words);
    // Names may be listed first, and each come back with its traits.
    const earlier = mayReturn ? this.byName.get(name.text) : undefined;
    const isBack = earlier?.traits.size === 0;
    this.current = isBack
      ? earlier
      : { name, line, isSetOff: this.isSetOff, isDoubtful, details, said: [], traits: new TraitList(this.notes) };
    this.current.said.push(said);
    if (!isBack) this.all.push(this.current);
    this.byName.set(name.text, this.current);
  }

  private readTraits(line: Line, lead: Span, traits: readonly Found[]): void {
    if (lead.length > 0) this.open(lead, line, { mayReturn: true });
    else if (!this.current) {
      // "Loyal Dog (3)" is both the companion and its trait.
      const owner = traits[0]!.mark.name ? this.label : traits[0]!.name;
      this.open(owner, line);
      this.notes.add(line.number, 'guessedName', { name: owner.text });
    }
    for (const [i, found] of traits.entries()) {
      const next = i < traits.length - 1 ? found.after.key.search(NEXT_NAME) : -1;
      const name = found.after.slice(next).trim(' 、,;。/', ' ');
      const isNext = next >= 0 && introduces(name);
      const own = isNext ? { ...found, after: found.after.slice(0, next) } : found;
      if (this.current) this.current.traits.add(own, line, found.mark.style === 'bare');
      else this.notes.unplaced(line.number, joinSpans([own.name, own.after]));
      if (isNext) this.open(name, line, { mayReturn: true });
    }
  }

  /** Whether a line with no trait starts on another companion, rather than saying more of `current`. */
  private startsAnother(line: Line, current: Companion): boolean {
    const { body } = line;
    if (USE_LABEL.test(body.key) || !introduces(body) || isRemark(introduction(body)[0])) return false;
    if (this.isSetOff || current.isSetOff) return this.isSetOff;
    const isPhrase = current.traits.size === 0 && /^[^(:]{4,}的|^(?:一[隻頭條匹個]|an? )/.test(body.key);
    return (
      !isPhrase &&
      (isNameLike(body) || (line.indent <= current.line.indent && /^[^,。]{1,40}?(?:[:(]| - )|^【/.test(body.key)))
    );
  }

  /** Whether a line may as well be a field of the form, or a word to the table. */
  private isUnlike(line: Line, current: Companion): boolean {
    if (isBulleted(line) || isGear(introduction(line.body)[0])) return false;
    const hasColon = ({ body }: Line) => body.cut(/:/) !== undefined;
    return isUnproven(current) || (this.isSetOff && !current.isSetOff) || (hasColon(line) && !hasColon(current.line));
  }

  /** The companions that there is no doubt of. The rest are noted. */
  private finish(): Companion[] {
    for (const { name, said, line } of this.all.filter(isUnproven))
      this.notes.unplaced(line.number, joinSpans([name, ...said], ' '));
    return this.all.filter((companion) => !isUnproven(companion));
  }

  private readWords(line: Line, mayName: boolean): void {
    const { body, number } = line;
    const { current } = this;
    if (CHATTER.test(introduction(body)[0].key)) this.notes.unplaced(number, body);
    else if (mayName && (!current || this.startsAnother(line, current))) {
      const isDoubtful = current !== undefined && this.isUnlike(line, current);
      for (const words of namesIn(body)) this.open(words, line, { isDoubtful });
    } else if (!current) this.notes.unplaced(number, body);
    else if (current.traits.size === 0 && !body.key.startsWith('【')) current.said.push(withoutUseLabel(body));
    else current.traits.addWords(line);
  }

  pets(master: string): Pet[] {
    return this.finish().map(({ name, said, traits }, i) => ({
      id: `${master.slice(0, LIMITS.name - 10)}-pet${i + 1}`,
      name: name.text,
      description: joinSpans(said, '\n').text || undefined,
      traits: traits.finish(),
    }));
  }

  summons(): Summonable[] {
    const summons = new Map<string, Summonable>();
    for (const { name, said, traits, details, line } of this.finish()) {
      if (summons.has(name.text)) {
        this.notes.add(line.number, 'listedTwice', { name: name.text });
        continue;
      }
      const use = joinSpans(said, '\n');
      const isItem = !details && (/^\(?(?:召喚)?(?:道具|item\b)/.test(use.key) || (traits.size === 0 && isGear(name)));
      if (isItem) this.notes.add(line.number, 'guessedSummonedItem', { summon: name.text });
      const kind = isItem ? 'item' : undefined;
      summons.set(name.text, {
        name: name.text,
        kind,
        use: use.text || undefined,
        ...details,
        traits: traits.finish(),
      });
    }
    return [...summons.values()];
  }
}
