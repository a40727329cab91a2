import type { Failure, Path } from '../../../core/data/failure.js';
import { coreFailure } from '../../../core/data/messages.js';

/** Bounds on what is new to a game of Risus, far above real play. Stored games open whatever they hold. */
export const RISUS_LIMITS = Object.freeze({
  /** Traits of one actor or summon, pets of one character, and summons that a sheet lists. */
  sheetEntries: 50,
  /** Tags of a trait, and labels in an `on` or an `unless`. */
  labels: 20,
  /** Statuses that a game defines, the book's eleven included. */
  definitions: 100,
  /** Effects of one status. */
  effects: 10,
  /** Statuses on one actor. A hit applies no more. */
  statuses: 20,
  /** Statuses that one actor checks against as its turn begins. The oldest go first. */
  checks: 3,
  /** Dice that statuses add to one roll. */
  addedDice: 30,
  /** Levels of one status. */
  level: 1000,
  /** Parts of one action, and members of one team. */
  parts: 20,
});

/** A failure if a list at `path` is longer than `max`. */
export const atMost = (max: number, entries: readonly unknown[] | undefined, path: Path): Failure[] =>
  entries && entries.length > max ? [coreFailure('tooManyEntries', { max }, path)] : [];

/** What is wrong with a new scope at `path`. */
export const scopeProblems = (
  { on, unless }: { readonly on?: readonly string[] | null; readonly unless?: readonly string[] },
  path: Path,
): Failure[] => [
  ...atMost(RISUS_LIMITS.labels, on ?? undefined, [...path, 'on']),
  ...atMost(RISUS_LIMITS.labels, unless, [...path, 'unless']),
];
