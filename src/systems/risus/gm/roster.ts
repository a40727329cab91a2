import { raiseAll } from '../../../core/data/failure.js';
import { LIMITS } from '../../../core/data/limits.js';
import { refuseCore } from '../../../core/data/messages.js';
import { actorsOf, hpClashes } from '../character/actor.js';
import { refuse } from '../model/messages.js';
import type { Sheet } from '../model/sheet.js';
import type { Actor, Live, Table } from '../model/state.js';
import { updateSides } from '../combat/turn.js';

/** Refuses an id that no new actor can take. A summon that waits for its dice has its place already. */
export function checkVacancy(table: Table, id: string): void {
  const promised = table.state.allocations.flatMap(({ summon }) => (summon ? [summon.id] : []));
  if (promised.includes(id)) refuseCore('idTaken', { id });
  if (table.state.actors.length + promised.length >= LIMITS.actors) refuseCore('tooManyActors', { max: LIMITS.actors });
  table.checkVacancy(id);
}

export function addActor(table: Table, actor: Actor): void {
  checkVacancy(table, actor.id);
  table.add(actor);
  table.events?.push({ type: 'joined', actor: actor.id });
}

/** Brings a character and its pets into the game, and into any fight. */
export function join(table: Table, sheet: Sheet): void {
  raiseAll(hpClashes(sheet, table.state.rules, ['sheet']));
  for (const actor of actorsOf(sheet, table.state.rules)) addActor(table, actor);
  updateSides(table);
}

export const companionsOf = (table: Table, master: Actor): Live[] =>
  table.state.actors.filter((actor) => actor.master === master.id).map(({ id }) => table.actor(id));

/** Takes an actor and its companions out of the game, with every prompt that involves them. */
export function removeActor(table: Table, actor: Live): void {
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

/** Takes an actor and its companions out of this fight or the coming one, or brings them back. They stay in the game. */
export function setAway(table: Table, actor: Live, away: boolean): void {
  if (actor.away === away) refuse(away ? 'away' : 'notAway', { actor: actor.id }, ['target']);
  actor.away = away;
  table.events?.push({ type: away ? 'withdrew' : 'rejoined', actor: actor.id });
  for (const companion of companionsOf(table, actor)) if (companion.away !== away) setAway(table, companion, away);
}
