import { NONE } from './json.js';
import { LIMITS } from './limits.js';
import { refuseCore } from './messages.js';

/** Refuses a list that can take no further entry. */
export function checkRoom(entries: readonly unknown[]): void {
  if (entries.length >= LIMITS.entries) refuseCore('tooManyEntries', { max: LIMITS.entries });
}

/** A copy of a list with one entry exchanged for another. */
export const replaced = <A>(entries: readonly A[], old: A, fresh: A): readonly A[] =>
  entries.map((entry) => (entry === old ? fresh : entry));

/** A copy of a list without one of its entries. Unlike `filter`, it keeps no spare room, which a history would hold for ever. */
export function without<A>(entries: readonly A[], entry: A): readonly A[] {
  if (entries.length === 1) return NONE;
  const index = entries.indexOf(entry);
  const rest = new Array<A>(entries.length - 1);
  for (let i = 0; i < rest.length; i++) rest[i] = entries[i < index ? i : i + 1]!;
  return rest;
}

/** A copy of a list. `slice` is the fastest way for a long one, and by far the slowest for a frozen one. */
export function copyOf<A>(entries: readonly A[]): A[] {
  if (entries.length > 32 && !Object.isFrozen(entries)) return entries.slice();
  const copy = new Array<A>(entries.length);
  for (let i = 0; i < copy.length; i++) copy[i] = entries[i]!;
  return copy;
}
