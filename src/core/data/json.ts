import { LIMITS } from './limits.js';

/** Any value that survives `JSON.stringify` and `JSON.parse`. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** `A` with its own fields writable; what they hold stays readonly. */
export type Mutable<A> = { -readonly [K in keyof A]: A[K] };

/** The one empty list, for fields that usually hold nothing. */
export const NONE: readonly never[] = Object.freeze([]);

/** Whether a value is a JSON object rather than a list, a Map or a Date. */
export function isObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // Objects from another realm, such as an iframe, have another Object.prototype.
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A deep copy as JSON would keep it: no `undefined` fields and no −0. Only for values that a codec has accepted. */
export function copyJson<A>(value: A): A {
  if (typeof value === 'object' && value !== null) return copyParts(value) as A;
  return value === 0 ? (0 as A) : value;
}

// Apart from `copyJson`, which is then small enough to be inlined: most values are neither lists nor objects.
function copyParts(value: object): object {
  if (Array.isArray(value)) {
    if (value.length === 0) return [];
    const items = new Array<unknown>(value.length);
    for (let i = 0; i < items.length; i++) items[i] = copyJson(value[i]);
    return items;
  }
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const field = (value as Readonly<Record<string, unknown>>)[key];
    if (field !== undefined) copy[key] = copyJson(field);
  }
  return copy;
}

/** Deep equality, whatever the order of keys. It goes no deeper than `ours`, so `theirs` may be anything. */
export const sameJson = (ours: unknown, theirs: unknown): boolean => ours === theirs || sameParts(ours, theirs);

function sameParts(ours: unknown, theirs: unknown): boolean {
  if (Array.isArray(ours)) {
    if (!Array.isArray(theirs) || ours.length !== theirs.length) return false;
    for (let i = 0; i < ours.length; i++) if (!sameJson(ours[i], theirs[i])) return false;
    return true;
  }
  if (!isObject(ours) || !isObject(theirs)) return false;
  let count = 0;
  for (const key in ours) {
    if (!sameJson(ours[key], theirs[key])) return false;
    count++;
  }
  return count === Object.keys(theirs).length;
}

/** A copy of an object with one more field. Adding one to a spread takes V8 fifty times as long. */
export function withField(object: object, key: string, value: unknown): Record<string, unknown> {
  const copy = Object.assign({}, object) as Record<string, unknown>;
  copy[key] = value;
  return copy;
}

/** A copy of an object with some fields changed. V8 gives each spread of a spread a new hidden class, which slows all that reads it. */
export const withFields = <A extends object>(object: A, changes: NoInfer<Partial<A>>): A =>
  Object.assign({}, object, changes);

/** Reads a key that a user chose, which may well be `constructor`. */
export function lookUp<A>(record: Readonly<Record<string, A>> | undefined, key: string): A | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The path of the first value in which two unequal documents differ. */
export function pathOfDifference(ours: unknown, theirs: unknown): (string | number)[] {
  const areLists = Array.isArray(ours) && Array.isArray(theirs);
  if (!areLists && !(isObject(ours) && isObject(theirs))) return [];
  const [a, b] = [ours, theirs] as [Record<string, unknown>, Record<string, unknown>];
  const key = Object.keys({ ...a, ...b }).find((key) => !sameJson(lookUp(a, key), lookUp(b, key)));
  if (key === undefined) return [];
  return [areLists ? Number(key) : key.slice(0, LIMITS.name), ...pathOfDifference(lookUp(a, key), lookUp(b, key))];
}

/** A frozen deep copy. What `value` shares with `old` in the same place is taken from `oldCopy`, which is the frozen copy of that. */
export function frozenCopy<A>(value: A, old?: A, oldCopy?: A): A {
  if (typeof value !== 'object' || value === null) return value;
  if (value === old) return oldCopy!;
  const [parts, oldParts, oldCopies] = [value, old, oldCopy] as (Readonly<Record<string, unknown>> | undefined)[];
  const copyOf = (key: string | number) => frozenCopy(parts![key], oldParts?.[key], oldCopies?.[key]);
  if (Array.isArray(value)) return Object.freeze(value.map((_, i) => copyOf(i))) as A;
  // V8 turns an object that gets many fields one by one into a slow dictionary.
  const copy: Record<string, unknown> = Object.assign({}, parts);
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(key);
  return Object.freeze(copy) as A;
}

/** Freezes a value and all the data in it. What is frozen already is taken to be so throughout. */
export function deepFreeze<A>(value: A): A {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.freeze(value);
  for (const part of Object.values(value)) deepFreeze(part);
  return value;
}
