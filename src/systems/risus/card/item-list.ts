import { LIMITS } from '../../../core/limits.js';
import type { Item } from '../sheet.js';
import { bonusesIn } from './bonuses.js';
import { guessCures, rollOfGear } from './guesses.js';
import { itemsIn, type Listed } from './item-line.js';
import { isBulleted, type Line } from './lines.js';
import type { Notes } from './notes.js';
import { joinSpans, LITERAL, type Span } from './span.js';
import { CHATTER, isNameLike, isNothing, isRemark, TOTAL, USE_LABEL, withoutUseLabel } from './words.js';

type Entry = Listed & { readonly line: Line };

const isItemName = ({ name }: Listed) =>
  name.length <= LIMITS.name &&
  (name.key.startsWith(LITERAL) || (isNameLike(name) && !TOTAL.test(name.key) && !CHATTER.test(name.key)));

/** Whether a line is a sentence, with none of the marks of a list. */
const isSentence = ({ key }: Span, listed: readonly Listed[]) =>
  (/^[^、]*[。!?]$/.test(key) || isRemark(listed[0]!.name)) &&
  listed.every(({ quantity }) => !quantity) &&
  !/[(:+]/.test(key);

/** The items of one section. */
export function readItems(lines: readonly Line[], heading: Line, notes: Notes): Item[] {
  const entries: Entry[] = [];
  for (const [i, line] of lines.entries()) {
    const { body, number } = line;
    if (isNothing(body)) continue;
    const listed = itemsIn(body);
    const above = lines[i - 1]?.body.length ? entries.at(-1) : undefined;
    const isSetIn = above && above.line.number > heading.number && line.indent > above.line.indent && !isBulleted(line);
    const isProse = isSentence(body, listed) && number > heading.number;
    if (isProse && (CHATTER.test(body.key) || (!above && i > 0))) notes.unplaced(number, body);
    else if (above && (isProse || isSetIn || USE_LABEL.test(body.key))) above.said.push(withoutUseLabel(body));
    else addListed(entries, listed, line, notes);
  }
  return entries.map((entry) => itemOf(entry, notes));
}

/** A bonus that stands alone in a list belongs to the item before it, unless bonuses come before their items there. */
function addListed(entries: Entry[], listed: readonly Listed[], line: Line, notes: Notes): void {
  const owners: (Listed | undefined)[] = [];
  for (let i = listed.length - 1; i >= 0; i--) owners[i] = listed[i]!.name.length > 0 ? listed[i] : owners[i + 1];
  let early: Listed['said'] = [];
  for (const [i, item] of listed.entries()) {
    const last = entries.at(-1);
    if (item.name.length > 0 && isItemName(item)) {
      entries.push({ ...item, said: [...early, ...item.said], line });
      early = [];
    } else if (item.name.length === 0 && owners[i]?.leadsWithBonus && isItemName(owners[i])) early.push(...item.said);
    else if (item.name.length === 0 && last) last.said.push(...item.said);
    else notes.unplaced(line.number, joinSpans([item.name, ...item.said], ' '));
  }
}

function itemOf({ name, quantity, said, details, line }: Entry, notes: Notes): Item {
  const use = joinSpans(said, /\p{sc=Han}/u.test(name.text) ? '；' : '; ');
  const item = { name: name.text, use: use.text || undefined, quantity };
  if (details) return { ...item, ...details };

  const bonuses = new Map<string, number>();
  const written = bonusesIn(use);
  // 「長劍+2：攻擊判定+2」 says one thing twice.
  const explained = new Set(written.flatMap(({ value, rolls, label }) => (rolls.length > 0 || label ? [value] : [])));
  for (const { value, rolls, label } of written) {
    if (rolls.length === 0 && !label && explained.has(value)) continue;
    const guess = label ?? rollOfGear(name) ?? 'check';
    if (rolls.length === 0) notes.add(line.number, 'guessedBonus', { item: name.text, roll: guess, bonus: value });
    for (const roll of rolls.length > 0 ? rolls : [guess]) bonuses.set(roll, (bonuses.get(roll) ?? 0) + value);
  }
  const cures = guessCures(name, use);
  for (const status of cures) notes.add(line.number, 'guessedCure', { item: name.text, status });
  return {
    ...item,
    ...(bonuses.size > 0 && { bonuses: Object.fromEntries(bonuses) }),
    ...(cures.length > 0 && { cures }),
  };
}
