import { LIMITS } from '../../../../core/data/limits.js';
import type { Item } from '../../model/content/item.js';
import { readItems } from '../items/item-list.js';
import type { Notes } from '../notes.js';
import { type Line, type Span, unwrapLines } from '../text/index.js';
import { isChatter, isHeading, isNameLike, isNothing } from '../text/wording.js';
import { listedTraits, unlabelledTraits } from '../traits/own-traits.js';
import { TraitList } from '../traits/trait-list.js';
import { Companions } from './companions.js';
import { isProse, type Prose, type Section } from './sections.js';

/** The fields of the form that take one line. */
export type Short = 'name' | 'gender' | 'race' | 'profession' | 'age';

/** Puts each section of a card where it belongs. */
export function readSections(sections: readonly Section[], notes: Notes) {
  const fields: { [field in Short | Prose]?: string } & { luckyShots?: number } = {};
  const traits = new TraitList(notes);
  const companions = { pets: new Companions('pets', notes), summons: new Companions('summons', notes) };
  const items: Item[][] = [];
  /** The companions that the card is in the middle of, and the section that began them. */
  let open: { readonly list: Companions; readonly opening: Section } | undefined;

  // If a label gives any traits, they are looked for nowhere else.
  const listed = sections.flatMap(({ field, lines }) => (field === 'traits' ? lines : []));
  const isListed = listed.some(({ body }) => listedTraits(body));
  const unlabelled = (lines: readonly Line[]) => (isListed ? [] : unlabelledTraits(lines));
  const isCard = sections.some(({ field, label }) => label && field !== 'other');
  const isUnnamed = !sections.some(({ field, lines }) => field === 'name' && lines.length > 0);
  const mayGuessName = isUnnamed && (isCard || unlabelled(sections[0]!.lines).some(Boolean));

  /** Takes the name from 「我的角色叫阿光，…」, 「阿光的角色卡」 or "== Wren ==", if the words can be one. */
  function guessName(words: Span, line: number): boolean {
    const [called] = words.matches(/(?<=叫做?|名字是)(?!做)[^,。 ]{1,16}(?=[,。 ])/);
    const title = words.trim(' <', ' >:=*~—-★☆').unwrapped();
    const name = called ?? title.cut(/的(?:角色|人物)卡$/)?.[0] ?? title;
    if (isHeading(name) || isChatter(name) || name.has('狀態 目前 status current') || !isNameLike(name)) return false;
    fields.name = notes.keep(line, name, 'name');
    notes.add(line, 'guessedName', { name: name.text });
    return !called;
  }

  /** Lines that answer no label: a name at the top, traits, or nothing that a sheet holds. */
  function readUnlabelled(typed: readonly Line[], mayName = false): void {
    const lines = unwrapLines(typed);
    const reads = unlabelled(lines);
    for (const [i, line] of lines.entries()) {
      const words = reads[i]?.lead ?? line.body;
      if (!reads[i] && traits.size > 0) traits.addWords(line);
      else if (!mayName || traits.size > 0 || fields.name || !guessName(words, line.number))
        notes.unplaced(line.number, words);
      for (const found of reads[i]?.traits ?? []) traits.add(found, line);
    }
  }

  /** The answer stands beside its label, or is the next line if that can be nothing else. */
  function readShort(field: Short | 'luckyShots', { lines, heading }: Section): void {
    const start = lines.findIndex(({ body }) => body.length > 0);
    if (start < 0) return;
    const { body, number } = lines[start]!;
    const isOther = () => unlabelled(lines)[start] || body.key.includes(':') || (field === 'name' && !isNameLike(body));
    if (number !== heading.number && isOther()) return readUnlabelled(lines);
    if (field in fields || (field === 'name' && body.length > LIMITS.name)) notes.unplaced(number, body);
    else if (field === 'luckyShots') {
      // A number, or boxes to tick.
      const digits = /^\d{1,7}\b/.exec(body.key)?.[0];
      const shots = digits ?? body.key.match(/\[ ?\]|[□○☐]/g)?.length;
      if (shots !== undefined) fields.luckyShots = Number(shots);
      if (!isNothing(body)) notes.unplaced(number, body.slice(digits?.length ?? 0).trim());
    } else if (field !== 'name')
      fields[field] = notes.keep(number, field === 'age' ? body.mask(/^[^\d(【[]*\d+/) : body, 'prose');
    // 空 is a common name.
    else if (!isNothing(body) || body.key === '空')
      fields.name = notes.keep(number, body.key.startsWith('【') ? body.unwrapped() : body, 'name');
    readUnlabelled(lines.slice(start + 1));
  }

  /** 外貌 and 個性 both add to the description. On a card with no label for its traits, they may follow it. */
  function readProse(field: Prose, { lines, heading }: Section): void {
    const reads = field === 'description' || traits.size === 0 ? unlabelled(lines) : [];
    const found = reads.findIndex((read, i) => read && lines[i]!.number > heading.number);
    const prose = found < 0 ? lines : lines.slice(0, found);
    const texts = prose.map(({ whole, body, number }) => notes.keep(number, body, 'prose') && whole.text);
    const text = texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1).join('\n');
    if (text) fields[field] = field in fields ? `${fields[field]}\n${text}` : text;
    readUnlabelled(lines.slice(prose.length));
  }

  /** A companion may have a small form of its own: labels that are indented, or that its master has used already. */
  function readSubform({ field, heading, lines }: Section, { list, opening }: NonNullable<typeof open>): boolean {
    const isIndented = heading.indent > opening.heading.indent || /^[—└]/.test(heading.whole.key);
    const isDetail = /^(?:gender|race|profession|age|description)$/.test(field) && (isIndented || field in fields);
    if (field === 'name' && fields.name && (isIndented || opening.label!.value.length === 0)) list.read(lines);
    else if (list.current && field === 'traits' && traits.size > 0) list.readLines(lines, heading);
    else if (list.current && isDetail)
      list.readLines([heading, ...lines.filter(({ number }) => number > heading.number)], heading);
    else return false;
    return true;
  }

  for (const section of sections) {
    const { field, label, heading, lines } = section;
    if (open && readSubform(section, open)) continue;
    if (field === 'name' && fields.name && traits.size > 0) {
      notes.add(heading.number, 'secondCard', {});
      break;
    }
    if (field !== 'other' && field !== 'related') open = undefined;
    if (field === 'pets' || field === 'summons')
      (open = { list: companions[field], opening: section }).list.read(lines);
    else if (field === 'related') {
      const list = label!.words.has('召喚') ? companions.summons : label!.words.has('寵物') ? undefined : open?.list;
      (list ?? companions.pets).readLines(lines, heading);
    } else if (field === 'items') items.push(readItems(lines, heading, notes));
    else if (field === 'traits') for (const line of unwrapLines(lines)) traits.addLine(line);
    else if (field === 'top' || field === 'other') readUnlabelled(lines, field === 'top' && mayGuessName);
    else if (isProse(field)) readProse(field, section);
    else readShort(field, section);
  }
  return { fields, traits: traits.finish(), items: items.flat(), ...companions };
}
