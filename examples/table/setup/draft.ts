import { type AnyFailure, createGame, freshSeed, type Game, type Result } from 'trpg-rules';
import { type SystemId, SYSTEMS } from '../systems/index.js';
import type { Sheet } from '../systems/system.js';

/** The sides that a card can be added to. */
export const SIDES = ['party', 'foes'];

/** One actor of a game that is being set up. */
export interface Card {
  /** The card or the sheet, as it was pasted. */
  readonly text: string;
  /** What the dialog says of the actor, which comes before what the text says. */
  readonly seating: Partial<Pick<Sheet, 'id' | 'side' | 'owner' | 'hidden'>>;
  /** Set while it is a sample's, and has not been edited. */
  readonly isSample?: boolean;
}

/** A game that is being set up. It is JSON, so that the browser can keep it. */
export interface Draft {
  readonly cards: readonly Card[];
  /** A new card in the box. It is in the game too, even if it was never added. */
  readonly pasted: string;
  /** The index of the card that is in the box instead, to be edited. */
  readonly editing?: number;
  /** The map of the sample. */
  readonly terrain?: unknown;
  readonly seed: string;
  readonly openTable: boolean;
  readonly realDice: boolean;
  readonly hex: boolean;
}

/** A card as it was read. */
export interface Member {
  readonly card: Card;
  /** Missing if the text could not be read at all. */
  readonly sheet?: Sheet;
  /** What keeps the game from starting. */
  readonly faults: readonly AnyFailure[];
  /** What was guessed, and the budgets that a player's character breaks. */
  readonly notes: readonly AnyFailure[];
}

/** The draft with another sample, or with none. The GM's own cards stay. */
export function withSample(system: SystemId, draft: Draft, name?: string): Draft {
  const table = SYSTEMS[system];
  const { actors = [], terrain } = table.samples[name!] ?? {};
  const samples = actors.map((sheet): Card => {
    const { id, side, owner } = sheet;
    return { text: table.write(sheet), seating: { id, side, ...(owner && { owner }) }, isSample: true };
  });
  return {
    ...draft,
    cards: [...samples, ...draft.cards.filter(({ isSample }) => !isSample)],
    terrain,
    editing: undefined,
  };
}

/** A system's first sample, with dice that nobody can foresee. */
export const sampleDraft = (system: SystemId): Draft =>
  withSample(system, { cards: [], pasted: '', seed: '', openTable: false, realDice: false, hex: false }, 'fight');

/** The first of `prefix-1`, `prefix-2`, … that is not taken. */
function unused(prefix: string, taken: ReadonlySet<unknown>): string {
  let number = 1;
  while (taken.has(`${prefix}-${number}`)) number++;
  return `${prefix}-${number}`;
}

/** Each problem of a failure. */
export const problemsOf = (result: Result<unknown>): readonly AnyFailure[] =>
  result._tag === 'Left' ? (result.left.problems ?? [result.left]) : [];

/** Reads each card, and gives it an id of its own and, in the party, a seat. */
export function membersOf(
  system: SystemId,
  cards: readonly Card[],
  taken: { readonly ids?: Iterable<string>; readonly seats?: readonly string[] } = {},
): Member[] {
  const table = SYSTEMS[system];
  const readings = cards.map(({ text }) => table.read(text));
  const given = readings.map((read, i) => ({ ...(read._tag === 'Right' && read.right.sheet), ...cards[i]!.seating }));
  const [ids, seats] = [new Set(taken.ids), new Set([...(taken.seats ?? []), ...given.map(({ owner }) => owner)])];
  return readings.map((read, i) => {
    const card = cards[i]!;
    if (read._tag === 'Left') return { card, faults: [read.left], notes: [] };
    const { side = 'party', id: wanted = side, owner: seat, ...rest } = given[i]!;
    const id = ids.has(wanted) ? unused(wanted, ids) : wanted;
    const owner = seat ?? (side === 'party' ? unused('player', seats) : undefined);
    ids.add(id);
    seats.add(owner);
    const sheet = { id, side, ...(owner !== undefined && { owner }), ...rest } as Sheet;
    const problems = problemsOf(table.rules.createCharacter(sheet));
    if (!table.rules.codecs.sheet.is(sheet)) return { card, sheet, faults: problems, notes: read.right.notes };
    const breaches = owner === undefined || card.isSample ? [] : problems;
    return { card, sheet, faults: [], notes: [...read.right.notes, ...breaches] };
  });
}

/** A draft as it was read: each card with what is wrong with it, the other problems, and the game if there are none. */
export interface Cast {
  readonly members: readonly Member[];
  readonly faults: readonly AnyFailure[];
  readonly game?: Game;
}

/** Reads a draft. Each call gives a game with other dice, unless the draft has a seed. */
export function castOf(system: SystemId, draft: Draft): Cast {
  const { cards, pasted, terrain, seed, openTable, realDice, hex } = draft;
  const read = membersOf(system, pasted.trim() === '' ? cards : [...cards, { text: pasted, seating: {} }]);
  const sound = read.filter(({ faults }) => faults.length === 0);
  const actors = sound.map(({ sheet }) => sheet!);
  const created = createGame(SYSTEMS[system].rules, {
    seed: seed || freshSeed(),
    actors,
    rules: hex ? { grid: 'hex' } : {},
    openTable,
    physicalDice: realDice ? [...new Set(actors.flatMap(({ owner }) => owner ?? []))] : [],
    ...(terrain !== undefined && { terrain }),
  });
  const problems = problemsOf(created);
  const culprit = ({ path }: AnyFailure) => (path?.[0] === 'actors' ? sound[path[1] as number] : undefined);
  const members = read.map((member) => {
    const own = problems.filter((problem) => culprit(problem) === member);
    return { ...member, faults: [...member.faults, ...own.map((one) => ({ ...one, path: one.path!.slice(2) }))] };
  });
  const isSound = created._tag === 'Right' && sound.length === read.length && read.length > 0;
  return {
    members,
    faults: problems.filter((problem) => !culprit(problem)),
    game: isSound ? created.right : undefined,
  };
}
