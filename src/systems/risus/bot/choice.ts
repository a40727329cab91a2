import { byContent, compareText, lowestBy, type TieOrder, tieOrderOf } from '../../../core/system/ties.js';
import type { RisusCommand } from '../commands/index.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';

/** What the bot decides from. */
export interface Situation {
  readonly state: State;
  readonly ties: TieOrder;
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

/** The first `most` of some things by `rank`, lowest first, and by `ties` among equals. */
export const firstBy = <A>(
  things: readonly A[],
  most: number,
  rank: (thing: A) => number,
  ties: (a: A, b: A) => number,
): A[] =>
  things
    .map((thing) => ({ thing, rank: rank(thing) }))
    .sort((a, b) => a.rank - b.rank || ties(a.thing, b.thing))
    .slice(0, most)
    .map(({ thing }) => thing);

/** The order of ties within a sheet. Names decide only between parts that do the same. */
export const byContentThenName = (a: { readonly name: string }, b: { readonly name: string }): number =>
  byContent(a, b) || compareText(a.name, b.name);

/** One decision weighs at most this many foes, or allies, so that its time is about linear in the number of actors. */
export const MOST_ACTORS = 12;

/** Fewer are weighed where sheets are so long that these many entries would have to be read for one roll of each. */
const MOST_ENTRIES = 800;

/** A status counts as several entries, for its effects. */
const entriesOf = ({ items, statuses, modifiers, conjured, traits }: Actor) =>
  traits.length + items.length + modifiers.length + conjured.length + 8 * statuses.length;

/** The actors that pass a test, in the order of ties. Of too many, those with the lowest `rank`, which should be quick to work out. */
export function shortlist(
  { state: { actors }, ties }: Situation,
  passes: (actor: Actor) => boolean,
  rank: (actor: Actor) => number,
): Actor[] {
  const found: Actor[] = [];
  let longest = 1;
  for (const index of tieOrderOf(actors, ties)) {
    const actor = actors[index]!;
    if (!passes(actor)) continue;
    found.push(actor);
    longest = Math.max(longest, entriesOf(actor));
  }
  const most = Math.min(MOST_ACTORS, Math.ceil(MOST_ENTRIES / longest));
  return found.length > most ? lowestBy(found, most, rank) : found;
}
