import { checkStanding } from '../character/ability.js';
import type { Order } from '../model/commands.js';
import type { Position } from '../model/grid.js';
import { refuse } from '../model/messages.js';
import { type Reach, Terrain } from './paths.js';
import { type Actor, type Live, notices, type State, type Table } from '../model/state.js';
import { forbiddenBy, movementOf } from '../character/stats.js';

/** The cells that an actor's movement takes it to, whoever's turn it is. */
export function reachOf(state: State, actor: Actor): Reach[] {
  if (actor.position === null || actor.defeated || forbiddenBy(state, actor, 'move') !== undefined) return [];
  return new Terrain(state, actor, actor.position, movementOf(state, actor)).reachable();
}

/** Refuses a cell on which someone else stands or lies. */
export function checkVacant({ actors }: State, actor: Actor, to: Position): void {
  for (let i = 0; i < actors.length; i++) {
    const other = actors[i]!;
    const at = other.position;
    if (at !== null && at[0] === to[0] && at[1] === to[1] && other.id !== actor.id && notices(actor, other)) {
      refuse('cellOccupied', { x: to[0], y: to[1] });
    }
  }
}

/** Without a map, the mover says how far it goes and whether it leaves an enemy's side. */
function unmappedCost(state: State, actor: Live, { to, steps = 1, leaving }: Order<'move'>): number {
  if (to !== undefined) refuse('notOnMap', { actor: actor.id }, ['to']);
  return leaving ? steps + state.rules.leavingCost : steps;
}

function destination(state: State, actor: Live, from: Position, { to, steps, leaving }: Order<'move'>): Position {
  if (to === undefined || (steps ?? leaving) !== undefined) refuse('needsDestination', { actor: actor.id }, ['to']);
  if (to[0] === from[0] && to[1] === from[1]) refuse('alreadyThere', { actor: actor.id }, ['to']);
  checkVacant(state, actor, to);
  return to;
}

/** 移動: one move, by the cheapest path. Unless it is `counted`, as between fights, it may go any distance. */
export function move(table: Table, order: Order<'move'>, counted = true): void {
  const { state } = table;
  const actor = table.actor(order.actor);
  checkStanding(actor);
  const cause = forbiddenBy(state, actor, 'move');
  if (cause !== undefined) refuse('cannotMove', { actor: actor.id, cause });
  const from = actor.position;
  const to = from && destination(state, actor, from, order);
  let cost = from ? null : unmappedCost(state, actor, order);
  if (counted) {
    const movement = movementOf(state, actor);
    cost ??= new Terrain(state, actor, from!, movement).costTo(to!);
    if (cost > movement) refuse('tooFar', { actor: actor.id, movement });
  }
  actor.position = to;
  table.events?.push({ type: 'moved', actor: actor.id, from, to, cost });
}

/** Puts an actor on a cell, or off the map, as only the GM may. */
export function place(table: Table, actor: Live, to: Live['position']): void {
  if (to !== null) checkVacant(table.state, actor, to);
  actor.position = to;
  table.events?.push({ type: 'placed', actor: actor.id, to });
}
