import type { SystemTypes } from '../../core/system/system.js';

/** What a game starts from. A system may add optional fields, such as a map. */
export interface Setup<T extends SystemTypes = SystemTypes> {
  /** Decides every roll. Use `freshSeed()` for real play, and show it to no player. */
  readonly seed: string;
  /** Any well-formed sheets, monsters too. `createCharacter` checks a player's budgets. */
  readonly actors: readonly T['sheet'][];
  /** House rules. */
  readonly rules?: T['rules'];
  /** The seats that roll real dice and type the faces. */
  readonly physicalDice?: readonly string[];
  /** Shows every seat the numbers of all actors that are not hidden. */
  readonly openTable?: boolean;
}
