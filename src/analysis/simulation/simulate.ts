import { findActor } from '../../core/model/actor.js';
import { callback, seedText } from '../../core/chance/arguments.js';
import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { integer, struct } from '../../core/data/shapes.js';
import type { SystemTypes } from '../../core/system/system.js';
import { type Game, nodeOf } from '../../game/model/game.js';
import { blockingRoll } from '../../game/model/waiting.js';
import { refuse } from '../../game/model/messages.js';
import type { HistoryNode } from '../../game/model/history-node.js';
import { type Report, reportOf } from './report.js';
import { type Bot, guarded, playOut, QuickFight, RecordedFight, rngOfTrial } from './trial.js';

/** How each trial is played. */
export interface TrialOptions<T extends SystemTypes = SystemTypes> {
  /** With a trial's number it decides that trial's dice. The game's own generator is not used. */
  readonly seed: string;
  /** A fight that lasts longer is cut off. The default is 100. */
  readonly maxRounds?: number;
  /** Plays in place of the system's bot. */
  readonly bot?: Bot<T>;
}

/** Which trials to play. */
export interface SimulateOptions<T extends SystemTypes = SystemTypes> extends TrialOptions<T> {
  readonly trials: number;
  /** The number of the first trial, to share the work among workers. The default is 0. */
  readonly from?: number;
  /** Called about every hundredth of the trials, and at the end. Return `false` to stop, with a report of those done. */
  readonly onProgress?: (done: number, trials: number) => boolean | void;
}

const DEFAULT_ROUNDS = 100;
const trialNumber = integer(0, 2 ** 48);
const playing = { maxRounds: integer(1), bot: callback };
const simulateOptions = struct(
  { trials: integer(1, 1e9), seed: seedText },
  { ...playing, from: trialNumber, onProgress: callback },
);
const trialOptions = struct({ trial: trialNumber, seed: seedText }, playing);

function startOf<T extends SystemTypes>(game: Game<T>): HistoryNode<T> {
  const node = nodeOf(game);
  return blockingRoll(node) ? refuse('awaitingRoll', {}) : node;
}

/** Plays a game's fight to its end many times, starting the combat if need be. It sees all, as the GM does. */
export const simulate = <T extends SystemTypes>(game: Game<T>, options: NoInfer<SimulateOptions<T>>): Result<Report> =>
  attempt(() => {
    const node = startOf(game);
    const checked = must(parse(simulateOptions, options)) as SimulateOptions<T>;
    const { trials, seed, from = 0, maxRounds = DEFAULT_ROUNDS, bot, onProgress } = checked;
    const wins = new Map(node.state.actors.map(({ side }) => [side, 0]));
    const actors = node.state.actors.map(({ id }) => ({ id, defeats: 0 }));
    const totals = { cutOff: 0, rounds: 0, commands: 0 };
    const interval = Math.min(1000, Math.ceil(trials / 100));

    let done = 0;
    while (done < trials) {
      const rng = rngOfTrial(seed, from + done++);
      const fight = bot ? new RecordedFight(node, rng, bot) : new QuickFight(node, rng);
      const { commands, rounds, isCutOff } = playOut(fight, maxRounds);
      const { winner, actors: after } = fight.state;
      totals.commands += commands;
      totals.rounds += rounds;
      if (isCutOff) totals.cutOff++;
      else if (winner !== null) wins.set(winner, (wins.get(winner) ?? 0) + 1);
      actors.forEach((tally, i) => {
        const actor = after[i]?.id === tally.id ? after[i] : findActor(after, tally.id);
        if (actor?.defeated) tally.defeats++;
      });
      const isDue = done % interval === 0 || done === trials;
      if (onProgress && isDue && guarded('onProgress', () => onProgress(done, trials)) === false) break;
    }
    const sides = Array.from(wins, ([side, wins]) => ({ side, wins }));
    return reportOf({ seed, maxRounds, ranges: [{ from, trials: done }], sides, actors, ...totals });
  });

/** One trial of a simulation as a finished game, with the same dice and the same end, for `toReplay`. */
export const playTrial = <T extends SystemTypes>(
  game: Game<T>,
  options: NoInfer<TrialOptions<T>> & { readonly trial: number },
): Result<Game<T>> =>
  attempt(() => {
    const node = startOf(game);
    const { trial, seed, maxRounds = DEFAULT_ROUNDS, bot } = must(parse(trialOptions, options)) as typeof options;
    const fight = new RecordedFight(node, rngOfTrial(seed, trial), bot);
    playOut(fight, maxRounds);
    return fight.game;
  });
