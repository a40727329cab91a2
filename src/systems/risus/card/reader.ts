import { LIMITS } from '../../../core/limits.js';
import type { Item, Sheet } from '../sheet.js';
import { Companions } from './companions.js';
import { readItems } from './item-list.js';
import type { Line } from './lines.js';
import type { Notes } from './notes.js';
import { listedTraits, strayTraits, unwrapped } from './own-traits.js';
import { isProse, type Section } from './sections.js';
import type { Span } from './span.js';
import { type TraitLine, traitsIn } from './trait-line.js';
import { TraitList } from './trait-list.js';
import { CHATTER, isHeading, isNameLike, isNothing } from './words.js';

type Answer = 'name' | 'gender' | 'race' | 'profession' | 'age' | 'description' | 'background' | 'hook' | 'tale';

/** Puts each section of a card where it belongs. */
export class Reader {
  readonly answers: { [field in Answer]?: string } & { luckyShots?: Sheet['luckyShots'] } = {};
  readonly items: Item[] = [];
  readonly traits: TraitList;
  readonly pets: Companions;
  readonly summons: Companions;
  /** The list that the last section added to, if it was about companions. */
  private companions: Companions | undefined;
  private readonly known = new Set<string>();
  /** Where a label gives the traits, nothing else is searched for them. */
  private hasListedTraits = false;
  private mayGuessName = false;

  constructor(private readonly notes: Notes) {
    this.traits = new TraitList(notes);
    this.pets = new Companions('pets', notes, this.known);
    this.summons = new Companions('summons', notes, this.known);
  }

  read(sections: readonly Section[]): void {
    let hasTraits = false;
    for (const { field, lines } of sections) {
      for (const { body } of lines) {
        const { lead, traits } = traitsIn(body, NO_NAMES);
        if (field === 'traits' && lead.length === 0 && traits[0]) this.known.add(traits[0].name.text);
        this.hasListedTraits ||= field === 'traits' && listedTraits(body, NO_NAMES).traits.length > 0;
        hasTraits ||= field === 'top' && strayTraits(body, NO_NAMES).traits.length > 0;
      }
    }
    const isCard = hasTraits || sections.some(({ field }) => field !== 'top' && field !== 'other');
    this.mayGuessName = isCard && !sections.some(({ field, lines }) => field === 'name' && lines.length > 0);

    for (const section of sections) {
      if (this.readForCompanion(section)) continue;
      if (section.field === 'name' && this.answers.name !== undefined && this.traits.size > 0) {
        return this.notes.add(section.heading.number, 'secondCard', {});
      }
      this.readOwn(section);
    }
  }

  /** A companion may have a small form of its own, with the labels that its master has used already. */
  private readForCompanion(section: Section): boolean {
    const { field, label, lines } = section;
    if (field === 'pets' || field === 'summons') (this.companions = this[field]).read(section);
    else if (field === 'related') {
      const owner = label!.words.key.startsWith('召喚') ? this.summons : (this.companions ?? this.pets);
      owner.readRelated(section);
    } else if (!this.companions) return false;
    else if (field === 'name' && this.answers.name !== undefined && this.isSubform(section))
      this.companions.read(section);
    else if (!this.companions.isDescribing) return false;
    else if (field === 'traits' && this.traits.size > 0) this.companions.readRelated(section);
    else if (field !== 'background' && field !== 'name' && lines.length > 0 && this.isAnswered(section))
      this.companions.describe(section);
    else return false;
    if (field === 'pets' || field === 'summons') this.opening = section;
    return true;
  }

  private opening: Section | undefined;

  /** Whether a second name stands under a label for companions that gave none itself. */
  private isSubform({ heading }: Section): boolean {
    const { label, heading: above } = this.opening ?? {};
    return label?.value.length === 0 || heading.indent > (above?.indent ?? Infinity);
  }

  private isAnswered({ field, heading }: Section): boolean {
    const isUnder = heading.indent > (this.opening?.heading.indent ?? Infinity) || /^[—└-]/.test(heading.whole.key);
    return ['gender', 'race', 'profession', 'age', 'description'].includes(field) && (field in this.answers || isUnder);
  }

  private readOwn(section: Section): void {
    const { field, lines } = section;
    if (field !== 'other') this.companions = undefined;
    if (field === 'items') for (const item of readItems(section, this.notes)) this.items.push(item);
    else if (field === 'traits')
      for (const line of unwrapped(lines)) this.readTraits(line, listedTraits(line.body, this.known));
    else if (isProse(field)) this.readProse(field, section);
    else if (field === 'top' || field === 'other') this.readLoose(lines, field === 'top');
    else this.readAnswer(field as Answer | 'luckyShots', section);
  }

  private readTraits(line: Line, { lead, traits }: TraitLine, isTop = false): void {
    if (traits.length === 0)
      return void (line.body.length === 0 || this.traits.describe(line) || this.traits.leaveOut(line));
    const name = /(?:名?叫做?|名字是)([^,。 ]{1,16})[,。 ]/.exec(lead.key);
    const words = name
      ? lead.slice(name.index + name[0].length - name[1]!.length - 1).slice(0, name[1]!.length)
      : lead.trim(' ', ' :—-');
    if (!isTop || /狀態|目前|status|current/.test(lead.key) || !this.guessName(words, line))
      this.notes.unplaced(line.number, lead);
    for (const found of traits) this.traits.add(found, line);
  }

  private strays({ body }: Line): TraitLine {
    return this.hasListedTraits ? { lead: body, traits: [] } : strayTraits(body, this.known);
  }

  /** Lines that answer no label: a name at the top, traits, or nothing of ours. */
  private readLoose(lines: readonly Line[], isTop = false): void {
    for (const line of unwrapped(lines)) {
      const read = this.strays(line);
      if (read.traits.length > 0 || this.traits.size > 0) this.readTraits(line, read, isTop);
      else if (!isTop || !this.guessName(line.body.trim(' ', ' =*~—-★☆').unwrapped(), line))
        this.notes.unplaced(line.number, line.body);
    }
  }

  private guessName(words: Span, { number }: Line): boolean {
    const name = words.slice(0, words.key.search(/(?:的(?:角色|人物)卡)?$/));
    if (!this.mayGuessName || this.traits.size > 0 || !isNameLike(name) || isHeading(name) || CHATTER.test(name.key))
      return false;
    this.mayGuessName = false;
    this.answers.name = name.text;
    this.notes.add(number, 'guessedName', { name: name.text });
    return true;
  }

  private readAnswer(field: Answer | 'luckyShots', { lines, heading }: Section): void {
    const [first, ...rest] = lines.filter(({ body }) => body.length > 0);
    if (!first) return;
    const { body } = first;
    const isBelow = first.number > heading.number;
    if (
      isBelow &&
      (this.strays(first).traits.length > 0 || body.key.includes(':') || (field === 'name' && !isNameLike(body)))
    )
      return this.readLoose(lines);
    const shots = Number(/^\d{1,3}\b/.exec(body.key)?.[0] ?? body.key.match(/\[ ?\]|[□○☐]/g)?.length ?? NaN);
    if (field in this.answers || (field === 'name' && body.length > LIMITS.name))
      this.notes.unplaced(first.number, body);
    else if (field !== 'luckyShots') {
      if (field !== 'name' || !isNothing(body))
        this.answers[field] = (field === 'name' && body.key[0] === '【' ? body.unwrapped() : body).text;
    } else if (shots >= 0) this.answers.luckyShots = shots;
    else if (!isNothing(body)) this.notes.unplaced(first.number, body);
    this.readLoose(rest);
  }

  private readProse(field: Answer, { lines, heading }: Section): void {
    // On a card with no label for its traits, they may follow the description.
    const mayEnd = field === 'description' || this.traits.size === 0;
    const end = lines.findIndex(
      (line) => mayEnd && line.number > heading.number && this.strays(line).traits.length > 0,
    );
    const prose = (end < 0 ? lines : lines.slice(0, end)).map(({ whole, body }) => (body.length > 0 ? whole.text : ''));
    const text = prose.slice(prose.findIndex(Boolean), prose.findLastIndex(Boolean) + 1).join('\n');
    if (text) this.answers[field] = field in this.answers ? `${this.answers[field]}\n${text}` : text;
    if (end >= 0) this.readLoose(lines.slice(end));
  }
}

const NO_NAMES = /* @__PURE__ */ new Set<string>();
