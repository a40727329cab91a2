import type { Json } from '../data/json.js';
import type { BaseState } from '../model/actor.js';
import type { Table } from '../rules/table.js';

/** A JSON object from a file. It has passed no codec yet, and may hold anything. */
export type StoredObject = { readonly [key: string]: Json };

/**
 * Rewrites what an older revision of the rules stored, so that today's codecs accept it and it means what it meant.
 * `revision` is the one that wrote it. Each result is then checked by its codec. Change nothing that is passed in.
 */
export interface Migration<State extends BaseState, Command = never, Event = never> {
  /** A sheet, as the first line of a replay has it. */
  sheet?(stored: StoredObject, revision: number): StoredObject;
  /** House rules, as the first line of a replay has them. */
  rules?(stored: StoredObject, revision: number): StoredObject;
  /** A whole state. */
  state?(stored: StoredObject, revision: number): StoredObject;
  /** One of the system's commands. `before` is the state that it was given in. */
  command?(stored: StoredObject, revision: number, before: State): StoredObject;
  /** One of the system's events. */
  event?(stored: StoredObject, revision: number): StoredObject;
  /**
   * Changes the state as a migrated command and its events say, with no dice. Only format 1 needs this, since its
   * lines do not hold their changes. Without it, such a line is run again, and must give the events that it stores.
   */
  applyEvents?(table: Table<State, Event>, command: Command, events: readonly Event[]): void;
}
