import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import { causeOf } from '../../core/chance/arguments.js';
import { Roller } from '../../core/chance/chance.js';
import { rngOf } from '../../core/chance/generator.js';
import { must } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { type Game, gameOf, nodeOf } from '../../game/model/game.js';
import { firstNode, type HistoryNode } from '../../game/model/history-node.js';
import { submit } from '../../game/input/submit.js';
import { skilledPolicy } from '../advice/skilled.js';
import { type Fight, type Policy, QuickFight } from '../fight.js';
import { refuse } from '../messages.js';
import { shuffledTies } from './shuffled-ties.js';

/** Picks the next command, for any side. `undefined` leaves it to the system's own bot, or to `skilled` play. */
export type Bot<T extends SystemTypes = SystemTypes> = (game: Game<T>) => T['command'] | undefined;

/** How each trial is played. */
export interface TrialOptions<T extends SystemTypes = SystemTypes> {
  /** With a trial's number it decides that trial's dice. The game's own generator is not used. */
  readonly seed: string;
  /** A fight that lasts longer is cut off. The default is 100. */
  readonly maxRounds?: number;
  /** Plays in place of the system's bot. */
  readonly bot?: Bot<T>;
  /** The side that follows `advise`, which is thousands of times slower than the bot. */
  readonly skilled?: string;
}

/** All that is random in a trial follows from this text. The number goes first, so no two pairs give the same one. */
const seedOfTrial = (seed: string, trial: number) => `${trial}/${seed}`;

function policyOf<T extends SystemTypes>(node: HistoryNode<T>, seed: string, skilled: string | undefined): Policy<T> {
  const { system } = node.config;
  const tiesIn = shuffledTies(seed);
  if (skilled !== undefined) return skilledPolicy(system, skilled, seed, tiesIn);
  return (state) => system.bot(state, undefined, tiesIn(state));
}

/** Makes each trial's fight, played as cheaply as the options allow. */
export function fightsOf<T extends SystemTypes>(
  node: HistoryNode<T>,
  options: TrialOptions<T>,
): (trial: number) => Fight<T> {
  if (options.bot) return (trial) => new RecordedFight(node, options, trial);
  const start = node.state;
  return (trial) => {
    const seed = seedOfTrial(options.seed, trial);
    const dice = new Roller(new Alea(aleaStateOf(seed)), false);
    return new QuickFight(node.config.system, start, dice, policyOf(node, seed, options.skilled));
  };
}

/** One trial as a real game, for a caller's bot to look at, or to export. */
export class RecordedFight<T extends SystemTypes> implements Fight<T> {
  game: Game<T>;
  private readonly bot: Bot<T> | undefined;
  private readonly policy: Policy<T>;
  /** Alea's faces are given as a host's, which leaves the game's own keyed dice for whoever plays on. */
  private readonly dice: (sides: number) => number;

  constructor(node: HistoryNode<T>, options: TrialOptions<T>, trial: number) {
    const { config, step, state } = node;
    const seed = seedOfTrial(options.seed, trial);
    const alea = new Alea(aleaStateOf(seed));
    const fresh = { ...config, physicalDice: NONE, opening: null };
    this.game = gameOf(firstNode(fresh, step, { state, rng: rngOf(seed), waiting: null }, null, node.namesakes));
    this.bot = options.bot;
    this.policy = policyOf(node, seed, options.skilled);
    this.dice = (sides) => alea.draw(1, sides)[0]!;
  }

  get state(): T['state'] {
    return nodeOf(this.game).state;
  }

  playOne(): void {
    const command = callOption('bot', () => this.bot?.(this.game)) ?? this.policy(this.state);
    this.game = must(submit<T>(this.game, command, { dice: this.dice })).game;
  }
}

/** Runs a caller's function, and turns what it throws into a failure. */
export function callOption<A>(option: string, run: () => A): A {
  try {
    return run();
  } catch (error) {
    return refuse('callbackFailed', { cause: causeOf(error) }, [option]);
  }
}
