import { isContested } from '../../../core/model/actor.js';
import type { Order } from '../model/commands.js';
import { checkVacant } from '../movement/movement.js';
import { actorOf } from '../model/sheet.js';
import type { Table } from '../model/state.js';
import { endCombat, passTurn } from '../combat/turn.js';

/** Brings an actor into play. */
export function join(table: Table, { sheet }: Order<'join'>): void {
  const actor = table.add(actorOf(sheet, table.state.rules));
  if (actor.position) checkVacant(table.state, actor, actor.position);
  table.events?.push({ type: 'joined', actor: actor.id });
}

/** Takes an actor out of play. If the turn was its alone, the next one begins. */
export function leave(table: Table, { target }: Order<'leave'>): void {
  const { state } = table;
  table.remove(table.actor(target));
  table.events?.push({ type: 'left', actor: target });
  const index = state.order.findIndex(({ actors }) => actors.includes(target));
  if (index < 0) return;
  const { actors, initiative } = state.order[index]!;
  const others = actors.filter((id) => id !== target);
  state.order =
    others.length > 0 ? state.order.with(index, { actors: others, initiative }) : state.order.toSpliced(index, 1);
  if (!state.inCombat) return;
  if (!isContested(state.actors)) endCombat(table);
  else if (others.length === 0 && index === state.turn) passTurn(table, index);
  else if (others.length === 0 && index < state.turn) state.turn--;
}
