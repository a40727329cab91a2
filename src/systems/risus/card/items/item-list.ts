import type { Mutable } from '../../../../core/data/json.js';
import { LIMITS } from '../../../../core/data/limits.js';
import type { Item } from '../../model/sheet.js';
import { bonusesIn } from './bonuses.js';
import { guessCures, rollOfGear } from '../guesses.js';
import { itemsIn, type Listed } from './item-line.js';
import { hasFigures, type ItemLine, ItemRoles } from './line-role.js';
import type { Line } from '../text/lines.js';
import type { Notes } from '../notes.js';
import { COUNT_ALONE } from './quantity.js';
import { joinSpans, LITERAL } from '../text/span.js';
import { CHATTER, isNameLike, isNothing, TOTAL, withoutUseLabel } from '../text/phrases.js';

type Entry = Mutable<Listed> & { readonly line: Line };

function isItemName(item: Listed): boolean {
  const { name } = item;
  if (name.length > LIMITS.name) return false;
  const isChatter = CHATTER.test(name.key) && !hasFigures(item);
  return name.key.startsWith(LITERAL) || (isNameLike(name) && !TOTAL.test(name.key) && !isChatter);
}

/** The items of one section. */
export function readItems(typed: readonly Line[], heading: Line, notes: Notes): Item[] {
  const lines = typed.flatMap((line, i): ItemLine[] =>
    isNothing(line.body) ? [] : [{ ...line, listed: itemsIn(line.body), isAfterGap: typed[i - 1]?.body.length === 0 }],
  );
  const entries: Entry[] = [];
  const roles = new ItemRoles(heading);
  for (const [i, line] of lines.entries()) {
    const [role, above] = [roles.of(line, lines[i + 1]), entries.at(-1)];
    if (role === 'guess') notes.add(line.number, 'guessedItem', { text: line.body.text });
    if (role === 'items' || role === 'guess') addListed(entries, line, notes);
    else if (role === 'use' && above) above.said.push(withoutUseLabel(line.body));
    else notes.unplaced(line.number, line.body);
  }
  return entries.map((entry) => itemOf(entry, notes));
}

/** Adds words that name no item to the item before them. 「3瓶」 alone is its quantity. */
function addMore(entry: Entry, { quantity, said }: Listed): void {
  const isQuantity =
    quantity !== undefined && entry.quantity === undefined && said.length === 1 && COUNT_ALONE.test(said[0]!.key);
  if (isQuantity) entry.quantity = quantity;
  else entry.said.push(...said);
}

/** A bonus that stands alone in a list belongs to the item before it, unless bonuses come before their items there. */
function addListed(entries: Entry[], line: ItemLine, notes: Notes): void {
  const { listed } = line;
  const owners: (Listed | undefined)[] = [];
  for (let i = listed.length - 1; i >= 0; i--) owners[i] = listed[i]!.name.length > 0 ? listed[i] : owners[i + 1];
  let early: Listed['said'] = [];
  for (const [i, item] of listed.entries()) {
    const last = entries.at(-1);
    if (item.name.length > 0 && isItemName(item)) {
      entries.push({ ...item, said: [...early, ...item.said], line });
      early = [];
    } else if (item.name.length === 0 && owners[i]?.leadsWithBonus && isItemName(owners[i])) early.push(...item.said);
    else if (item.name.length === 0 && last) addMore(last, item);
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
