import type { Either } from 'fp-ts/lib/Either.js';
import { createGame, type AnyFailure, freshSeed, type Game, type Result, type Setup } from 'trpg-rules';
import { parseCard } from 'trpg-rules/risus';
import dolaSample from '../scenarios/dola.json' with { type: 'json' };
import risusSample from '../scenarios/risus.json' with { type: 'json' };
import { state, update } from './state.js';
import { type Sheet, type SystemId, systems } from './systems.js';

/** A game that is being set up. */
export interface Draft {
  readonly system: SystemId;
  readonly actors: readonly Sheet[];
  readonly seed: string;
  readonly openTable: boolean;
  readonly realDice: boolean;
  readonly hex: boolean;
  /** The card or sheet in the text box. */
  readonly pasted: string;
  /** What the GM should know of the last one that was added, such as a budget that it breaks. */
  readonly notes: readonly AnyFailure[];
}

const SAMPLES: Record<SystemId, Setup> = { risus: risusSample, dola: dolaSample };

/** The actors of a system's sample encounter. */
export const sampleOf = (system: SystemId): readonly Sheet[] => SAMPLES[system].actors;

/** A system's sample encounter, with dice that nobody can foresee. */
export const sampleDraft = (system: SystemId): Draft => ({
  system,
  actors: sampleOf(system),
  seed: '',
  openTable: false,
  realDice: false,
  hex: false,
  pasted: '',
  notes: [],
});

/** Opens the dialog for a new game. */
export const openDraft = (system: SystemId): void => update({ draft: sampleDraft(system), failure: undefined });

/** Changes the game that is being set up. */
export const editDraft = (change: Partial<Draft>): void =>
  update({ draft: { ...state().draft!, ...change }, failure: undefined });

/** The game that a draft describes. */
export const gameOf = ({ system, actors, seed, openTable, realDice, hex }: Draft): Result<Game> =>
  createGame(systems[system], {
    seed: seed || freshSeed(),
    actors,
    rules: system === 'dola' && hex ? { grid: 'hex' } : {},
    openTable,
    physicalDice: realDice ? [...new Set(actors.flatMap(({ owner }) => owner ?? []))] : [],
  });

/** The code of the one failure that is the table's own. */
export const NOT_AN_OBJECT = 'tableNotAnObject';

type Pasted = Either<AnyFailure, { readonly sheet: Partial<Sheet>; readonly notes: readonly AnyFailure[] }>;

function parseSheet(text: string): Pasted {
  try {
    const sheet: unknown = JSON.parse(text.trim());
    if (sheet?.constructor === Object) return { _tag: 'Right', right: { sheet, notes: [] } };
  } catch {
    // Told below, like any other text that is no object.
  }
  return { _tag: 'Left', left: { code: NOT_AN_OBJECT, message: 'not a JSON object', params: {} } };
}

/** The first of `prefix-1`, `prefix-2`, … that is not taken. */
function unused(prefix: string, taken: readonly (string | undefined)[]): string {
  let number = 1;
  while (taken.includes(`${prefix}-${number}`)) number++;
  return `${prefix}-${number}`;
}

/** Adds what was pasted to a side. A member of the party gets a seat, and is checked against the budgets of creation. */
export function addPasted(draft: Draft, side: string): void {
  const { system, actors, pasted } = draft;
  const read: Pasted = system === 'risus' ? parseCard(pasted) : parseSheet(pasted);
  if (read._tag === 'Left') return update({ failure: read.left });

  const ids = actors.map(({ id }) => id);
  const seats = actors.map(({ owner }) => owner);
  const { id = side } = read.right.sheet;
  const seat = side === 'party' ? { owner: unused('player', seats) } : {};
  const sheet = { ...seat, ...read.right.sheet, id: ids.includes(id) ? unused(id, ids) : id, side } as Sheet;
  const character = systems[system].createCharacter(sheet);
  const fault = character._tag === 'Left' ? character.left : undefined;
  if (!systems[system].codecs.sheet.is(sheet)) return update({ failure: fault });
  const breaches = fault && side === 'party' ? (fault.problems ?? [fault]) : [];
  editDraft({ actors: [...actors, sheet], pasted: '', notes: [...read.right.notes, ...breaches] });
}
