import { parse } from '../../../core/data/codec.js';
import { attempt, must, type Result } from '../../../core/data/failure.js';
import type { Item } from '../model/content/item.js';
import { type Pet, type Sheet, sheetCodec, type Summonable } from '../model/sheet.js';
import type { Trait } from '../model/content/trait.js';
import type { Short } from './form/reader.js';
import type { Prose } from './form/sections.js';
import { formatDetails, ITEM_DETAILS, SUMMON_DETAILS, TRAIT_DETAILS } from './braces.js';
import { checkLength, parseCard, type ParsedCard } from './parse.js';
import { quote, quoteIfActive } from './text/quoting.js';

/** How an entry is written: its name, its other words, and whether it has details. */
interface Style {
  readonly name: (text: string) => string;
  readonly words: (text: string) => string;
  readonly isDetailed: boolean;
}

/** From the most natural to the one that cannot be misread. */
const STYLES: readonly Style[] = [
  { name: quoteIfActive, words: quoteIfActive, isDetailed: false },
  { name: quoteIfActive, words: quoteIfActive, isDetailed: true },
  { name: quote, words: quoteIfActive, isDetailed: false },
  { name: quoteIfActive, words: quote, isDetailed: false },
  { name: quote, words: quote, isDetailed: true },
];

/** Writes one entry in a style of its choice. */
type Writer = (
  label: string,
  write: (style: Style) => string,
  isSame: (read: ParsedCard['sheet']) => boolean,
) => string;

/** Writes the first style that the parser reads back, with no note. */
const readably: Writer = (label, write, isSame) => {
  const readsBack = (style: Style) => {
    const read = parseCard(label + write(style));
    return read._tag === 'Right' && read.right.notes.every(({ code }) => code === 'noName') && isSame(read.right.sheet);
  };
  return write(STYLES.find(readsBack) ?? STYLES.at(-1)!);
};

const briefly: Writer = (_label, write) => write({ name: String, words: String, isDetailed: false });

/** For each list, the label that its lines stand under, what they start with, and their braces. */
const LISTS = {
  traits: { label: '特徵：\n', start: '【', clauses: TRAIT_DETAILS },
  items: { label: '道具：\n', start: '・', clauses: ITEM_DETAILS },
  pets: { label: '', start: '寵物：', clauses: undefined },
  summons: { label: '', start: '召喚物：', clauses: SUMMON_DETAILS },
};

type Entry = Partial<Trait & Item & Pet & Summonable>;

function entryLine(written: Writer, list: keyof typeof LISTS, entry: Entry): string {
  const { label, start, clauses } = LISTS[list];
  const lineOf = (each: Entry, style: Style) => {
    const { name, dice, current, quantity, description, use = description } = each;
    const number = dice ? `${current === undefined ? dice : `(${current}/${dice})`}】` : quantity ? `×${quantity}` : '';
    const words = use ? (dice ? '' : '：') + style.words(use) : '';
    const braces = clauses && style.isDetailed ? formatDetails(each, clauses, style.words) : '';
    return start + style.name(name!) + number + words + braces;
  };
  // Two entries are the same to a card if its most exact style writes them alike.
  const exactly = (each: Entry) => lineOf(each, STYLES.at(-1)!);
  const isSame = (read: ParsedCard['sheet']) => read[list].map(exactly).join() === exactly(entry);
  return written(label, (style) => lineOf(entry, style), isSame);
}

function answer(written: Writer, label: string, field: Short | Prose, { [field]: text }: Sheet): string {
  if (!text) return `${label}：`;
  // Prose keeps its lines, where it can.
  const write = (style: Style) => (style.words === quote ? quote(text) : text.replace(/[^\n]+/g, style.name));
  return `${label}：${written(`${label}：`, write, (read) => read[field] === text)}`;
}

function cardOf(sheet: Sheet, written: Writer): string {
  const traitLines = (traits: readonly Trait[] = []) => traits.map((trait) => entryLine(written, 'traits', trait));
  const { traits, pets = [], summons = [], items = [], hook, tale, luckyShots } = sheet;
  const lines = [
    answer(written, '名字', 'name', sheet),
    answer(written, '性別', 'gender', sheet),
    answer(written, '種族', 'race', sheet),
    answer(written, '職業', 'profession', sheet),
    answer(written, '年齡', 'age', sheet),
    answer(written, '角色描述', 'description', sheet),
    ['特徵：', traitLines(traits)],
    pets.length > 0
      ? pets.map((pet) => [entryLine(written, 'pets', pet), '──相關：', traitLines(pet.traits)])
      : '寵物：\n──相關：',
    summons.length > 0
      ? summons.map((each) => [entryLine(written, 'summons', each), traitLines(each.traits)])
      : '召喚物：',
    ['隨身道具和物品：', items.map((item) => entryLine(written, 'items', item))],
    answer(written, '背景', 'background', sheet),
    hook ? answer(written, '鉤子', 'hook', sheet) : [],
    tale ? answer(written, '傳記', 'tale', sheet) : [],
    luckyShots === undefined ? [] : `幸運一擊：${luckyShots}`,
  ];
  return lines.flat(3).join('\n');
}

/**
 * Writes a sheet as the forum's blank form, filled in. `parseCard` reads it back as the same sheet, except for what
 * a card does not hold: ids, the side, the seating, `meta` and the state of play.
 */
export const formatCard = (sheet: Sheet): Result<string> =>
  attempt(() => {
    const checked = must(parse(sheetCodec, sheet));
    // Finding each entry's style is slow, so a card that is too long in any style is refused first.
    checkLength(cardOf(checked, briefly));
    const card = cardOf(checked, readably);
    // A card past the parser's limits would not read back.
    must(parseCard(card));
    return card;
  });
