import type { Json } from '../data/json.js';

/** A JSON object from a file. It has passed no codec yet, and may hold anything. */
export type StoredObject = { readonly [key: string]: Json };

/**
 * Rewrites what an older revision of the rules stored, so that today's codecs accept it and it means what it meant.
 * `revision` is the one that wrote it. Each result is then checked by its codec.
 */
export interface Migration<State> {
  sheet?(stored: StoredObject, revision: number): StoredObject;
  /** House rules, as the first line of a replay has them. */
  rules?(stored: StoredObject, revision: number): StoredObject;
  state?(stored: StoredObject, revision: number): StoredObject;
  /** `before` is the state that the command was given in. */
  command?(stored: StoredObject, revision: number, before: State): StoredObject;
  event?(stored: StoredObject, revision: number): StoredObject;
}
