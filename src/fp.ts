/**
 * The calls that pipelines need, with their data last. See docs/fp.md.
 * @module trpg-rules/fp
 */
import * as E from 'fp-ts/lib/Either.js';
import type { Rng } from './core/chance/rng.js';
import type { Result } from './core/data/failure.js';
import type { RuleResult, StandAlone } from './core/system/stand-alone.js';
import type { SystemTypes } from './core/system/system.js';
import * as dice from './dice/index.js';
import * as games from './index.js';

export { createGame } from './index.js';

/** Something that draws dice and may be refused: fp-ts's `StateT<Either, Rng, Failure, A>`. */
export type Rolling<A> = (rng: Rng) => Result<[A, Rng]>;

/** Plays a command, and gives the step with its events. */
export const submit =
  <T extends SystemTypes>(command: NoInfer<games.Command<T>>, options: games.SubmitOptions = {}) =>
  (game: games.Game<T>): Result<games.Step<T, games.SeenEvent<T>>> =>
    games.submit(game, command, options);

/** Plays a command, and gives only the game after it. */
export const play =
  <T extends SystemTypes>(command: NoInfer<games.Command<T>>, options?: games.SubmitOptions) =>
  (game: games.Game<T>): Result<games.Game<T>> =>
    E.map(({ game }: { game: games.Game<T> }) => game)(submit<T>(command, options)(game));

/** Opens a save. */
export const loadGame =
  <T extends SystemTypes>(system: games.Systems<T>) =>
  (text: string): Result<games.Game<T>> =>
    games.loadGame(system, text);

/** Opens a replay. */
export const fromReplay =
  <T extends SystemTypes>(system: games.Systems<T>, options?: games.ReplayOptions) =>
  (text: string): Result<games.Game<T>> =>
    games.fromReplay(system, text, options);

/** Runs a stand-alone rule on the scene of an earlier result, and adds its events to that result's. */
export const rule =
  <T extends SystemTypes, Input>(run: StandAlone<T, Input>, input: NoInfer<Input>) =>
  ({ scene, events = [] }: Pick<RuleResult<T>, 'scene'> & Partial<RuleResult<T>>): Rolling<RuleResult<T>> =>
  (rng) => {
    const join = ([result, next]: [RuleResult<T>, Rng]): [RuleResult<T>, Rng] => [
      { scene: result.scene, events: [...events, ...result.events] },
      next,
    ];
    return E.map(join)(run(scene, input, rng));
  };

/** Rolls dice notation. */
export const roll =
  (notation: string): Rolling<dice.RollResult> =>
  (rng) =>
    dice.roll(notation, rng);
