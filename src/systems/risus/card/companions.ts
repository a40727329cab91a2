import { LIMITS } from '../../../core/limits.js';
import type { Pet, Summonable } from '../sheet.js';
import { cutDetails, type Details, SUMMON_DETAILS } from './details.js';
import { isGear } from './guesses.js';
import { isBulleted, type Line } from './lines.js';
import type { Notes } from './notes.js';
import type { Section } from './sections.js';
import { joinSpans, Span } from './span.js';
import { type Found, type Known, traitsIn } from './trait-line.js';
import { TraitList } from './trait-list.js';
import { CHATTER, isNameLike, isNothing, USE_LABEL } from './words.js';

interface Companion {
  readonly name: Span;
  readonly line: Line;
  readonly said: Span[];
  readonly traits: TraitList;
  readonly details?: Details;
}

/** 「小白（牧羊犬）」 or 「咩咩：很兇的公羊」, as a name and what is said of it. */
function introduction(words: Span): [Span, Span] {
  const whole = words.trim(' |', ' :|,、—-');
  const [group] = whole.groups();
  const [name, said] =
    group?.start === 0
      ? [whole.slice(1, group.end - 1), whole.slice(group.end).trim(' :|,—-', '')]
      : (whole.cut(/[:|,。]|—+| - |(?=\()/) ?? [whole, whole.slice(0, 0)]);
  return [name.trim(), said.key.startsWith('(') ? said.unwrapped() : said];
}

/** The pets or the summons of a card, as they are read. */
export class Companions {
  private readonly all: Companion[] = [];
  /** The one that is being described. */
  private current: Companion | undefined;
  private label = new Span('?');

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
    for (const line of lines) this.readLine(line, true);
  }

  /** Reads what stands under ──相關. */
  readRelated({ lines, heading }: Section): void {
    for (const line of lines) this.readLine(line, line.number > heading.number);
  }

  /** Takes a field of a companion's own, such as its 種族. */
  describe({ heading, lines }: Section): void {
    if (lines.length > 0) this.current!.said.push(heading.body);
    for (const line of lines) if (line.number > heading.number) this.readLine(line, true);
  }

  private open(words: Span, line: Line): void {
    const [entry, details] = this.kind === 'summons' ? cutDetails(words, SUMMON_DETAILS) : [words];
    const [name, said] = introduction(entry);
    if (name.length === 0 || name.length > LIMITS.name) return this.notes.unplaced(line.number, words);
    this.all.push((this.current = { name, line, details, said: [said], traits: new TraitList(this.notes) }));
  }

  private readLine(line: Line, mayName: boolean): void {
    if (isNothing(line.body) || !/[^【】[\] ]/.test(line.body.key)) return;
    const { lead, traits } = traitsIn(line.body, this.known);
    const isTrait = ({ mark }: Found) => mark.style !== 'bare' || this.current || lead.length > 0 || traits.length > 1;
    if (traits.length === 0 || !traits.every(isTrait)) return this.readWords(line, mayName);

    let first = traits[0]!;
    if (lead.length > 0 && (!this.current || isNameLike(introduction(lead)[0]))) this.open(lead, line);
    else if (lead.length > 0) return this.readWords(line, false);
    else if (!this.current) {
      // 「小黑 撕咬(2)」, "Loyal Dog (3)", or traits with no name at all.
      const [owner, trait] = first.mark.name ? [this.label] : (first.name.cut(/(?<=\p{sc=Han}) /u) ?? [first.name]);
      if (trait) first = { ...first, name: trait };
      this.open(owner, line);
      this.notes.add(line.number, 'guessedName', { name: owner.text });
    }
    for (const [i, found] of traits.with(0, first).entries()) {
      // 火鼠【啃咬2】、火鴉【飛行2】
      const next =
        i < traits.length - 1
          ? found.after.key.search(/(?:^ ?[、,/]|[;。])[^、,;。]{1,40}$|[、, ][^、,;。 ]{1,20}: ?$/)
          : -1;
      const name = found.after.slice(next).trim(' 、,;。/', ' ');
      const isNext = next >= 0 && isNameLike(introduction(name)[0]) && name.key !== 'and';
      this.current?.traits.add(isNext ? { ...found, after: found.after.slice(0, next) } : found, line);
      if (isNext) this.open(name, line);
    }
  }

  /** A line with no trait names one or more companions, or says more of the last. */
  private readWords(line: Line, mayName: boolean): void {
    const { body, number } = line;
    const { current } = this;
    const isIntroduced = /^[^,。]{1,40}?(?:[:(]| - )|^【/.test(body.key) || isBulleted(line) || isNameLike(body);
    const isBelow =
      current !== undefined && line.indent > current.line.indent && !isBulleted(line) && !isNameLike(body);
    const isNew =
      !current || (isIntroduced && !isBelow && !USE_LABEL.test(body.key) && isNameLike(introduction(body)[0]));
    if (CHATTER.test(body.key) && !isIntroduced) this.notes.unplaced(number, body);
    else if (mayName && isNew) {
      const names = body.split(/、|, /g);
      const isList = names.every((name) => isNameLike(name) && !/^(?:an?|the|who) /.test(name.key));
      for (const words of isList ? names : [body]) this.open(words, line);
    } else if (!current) this.notes.unplaced(number, body);
    else if (current.traits.size === 0 && !body.key.startsWith('【'))
      current.said.push(body.slice(USE_LABEL.exec(body.key)?.[0].length ?? 0).trim());
    else if (!current.traits.describe(line)) current.traits.leaveOut(line);
  }

  pets(master: string): Pet[] {
    return this.all.map((pet, i) => {
      const { text } = saidOf(pet);
      const id = `${master.slice(0, LIMITS.name - 10)}-pet${i + 1}`;
      return { id, name: pet.name.text, ...(text && { description: text }), traits: pet.traits.finish() };
    });
  }

  summons(): Summonable[] {
    const names = new Set<string>();
    return this.all.flatMap((summon): Summonable[] => {
      const [name, use, traits] = [summon.name.text, saidOf(summon), summon.traits.finish()];
      if (names.size === names.add(name).size) return (this.notes.add(summon.line.number, 'listedTwice', { name }), []);
      const isItem =
        !summon.details &&
        (/^\(?(?:召喚)?(?:道具|item\b)/.test(use.key) || (traits.length === 0 && isGear(summon.name)));
      if (isItem) this.notes.add(summon.line.number, 'guessedSummonedItem', { summon: name });
      return [
        { name, ...(isItem && { kind: 'item' }), ...(use.length > 0 && { use: use.text }), ...summon.details, traits },
      ];
    });
  }
}

const saidOf = ({ said }: Companion) =>
  joinSpans(
    said.filter(({ length }) => length > 0),
    '\n',
  );
