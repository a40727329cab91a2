import fc from 'fast-check';
import { type BaseActor, type BaseState, findActor, isContested } from '../core/model/actor.js';
import type { Result } from '../core/data/failure.js';
import { Generator, rngOf } from '../core/chance/generator.js';
import type { RuleSystem, SystemTypes } from '../core/system/system.js';
import type { Command, HostingCommand } from '../game/model/commands.js';
import { createGame, type Setup } from '../game/play/create.js';
import { type Game, stateOf } from '../game/model/game.js';
import { choices } from '../game/seats/prompts.js';
import { type Step, submit, type SubmitOptions } from '../game/play/submit.js';
import { accepted, throughJson } from './expect.js';

/** What the suite needs to make up games of one system. */
export interface ConformanceOptions<T extends SystemTypes = SystemTypes> {
  /** Well-formed actors of at least two sides, and house rules. */
  readonly setups: fc.Arbitrary<Pick<Setup<T>, 'actors' | 'rules'>>;
  /** Plausible commands in a state, legal or not. The suite adds the system's own choices and its bot's. */
  readonly commands: (state: T['state']) => fc.Arbitrary<T['command']>;
  /** The fields of a sheet whose numbers anyone who sees the actor may know, such as its position. */
  readonly openFields?: readonly string[];
  /** Results of play that are no secret and that no event tells, such as the order of those whom a seat `sees`. */
  readonly openState?: (state: T['state'], sees: (id: string) => boolean) => unknown;
  /** How many games to make up. The default is 30. */
  readonly runs?: number;
  /** How many commands to try in each. The default is 40. */
  readonly steps?: number;
  /** Decides the games. The default is fast-check's global seed, or 1. */
  readonly seed?: number;
}

/** A command, and the seat that tries it. */
export interface Move {
  readonly command: Command;
  readonly seat?: string;
}

/** A made-up game, refused commands and all. */
export interface Tour {
  readonly system: RuleSystem;
  readonly options: ConformanceOptions;
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

/** Laws by name. Each throws if a tour breaks it. */
export type Laws = Readonly<Record<string, (tour: Tour) => void>>;

/** The suite's own random decisions. */
export class Whim {
  private readonly generator: Generator;

  constructor(seed: string) {
    this.generator = new Generator(rngOf(`whim/${seed}`));
  }

  readonly die = (sides: number): number => this.generator.draw(1, sides)[0]!;

  pick<A>(options: readonly A[]): A | undefined {
    return options.length === 0 ? undefined : options[this.die(options.length) - 1];
  }

  sample<A>(arbitrary: fc.Arbitrary<A>): A {
    return fc.sample(arbitrary, { seed: this.die(2 ** 30), numRuns: 1, unbiased: true })[0]!;
  }
}

/** Every seat that plays someone. */
export const seatsOf = ({ actors }: BaseState): string[] => [...new Set(actors.flatMap(({ owner }) => owner ?? []))];

/** The actor that a command is given for. */
export const actorIn = ({ actors }: BaseState, command: object): BaseActor | undefined =>
  findActor(actors, (command as { actor?: string }).actor ?? '');

/** Tries a move. */
export const play = (game: Game, { command, seat }: Move, options?: SubmitOptions): Result<Step> =>
  submit(game, command, { seat, ...options });

/** A game of a setup that must be accepted. */
export const start = (system: RuleSystem, setup: Setup): Game => accepted(createGame(system, setup), 'the setup');

/** One of the system's commands, given by the GM, by the actor's owner, or by a seat that may have no right to. */
export function someMove(game: Game, { system, options }: Pick<Tour, 'system' | 'options'>, whim: Whim): Move {
  const state = stateOf(game);
  const kind = whim.die(10);
  const isBots = kind <= 2 && (state.inCombat || isContested(state.actors));
  const legal = isBots ? system.bot(state) : kind <= 5 ? whim.pick(choices(game)) : undefined;
  const command = throughJson(legal ?? whim.sample(options.commands(state)));
  const giver = whim.die(8);
  const seat = giver <= 3 ? actorIn(state, command)?.owner : giver === 4 ? whim.pick(seatsOf(state)) : undefined;
  return { command, seat: seat ?? undefined };
}

function hostingMove(game: Game, whim: Whim): Move {
  const state = stateOf(game);
  const target = whim.pick(state.actors)?.id ?? 'nobody';
  const commands: HostingCommand[] = [
    { type: 'undo' },
    { type: 'rewind', to: Math.max(0, game.step - whim.die(4)), sameDice: whim.die(2) === 1 },
    { type: 'reveal', target, numbers: whim.die(2) === 1 },
    { type: 'hide', target },
  ];
  return { command: whim.pick(commands)!, seat: whim.die(4) === 1 ? whim.pick(seatsOf(state)) : undefined };
}

/** Makes up a game. Its first actor always has a seat. */
export function tourOf(
  system: RuleSystem,
  options: ConformanceOptions,
  { actors, rules }: Pick<Setup, 'actors' | 'rules'>,
  seed: string,
): Tour {
  const whim = new Whim(seed);
  const seated = actors.map((sheet, i) => (i === 0 ? { ...sheet, owner: sheet.owner ?? 'player' } : sheet));
  const setup = throughJson({ seed, actors: seated, rules, openTable: whim.die(8) === 1 });
  const moves: Move[] = [];
  let game = start(system, setup);
  while (moves.length < (options.steps ?? 40)) {
    const move = whim.die(12) === 1 ? hostingMove(game, whim) : someMove(game, { system, options }, whim);
    moves.push(move);
    try {
      const result = play(game, move);
      if (result._tag === 'Right') game = result.right.game;
    } catch {
      // The laws will come to this move, and say which it was.
      break;
    }
  }
  return { system, options, setup, moves };
}

/** Runs a check, and adds to its complaint the game that led there. */
export function telling(setups: readonly Setup[], moves: readonly Move[], check: () => void): void {
  try {
    check();
  } catch (error) {
    const story = [...setups, ...moves].map((line) => JSON.stringify(line)).join('\n');
    const complaint = error instanceof Error ? error.message : JSON.stringify(error);
    throw new Error(`${complaint}\nThe setup, and the commands tried:\n${story}`, { cause: error });
  }
}

/** Plays a tour. `visit` gets the game before each move, and a function that plays the move. */
export function walk(tour: Tour, visit: (game: Game, move: Move, next: () => Result<Step>) => void): Game {
  const tried: Move[] = [];
  let game = start(tour.system, tour.setup);
  telling([tour.setup], tried, () => {
    for (const move of tour.moves) {
      tried.push(move);
      let result: Result<Step> | undefined;
      const next = () => (result ??= play(game, move));
      visit(game, move, next);
      const after = next();
      if (after._tag === 'Right') game = after.right.game;
    }
  });
  return game;
}

/** Plays a tour, and visits each move that is accepted. */
export const eachStep = (tour: Tour, visit: (before: Game, move: Move, step: Step) => void): Game =>
  walk(tour, (game, move, next) => {
    const result = next();
    if (result._tag === 'Right') visit(game, move, result.right);
  });
