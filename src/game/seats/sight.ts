import { type BaseActor, findActor, mentions } from '../../core/model/actor.js';
import { refuseCore } from '../../core/data/messages.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../model/history-node.js';

/** The GM's sight. */
export const ALL_SEEING: Sight = { sees: () => true, knows: () => true };

/** Whether a seat plays an actor. An actor without an owner is nobody's, whatever is passed as the seat. */
export const owns = (seat: string, actor: BaseActor | undefined): boolean =>
  typeof seat === 'string' && actor?.owner === seat;

const sees = (seat: string, actor: BaseActor) => !actor.hidden || owns(seat, actor);

/** What a seat may learn, or with `null` the GM. One that owns nobody is a spectator. */
export function sightOf<T extends SystemTypes>({ state, config }: HistoryNode<T>, seat: string | null): Sight {
  if (seat === null) return ALL_SEEING;
  const sides: string[] = [];
  for (const actor of state.actors) if (owns(seat, actor) && !sides.includes(actor.side)) sides.push(actor.side);
  return {
    sees: (actor) => sees(seat, actor),
    knows: (actor) =>
      owns(seat, actor) || (!actor.hidden && (config.openTable || actor.revealed || sides.includes(actor.side))),
  };
}

/** The actor with this id. One whose physical dice are awaited before it is in play is known to its seat alone. */
function actorAt<T extends SystemTypes>({ state, waiting }: HistoryNode<T>, id: string): BaseActor | undefined {
  const actor = findActor(state.actors, id);
  if (waiting?.actor !== id || owns(waiting.seat, actor)) return actor;
  return { id, name: id, side: '', owner: waiting.seat, hidden: true, revealed: false, defeated: false, statuses: [] };
}

/** The actor whom an event of this step names. One who left in it is judged as they were before it. */
export const actorNamed = <T extends SystemTypes>(node: HistoryNode<T>, id: string): BaseActor | undefined =>
  actorAt(node, id) ?? (node.previous ? actorAt(node.previous, id) : undefined);

/** Refuses a command that names an actor hidden from the seat, exactly as if there were no such actor. */
export function checkMentions(actors: readonly BaseActor[], seat: string, command: object): void {
  for (const id of mentions(command)) {
    const actor = findActor(actors, id);
    if (!actor || !sees(seat, actor)) refuseCore('unknownActor', { actor: id });
  }
}
