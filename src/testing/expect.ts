import { attempt, formatPath, type Result } from '../core/data/failure.js';
import { pathOfDifference, sameJson } from '../core/data/json.js';
import { partAt } from './parts.js';

/** Throws unless a condition holds. */
export function assert(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

/** Throws unless two documents are equal, and names the first place where they are not. */
export function assertSame(one: unknown, other: unknown, what: string): void {
  if (sameJson(one, other)) return;
  const path = pathOfDifference(one, other);
  const at = (root: unknown) => JSON.stringify(partAt(root, path));
  throw new Error(`${what} differ${path.length > 0 ? ` at ${formatPath(path)}` : ''}: ${at(one)} and ${at(other)}`);
}

/** The value of a call that must not be refused. */
export function accepted<A>(result: Result<A>, what: string): A {
  if (result._tag === 'Left') throw new Error(`${what} was refused: ${result.left.message}`);
  return result.right;
}

/** A value after `JSON.stringify` and `JSON.parse`. */
export const jsonRoundTrip = <A>(value: A): A => JSON.parse(JSON.stringify(value)) as A;

/** What an optional member of a system gives, or `undefined` if the system does not provide it. */
export function ifProvided<A>(call: () => A): A | undefined {
  const result = attempt(call);
  return result._tag === 'Left' && result.left.code === 'notProvided' ? undefined : accepted(result, 'a call');
}
