import { passScore, type Test } from '../notation/semantics.js';

// Loops over the values of a pool, which are the hottest code of a roll with modifiers.

export function countPassing(test: Test, values: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) count += passScore(test, values[i]!);
  return count;
}

/** Where in the hand the values that pass are. `places` says where each is, if they are not the whole hand. */
export function passing(test: Test, values: readonly number[], places?: readonly number[]): number[] {
  const found = new Array<number>(countPassing(test, values));
  for (let i = 0, next = 0; next < found.length; i++) {
    found[next] = places ? places[i]! : i;
    next += passScore(test, values[i]!);
  }
  return found;
}

/** The lists end to end. On lists of dice, a loop is faster than `concat`. */
export function concatenated(first: readonly number[], others: readonly (readonly number[])[]): number[] {
  let length = first.length;
  for (let i = 0; i < others.length; i++) length += others[i]!.length;
  const all = new Array<number>(length);
  let next = 0;
  for (let i = -1; i < others.length; i++) {
    const list = i < 0 ? first : others[i]!;
    for (let j = 0; j < list.length; j++) all[next++] = list[j]!;
  }
  return all;
}
