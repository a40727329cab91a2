import { LIMITS } from '../../core/data/limits.js';
import { integer, list, name, struct } from '../../core/data/shapes.js';
import type { BaseActor } from '../../core/model/actor.js';

/** The number that tells an actor from others with its name. */
export interface Namesake {
  /** The actor's id. */
  readonly id: string;
  /** The name that it shares. */
  readonly name: string;
  /** Counted from 1, in the order in which they came into sight. */
  readonly number: number;
}

/** The codec of a game's list of {@link Namesake}. */
export const namesakesCodec = list(
  struct({ id: name, name, number: integer(1, Number.MAX_SAFE_INTEGER) }),
  0,
  LIMITS.actors + LIMITS.entries,
);

const keyOf = ({ id, name }: Pick<Namesake, 'id' | 'name'>) => `${id.length}:${id}${name}`;

/** Whether two lists have the same actors in sight, by the same names. */
export function sameNames(before: readonly BaseActor[], after: readonly BaseActor[]): boolean {
  if (before === after) return true;
  if (before.length !== after.length) return false;
  for (let i = 0; i < after.length; i++) {
    const a = after[i]!;
    const b = before[i]!;
    if (a !== b && (a.id !== b.id || a.name !== b.name || a.hidden !== b.hidden)) return false;
  }
  return true;
}

/** Adds a number for each actor who needs one. A hidden actor gets none, or the others' numbers would give it away. */
export function numberNamesakes(known: readonly Namesake[], actors: readonly BaseActor[]): readonly Namesake[] {
  const numbered = new Set(known.map(keyOf));
  const fresh = actors.filter((actor) => !actor.hidden && !numbered.has(keyOf(actor)));
  const highest = new Map(known.map(({ name, number }) => [name, number]));
  const names = new Set<string>();
  for (const { name } of fresh) {
    if (names.has(name) && !highest.has(name)) highest.set(name, 0);
    names.add(name);
  }
  const added = fresh
    .filter(({ name }) => highest.has(name))
    .map(({ id, name }) => ({ id, name, number: highest.set(name, highest.get(name)! + 1).get(name)! }));
  if (added.length === 0) return known;

  // The latest who left stay listed, so that their numbers go to nobody else.
  const present = new Set(actors.map(keyOf));
  const forgotten = new Set(known.filter((entry) => !present.has(keyOf(entry))).slice(0, -LIMITS.entries));
  return [...known.filter((entry) => !forgotten.has(entry)), ...added];
}

const indexes = new WeakMap<readonly Namesake[], ReadonlyMap<string, readonly Namesake[]>>();

function indexById(namesakes: readonly Namesake[]) {
  const index = new Map<string, Namesake[]>();
  for (const entry of namesakes) (index.get(entry.id) ?? index.set(entry.id, []).get(entry.id)!).push(entry);
  indexes.set(namesakes, index);
  return index;
}

/** An actor's `number` as a field to spread, or nothing if it has none. */
export function numberField(namesakes: readonly Namesake[], actor: Pick<Namesake, 'id' | 'name'>): { number?: number } {
  if (namesakes.length === 0) return {};
  const index = indexes.get(namesakes) ?? indexById(namesakes);
  const found = index.get(actor.id)?.findLast(({ name }) => name === actor.name);
  return found ? { number: found.number } : {};
}
