/** Bounds on input, set far above real play. Anything beyond them is refused. */
export const LIMITS = Object.freeze({
  /** Actors in one game, companions included. */
  actors: 1000,
  /** Entries in any other list: traits, items, statuses, targets of one effect. */
  entries: 200,
  /** Characters in an id or a name. */
  name: 200,
  /** Characters in a description. */
  prose: 20_000,
  /** Characters in the JSON of one `meta`. */
  meta: 10_000,
  /** The size of any number on a sheet or in a command. */
  number: 1_000_000,
  /** Faces supplied with one command. */
  faces: 100_000,
  /** Characters in the JSON of a new setup, scene or command. */
  input: 2_000_000,
  /** Characters in the JSON of a state that new sheets, items and definitions may bring it to. */
  state: 5_000_000,
  /** Characters in a save. */
  save: 32_000_000,
  /** Characters in one line of a replay, which may hold a whole snapshot beside its sheets or its command. */
  line: 100_000_000,
  /** Characters in a replay that the command line reads. */
  replay: 400_000_000,
} as const);
