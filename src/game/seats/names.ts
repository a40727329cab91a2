import { findActor, mentions } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../model/history-node.js';
import { actorNamed } from './sight.js';

/** An id, and what players call it. */
export interface Named {
  readonly id: string;
  readonly name: string;
}

/** An actor in a log, with those of its statuses and items that the step's events name. No later view may have them. */
export interface NamedActor extends Named {
  readonly statuses?: readonly Named[];
  readonly items?: readonly Named[];
}

/** The list of an actor's that each of these fields of an event points into. */
const LISTS = [
  ['status', 'statuses'],
  ['item', 'items'],
] as const;

type Mention = { readonly [field in 'actor' | 'status' | 'item']?: unknown };
type Holder = { readonly [list in 'statuses' | 'items']?: readonly Partial<Named>[] };

/** The names behind the ids in a step's events. It names nothing that those events do not. */
export function namesIn<T extends SystemTypes>(node: HistoryNode<T>, events: readonly Mention[]): NamedActor[] {
  const named = new Map<unknown, NamedActor>();
  for (const id of events.flatMap(mentions)) named.set(id, { id, name: actorNamed(node, id)?.name ?? id });
  for (const event of events) {
    for (const [field, list] of LISTS) {
      const [id, actor] = [event[field], named.get(event.actor)];
      if (typeof id !== 'string' || !actor || actor[list]?.some((known) => known.id === id)) continue;
      const nameAt = ({ state }: HistoryNode<T>) =>
        (findActor(state.actors, actor.id) as Holder | undefined)?.[list]?.find((held) => held.id === id)?.name;
      const name = nameAt(node) ?? nameAt(node.previous ?? node);
      if (name !== undefined) named.set(actor.id, { ...actor, [list]: [...(actor[list] ?? []), { id, name }] });
    }
  }
  return [...named.values()];
}
