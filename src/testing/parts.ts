import type { Path } from '../core/data/failure.js';

/** Every value inside a document, with its path. */
export function partsOf(value: unknown, path: Path = []): { readonly path: Path; readonly value: unknown }[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value as Record<string, unknown>).flatMap(([key, part]) => {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    return [{ path: at, value: part }, ...partsOf(part, at)];
  });
}

/** A copy of a document with another value at `path`. */
export function withPart<A>(document: A, [key, ...rest]: Path, part: unknown): A {
  if (key === undefined) return part as A;
  const changed = withPart((document as Record<string | number, unknown>)[key], rest, part);
  return (Array.isArray(document) ? document.with(key as number, changed) : { ...document, [key]: changed }) as A;
}

/** A copy of a document without the field or the entry at `path`. */
export function withoutPart<A>(document: A, path: Path): A {
  const [above, last] = [path.slice(0, -1), path.at(-1)];
  const parent = partAt(document, above) as object;
  const others = Object.entries(parent).filter(([key]) => key !== String(last));
  return withPart(
    document,
    above,
    Array.isArray(parent) ? others.map(([, part]): unknown => part) : Object.fromEntries(others),
  );
}

/** The value at `path`, if the document has one. */
export const partAt = (document: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value as never)?.[key], document);
