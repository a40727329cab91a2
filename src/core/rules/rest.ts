import { type BaseState, partyOrEveryone } from '../model/actor.js';
import type { ActorOf, Draft, Table } from './table.js';

/** The actors that a rest is for: those in `who`, or by default the party. */
export const restingActors = <S extends BaseState, E>(
  table: Table<S, E>,
  who?: readonly string[],
): Draft<ActorOf<S>>[] => (who ?? partyOrEveryone(table.state.actors).map(({ id }) => id)).map((id) => table.actor(id));
