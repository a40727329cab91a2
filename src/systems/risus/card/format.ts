import { parse } from '../../../core/data/codec.js';
import { attempt, must, type Result } from '../../../core/data/failure.js';
import { isObject, sameJson } from '../../../core/data/json.js';
import { type Item, type Pet, type Sheet, sheetCodec, type Summonable, type Trait } from '../model/sheet.js';
import type { Prose, Short } from './form/fields.js';
import { formatDetails, ITEM_DETAILS, SUMMON_DETAILS, TRAIT_DETAILS } from './braces.js';
import { refuse } from './messages.js';
import { MAX_CARD, parseCard, type ParsedCard } from './parse.js';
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
  { name: quote, words: quote, isDetailed: false },
  { name: quote, words: quote, isDetailed: true },
];

/** An entry without its id, and without the fields that say what is so anyway. */
function essence(entry: unknown): unknown {
  if (!isObject(entry)) return entry;
  const isIdle = (key: string, value: unknown) =>
    key === 'id' ||
    value === '' ||
    value === false ||
    (key === 'kind' && value === 'creature') ||
    sameJson(value, []) ||
    sameJson(value, {});
  return Object.fromEntries(Object.entries(entry).filter(([key, value]) => !isIdle(key, value)));
}

/** Writes an entry in the first style that the parser reads back, under its label, with no guess. */
function written<A>(
  label: string,
  entry: A,
  write: (style: Style) => string,
  find: (sheet: ParsedCard['sheet']) => unknown[],
): string {
  const readsBack = (style: Style) => {
    const read = parseCard(label + write(style));
    if (read._tag === 'Left' || read.right.notes.some(({ code }) => code !== 'noName')) return false;
    return sameJson([essence(entry)], find(read.right.sheet).map(essence));
  };
  return write(STYLES.find(readsBack) ?? STYLES.at(-1)!);
}

function traitLine(trait: Trait): string {
  const { name, dice, current, use } = trait;
  const write = (style: Style) =>
    `【${style.name(name)}${current === undefined ? dice : `(${current}/${dice})`}】${use ? style.words(use) : ''}` +
    (style.isDetailed ? formatDetails(trait, TRAIT_DETAILS, style.words) : '');
  return written('特徵：\n', trait, write, ({ traits }) => [...traits]);
}

const described = (words: string | undefined, style: Style) => (words ? `：${style.words(words)}` : '');

function itemLine(item: Item): string {
  const write = (style: Style) =>
    `・${style.name(item.name)}${item.quantity ? `×${item.quantity}` : ''}${described(item.use, style)}` +
    (style.isDetailed ? formatDetails(item, ITEM_DETAILS, style.words) : '');
  return written('道具：\n', item, write, ({ items }) => [...items]);
}

const list = (label: string, lines: readonly string[]) => [`${label}：`, ...lines].join('\n');

function petLines({ traits = [], ...pet }: Pet): string {
  const write = (style: Style) => `寵物：${style.name(pet.name)}${described(pet.description, style)}`;
  return `${written('', pet, write, ({ pets }) => [...pets])}\n${list('──相關', traits.map(traitLine))}`;
}

function summonLines({ traits = [], ...summon }: Summonable): string {
  const write = (style: Style) =>
    `召喚物：${style.name(summon.name)}${described(summon.use, style)}` +
    (style.isDetailed ? formatDetails(summon, SUMMON_DETAILS, style.words) : '');
  return [written('', summon, write, ({ summons }) => [...summons]), ...traits.map(traitLine)].join('\n');
}

function answer(label: string, field: Short | Prose, { [field]: text }: Sheet): string {
  if (!text) return `${label}：`;
  // Prose keeps its lines, where it can.
  const write = ({ name, words }: Style) =>
    `${label}：${
      words === quote
        ? quote(text)
        : text
            .split('\n')
            .map((line) => line && name(line))
            .join('\n')
    }`;
  const isWhole = (sheet: Sheet) => Object.keys(essence(sheet) as object).length === (field === 'name' ? 2 : 3);
  return written('', text, write, (sheet) => (isWhole(sheet) ? [sheet[field]] : []));
}

/**
 * Writes a sheet as the forum's blank form, filled in. `parseCard` reads it back as the same sheet, except for the ids,
 * the side and the seating, which a card does not hold.
 */
export const formatCard = (sheet: Sheet): Result<string> =>
  attempt(() => {
    const checked = must(parse(sheetCodec, sheet));
    const { traits = [], pets = [], summons = [], items = [], hook, tale, luckyShots } = checked;
    const card = [
      answer('名字', 'name', checked),
      answer('性別', 'gender', checked),
      answer('種族', 'race', checked),
      answer('職業', 'profession', checked),
      answer('年齡', 'age', checked),
      answer('角色描述', 'description', checked),
      list('特徵', traits.map(traitLine)),
      ...(pets.length > 0 ? pets.map(petLines) : ['寵物：', '──相關：']),
      ...(summons.length > 0 ? summons.map(summonLines) : ['召喚物：']),
      list('隨身道具和物品', items.map(itemLine)),
      answer('背景', 'background', checked),
      ...(hook ? [answer('鉤子', 'hook', checked)] : []),
      ...(tale ? [answer('傳記', 'tale', checked)] : []),
      ...(luckyShots === undefined ? [] : [`幸運一擊：${luckyShots}`]),
    ].join('\n');
    return card.length > MAX_CARD ? refuse('cardTooLong', { max: MAX_CARD }) : card;
  });
