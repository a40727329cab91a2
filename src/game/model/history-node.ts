import type { Sides } from '../../core/chance/faces.js';
import type { Rng } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { Command, GameEvent } from './commands.js';
import { refuse } from './messages.js';

/** What never changes in a game. */
interface Setting<T extends SystemTypes> {
  readonly system: RuleSystem<T>;
  /** The oldest revision of the rules that the history was played under. */
  readonly revision: number;
  readonly physicalDice: readonly string[];
  readonly openTable: boolean;
  /** How it began, or `null` if its history starts at a snapshot. */
  readonly opening: { readonly seed: string; readonly actors: readonly T['sheet'][] } | null;
}

/** A command that stopped for physical dice, and will be run again with more faces. */
export interface Waiting<T extends SystemTypes> {
  readonly command: T['command'];
  /** The faces of its earlier rolls, from any source. */
  readonly faces: readonly number[];
  /** The seat that is asked. Its actor may be one whom the command has yet to bring into play. */
  readonly seat: string;
  readonly actor: string;
  readonly purpose: string;
  readonly count: number;
  readonly sides: Sides;
}

/** All that play needs to go on. */
export interface Snapshot<T extends SystemTypes> {
  readonly state: T['state'];
  readonly rng: Rng;
  readonly waiting: Waiting<T> | null;
}

/** Where a command's faces came from: the generator, the GM's list of `faces`, or the host's `dice` function. */
export type Source = 'seed' | 'supplied' | 'host';

/** One command as it was played: a line of the replay. */
export interface Entry<T extends SystemTypes = SystemTypes> {
  readonly step: number;
  /** `null` for the GM. */
  readonly seat: string | null;
  readonly command: Command<T>;
  /** Faces typed from physical dice are in the `roll` command instead. */
  readonly faces: readonly number[];
  readonly source: Source;
  readonly events: readonly GameEvent<T>[];
}

/** What a command led to. */
export interface Outcome<T extends SystemTypes> extends Snapshot<T> {
  readonly faces: readonly number[];
  readonly events: readonly GameEvent<T>[];
  /** After an undo or a rewind, the moment whose command is again the last one in force. */
  readonly restores: Moment<T> | null;
}

/** A game after one command, linked to all before it. States share what did not change, so keeping each is cheap. */
export interface Moment<T extends SystemTypes> extends Entry<T>, Outcome<T> {
  readonly setting: Setting<T>;
  readonly previous: Moment<T> | null;
  /** A farther ancestor, placed so that any step is found in logarithmic time. */
  readonly jump: Moment<T> | null;
  /** False for a step under older rules that has no snapshot; its state then only tells who sees whom. */
  readonly exact: boolean;
}

/** The start of a history. It has no command of its own. */
export function firstMoment<T extends SystemTypes>(
  setting: Setting<T>,
  step: number,
  snapshot: Snapshot<T>,
): Moment<T> {
  const outcome = { ...snapshot, faces: NONE, events: NONE, restores: null };
  return link(setting, null, step, null, { type: 'start' } as T['command'], 'seed', outcome, true);
}

/** The moment after `previous`. */
export const nextMoment = <T extends SystemTypes>(
  previous: Moment<T>,
  seat: string | null,
  command: Command<T>,
  source: Source,
  outcome: Outcome<T>,
  exact = true,
): Moment<T> => link(previous.setting, previous, previous.step + 1, seat, command, source, outcome, exact);

function link<T extends SystemTypes>(
  setting: Setting<T>,
  previous: Moment<T> | null,
  step: number,
  seat: string | null,
  command: Command<T>,
  source: Source,
  { state, rng, waiting, faces, events, restores }: Outcome<T>,
  exact: boolean,
): Moment<T> {
  const near = previous?.jump;
  const far = near?.jump;
  const jump = near && far && step - 1 - near.step === near.step - far.step ? far : previous;
  return { setting, previous, jump, step, seat, command, faces, source, events, state, rng, waiting, restores, exact };
}

/** The earliest moment that is not before `step`. */
function seek<T extends SystemTypes>(latest: Moment<T>, step: number): Moment<T> {
  let moment = latest;
  while (moment.step > step && moment.previous) {
    moment = moment.jump && moment.jump.step >= step ? moment.jump : moment.previous;
  }
  return moment;
}

/** The start of a moment's history. */
export const originOf = <T extends SystemTypes>(moment: Moment<T>): Moment<T> => seek(moment, 0);

/** The moment at an earlier step, if its state is known. */
export function momentAt<T extends SystemTypes>(latest: Moment<T>, step: number): Moment<T> {
  const moment = seek(latest, step);
  if (moment.step !== step) refuse('noSuchStep', { step, first: originOf(latest).step, last: latest.step });
  return moment.exact ? moment : refuse('stepNotStored', { step });
}

/** Every moment that has a command, oldest first. */
export function playedMoments<T extends SystemTypes>(latest: Moment<T>): Moment<T>[] {
  const moments: Moment<T>[] = [];
  for (let moment = latest; moment.previous; moment = moment.previous) moments.push(moment);
  return moments.reverse();
}
