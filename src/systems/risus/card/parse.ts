import { PARTY } from '../../../core/model/actor.js';
import { parse } from '../../../core/data/codec.js';
import { attempt, must, raise, type Result, describeValue } from '../../../core/data/failure.js';
import { coreFailure } from '../../../core/data/messages.js';
import { name, struct } from '../../../core/data/shapes.js';
import { type Sheet, sheetCodec } from '../model/sheet.js';
import { linesOf } from './text/lines.js';
import { refuse } from './messages.js';
import { type CardNote, Notes } from './notes.js';
import { Reader } from './reader.js';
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
  readonly sheet: Sheet & Required<Pick<Sheet, 'traits' | 'pets' | 'summons' | 'items'>>;
  /** Each guess, and all that could not be placed, in the order of the card's lines. */
  readonly notes: readonly CardNote[];
}

/** Characters in a card: several times what a forum takes in one post. */
export const MAX_CARD = 100_000;

/** Reads a character as players paste it from a forum or a chat. See docs/cards.md. */
export const parseCard = (text: string, options: CardOptions = {}): Result<ParsedCard> =>
  attempt(() => {
    if (typeof text !== 'string') raise(coreFailure('notAText', { got: describeValue(text), min: 1, max: MAX_CARD }));
    if (text.length > MAX_CARD) refuse('cardTooLong', { max: MAX_CARD });
    if (text.trim() === '') refuse('emptyCard', {});
    const given = must(parse(struct({}, { id: name, name, side: name, owner: name }), options, ['options']));

    const notes = new Notes();
    const reader = new Reader(sectionsOf(linesOf(text, notes), notes), notes);
    reader.read();
    const { name: typed, ...answers } = reader.answers.given;
    if (typed === undefined) notes.add(null, 'noName', {});
    const called = typed ?? given.name ?? '?';
    const { id = called, side = PARTY, owner } = given;
    const sheet = {
      id,
      name: called,
      side,
      owner,
      ...answers,
      traits: reader.traits.finish(),
      pets: reader.pets.pets(id),
      summons: reader.summons.summons(),
      items: reader.items,
    };
    return { sheet: must(parse(sheetCodec, sheet)) as ParsedCard['sheet'], notes: notes.inOrder() };
  });
