import { LIMITS } from '../../core/data/limits.js';
import { list, name, struct } from '../../core/data/shapes.js';
import { stepNumber } from './commands.js';

/** How many of a game's steps each seat could not notice. Its own step numbers leave those out. */
export interface Unnoticed {
  /** The count of every seat that is not listed. */
  readonly others: number;
  /** The seats whose count is another. */
  readonly seats: readonly { readonly seat: string; readonly steps: number }[];
}

/** The codec of {@link Unnoticed}. */
export const unnoticedCodec = struct({
  others: stepNumber,
  seats: list(struct({ seat: name, steps: stepNumber }), 0, LIMITS.save),
});
