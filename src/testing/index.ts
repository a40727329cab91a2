/**
 * The laws that every `RuleSystem` keeps, as checks for any test runner. Needs fast-check. See docs/writing-a-system.md.
 * @module trpg-rules/testing
 */
import fc from 'fast-check';
import type { RuleSystem, SystemTypes } from '../core/system/system.js';
import { hostingLaws } from './hosting-laws.js';
import { inputLaws } from './input-laws.js';
import { playLaws } from './play-laws.js';
import { secrecyLaws } from './secrecy.js';
import { type ConformanceOptions, type Tour, tourOf } from './tour.js';

export type { ConformanceOptions } from './tour.js';

/** One thing that must hold of every game. */
export interface Law {
  readonly name: string;
  /** Throws an `Error` if the law is broken. Its `cause` says how, and gives the game that shows it. */
  readonly check: () => void;
}

/** The conformance suite of a system: `for (const law of conformance(system, options)) test(law.name, law.check)`. */
export function conformance<T extends SystemTypes>(
  system: RuleSystem<T>,
  options: NoInfer<ConformanceOptions<T>>,
): readonly Law[] {
  const { setups, runs: numRuns = 30, seed = fc.readConfigureGlobal().seed ?? 1 } = options;
  // Making up a game costs more than checking it, so all laws share the same ones.
  const known = new Map<string, Tour>();
  const tours = fc.tuple(setups, fc.uuid());
  const laws = { ...playLaws, ...inputLaws, ...hostingLaws, ...secrecyLaws };
  return Object.entries(laws).map(([name, law]) => {
    const property = fc.property(tours, ([setup, id]) => {
      if (!known.has(id)) known.set(id, tourOf(system, options as unknown as ConformanceOptions, setup, id));
      law(known.get(id)!);
    });
    // A smaller setup leads to other commands altogether, so shrinking would only wander.
    return { name, check: () => fc.assert(property, { numRuns, seed, unbiased: true, endOnFailure: true }) };
  });
}
