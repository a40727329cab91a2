import { Roller } from '../../core/chance/chance.js';
import { FaceList } from '../../core/chance/faces.js';
import type { KeyedRng } from '../../core/chance/rng.js';
import { copyJson, NONE } from '../../core/data/json.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type Command, type GameEvent, goesBack, isHosting } from './commands.js';
import { type Disclosures, disclosuresOf, isPlainlyPublic } from './disclosure.js';
import { refuse } from './messages.js';
import { type Namesake, numberNamesakes, sameNames } from './namesakes.js';
import { type RulesResult, runRules } from './run-rules.js';
import type { Unnoticed } from './unnoticed.js';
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
  /** The steps before its history starts that seats did not notice. */
  readonly unnoticed?: Unnoticed | undefined;
}

/** What all the steps of a game share to save work. No outcome depends on it. */
interface GameCaches<T extends SystemTypes> {
  readonly disclosures: Disclosures;
  /** The steps that were run again most recently, oldest first. */
  readonly remembered: HistoryNode<T>[];
  /** The state that `stateOf` read last, and its frozen copy. The next copy shares what did not change. */
  lastRead: { readonly state: T['state']; readonly copy: T['state'] } | null;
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

/** What is known of a step from an older file. */
export interface Migrated {
  /** The revision of the rules that it was played under. */
  readonly revision: number;
  /** False if its state could not be rebuilt, and only tells who sees whom. */
  readonly exact: boolean;
}

/** A history keeps the state of one step in this many. States would be two thirds of its memory. */
const STATE_INTERVAL = 8;

/** How many of the steps that it has run again a history remembers. Logs and replays read them in a row. */
const REMEMBERED = 4 * STATE_INTERVAL;

/**
 * A game after one command, linked to all before it. Most steps are released once two later ones exist: they let go of
 * their state and events, and run their command again when those are read. Two reads may so give equal values that are not identical.
 */
export class HistoryNode<T extends SystemTypes> implements Entry<T>, StepResult<T> {
  readonly rng: KeyedRng;
  readonly waiting: Waiting<T> | null;
  readonly faces: readonly number[];
  readonly restores: HistoryNode<T> | null;
  /** A farther ancestor, placed so that any step is found in logarithmic time. */
  readonly jump: HistoryNode<T> | null;
  /** The lowest round of the steps after `jump`, up to this one. A log of one round passes over the others by it. */
  readonly lowestRound: number;
  /** The highest round of those steps. */
  readonly highestRound: number;
  /** The latest undo, rewind or amend before this step. Only those make a step undone. */
  readonly lastCorrection: HistoryNode<T> | null;
  /** The latest step, up to this one, that some seat may not have noticed, or else the start. Seats count all others. */
  readonly lastDiscreet: HistoryNode<T>;
  /** The numbers of actors who share a name. */
  readonly namesakes: readonly Namesake[];
  /** Whether the state and the events follow from the command and its faces alone, under today's rules. */
  readonly canRunAgain: boolean;
  /** An upper bound on the characters of the state's JSON, or 0 until one is needed. */
  stateSize = 0;
  private keptState: T['state'] | null;
  private keptEvents: readonly GameEvent<T>[] | null;

  constructor(
    readonly config: GameConfig<T> & GameCaches<T>,
    readonly previous: HistoryNode<T> | null,
    readonly step: number,
    readonly seat: string | null,
    readonly command: Command<T>,
    readonly source: Source,
    { state, rng, waiting, faces, events, restores }: StepResult<T>,
    /** `null` unless the step was read from a file of an older revision or format. */
    readonly migrated: Migrated | null,
    namesakes: readonly Namesake[],
  ) {
    this.keptState = state;
    this.keptEvents = events;
    this.rng = rng;
    this.waiting = waiting;
    this.faces = faces;
    this.restores = restores;
    this.namesakes = namesakes;
    const near = previous?.jump;
    const far = near?.jump;
    const isLong = near && far && step - 1 - near.step === near.step - far.step;
    const round = roundOf(this);
    this.jump = isLong ? far : previous;
    this.lowestRound = isLong ? Math.min(round, previous.lowestRound, near.lowestRound) : round;
    this.highestRound = isLong ? Math.max(round, previous.highestRound, near.highestRound) : round;
    this.canRunAgain = previous !== null && !previous.waiting && !waiting && !migrated && !isHosting(command);
    this.lastCorrection = previous && correctionAt(previous);
    const isPublic = previous && isPlainlyPublic(config.disclosures, command, events, state.actors);
    this.lastDiscreet = isPublic ? previous.lastDiscreet : this;
    previous?.previous?.release();
  }

  get state(): T['state'] {
    return this.keptState ?? this.runAgain().state;
  }

  /** What happened, with nothing withheld. The events may share parts with the game. */
  get events(): readonly GameEvent<T>[] {
    return this.keptEvents ?? this.runAgain().events;
  }

  /** The events as the caller's own, which share nothing that can be changed with the game. */
  takeEvents(): readonly GameEvent<T>[] {
    const { events } = this;
    if (!this.config.system.unsharedEvents || !this.canRunAgain) return copyJson(events);
    this.keptEvents = null;
    return events;
  }

  private release(): void {
    if (!this.canRunAgain) return;
    this.keptEvents = null;
    if (this.step % STATE_INTERVAL > 0) this.keptState = null;
  }

  private runAgain(): RulesResult<T> {
    const { system, remembered } = this.config;
    const result = runRules(system, this.previous!.state, this.command, new Roller(new FaceList(this.faces), true));
    if (remembered.push(this) > REMEMBERED) remembered.shift()!.release();
    this.keptState ??= result.state;
    this.keptEvents = result.events;
    return result;
  }
}

const START = Object.freeze({ type: 'start' });

/** The start of a history. It has no command of its own. */
export function firstNode<T extends SystemTypes>(
  { system, physicalDice, openTable, opening, seenBy, unnoticed }: GameConfig<T>,
  step: number,
  { state, rng, waiting }: Snapshot<T>,
  migrated: Migrated | null = null,
  known: readonly Namesake[] = NONE,
): HistoryNode<T> {
  const disclosures = disclosuresOf(system);
  const config = {
    system,
    physicalDice,
    openTable,
    opening,
    seenBy,
    unnoticed,
    disclosures,
    remembered: [],
    lastRead: null,
  };
  const result = { state, rng, waiting, faces: NONE, events: NONE, restores: null };
  return new HistoryNode(
    config,
    null,
    step,
    null,
    START,
    'seed',
    result,
    migrated,
    numberNamesakes(known, state.actors),
  );
}

/** The history node after `previous`. */
export function nextNode<T extends SystemTypes>(
  previous: HistoryNode<T>,
  seat: string | null,
  command: Command<T>,
  source: Source,
  result: StepResult<T>,
  migrated: Migrated | null = null,
): HistoryNode<T> {
  const { state, namesakes: known } = result.restores ?? previous;
  const { actors } = result.state;
  const namesakes = sameNames(state.actors, actors) ? known : numberNamesakes(known, actors);
  return new HistoryNode(
    previous.config,
    previous,
    previous.step + 1,
    seat,
    command,
    source,
    result,
    migrated,
    namesakes,
  );
}

/** The latest undo, rewind or amend, which may be this step. */
export const correctionAt = <T extends SystemTypes>(node: HistoryNode<T>): HistoryNode<T> | null =>
  !node.canRunAgain && (goesBack(node.command) || node.command.type === 'amend') ? node : node.lastCorrection;

/** The part of a state that says which round it is. */
export type Clock = Pick<SystemTypes['state'], 'inCombat' | 'round'>;

/** The round that a step ended in. It is 0 outside combat, but not for the step that ended the combat. */
export const roundOf = ({ state, previous }: { state: Clock; previous: { state: Clock } | null }): number =>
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

/** Whether a step's state is known. That of a step from an older file may not be. */
export const isExact = <T extends SystemTypes>(node: HistoryNode<T>): boolean => node.migrated?.exact !== false;

/** The history node at an earlier step, if its state is known. */
export function nodeAt<T extends SystemTypes>(latest: HistoryNode<T>, step: number): HistoryNode<T> {
  const node = ancestorAt(latest, step);
  return isExact(node) ? node : refuse('stepNotStored', { step });
}

/** Every history node that has a command, oldest first. */
export function playedNodes<T extends SystemTypes>(latest: HistoryNode<T>): HistoryNode<T>[] {
  const nodes: HistoryNode<T>[] = [];
  for (let node = latest; node.previous; node = node.previous) nodes.push(node);
  return nodes.reverse();
}
