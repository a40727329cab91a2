import { Roller } from '../../core/chance/chance.js';
import { FaceList } from '../../core/chance/faces.js';
import type { KeyedRng } from '../../core/chance/rng.js';
import { NONE } from '../../core/data/json.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type Command, type GameEvent, goesBack, isHosting } from './commands.js';
import { refuse } from './messages.js';
import { type Namesake, numberNamesakes, sameNames } from './namesakes.js';
import { runRules } from './run-rules.js';
import type { Waiting } from './waiting.js';

/** What never changes in a game. */
interface GameConfig<T extends SystemTypes> {
  readonly system: RuleSystem<T>;
  readonly physicalDice: readonly string[];
  readonly openTable: boolean;
  /** The seed, the sheets and the system's own fields of its setup, or `null` if its history starts at a snapshot. */
  readonly opening: object | null;
  /** The seat whose `saveFor` this game was loaded from. What that seat does not know is only placeholders. */
  readonly seenBy?: string | undefined;
}

/** All that play needs to go on. */
export interface Snapshot<T extends SystemTypes> {
  /** The system's state. */
  readonly state: T['state'];
  /** The generator's state, which foretells every roll. */
  readonly rng: KeyedRng;
  /** The commands that wait for physical dice, if any do. */
  readonly waiting: Waiting<T> | null;
}

/** Where a command's faces came from: the generator, the GM's list of `faces`, or the host's `dice` function. */
export type Source = 'seed' | 'supplied' | 'host';

/** One command as it was played: a line of the replay. */
export interface Entry<T extends SystemTypes = SystemTypes> {
  /** One more than the step before. */
  readonly step: number;
  /** Who gave it, or `null` for the GM. */
  readonly seat: string | null;
  /** The command as it was played. */
  readonly command: Command<T>;
  /** The natural faces that it drew. Those typed from physical dice are in the `roll` command instead. */
  readonly faces: readonly number[];
  /** Where the faces came from. */
  readonly source: Source;
  /** What happened, with nothing withheld. */
  readonly events: readonly GameEvent<T>[];
}

/** What a command led to. */
export interface StepResult<T extends SystemTypes> extends Snapshot<T>, Pick<Entry<T>, 'faces' | 'events'> {
  /** After an undo or a rewind, the history node whose command is again the last one that stands. */
  readonly restores: HistoryNode<T> | null;
}

/** A {@link StepResult} that may leave out what most commands do not set. */
export type StepChange<T extends SystemTypes> = Omit<StepResult<T>, 'rng' | 'restores'> & Partial<StepResult<T>>;

/** A game after one command, linked to all before it. States share what did not change, so keeping each is cheap. */
export interface HistoryNode<T extends SystemTypes> extends Omit<Entry<T> & StepResult<T>, 'events'> {
  /** Read them with {@link eventsOf}. They are a third of a step's memory, so most are dropped once a later step exists. */
  keptEvents: readonly GameEvent<T>[] | null;
  readonly config: GameConfig<T>;
  readonly previous: HistoryNode<T> | null;
  /** A farther ancestor, placed so that any step is found in logarithmic time. */
  readonly jump: HistoryNode<T> | null;
  /** The lowest round of the steps after `jump`, up to this one. A log of one round passes over the others by it. */
  readonly lowestRound: number;
  /** The highest round of those steps. */
  readonly highestRound: number;
  /** The latest undo, rewind or amend before this step. Only those make a step undone. */
  readonly lastCorrection: HistoryNode<T> | null;
  /** The numbers of actors who share a name. */
  readonly namesakes: readonly Namesake[];
  /** An upper bound on the characters of the state's JSON, or 0 until one is needed. */
  stateSize: number;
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

const START = Object.freeze({ type: 'start' });

/** The start of a history. It has no command of its own. */
export function firstNode<T extends SystemTypes>(
  config: GameConfig<T>,
  step: number,
  { state, rng, waiting }: Snapshot<T>,
  migrated: Migrated | null = null,
  known: readonly Namesake[] = NONE,
): HistoryNode<T> {
  const namesakes = numberNamesakes(known, state.actors);
  const result = { state, rng, waiting, faces: NONE, events: NONE, restores: null };
  return { ...link(config, null, step, null, START, 'seed', result, migrated), namesakes };
}

/** The history node after `previous`. */
export const nextNode = <T extends SystemTypes>(
  previous: HistoryNode<T>,
  seat: string | null,
  command: Command<T>,
  source: Source,
  result: StepResult<T>,
  migrated: Migrated | null = null,
): HistoryNode<T> => link(previous.config, previous, previous.step + 1, seat, command, source, result, migrated);

function link<T extends SystemTypes>(
  config: GameConfig<T>,
  previous: HistoryNode<T> | null,
  step: number,
  seat: string | null,
  command: Command<T>,
  source: Source,
  { state, rng, waiting, faces, events, restores }: StepResult<T>,
  migrated: Migrated | null,
): HistoryNode<T> {
  const near = previous?.jump;
  const far = near?.jump;
  const isLong = near && far && step - 1 - near.step === near.step - far.step;
  const jump = isLong ? far : previous;
  const round = roundOf({ state, previous });
  const lowestRound = isLong ? Math.min(round, previous.lowestRound, near.lowestRound) : round;
  const highestRound = isLong ? Math.max(round, previous.highestRound, near.highestRound) : round;
  const lastCorrection = previous && correctionAt(previous);
  if (previous && canRunAgain(previous)) previous.keptEvents = null;
  const base = restores ?? previous;
  let namesakes = base?.namesakes ?? NONE;
  if (base && !sameNames(base.state.actors, state.actors)) namesakes = numberNamesakes(namesakes, state.actors);
  return {
    config,
    previous,
    jump,
    lowestRound,
    highestRound,
    lastCorrection,
    step,
    seat,
    command,
    faces,
    source,
    keptEvents: events,
    state,
    rng,
    waiting,
    restores,
    namesakes,
    stateSize: 0,
    migrated,
  };
}

/** The latest undo, rewind or amend, which may be this step. */
export const correctionAt = <T extends SystemTypes>(node: HistoryNode<T>): HistoryNode<T> | null =>
  goesBack(node.command) || node.command.type === 'amend' ? node : node.lastCorrection;

/** Whether a step's events follow from its command and faces alone, under today's rules. */
const canRunAgain = <T extends SystemTypes>({ previous, command, waiting, migrated }: HistoryNode<T>) =>
  previous !== null && !previous.waiting && !waiting && !migrated && !isHosting(command);

/** A step's events, with nothing withheld. They share parts with the game. */
export function eventsOf<T extends SystemTypes>(node: HistoryNode<T>): readonly GameEvent<T>[] {
  const { config, previous, command, faces } = node;
  return (
    node.keptEvents ?? runRules(config.system, previous!.state, command, new Roller(new FaceList(faces), true)).events
  );
}

/** The round that a step ended in. It is 0 outside combat, but not for the step that ended the combat. */
export const roundOf = <T extends SystemTypes>({
  state,
  previous,
}: Pick<HistoryNode<T>, 'state' | 'previous'>): number =>
  state.inCombat || previous?.state.inCombat ? state.round : 0;

/** The earliest history node that is not before `step`. */
export function seek<T extends SystemTypes>(latest: HistoryNode<T>, step: number): HistoryNode<T> {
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
