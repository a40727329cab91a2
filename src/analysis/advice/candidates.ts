import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { actorFor, type Playouts } from './playout.js';

/** The most commands of one type that are looked at, and the most of them without a roll that are played out. */
const MAX_OF_TYPE = 40;
const MAX_WITHOUT_ROLL = 16;

/** At most `max` entries, evenly spread. */
export const sample = <A>(entries: readonly A[], max: number): readonly A[] =>
  entries.length <= max
    ? entries
    : Array.from({ length: max }, (_, i) => entries[Math.round((i * (entries.length - 1)) / (max - 1))]!);

function groups<A>(entries: readonly A[], keyOf: (entry: A) => string): A[][] {
  const byKey = new Map<string, A[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
  }
  return [...byKey.values()];
}

/** The same for commands that differ only in the order of their fields, or in whether they name the actor. */
const keyOf = (command: object) =>
  JSON.stringify(
    Object.entries(command)
      .filter(([field, value]) => field !== 'actor' && value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

/** A command that is worth playing out. */
export interface Candidate<T extends SystemTypes> {
  readonly command: T['command'];
  /** Whether it rolls no dice and is not the bot's own. Such a command is advised only if it beats the bot's. */
  readonly isPassive: boolean;
}

/**
 * An actor's legal commands that are worth playing out, with the bot's own first. Commands without a roll, such as
 * moves, come by the dozen, so only some of them are kept.
 */
export function commandsToTry<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  actor: string,
  playouts: Playouts<T>,
): Candidate<T>[] {
  // A bot may ignore `actors`, and play somebody else.
  const isOwn = (command: T['command'] | undefined) =>
    command !== undefined && actorFor(system, state, command) === actor;
  const usual = [system.bot(state, { actors: [actor] })!].filter(isOwn);
  const usualKey = usual.map(keyOf)[0];
  const listed = system.choices(state, ({ id }) => id === actor).filter(isOwn);

  const others = groups(listed, ({ type }) => type).flatMap((commands) => {
    const tried = sample(commands, MAX_OF_TYPE)
      .filter((command) => keyOf(command) !== usualKey)
      .map((command) => ({ command, isPassive: !playouts.rolls(command) }));
    const passive = tried.filter(({ isPassive }) => isPassive);
    return [...tried.filter(({ isPassive }) => !isPassive), ...sample(passive, MAX_WITHOUT_ROLL)];
  });
  return [...usual.map((command) => ({ command, isPassive: false })), ...others];
}
