/**
 * The laws that every `RuleSystem` keeps, as checks for any test runner. Needs fast-check. See docs/writing-a-system.md.
 * @module trpg-rules/testing
 */
import type { RuleSystem, SystemTypes } from '../core/system/system.js';
import { actionLaws } from './laws/actions.js';
import { hostingLaws } from './laws/hosting.js';
import { inputLaws } from './laws/input.js';
import { playLaws } from './laws/play.js';
import { reopeningLaws } from './laws/reopening.js';
import { secrecyLaws } from './laws/secrecy.js';
import { type ConformanceOptions, randomGames } from './random-play/random-game.js';
import { checkOrShrink } from './random-play/shrink.js';

export { type PlayedStep, type RandomPlay, randomPlay } from './random-play/long-play.js';
export type { ConformanceOptions } from './random-play/random-game.js';

/** One thing that must hold of every game. */
export interface Law {
  /** The law as a sentence. */
  readonly name: string;
  /** Throws an `Error` if the law is broken. Its `cause` says how, and gives a shrunk game that shows it. */
  readonly check: () => void;
}

/** The conformance suite of a system: `for (const law of conformance(system, options)) test(law.name, law.check)`. */
export function conformance<T extends SystemTypes>(
  system: RuleSystem<T>,
  options: NoInfer<ConformanceOptions<T>>,
): readonly Law[] {
  const games = randomGames(system, options as unknown as ConformanceOptions, true);
  const laws = { ...playLaws, ...actionLaws, ...inputLaws, ...hostingLaws, ...reopeningLaws, ...secrecyLaws };
  return Object.entries(laws).map(([name, law]) => ({
    name,
    check: () => games().forEach((game) => checkOrShrink(law.prepare?.(game) ?? game, law)),
  }));
}
