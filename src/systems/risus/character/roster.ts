import { LIMITS } from '../../../core/data/limits.js';
import { refuseCore } from '../../../core/data/messages.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import { hostKeepsTurns } from './readiness.js';

/** Refuses an id that no new actor can take. A summon that waits for its dice has its place already. */
export function checkVacancy(table: Table, id: string): void {
  const reserved = table.state.allocations.flatMap(({ summon }) => (summon ? [summon.id] : []));
  if (reserved.includes(id)) refuseCore('idTaken', { id });
  if (table.state.actors.length + reserved.length >= LIMITS.actors) refuseCore('tooManyActors', { max: LIMITS.actors });
  table.checkVacancy(id);
}

export function addActor(table: Table, actor: Actor): void {
  checkVacancy(table, actor.id);
  table.add(actor);
  table.events?.push({ type: 'joined', actor: actor.id });
}

export const companionsOf = (table: Table, master: Actor): MutableActor[] =>
  table.state.actors.filter((actor) => actor.master === master.id).map(({ id }) => table.actor(id));

/** Takes an actor and its companions out of the game, with every prompt that involves them. */
export function removeActor(table: Table, actor: MutableActor): void {
  const { state } = table;
  const { id } = actor;
  for (const companion of companionsOf(table, actor)) removeActor(table, companion);
  if (actor.master !== null) {
    const master = table.actor(actor.master);
    master.mourning = master.mourning.filter((pet) => pet !== id);
  }
  state.attacks = state.attacks.filter(
    (attack) => attack.actor !== id && attack.by !== id && attack.stake.actor !== id,
  );
  state.allocations = state.allocations.filter((allocation) => allocation.actor !== id);
  table.remove(actor);
  table.events?.push({ type: 'left', actor: id });
  updateSides(table);
}

/** Every side that has an actor, in sheet order. */
export const sidesOf = ({ actors }: State): string[] => [...new Set(actors.map(({ side }) => side))];

/** Gives a newcomer's side the last turn of the round, and drops sides that have nobody left. */
export function updateSides({ state }: Table): void {
  if (!state.inCombat || hostKeepsTurns(state)) return;
  const sides = sidesOf(state);
  state.sides = [...new Set([...state.sides, ...sides])].filter((side) => side === state.turn || sides.includes(side));
}
