import { LIMITS } from '../../../core/limits.js';
import type { Item } from '../sheet.js';
import { bonusesIn } from './bonuses.js';
import { guessCures, rollOfGear } from './guesses.js';
import { itemsIn, type Listed } from './item-line.js';
import { isBulleted, type Line } from './lines.js';
import type { Notes } from './notes.js';
import type { Section } from './sections.js';
import { joinSpans, LITERAL } from './span.js';
import { CHATTER, isHeading, isNameLike, isNothing, USE_LABEL } from './words.js';

type Entry = Listed & { readonly line: Line };

const TOTAL = /^(?:總?共|[合總]計|總[合和]|等等?$|etc\b|total\b)/;

const isItemName = ({ name }: Listed) =>
  name.length <= LIMITS.name &&
  (name.key.startsWith(LITERAL) ||
    (isNameLike(name) && !TOTAL.test(name.key) && !CHATTER.test(name.key) && !isHeading(name)));

/** The items of one section. */
export function readItems({ lines, label }: Section, notes: Notes): Item[] {
  const entries: Entry[] = [];
  let previous: Line | undefined;
  for (const line of lines) {
    const { body, number } = line;
    const last = previous?.body.length ? entries.at(-1) : undefined;
    previous = line;
    if (isNothing(body)) continue;
    const listed = itemsIn(body);
    const isSentence =
      /[。!?]$/.test(body.key) &&
      listed.every(({ said, quantity }) => !said.length && !quantity) &&
      !body.key.includes('、');
    const isBelow =
      last &&
      last.line.number > lines[0]!.number - Number(label?.value.length === 0) &&
      line.indent > last.line.indent &&
      !isBulleted(line);
    const useLabel = USE_LABEL.exec(body.key)?.[0];
    if (last && (useLabel || isBelow || (isSentence && !CHATTER.test(body.key))))
      last.said.push(body.slice(useLabel?.length ?? 0).trim());
    else if (isSentence && (CHATTER.test(body.key) || !listed.every(isItemName))) notes.unplaced(number, body);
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
    else notes.unplaced(line.number, joinSpans([item.name, ...item.said], ' ').trim());
  }
}

function itemOf({ name, quantity, said, details, line }: Entry, notes: Notes): Item {
  const use = joinSpans(said, /\p{sc=Han}/u.test(name.text) ? '；' : '; ');
  const item = { name: name.text, ...(use.length > 0 && { use: use.text }), ...(quantity && { quantity }) };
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
