import { PARTY } from '../../../core/model/actor.js';
import { parse } from '../../../core/data/codec.js';
import { attempt, must, raise, type Result, describeValue } from '../../../core/data/failure.js';
import { LIMITS } from '../../../core/data/limits.js';
import { coreFailure } from '../../../core/data/messages.js';
import { list, name, struct } from '../../../core/data/shapes.js';
import { type Item, itemCodec } from '../model/content/item.js';
import { type Sheet, sheetCodec } from '../model/sheet.js';
import { type Line, linesOf, partOf, pattern, withLimitedWork } from './text/index.js';
import { refuse } from './messages.js';
import { type CardNote, Notes } from './notes.js';
import { readSections } from './form/reader.js';
import { readItems } from './items/item-list.js';
import { FINDS } from './words/form.js';
import { sectionsOf } from './form/sections.js';

/** What a sheet needs and a card does not say. */
export interface CardOptions {
  /** The default is the character's name. Pets get this id and `-pet1`, `-pet2` and so on. */
  readonly id?: string;
  /** The name to use if the card gives none. The default is `?`. */
  readonly name?: string;
  /** The default is `party`. */
  readonly side?: string;
  /** The seat that plays the character. */
  readonly owner?: string;
}

/** What a card was read as. */
export interface ParsedCard {
  /** Well-formed, but not checked against the budgets: that is for `createCharacter`. */
  readonly sheet: Sheet & { readonly [K in 'traits' | 'pets' | 'summons' | 'items']: NonNullable<Sheet[K]> };
  /** Each guess, and all that could not be used, in the order of the card's lines. */
  readonly notes: readonly CardNote[];
}

/** What a list of items was read as. */
export interface ParsedItems {
  /** Each is ready for a sheet, or for `grantItem`. */
  readonly items: readonly Item[];
  /** Each guess, and all that could not be used, in the order of the lines. */
  readonly notes: readonly CardNote[];
}

/** Characters in a card: several times what a forum takes in one post. */
const MAX_CARD = 100_000;

export function checkLength(text: string): void {
  if (text.length > MAX_CARD) refuse('cardTooLong', { max: MAX_CARD });
}

function checkedLines(text: string, notes: Notes): Line[] {
  if (typeof text !== 'string') raise(coreFailure('notAText', { got: describeValue(text), min: 1, max: MAX_CARD }));
  checkLength(text);
  return text.trim() === '' ? refuse('emptyCard', {}) : linesOf(text, notes.unplaced);
}

const reading = <A>(read: () => A): Result<A> => attempt(() => withLimitedWork(read));

/** Reads a character as players paste it from a forum or a chat. See docs/cards.md. */
export const parseCard = (text: string, options: CardOptions = {}): Result<ParsedCard> =>
  reading(() => {
    const notes = new Notes();
    const lines = checkedLines(text, notes);
    const given = must(parse(struct({}, { id: name, name, side: name, owner: name }), options, ['options']));
    const { fields, traits, items, ...companions } = readSections(sectionsOf(lines, notes), notes);
    if (fields.name === undefined) notes.add(null, 'noName', {});
    const called = fields.name ?? given.name ?? '?';
    const { id = called, side = PARTY, owner } = given;
    const pets = companions.pets.finish().map(({ use, name, traits }, i) => {
      return { id: `${id.slice(0, LIMITS.name - 10)}-pet${i + 1}`, name, description: use, traits };
    });
    const summons = companions.summons.finish();
    const sheet = { id, name: called, side, owner, ...fields, traits, pets, summons, items };
    return { sheet: must(parse(sheetCodec, sheet)) as ParsedCard['sheet'], notes: notes.finish() };
  });

/** Reads a list of items, such as loot typed in a chat, as {@link parseCard} reads those of a card. */
export const parseItems = (text: string): Result<ParsedItems> =>
  reading(() => {
    const notes = new Notes();
    const opening = pattern`^(?:.{0,8}[你妳我們裡內中]|(?:you|we|they|the \w+) |(?=獲得|得到))${FINDS}[了到]?[: ]*`;
    const lines = checkedLines(text, notes).map((line) => {
      const [lead] = line.body.matches(opening);
      if (lead) notes.unplaced(line.number, lead.trim());
      return lead ? partOf(line, line.body.slice(lead.length)) : line;
    });
    const items = sectionsOf(lines, notes).flatMap(({ field, heading, lines: listed }) => {
      if (field === 'top' || field === 'items' || field === 'other') return readItems(listed, heading, notes);
      for (const { number, body } of listed) notes.unplaced(number, body);
      return [];
    });
    return { items: must(parse(list(itemCodec), items, ['items'])), notes: notes.finish() };
  });
