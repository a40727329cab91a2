import { callback, seedText } from '../../core/chance/arguments.js';
import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { refuseCore } from '../../core/data/messages.js';
import { integer, name, oneOf, struct } from '../../core/data/shapes.js';
import type { BaseState } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { Game } from '../../game/model/game.js';
import { playOut } from '../fight.js';
import { knownNode } from '../viewpoint.js';
import { decimal } from './counts.js';
import { estimate, trialsToMargin } from './estimate.js';
import { type Report, reportOf } from './report.js';
import { Tally } from './tally.js';
import { callOption, fightsOf, RecordedFight, type TrialOptions } from './trial.js';

/** Which trials to play. Give `trials`, `margin` or both. */
export interface SimulateOptions<T extends SystemTypes = SystemTypes> extends TrialOptions<T> {
  /** How many trials to play or, with a `margin`, the most. */
  readonly trials?: number;
  /** Stops once each side's chance of winning is known this closely, with 95% confidence: 0.01 is one point. */
  readonly margin?: number;
  /** The number of the first trial, to share the work among workers. The default is 0. */
  readonly from?: number;
  /**
   * Called about every hundredth of the trials, and at the end. With a `margin`, `trials` is those planned so far.
   * Return `false` to stop, with a report of those done.
   */
  readonly onProgress?: (done: number, trials: number) => boolean | void;
}

export const MAX_TRIALS = 1e9;
export const MIN_MARGIN = 0.0001;
export const MAX_MARGIN = 0.5;
const DEFAULT_ROUNDS = 100;

const trialNumber = integer(0, 2 ** 48);
const trialFields = { maxRounds: integer(1), bot: callback, skilled: name };
const lengthFields = { trials: integer(1, MAX_TRIALS), margin: decimal(MIN_MARGIN, MAX_MARGIN) };
const simulateOptions = struct(
  { seed: seedText },
  { ...lengthFields, ...trialFields, from: trialNumber, onProgress: callback },
);
const trialOptions = struct({ trial: trialNumber, seed: seedText }, trialFields);

function checkSkilled({ actors }: BaseState, skilled: string | undefined): void {
  if (skilled !== undefined) must(parse(oneOf(...new Set(actors.map(({ side }) => side))), skilled, ['skilled']));
}

/** Plays a game's fight to its end many times, starting the combat if need be. It sees all, as the GM does. */
export const simulate = <T extends SystemTypes>(game: Game<T>, options: NoInfer<SimulateOptions<T>>): Result<Report> =>
  attempt(() => {
    const node = knownNode(game);
    const checked = must(parse(simulateOptions, options)) as SimulateOptions<T>;
    const { seed, margin, from = 0, maxRounds = DEFAULT_ROUNDS, skilled, onProgress } = checked;
    const most = checked.trials ?? (margin === undefined ? refuseCore('missing', {}, ['trials']) : MAX_TRIALS);
    checkSkilled(node.state, skilled);

    const tally = new Tally(node.config.system, node.state);
    const fightOf = fightsOf(node, checked);
    const plan = () => {
      if (margin === undefined) return most;
      const chances = tally.counts.sides.map(({ wins }) => estimate(wins, tally.trials));
      return Math.min(most, tally.trials + trialsToMargin(chances, tally.trials, margin));
    };
    for (let planned = plan(); tally.trials < planned;) {
      tally.play(fightOf(from + tally.trials), maxRounds);
      const done = tally.trials;
      if (done === planned) planned = plan();
      const isDue = done === planned || done % Math.min(1000, Math.ceil(planned / 100)) === 0;
      if (onProgress && isDue && callOption('onProgress', () => onProgress(done, planned)) === false) break;
    }
    const ranges = [{ from, trials: tally.trials }];
    return reportOf({ seed, maxRounds, skilled: skilled ?? null, ranges, ...tally.counts });
  });

/** Which trial to play. */
export interface PlayTrialOptions<T extends SystemTypes = SystemTypes> extends TrialOptions<T> {
  /** Its number in the simulation, from 0. */
  readonly trial: number;
}

/** One trial of a simulation as a finished game, with the same dice and the same end. Play goes on with keyed dice. */
export const playTrial = <T extends SystemTypes>(
  game: Game<T>,
  options: NoInfer<PlayTrialOptions<T>>,
): Result<Game<T>> =>
  attempt(() => {
    const node = knownNode(game);
    const checked = must(parse(trialOptions, options)) as PlayTrialOptions<T>;
    checkSkilled(node.state, checked.skilled);
    const fight = new RecordedFight(node, checked, checked.trial);
    playOut(fight, checked.maxRounds ?? DEFAULT_ROUNDS, () => undefined);
    return fight.game;
  });
