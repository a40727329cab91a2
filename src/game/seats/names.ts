import { actorsNamedBy } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import { type HistoryNode, seek } from '../model/history-node.js';
import { numberField } from '../model/namesakes.js';
import { actorFinder, type FindActor, finderOf } from './sight.js';

/** An id, and what players call it. */
export interface Named {
  /** As commands and events have it. */
  readonly id: string;
  /** As it was called at that step. */
  readonly name: string;
}

/** An actor in a log, with those of its statuses and items that the step's events name. No later view may have them. */
export interface NamedActor extends Named {
  /** Tells it from others with its name, if there are or were any. It never changes. */
  readonly number?: number;
  /** Its statuses that the events name. */
  readonly statuses?: readonly Named[];
  /** Its items that the events name. */
  readonly items?: readonly Named[];
}

/** The list of an actor's that each of these fields of an event points into. */
const LISTS = [
  ['status', 'statuses'],
  ['item', 'items'],
] as const;

type Mention = { readonly [field in 'type' | 'step' | 'actor' | 'status' | 'item']?: unknown };
type Holder = { readonly [list in 'statuses' | 'items']?: readonly Partial<Named>[] };

/** The names behind the ids in a step's events. It names nothing that those events do not. */
export function namesIn<T extends SystemTypes>(node: HistoryNode<T>, events: readonly Mention[]): NamedActor[] {
  const named = new Map<unknown, NamedActor>();
  const now = [actorFinder(node), finderOf((node.previous ?? node).state.actors)];
  let finders: readonly FindActor[] = now;
  for (const event of events) {
    // An amend's events may name what is long gone.
    if (event.type === 'replayed') finders = [...now, actorFinder(seek(node, event.step as number))];
    const first = (id: string, read: (actor: (Holder & Named) | undefined) => string | undefined) =>
      finders.reduce<string | undefined>((found, find) => found ?? read(find(id)), undefined);

    for (const id of actorsNamedBy(event)) {
      if (named.has(id)) continue;
      const actor = { id, name: first(id, (found) => found?.name) ?? id };
      named.set(id, { ...actor, ...numberField(node.namesakes, actor) });
    }
    for (const [field, list] of LISTS) {
      const [id, actor] = [event[field], named.get(event.actor)];
      if (typeof id !== 'string' || !actor || actor[list]?.some((known) => known.id === id)) continue;
      const name = first(actor.id, (holder) => holder?.[list]?.find((held) => held.id === id)?.name);
      if (name !== undefined) named.set(actor.id, { ...actor, [list]: [...(actor[list] ?? []), { id, name }] });
    }
  }
  return [...named.values()];
}
