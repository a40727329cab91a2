import fc from 'fast-check';
import type { Result } from '../../core/data/failure.js';
import { type BaseActor, type BaseState, findActor, isContested } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { createGame } from '../../game/input/create.js';
import { type Step, submit, type SubmitOptions } from '../../game/input/submit.js';
import type { Command, HostingCommand } from '../../game/model/commands.js';
import { type Game, stateOf } from '../../game/model/game.js';
import type { Setup } from '../../game/model/setup.js';
import { choices } from '../../game/play/actions.js';
import { accepted, ifProvided, jsonRoundTrip } from '../expect.js';
import { Picker } from './picker.js';

/** What the suite needs to make up games of one system. */
export interface ConformanceOptions<T extends SystemTypes = SystemTypes> {
  /** Well-formed actors of at least two sides, and house rules. */
  readonly setups: fc.Arbitrary<Pick<Setup<T>, 'actors' | 'rules'>>;
  /** Plausible commands in a state, legal or not. The suite adds the system's own choices and its bot's. */
  readonly commands: (state: T['state']) => fc.Arbitrary<T['command']>;
  /** The fields of a sheet whose numbers anyone who sees the actor may know, such as its position. */
  readonly openFields?: readonly string[];
  /** Results of play that are no secret and that no event reports, such as the order of those whom a seat `sees`. It has the sheets of the `known`. */
  readonly openState?: (state: T['state'], sees: (id: string) => boolean, known: T['state']['actors']) => unknown;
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
  /** Seeds what a law decides about this move, so that it stays the same when others are left out. */
  readonly seed?: string;
}

/** A random game, with the commands that are refused in it. Its first actor has a seat. */
export interface RandomGame {
  readonly system: RuleSystem;
  readonly options: ConformanceOptions;
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

/** Every seat that plays someone. */
export const seatsOf = ({ actors }: BaseState): string[] => [...new Set(actors.flatMap(({ owner }) => owner ?? []))];

/** The actor that a command is given for. */
export const actorIn = ({ actors }: BaseState, command: object): BaseActor | undefined =>
  findActor(actors, (command as { actor?: string }).actor ?? '');

/** Tries a move. */
export const playMove = (game: Game, { command, seat }: Move, options?: SubmitOptions): Result<Step> =>
  submit(game, command, { ...(seat !== undefined && { seat }), ...options });

/** A game of a setup that must be accepted. */
export const startGame = (system: RuleSystem, setup: Setup): Game => accepted(createGame(system, setup), 'the setup');

/** One of the system's commands, given by the GM, by the actor's owner, or by a seat that may have no right to. */
export function randomMove(
  game: Game,
  { system, options }: Pick<RandomGame, 'system' | 'options'>,
  picker: Picker,
): Move {
  const state = stateOf(game);
  const kind = picker.die(10);
  const isBots = kind <= 2 && (state.inCombat || isContested(state.actors));
  const legal = isBots ? ifProvided(() => system.bot(state)) : kind <= 5 ? picker.pick(choices(game)) : undefined;
  const command = jsonRoundTrip(legal ?? picker.sample(options.commands(state)));
  const giver = picker.die(8);
  const seat = giver <= 3 ? actorIn(state, command)?.owner : giver === 4 ? picker.pick(seatsOf(state)) : undefined;
  return { command, seat: seat ?? undefined, seed: String(picker.die(2 ** 30)) };
}

function hostingMove(game: Game, picker: Picker): Move {
  const state = stateOf(game);
  const target = picker.pick(state.actors)?.id ?? 'nobody';
  const commands: HostingCommand[] = [
    { type: 'undo' },
    { type: 'rewind', to: Math.max(0, game.step - picker.die(4)), sameDice: picker.die(2) === 1 },
    { type: 'reveal', target, numbers: picker.die(2) === 1 },
    { type: 'hide', target },
    { type: 'reseed', seed: String(picker.die(2 ** 30)) },
    {
      type: 'amend',
      step: Math.max(0, game.step + 1 - picker.die(6)),
      command: picker.pick([null, { type: 'hide', target }])!,
    },
  ];
  return { command: picker.pick(commands)!, seat: picker.die(4) === 1 ? picker.pick(seatsOf(state)) : undefined };
}

/** A setup whose first actor has a seat. */
export const withFirstSeated = (setup: Setup): Setup => ({
  ...setup,
  actors: setup.actors.map((sheet, i) => (i === 0 ? { ...sheet, owner: sheet.owner ?? 'player' } : sheet)),
});

function makeGame(system: RuleSystem, options: ConformanceOptions, seed: string, withHosting: boolean): RandomGame {
  const picker = new Picker(seed);
  const { actors, rules } = picker.sample(options.setups);
  const setup = jsonRoundTrip(withFirstSeated({ seed, actors, rules, openTable: picker.die(8) === 1 }));
  const moves: Move[] = [];
  let game = startGame(system, setup);
  while (moves.length < (options.steps ?? 40)) {
    const isHosting = withHosting && picker.die(12) === 1;
    const move = isHosting ? hostingMove(game, picker) : randomMove(game, { system, options }, picker);
    moves.push(move);
    try {
      const result = playMove(game, move);
      if (result._tag === 'Right') game = result.right.game;
    } catch {
      // A check will come to this move, and report it with its game.
      break;
    }
  }
  return { system, options, setup, moves };
}

/** Gives the games that these options stand for. Making one costs more than checking it, so each is made once. */
export function randomGames(system: RuleSystem, options: ConformanceOptions, withHosting: boolean): () => RandomGame[] {
  const { runs = 30, seed = fc.readConfigureGlobal().seed ?? 1 } = options;
  let games: RandomGame[] | undefined;
  return () =>
    (games ??= Array.from({ length: runs }, (_, i) => makeGame(system, options, `${seed}/${i}`, withHosting)));
}

/** Plays a random game. `visit` gets the game before each move, and a function that plays the move. */
export function eachMove(sample: RandomGame, visit: (game: Game, move: Move, next: () => Result<Step>) => void): Game {
  let game = startGame(sample.system, sample.setup);
  for (const move of sample.moves) {
    let result: Result<Step> | undefined;
    const next = () => (result ??= playMove(game, move));
    visit(game, move, next);
    const after = next();
    if (after._tag === 'Right') game = after.right.game;
  }
  return game;
}

/** Plays a random game, and visits each move that is accepted. */
export const eachStep = (sample: RandomGame, visit: (before: Game, move: Move, step: Step) => void): Game =>
  eachMove(sample, (game, move, next) => {
    const result = next();
    if (result._tag === 'Right') visit(game, move, result.right);
  });
