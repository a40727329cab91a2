import { Codec } from '../../core/data/codec.js';
import type { Path } from '../../core/data/failure.js';
import { isObject, type Json, lookUp, NONE, sameJson } from '../../core/data/json.js';
import { list } from '../../core/data/shapes.js';
import { gameFailure, refuse } from '../model/messages.js';

/** One change to a JSON document: it removes a field, sets a field or an entry, or splices a list. */
export type Change =
  | readonly [path: Path]
  | readonly [path: Path, value: Json]
  | readonly [path: Path, start: number, removed: number, inserted: readonly Json[]];

/** Changes to a JSON document, to be made in order. */
export type Patch = readonly Change[];

const MAX_CHANGES = 20_000;

const isIndex = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isKey = (key: unknown) => isIndex(key) || (typeof key === 'string' && key !== '__proto__');

function isChange(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  const [path, start, removed, inserted] = value as unknown[];
  if (!Array.isArray(path) || path.length === 0 || !path.every(isKey)) return false;
  return value.length <= 2 || (value.length === 4 && isIndex(start) && isIndex(removed) && Array.isArray(inserted));
}

function changeSchema() {
  const index = { type: 'integer', minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
  const key = { anyOf: [index, { type: 'string', not: { const: '__proto__' } }] };
  const path = { type: 'array', items: key, minItems: 1 };
  const tuple = (...parts: Json[]) => ({
    type: 'array',
    prefixItems: parts,
    minItems: parts.length,
    maxItems: parts.length,
  });
  return { anyOf: [tuple(path), tuple(path, {}), tuple(path, index, index, { type: 'array' })] };
}

/** The codec of {@link Patch}. */
export const patchCodec = list(
  new Codec<Change>('Change', isChange, () => [gameFailure('badPatch', {})], changeSchema),
  0,
  MAX_CHANGES,
);

type Fields = Readonly<Record<string, unknown>>;

/** The patch that turns one document into another. It depends on their values alone, and parts that they share are not looked into. */
export function diff(before: object, after: object): Patch {
  const differ = new Differ();
  differ.fields(before as Fields, after as Fields);
  const { changes } = differ;
  return changes.length <= MAX_CHANGES ? changes : Object.entries(after).map(([key, value]) => [[key], value as Json]);
}

/** What an entry of a list is recognised by when others come or go before it. */
function identityOf(entry: unknown): unknown {
  const identity = isObject(entry) ? (entry.id ?? entry) : entry;
  return typeof identity === 'object' ? JSON.stringify(identity) : identity;
}

class Differ {
  readonly changes: Change[] = [];
  /** Where the values that are being compared stand. */
  private readonly path: (string | number)[] = [];

  fields(before: Fields, after: Fields): void {
    for (const key in after) {
      if (before[key] !== after[key]) this.values(key, lookUp(before, key), after[key]);
    }
    for (const key in before) {
      if (!Object.hasOwn(after, key) && before[key] !== undefined) this.changes.push([[...this.path, key]]);
    }
  }

  private values(key: string | number, before: unknown, after: unknown): void {
    const { path } = this;
    path.push(key);
    if (Array.isArray(before) && Array.isArray(after)) this.lists(before, after);
    else if (isObject(before) && isObject(after)) this.fields(before, after);
    else this.changes.push(after === undefined ? [path.slice()] : [path.slice(), after as Json]);
    path.pop();
  }

  private lists(before: readonly unknown[], after: readonly unknown[]): void {
    // Most lists that grow or shrink end alike, and need no search for their entries.
    let [oldEnd, newEnd] = [before.length, after.length];
    while (oldEnd !== newEnd && oldEnd > 0 && newEnd > 0 && sameJson(before[oldEnd - 1], after[newEnd - 1])) {
      oldEnd--;
      newEnd--;
    }
    const isInPlace = oldEnd === newEnd && (oldEnd === 1 || typeof before[0] !== 'object');
    let known: { readonly before: Set<unknown>; readonly after: Set<unknown> } | undefined;
    let [i, j] = [0, 0];
    while (i < oldEnd && j < newEnd) {
      if (before[i] !== after[j] && !isInPlace && identityOf(before[i]) !== identityOf(after[j])) {
        known ??= { before: new Set(before.map(identityOf)), after: new Set(after.map(identityOf)) };
        const stays = known.after.has(identityOf(before[i]));
        if (stays !== known.before.has(identityOf(after[j]))) {
          this.splice(j, stays ? 0 : 1, stays ? [after[j]] : NONE);
          if (stays) j++;
          else i++;
          continue;
        }
      }
      if (before[i] !== after[j]) this.values(j, before[i], after[j]);
      i++;
      j++;
    }
    if (i < oldEnd || j < newEnd) this.splice(j, oldEnd - i, after.slice(j, newEnd));
  }

  private splice(start: number, removed: number, inserted: readonly unknown[]): void {
    this.changes.push([this.path.slice(), start, removed, inserted as readonly Json[]]);
  }
}

type Container = Record<string | number, unknown>;

const holds = (container: unknown, key: string | number) =>
  typeof key === 'number'
    ? Array.isArray(container) && key < container.length
    : isObject(container) && Object.hasOwn(container, key);

/** A document with a patch applied. The original is left as it was, and shares all that the patch does not change. */
export function applyPatch(document: object, patch: Patch): object {
  const root: Container = { ...document };
  const copies = new Set<unknown>();
  patch.forEach((change, index) => {
    const misfit = () => refuse('badPatch', {}, ['patch', index]);
    const [path] = change;
    let parent = root;
    for (const key of path.slice(0, -1)) {
      const child = holds(parent, key) ? parent[key] : undefined;
      if (typeof child !== 'object' || child === null) misfit();
      if (!copies.has(child)) copies.add((parent[key] = Array.isArray(child) ? child.slice() : { ...child! }));
      parent = parent[key] as Container;
    }
    const key = path.at(-1)!;
    const isField = typeof key === 'string' && !Array.isArray(parent);
    if (change.length === 4) {
      const [, start, removed, inserted] = change;
      const entries = holds(parent, key) ? parent[key] : undefined;
      if (!Array.isArray(entries) || start + removed > entries.length) return misfit();
      parent[key] = entries.slice(0, start).concat(inserted, entries.slice(start + removed));
    } else if (change.length === 2 && (isField || holds(parent, key))) parent[key] = change[1];
    else if (change.length === 1 && isField && holds(parent, key)) Reflect.deleteProperty(parent, key);
    else misfit();
  });
  return root;
}

/** A document equal to `after` that shares with `before` all that is the same in both. */
export const shareUnchanged = <A extends object>(before: A, after: A): A =>
  applyPatch(before, diff(before, after)) as A;
