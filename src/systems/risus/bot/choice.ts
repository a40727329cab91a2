import type { RisusCommand } from '../commands/index.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';

/** What the bot decides from. */
export interface Situation {
  readonly state: State;
  /** Whether it must not counterattack: see `BotOptions`. */
  readonly simple: boolean;
  /** Whether the bot may give commands for an actor. */
  plays(actor: Actor): boolean;
  /** Whether a command of `actor` may name `other`. */
  sees(actor: Actor, other: Actor): boolean;
}

/** A command, and the worth that it is expected to gain for its side or to take from the others. */
export interface Choice {
  readonly command: RisusCommand;
  readonly value: number;
}

/** The choice with the higher value, or the first of two equal ones. */
export const better = (first: Choice | undefined, second: Choice | undefined): Choice | undefined =>
  second && (!first || second.value > first.value) ? second : first;

/** Ties are broken by ids and names, which stay the same when a list is shuffled. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** The first `most` of some things by `rank`, lowest first, and by name among equals. */
export const firstBy = <A>(
  things: readonly A[],
  most: number,
  rank: (thing: A) => number,
  nameOf: (thing: A) => string,
): A[] =>
  things
    .map((thing) => ({ thing, rank: rank(thing) }))
    .sort((a, b) => a.rank - b.rank || compareText(nameOf(a.thing), nameOf(b.thing)))
    .slice(0, most)
    .map(({ thing }) => thing);

/** One decision weighs at most this many foes, or allies, so that its time is about linear in the number of actors. */
export const MOST_ACTORS = 12;

/** Fewer are weighed where sheets are so long that these many entries would have to be read for one roll of each. */
const MOST_ENTRIES = 800;

/** A status counts as several entries, for its effects. */
const entriesOf = ({ items, statuses, modifiers, conjured, traits }: Actor) =>
  traits.length + items.length + modifiers.length + conjured.length + 8 * statuses.length;

/** The actors that pass a test, by id. Of too many, those with the lowest `rank`, which should be quick to work out. */
export function shortlist(
  { actors }: State,
  passes: (actor: Actor) => boolean,
  rank: (actor: Actor) => number,
): Actor[] {
  const found = actors.filter(passes);
  let longest = 1;
  for (const actor of found) longest = Math.max(longest, entriesOf(actor));
  const most = Math.min(MOST_ACTORS, Math.ceil(MOST_ENTRIES / longest));
  if (found.length > most) return firstBy(found, most, rank, ({ id }) => id);
  // On a few entries this is several times faster than `sort`.
  for (let i = 1; i < found.length; i++) {
    const actor = found[i]!;
    let at = i;
    for (; at > 0 && actor.id < found[at - 1]!.id; at--) found[at] = found[at - 1]!;
    found[at] = actor;
  }
  return found;
}
