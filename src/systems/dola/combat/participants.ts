import type { MutableActor, Table } from '../model/table.js';

/** 參戰人員: of all the actors, these are in the fight that is about to begin. */
export function setParticipants(table: Table, ids: readonly string[]): void {
  const known = new Set(table.state.actors.map(({ id }) => id));
  const inFight = new Set(ids.map((id) => (known.has(id) ? id : table.read(id).id)));
  table.state.actors.forEach(({ id, away }, index) => {
    if (away === inFight.has(id)) table.actorAt(index).away = !away;
  });
}

/** Brings an actor that is away into the fight. */
export function joinFight(table: Table, actor: MutableActor): void {
  actor.away = false;
  table.events?.push({ type: 'rejoined', actor: actor.id });
}
