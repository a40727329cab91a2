import { refuseCore } from '../../core/data/messages.js';
import { type BaseActor, findActor, actorsNamedBy } from '../../core/model/actor.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../model/history-node.js';
import { openRolls } from '../model/waiting.js';

/** The GM's sight. */
const ALL_SEEING: Sight = Object.freeze({ sees: () => true, knows: () => true, isGm: true });

/** Whether a seat plays an actor. */
export const owns = (seat: string, actor: BaseActor | undefined): boolean => actor?.owner === seat;

const sees = (seat: string, actor: BaseActor) => !actor.hidden || owns(seat, actor);

/** What a seat may learn, or with `null` the GM. One that owns nobody is a spectator. */
export function sightOf<T extends SystemTypes>({ state, config }: HistoryNode<T>, seat: string | null): Sight {
  if (seat === null) return ALL_SEEING;
  const sides = new Set<string>();
  for (const actor of state.actors) if (owns(seat, actor)) sides.add(actor.side);
  return {
    sees: (actor) => sees(seat, actor),
    knows: (actor) =>
      owns(seat, actor) || (!actor.hidden && (config.openTable || actor.revealed || sides.has(actor.side))),
  };
}

/** Makes a function that narrows a sight to what the seat may also learn at `other`, of the actors in play there. */
export function narrowerBy<T extends SystemTypes>(other: HistoryNode<T>, seat: string | null): (sight: Sight) => Sight {
  if (seat === null) return (sight) => sight;
  const [limit, find] = [sightOf(other, seat), actorFinder(other)];
  const both = (sight: Sight, question: 'sees' | 'knows') => (actor: BaseActor) => {
    const there = find(actor.id);
    return sight[question](actor) && (!there || limit[question](there));
  };
  return (sight) => ({ sees: both(sight, 'sees'), knows: both(sight, 'knows') });
}

/** Whether a side may be named: it may while someone on it is seen. */
export const seesSide = (actors: readonly BaseActor[], sight: Sight, side: string): boolean =>
  sight.isGm === true || actors.some((actor) => actor.side === side && sight.sees(actor));

/** Finds an actor by its id. */
export type FindActor = (id: string) => BaseActor | undefined;

/** Up to this many actors, searching their list is faster than building an index. */
const SHORT_LIST = 32;

/** Finds actors in a list, however many are looked up, in time that is linear in both. */
export function finderOf(actors: readonly BaseActor[]): FindActor {
  if (actors.length <= SHORT_LIST) return (id) => findActor(actors, id);
  let index: Map<string, BaseActor> | undefined;
  let searches = 0;
  return (id) =>
    ++searches <= SHORT_LIST
      ? findActor(actors, id)
      : (index ??= new Map(actors.map((actor) => [actor.id, actor]))).get(id);
}

/** An actor whose physical dice are awaited before it is in play is known to its seat alone. */
function finderAt<T extends SystemTypes>({ state, waiting }: HistoryNode<T>): FindActor {
  const find = finderOf(state.actors);
  if (!waiting) return find;
  const seats = new Map(openRolls(waiting).map(({ actor, seat }) => [actor, seat]));
  return (id) => {
    const [actor, owner] = [find(id), seats.get(id)];
    if (owner === undefined || owns(owner, actor)) return actor;
    return { id, name: id, side: '', owner, hidden: true, revealed: false, defeated: false, statuses: [] };
  };
}

/** Finds the actors whom a step's events name. One who left in it is judged as they were before it. */
export function actorFinder<T extends SystemTypes>(node: HistoryNode<T>): FindActor {
  const after = finderAt(node);
  let before: FindActor | undefined;
  return (id) => after(id) ?? (before ??= finderAt(node.previous ?? node))(id);
}

/** Refuses a command that names an actor hidden from the seat, exactly as if there were no such actor. */
export function checkMentions(actors: readonly BaseActor[], seat: string, command: object): void {
  const find = finderOf(actors);
  for (const id of actorsNamedBy(command)) {
    const actor = find(id);
    if (!actor || !sees(seat, actor)) refuseCore('unknownActor', { actor: id });
  }
}
