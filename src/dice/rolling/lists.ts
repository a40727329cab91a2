import { passScore, type Test } from '../notation/semantics.js';

// Loops over the values of a pool, which are the hottest code of a roll with modifiers.

export function countPassing(test: Test, values: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) count += passScore(test, values[i]!);
  return count;
}

/** Where in the pool the values that pass are. `places` says where each is, if they are not the whole pool. */
export function passing(test: Test, values: readonly number[], places?: readonly number[]): number[] {
  const found = new Array<number>(countPassing(test, values));
  for (let i = 0, next = 0; next < found.length; i++) {
    found[next] = places ? places[i]! : i;
    next += passScore(test, values[i]!);
  }
  return found;
}
