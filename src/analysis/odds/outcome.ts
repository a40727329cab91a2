import type { Summary } from '../../game/seats/summary.js';
import type { Share } from '../distribution/summary.js';

/** Whether one roll succeeded. */
export interface Decision {
  /** The index of the command. The answers of `settle` count as one more. */
  readonly command: number;
  /** `hit`, or the type of the roll's event, such as `checked`. */
  readonly type: string;
  /** Who rolled or, for the type `hit`, who was hit or missed. */
  readonly actor: string;
  /** For the type `hit`, whether the actor was hit. */
  readonly success: boolean;
}

/** One way for the commands to turn out. */
export interface GameOutcome extends Share {
  /** The game after them. With the option `target`, it holds only that actor. */
  readonly summary: Summary;
  /** Each hit, miss and check, in order. */
  readonly decisions: readonly Decision[];
  /** The indices of the commands that had become illegal, and were skipped. */
  readonly skipped: readonly number[];
}

/** The exact chances of all that some commands can lead to. `JSON.stringify` writes its BigInts as texts of digits. */
export interface Odds {
  /** Exactly the weights of all outcomes plus the remainder. */
  readonly totalWeight: bigint;
  /** The weight of the rolls that were cut off, because a die exploded too often to show in any figure. */
  readonly remainder: bigint;
  /** The summary before the commands. */
  readonly before: Summary;
  /** The likeliest first. */
  readonly outcomes: readonly GameOutcome[];
}
