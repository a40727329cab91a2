import type { Item } from '../model/sheet.js';
import { Answers, type Prose, type Short } from './form/fields.js';
import { Companions } from './companions/companions.js';
import { readItems } from './items/item-list.js';
import { type Line, partOf, rejoined } from './text/lines.js';
import type { Notes } from './notes.js';
import { listedTraits, strayTraits } from './traits/own-traits.js';
import { isProse, type Section } from './form/sections.js';
import type { TraitLine } from './traits/trait-line.js';
import { TraitList } from './traits/trait-list.js';
import { isNameLike } from './text/phrases.js';

/** Puts each section of a card where it belongs. */
export class Reader {
  readonly answers: Answers;
  readonly traits: TraitList;
  readonly pets: Companions;
  readonly summons: Companions;
  readonly items: Item[] = [];

  /** The first trait of each line under a label for traits. While there are none, traits are looked for elsewhere. */
  private readonly listed = new Set<string>();
  private readonly mayGuessName: boolean;
  /** The companions that the card is in the middle of, and the section that began them. */
  private open: { readonly list: Companions; readonly opening: Section } | undefined;

  constructor(
    private readonly sections: readonly Section[],
    private readonly notes: Notes,
  ) {
    this.answers = new Answers(notes);
    this.traits = new TraitList(notes);
    this.pets = new Companions('pets', notes, this.listed);
    this.summons = new Companions('summons', notes, this.listed);

    for (const { body } of sections.flatMap(({ field, lines }) => (field === 'traits' ? lines : []))) {
      const first = listedTraits(body, this.listed)?.traits[0];
      if (first) this.listed.add(first.name.text);
    }
    const isCard =
      sections.some(({ field, label }) => label && field !== 'other') || this.strays(sections[0]!.lines).some(Boolean);
    this.mayGuessName = isCard && !sections.some(({ field, lines }) => field === 'name' && lines.length > 0);
  }

  read(): void {
    for (const section of this.sections) {
      if (this.readCompanions(section) || this.readSubform(section)) continue;
      if (section.field === 'name' && 'name' in this.answers.given && this.traits.size > 0) {
        return this.notes.add(section.heading.number, 'secondCard', {});
      }
      this.readOwn(section);
    }
  }

  private readCompanions(section: Section): boolean {
    const { field, label } = section;
    if (field === 'pets' || field === 'summons') {
      this.open = { list: this[field], opening: section };
      this[field].read(section);
    } else if (field === 'related') {
      const { key } = label!.words;
      const list = key.startsWith('召喚') ? this.summons : key.startsWith('寵物') ? this.pets : this.open?.list;
      (list ?? this.pets).readRelated(section);
    } else return false;
    return true;
  }

  /** A companion may have a small form of its own: labels that are set in, or that its master has used already. */
  private readSubform(section: Section): boolean {
    if (!this.open) return false;
    const { field, heading } = section;
    const { list, opening } = this.open;
    const isSetIn = heading.indent > opening.heading.indent || /^[—└]/.test(heading.whole.key);
    const isRepeated = field in this.answers.given;
    if (field === 'name' && isRepeated && (isSetIn || opening.label!.value.length === 0)) list.read(section);
    else if (!list.isDescribing) return false;
    else if (field === 'traits' && this.traits.size > 0) list.readRelated(section);
    else if (/^(?:gender|race|profession|age|description)$/.test(field) && (isSetIn || isRepeated))
      list.describe(section);
    else return false;
    return true;
  }

  private readOwn(section: Section): void {
    const { field, lines } = section;
    if (field !== 'other') this.open = undefined;
    if (field === 'items')
      for (const item of readItems(rejoined(lines), section.heading, this.notes)) this.items.push(item);
    else if (field === 'traits') this.readListed(lines);
    else if (field === 'top' || field === 'other') this.readLoose(lines, field === 'top' && this.mayGuessName);
    else if (isProse(field)) this.readProse(field, section);
    else this.readShort(field as Short | 'luckyShots', section);
  }

  private readListed(typed: readonly Line[]): void {
    let isAfterGap = false;
    const lines = rejoined(typed);
    for (const [i, line] of lines.entries()) {
      const read = listedTraits(line.body, this.listed, {
        line: lines[i - 1]?.body,
        isAfterGap,
        before: this.traits.style,
      });
      isAfterGap = line.body.length === 0 || (isAfterGap && !read);
      if (read && !read.isRunOn) this.notes.unplaced(line.number, read.lead);
      else this.traits.addWords(read ? partOf(line, read.lead) : line);
      for (const found of read?.traits ?? [])
        this.traits.add(found, line, read?.isRunOn ?? found.mark.style === 'bare');
    }
  }

  private strays(lines: readonly Line[]): (TraitLine | undefined)[] {
    return this.listed.size > 0 ? [] : strayTraits(lines);
  }

  /** Lines that answer no label: a name at the top, traits, or nothing of ours. */
  private readLoose(typed: readonly Line[], mayName = false): void {
    const lines = rejoined(typed);
    const strays = this.strays(lines);
    for (const [i, line] of lines.entries()) {
      const words = strays[i]?.lead ?? line.body;
      if (!strays[i] && this.traits.size > 0) this.traits.addWords(line);
      else if (!mayName || this.traits.size > 0 || !this.answers.guessName(words, line))
        this.notes.unplaced(line.number, words);
      for (const found of strays[i]?.traits ?? []) this.traits.add(found, line, found.mark.style !== 'named');
    }
  }

  /** The answer stands beside its label, or is the next line if that can be nothing else. */
  private readShort(field: Short | 'luckyShots', { lines, heading }: Section): void {
    const start = lines.findIndex(({ body }) => body.length > 0);
    const first = lines[start];
    if (!first) return;
    const isOther = () =>
      this.strays(lines)[start] || first.body.key.includes(':') || (field === 'name' && !isNameLike(first.body));
    const isAnswer = first.number === heading.number || !isOther();
    if (isAnswer) this.answers.answer(field, first);
    this.readLoose(isAnswer ? lines.slice(start + 1) : lines);
  }

  /** On a card with no label for its traits, they may follow the description. */
  private readProse(field: Prose, { lines, heading }: Section): void {
    const strays = field === 'description' || this.traits.size === 0 ? this.strays(lines) : [];
    const found = strays.findIndex((read, i) => read && lines[i]!.number > heading.number);
    const end = found < 0 ? lines.length : found;
    this.answers.tell(field, lines.slice(0, end));
    this.readLoose(lines.slice(end));
  }
}
