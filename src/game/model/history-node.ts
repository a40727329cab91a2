import type { Sides } from '../../core/chance/faces.js';
import type { KeyedRng } from '../../core/chance/rng.js';
import { NONE } from '../../core/data/json.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { Command, GameEvent } from './commands.js';
import { refuse } from './messages.js';

/** What never changes in a game. */
interface GameConfig<T extends SystemTypes> {
  readonly system: RuleSystem<T>;
  readonly physicalDice: readonly string[];
  readonly openTable: boolean;
  /** The seed, the sheets and the system's own fields of its setup, or `null` if its history starts at a snapshot. */
  readonly opening: object | null;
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
  readonly rng: KeyedRng;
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
  /** After an undo or a rewind, the history node whose command is again the last one in force. */
  readonly restores: HistoryNode<T> | null;
}

/** A game after one command, linked to all before it. States share what did not change, so keeping each is cheap. */
export interface HistoryNode<T extends SystemTypes> extends Entry<T>, Outcome<T> {
  readonly config: GameConfig<T>;
  readonly previous: HistoryNode<T> | null;
  /** A farther ancestor, placed so that any step is found in logarithmic time. */
  readonly jump: HistoryNode<T> | null;
  /** `null` unless the step was read from a file of an older revision or format. */
  readonly migrated: Migrated | null;
}

/** What is known of a step from an older file. */
export interface Migrated {
  /** The revision of the rules that it was played under. */
  readonly revision: number;
  /** False if its state could not be rebuilt, and only tells who sees whom. */
  readonly exact: boolean;
}

/** The start of a history. It has no command of its own. */
export function firstNode<T extends SystemTypes>(
  config: GameConfig<T>,
  step: number,
  snapshot: Snapshot<T>,
  migrated: Migrated | null = null,
): HistoryNode<T> {
  const outcome = { ...snapshot, faces: NONE, events: NONE, restores: null };
  return link(config, null, step, null, { type: 'start' } as T['command'], 'seed', outcome, migrated);
}

/** The history node after `previous`. */
export const nextNode = <T extends SystemTypes>(
  previous: HistoryNode<T>,
  seat: string | null,
  command: Command<T>,
  source: Source,
  outcome: Outcome<T>,
  migrated: Migrated | null = null,
): HistoryNode<T> => link(previous.config, previous, previous.step + 1, seat, command, source, outcome, migrated);

function link<T extends SystemTypes>(
  config: GameConfig<T>,
  previous: HistoryNode<T> | null,
  step: number,
  seat: string | null,
  command: Command<T>,
  source: Source,
  { state, rng, waiting, faces, events, restores }: Outcome<T>,
  migrated: Migrated | null,
): HistoryNode<T> {
  const near = previous?.jump;
  const far = near?.jump;
  const jump = near && far && step - 1 - near.step === near.step - far.step ? far : previous;
  return {
    config,
    previous,
    jump,
    step,
    seat,
    command,
    faces,
    source,
    events,
    state,
    rng,
    waiting,
    restores,
    migrated,
  };
}

/** The earliest history node that is not before `step`. */
function seek<T extends SystemTypes>(latest: HistoryNode<T>, step: number): HistoryNode<T> {
  let node = latest;
  while (node.step > step && node.previous) {
    node = node.jump && node.jump.step >= step ? node.jump : node.previous;
  }
  return node;
}

/** The start of a history node's history. */
export const originOf = <T extends SystemTypes>(node: HistoryNode<T>): HistoryNode<T> => seek(node, 0);

/** The history node at an earlier step. */
export function ancestorAt<T extends SystemTypes>(latest: HistoryNode<T>, step: number): HistoryNode<T> {
  const node = seek(latest, step);
  if (node.step !== step) refuse('noSuchStep', { step, first: originOf(latest).step, last: latest.step });
  return node;
}

/** The history node at an earlier step, if its state is known. */
export function nodeAt<T extends SystemTypes>(latest: HistoryNode<T>, step: number): HistoryNode<T> {
  const node = ancestorAt(latest, step);
  return node.migrated?.exact === false ? refuse('stepNotStored', { step }) : node;
}

/** Every history node that has a command, oldest first. */
export function playedNodes<T extends SystemTypes>(latest: HistoryNode<T>): HistoryNode<T>[] {
  const nodes: HistoryNode<T>[] = [];
  for (let node = latest; node.previous; node = node.previous) nodes.push(node);
  return nodes.reverse();
}
