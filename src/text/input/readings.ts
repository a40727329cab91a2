import { raise } from '../../core/data/failure.js';
import { inputFailure } from './messages.js';
import type { Slot, Template } from './slots.js';
import { type Dictionary, type Match, spansBefore, type Token } from './tokens.js';
import type { Meaning } from './vocabulary.js';

/** Some tokens of a line, taken as a value of a slot. */
export interface Placement {
  readonly slot: Slot;
  /** What the tokens can stand for: several if things share a name, and none for the words that leave a field out. */
  readonly values: readonly unknown[];
  /** The index of the first token, and of the one after the last. */
  readonly tokens: readonly [from: number, to: number];
  /** Whether one of the field's words came before it. */
  readonly hasWord: boolean;
}

/** One way to place every token of a line in an action. */
export interface Reading {
  readonly template: Template;
  readonly placements: readonly Placement[];
  /** The index of the token that names the command. */
  readonly verbAt: number;
  /** How many stretches were taken as free text without quotation marks that say so. Fewer is better. */
  readonly looseTexts: number;
}

/** A reading so far. */
interface Progress extends Omit<Reading, 'template'> {
  /** The slot of the value just placed, if only fillers have come since. */
  readonly last: Slot | undefined;
  /** The slot whose word has come, and whose value must come next. */
  readonly awaited: Slot | undefined;
  /** Whether one of the words of `last` must come next. */
  readonly owesWord: boolean;
}

const START: Progress = {
  placements: [],
  verbAt: -1,
  looseTexts: 0,
  last: undefined,
  awaited: undefined,
  owesWord: false,
};

/** The most phrases in a line, which bounds the depth of the search. */
const MAX_PHRASES = 1200;
/** The most steps of the search for one action. */
const MAX_STEPS = 20_000;

/** The most values that a line can place in a slot. Too many picks are refused later, with the number allowed. */
function capacityOf({ field }: Slot): number {
  if (field?.kind === 'cell') return 2;
  return field?.kind === 'faces' || field?.kind === 'amounts' || (field && 'many' in field && field.many)
    ? Infinity
    : 1;
}

const DICE = /^\d*d\d+(?: *[-+*/] *\d+(?:d\d+)?)*/i;

const TAKES_NUMBERS: readonly string[] = ['number', 'cell', 'faces', 'amounts'];

/** A line that is being read. */
export class TypedLine {
  /** The farthest token that any action could not place. */
  stuckAt = -1;
  /** The end of the longest phrase that is known there. */
  stuckUntil = -1;

  constructor(
    readonly text: string,
    readonly tokens: readonly Token[],
    private readonly common: Dictionary<Meaning>,
  ) {}

  /** The text from one token up to another. */
  slice([from, to]: readonly [number, number]): string {
    return this.text.slice(this.tokens[from]!.start, this.tokens[to - 1]!.end);
  }

  /** The spaces and punctuation between a token and the one before it. */
  gapBefore(at: number): string {
    return this.text.slice(this.tokens[at - 1]?.end ?? 0, this.tokens[at]?.start);
  }

  /** Every way to read the line as an action. */
  readings(template: Template): Reading[] {
    const found: Reading[] = [];
    const variants = [...template.slots.values()].filter(({ isVariant }) => isVariant);
    let steps = 0;
    const read = (at: number, progress: Progress, depth: number): void => {
      if (depth > MAX_PHRASES) raise(inputFailure('lineTooLong', { max: MAX_PHRASES }));
      if (++steps > MAX_STEPS) raise(inputFailure('unclearCommand', {}));
      for (const [next, after] of this.texts(template, at, progress)) read(next, after, depth + 1);
      if (at === this.tokens.length) {
        const { placements, verbAt, looseTexts, awaited, owesWord } = progress;
        if (variants.some((slot) => !placements.some((placed) => placed.slot === slot))) return;
        if (verbAt >= 0 && !awaited && !owesWord) found.push({ template, placements, verbAt, looseTexts });
        else if (verbAt >= 0) this.markStuck(at - 1, at);
        return;
      }
      const matches = this.matchesAt(template, at);
      const ends = [...new Set(matches.map(({ next }) => next))].sort((a, b) => b - a);
      this.markStuck(at, ends[0] ?? -1);
      // A shorter phrase is tried only if the longer leads nowhere, and never in place of an actor's name.
      for (const next of ends) {
        const before = found.length;
        const meanings = matches.filter((match) => match.next === next).map(({ meaning }) => meaning);
        for (const after of moves(template, progress, meanings, [at, next])) read(next, after, depth + 1);
        if (found.length > before || meanings.some(({ role }) => role === 'actor')) break;
      }
    };
    read(0, START, 0);
    return found;
  }

  /** The phrases that start at a token. */
  matchesAt({ dictionary }: Template, at: number): Match<Meaning>[] {
    const { number, isSigned } = this.tokens[at]!;
    const digits: Match<Meaning>[] =
      number === undefined ? [] : [{ meaning: { role: 'number', value: number, isSigned }, next: at + 1 }];
    const phrasesAt = (i: number) => [...dictionary.at(this.tokens, i), ...this.common.at(this.tokens, i)];
    const matches = [...phrasesAt(at), ...digits];
    // An actor's id may be a filler too, as `a` is. It is the filler before a name, and the id where no word follows.
    const id = matches.find(({ meaning }) => 'isId' in meaning);
    const isFiller = ({ meaning, next }: Match<Meaning>) => meaning.role === 'filler' && next === id?.next;
    if (!id || !matches.some(isFiller)) return matches;
    const isLast = id.next === this.tokens.length || this.gapBefore(id.next).trim() !== '';
    const roles = isLast ? [] : phrasesAt(id.next).map(({ meaning }) => meaning.role);
    if (roles.includes('actor') || roles.includes('value')) return matches.filter((match) => match !== id);
    const isBeforeFiller =
      !isLast && this.common.at(this.tokens, id.next).some(({ meaning }) => meaning.role === 'filler');
    return isLast || isBeforeFiller ? matches.filter((match) => !isFiller(match)) : matches;
  }

  private markStuck(at: number, until: number): void {
    if (at > this.stuckAt) [this.stuckAt, this.stuckUntil] = [at, until];
    else if (at === this.stuckAt) this.stuckUntil = Math.max(this.stuckUntil, until);
  }

  /** The ways to take free text from here. */
  private *texts({ slots, words }: Template, at: number, progress: Progress): Generator<[number, Progress]> {
    const { text, tokens } = this;
    if (progress.last?.kind === 'text' && !progress.awaited) return;
    for (const slot of slots.values()) {
      if (slot.kind !== 'text') continue;
      const spans = spansBefore(text, tokens, at);
      const isTrailing = words.trailingText === slot.name && progress.verbAt >= 0 && !progress.last;
      if (spans.length === 0 && at < tokens.length && (isTrailing || progress.awaited === slot)) {
        spans.push({ text: text.slice(tokens[at]!.start).trim(), next: tokens.length, isLiteral: false });
      }
      const dice =
        words.notation?.includes(slot.name) && at < tokens.length && DICE.exec(text.slice(tokens[at]!.start));
      if (dice) {
        const next = tokens.findIndex(({ start }) => start >= tokens[at]!.start + dice[0].length);
        spans.push({ text: dice[0], next: next < 0 ? tokens.length : next, isLiteral: true });
      }
      for (const { text, next, isLiteral } of spans) {
        const after = place(progress, slot, [text], [at, next]);
        if (after) yield [next, { ...after, looseTexts: after.looseTexts + (isLiteral ? -1 : 1) }];
      }
    }
  }
}

/** The progress with a value in a slot, if the slot can take one here. A slot's values must stand together. */
function place(progress: Progress, slot: Slot, values: readonly unknown[], tokens: Placement['tokens']) {
  const { placements, awaited, owesWord, last } = progress;
  if (owesWord || (awaited && awaited !== slot)) return undefined;
  const count = placements.filter((placed) => placed.slot === slot).length;
  if (count >= capacityOf(slot) || (count > 0 && last !== slot && !awaited)) return undefined;
  const hasWord = awaited === slot || (count > 0 && placements.at(-1)!.hasWord);
  const needsWord = slot.needsWord && !hasWord && count === 0 && slot.kind !== 'flag';
  if (needsWord && !slot.words.some((word) => word.startsWith('_'))) return undefined;
  const placed = [...placements, { slot, values, tokens, hasWord }];
  return { ...progress, placements: placed, last: slot, awaited: undefined, owesWord: needsWord };
}

/** The ways to go on with a phrase that has these meanings. */
function* moves(template: Template, progress: Progress, meanings: readonly Meaning[], tokens: Placement['tokens']) {
  const { slots, words, action } = template;
  const verbAt = progress.verbAt < 0 ? tokens[0] : progress.verbAt;
  const valuesFor = (slot: Slot) =>
    meanings.flatMap((meaning): unknown[] => {
      if (meaning.role === 'value') return meaning.field === slot.name ? [meaning.value] : [];
      if (meaning.role === 'flag') return meaning.field === slot.name ? [true] : [];
      if (meaning.role === 'number') {
        const lacksSign = words.signed?.includes(slot.name) && !meaning.isSigned;
        return TAKES_NUMBERS.includes(slot.kind) && !lacksSign ? [meaning.value] : [];
      }
      if (words.cellsByName?.includes(slot.name)) return meaning.role === 'actor' ? [meaning.id] : [];
      if (slot.kind !== 'actor') return [];
      if (meaning.role === 'self')
        return action.fixed.actor === undefined || slot.name === 'actor' ? [] : [action.fixed.actor];
      return meaning.role === 'actor' ? [meaning.id] : [];
    });
  const has = (role: Meaning['role'], slot?: Slot) =>
    meanings.some((meaning) => meaning.role === role && (!slot || ('field' in meaning && meaning.field === slot.name)));

  // A list goes on for as long as it can.
  const { last, awaited } = progress;
  const goesOn = !awaited && last?.kind === 'option' && capacityOf(last) > 1 && valuesFor(last).length > 0;
  for (const slot of goesOn ? [last] : slots.values()) {
    const values = [...new Set(valuesFor(slot))];
    const isOthers = slot.name === 'actor' && !values.includes(action.fixed.actor);
    const placed = (values.length > 0 || has('none', slot)) && !isOthers && place(progress, slot, values, tokens);
    if (placed) yield slot.mustBeSaid || words.impliedBy?.includes(slot.name) ? { ...placed, verbAt } : placed;
    if (has('before', slot) && !progress.awaited && !progress.owesWord) yield { ...progress, awaited: slot };
    if (has('after', slot) && progress.last === slot && !progress.awaited) {
      yield { ...progress, last: undefined, owesWord: false };
    }
  }
  if (has('verb') && !progress.awaited && !progress.owesWord) yield { ...progress, verbAt, last: undefined };
  else if (has('filler')) yield progress;
}
