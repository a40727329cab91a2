import { LIMITS } from '../../../../core/data/limits.js';
import type { Item } from '../../model/content/item.js';
import { itemEffects } from '../effects/effects.js';
import type { Notes } from '../notes.js';
import { isBulleted, joinSpans, type Line, LITERAL, pattern, type Span, unwrapLines } from '../text/index.js';
import {
  afterUseLabel,
  HAN,
  isChatter,
  isClause,
  isHeading,
  isNameLike,
  isNothing,
  isThing,
  isTotal,
} from '../text/wording.js';
import { TOPIC_ENDS, TOPIC_STARTS } from '../words/form.js';
import { itemsIn, type Listed } from './item-line.js';
import { countAlone } from './quantity.js';

type Entry = Listed & { readonly line: number };

/** Whether an item has what prose has not: a quantity, a bonus or braces. */
const hasFigures = ({ count, said, details }: Listed) =>
  count?.quantity !== undefined || details !== undefined || said.some(({ key }) => /\+ ?\d/.test(key));

function hasItemName(item: Listed): boolean {
  const isName = isNameLike(item.name) && !isTotal(item.name) && (hasFigures(item) || !isChatter(item.name));
  return item.name.length <= LIMITS.name && (isName || item.name.key.startsWith(LITERAL));
}

/** Whether a line is a sentence, with none of the punctuation of a list. */
const isSentence = (body: Span, listed: readonly Listed[]) =>
  !body.has(/[(:+]|^[【[]/) &&
  !listed.some(hasFigures) &&
  (body.is(/[^、]*[。!?]/) || isClause(listed[0]?.name ?? body));

const isNameLine = (line?: Line) => line !== undefined && isNameLike(line.body) && !isChatter(line.body);

const topic = () => pattern`${TOPIC_STARTS}|[^a-z]{0,4}${TOPIC_ENDS}$`;

/** What stands before the colon of 「護符：母親的遺物」, or of a field such as 「弱項：怕水」. */
const headOf = ({ body }: Line) => body.cut(/:/)?.[0].unwrapped();

/**
 * Whether a line below the label lists items, is guessed to from its place, says more of the item above it, or is no
 * part of the list. `above` is the line of items that it follows directly, if it does.
 */
function roleOf(line: Line, listed: readonly Listed[], above: Line | undefined, isInColumn: boolean) {
  const { body, indent } = line;
  const head = headOf(line);
  if (isChatter(body) && !listed.some(hasFigures)) return 'apart';
  const isIndented = above && isInColumn && indent > above.indent && !isBulleted(line);
  if (isIndented || isSentence(body, listed) || afterUseLabel(body)) return above ? 'use' : 'apart';
  if (isHeading(head ?? body.unwrapped()) || head?.startsWith(topic())) return 'apart';
  // The 180 of 「智商：180」 does not make it an item.
  const hasMarks = head ? /[+x×*] ?\d|\}$/.test(body.key) : listed.some(hasFigures) || /[、,]/.test(body.key);
  if (hasMarks || listed.some(({ name }) => isThing(name)) || (isInColumn && isBulleted(line))) return 'items';
  if (head) return isInColumn && !body.key.endsWith(':') ? 'guess' : 'apart';
  return isInColumn && !(above && headOf(above)) ? 'items' : above || isInColumn ? 'guess' : 'apart';
}

/** Words that name no item belong to the item before them, unless bonuses come before their items on this line. */
function addListed(entries: Entry[], listed: readonly Listed[], line: number, notes: Notes): void {
  let early: Span[] = [];
  for (const [i, item] of listed.entries()) {
    const last = entries.at(-1);
    const next = listed.slice(i, i + 8).find(({ name }) => name.length > 0);
    if (item.name.length > 0 && hasItemName(item)) {
      entries.push({ ...item, said: [...early, ...item.said], line });
      early = [];
    } else if (item.name.length === 0 && next?.leadsWithBonus && hasItemName(next)) early.push(...item.said);
    else if (item.name.length === 0 && last)
      last.said.push(...item.said.map((words) => last.count?.cut(words, countAlone()) ?? words));
    else notes.unplaced(line, joinSpans([item.name, ...item.said], ' '));
  }
}

function itemOf({ name, count, said, details, isGuess, line }: Entry, notes: Notes): Item {
  const use = joinSpans(said, name.has(HAN) ? '；' : '; ');
  const item = { name: name.text, use: use.text || undefined, quantity: count?.quantity };
  if (isGuess) notes.add(line, 'guessedItem', { text: item.name });
  if (item.quantity && count?.isGuess) notes.add(line, 'guessedQuantity', { item: item.name, quantity: item.quantity });
  return { ...item, ...(details ?? itemEffects(name, use, line, notes)) };
}

/** The items beside and below one label. */
export function readItems(typed: readonly Line[], label: Line, notes: Notes): Item[] {
  const entries: Entry[] = [];
  const lines = unwrapLines(typed);
  let above: Line | undefined;
  let isDense = false;
  for (const [i, line] of lines.entries()) {
    const { body, number } = line;
    if (body.length === 0) above = undefined;
    if (isNothing(body)) continue;
    const listed = itemsIn(body);
    // A column has a line for each item. A blank line ends it, unless all is double-spaced or two names follow.
    const isNewColumn = !isDense || isBulleted(line) || [line, lines[i + 1]].every(isNameLine);
    const isInColumn = above ? above.number > label.number : !entries[0] || (!lines[i - 1]!.body.length && isNewColumn);
    const isFirst = number === label.number || (i === 0 && isSentence(body, listed) && !isChatter(body));
    const role = isFirst ? 'items' : roleOf(line, listed, above, isInColumn);
    isDense ||= number === label.number || above !== undefined || listed.length > 1;
    if (role === 'guess') notes.add(number, 'guessedItem', { text: body.text });
    if (role === 'items' || role === 'guess') addListed(entries, listed, number, notes);
    else if (role === 'use' && entries.length > 0) entries.at(-1)!.said.push(afterUseLabel(body) ?? body);
    else notes.unplaced(number, body);
    if (role !== 'use') above = role === 'apart' ? undefined : line;
  }
  return entries.map((entry) => itemOf(entry, notes));
}
