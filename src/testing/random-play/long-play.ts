import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { Command, GameEvent } from '../../game/model/commands.js';
import { type Game, nodeOf, stateOf } from '../../game/model/game.js';
import { assert } from '../expect.js';
import { type ConformanceOptions, eachStep, type RandomGame, randomGames } from './random-game.js';
import { checkOrShrink } from './shrink.js';

/** One accepted command of a random game. */
export interface PlayedStep<T extends SystemTypes = SystemTypes> {
  /** The state that it was given in. */
  readonly before: T['state'];
  /** One of the system's own commands. */
  readonly command: Command<T> & T['command'];
  /** The seat that gave it, unless the GM did. */
  readonly seat: string | undefined;
  /** Its events, with nothing withheld. */
  readonly events: readonly GameEvent<T>[];
  /** The state that it led to. */
  readonly after: T['state'];
  /** The game that it led to. */
  readonly game: Game<T>;
}

/** Random games of one system, to test its own invariants on. A failure is shrunk to a short game. */
export interface RandomPlay<T extends SystemTypes = SystemTypes> {
  /** Every accepted command of every game. */
  readonly steps: () => readonly PlayedStep<T>[];
  /** Throws unless `claim` holds of each step that it is `about`, of which there must be `atLeast` some (20). */
  readonly always: (
    about: (step: PlayedStep<T>) => boolean,
    claim: (step: PlayedStep<T>) => boolean,
    atLeast?: number,
  ) => void;
  /** Runs a check that throws on the steps of each game. */
  readonly eachGame: (check: (steps: readonly PlayedStep<T>[]) => void) => void;
}

/** Plays random games with the system's own commands alone, when they are first needed. */
export function randomPlay<T extends SystemTypes>(
  system: RuleSystem<T>,
  options: NoInfer<ConformanceOptions<T>>,
): RandomPlay<T> {
  const games = randomGames(system, options as unknown as ConformanceOptions, false);
  const played = new WeakMap<RandomGame, PlayedStep<T>[]>();

  function stepsOf(sample: RandomGame): PlayedStep<T>[] {
    if (played.has(sample)) return played.get(sample)!;
    const steps: PlayedStep[] = [];
    eachStep(sample, (before, { command, seat }, { game }) => {
      steps.push({
        before: stateOf(before),
        command,
        seat,
        events: nodeOf(game).events,
        after: stateOf(game),
        game,
      });
    });
    played.set(sample, steps as PlayedStep<T>[]);
    return steps as PlayedStep<T>[];
  }

  const steps = () => games().flatMap(stepsOf);
  const eachGame: RandomPlay<T>['eachGame'] = (check) => {
    for (const game of games()) checkOrShrink(game, (sample) => check(stepsOf(sample)));
  };
  const always: RandomPlay<T>['always'] = (about, claim, atLeast = 20) => {
    eachGame((all) => {
      const broken = all.find((step) => about(step) && !claim(step));
      assert(!broken, `the claim fails after ${JSON.stringify({ command: broken?.command, events: broken?.events })}`);
    });
    const count = steps().filter(about).length;
    assert(count >= atLeast, `the claim is about only ${count} steps, and needs ${atLeast}`);
  };
  return { steps, always, eachGame };
}
