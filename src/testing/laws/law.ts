import type { RandomGame } from '../random-play/random-game.js';

/** Throws if a game breaks a law. */
export interface LawCheck {
  (sample: RandomGame): void;
  /** For a law that plays in its own way: the same game with moves that suit it. */
  readonly prepare?: (sample: RandomGame) => RandomGame;
}

/** Laws by name. */
export type Laws = Readonly<Record<string, LawCheck>>;
