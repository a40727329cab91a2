import { isObject, type Json, sameJson } from './json.js';
import { LIMITS } from './limits.js';

/** A JSON Schema, draft 2020-12. */
export type JsonSchema = { readonly [keyword: string]: Json };

/** Whether a field is the `$schema` by which a file points an editor at its schema. */
export const isSchemaLink = (key: string, value: unknown): boolean =>
  key === '$schema' && typeof value === 'string' && value.length <= LIMITS.prose;

/** Deletes those fields from a copy. A `meta` is the host's own, and stays whole. */
export function dropSchemaLinks<A>(copy: A): A {
  if (typeof copy !== 'object' || copy === null) return copy;
  for (const key in copy) {
    if (isSchemaLink(key, copy[key])) delete copy[key];
    else if (key !== 'meta') dropSchemaLinks(copy[key]);
  }
  return copy;
}

/** The schema of a whole file, which may have a `$schema`. */
export const asFile = (schema: JsonSchema): JsonSchema =>
  isObject(schema.properties)
    ? { ...schema, properties: { $schema: { type: 'string' }, ...schema.properties } }
    : schema;

/** The same schema, with each part that has a `title` written once under `$defs`. */
export function withDefinitions(schema: JsonSchema): JsonSchema {
  const $defs: Record<string, JsonSchema> = {};
  const mapParts = (whole: JsonSchema): JsonSchema =>
    Object.fromEntries(Object.entries(whole).map(([key, part]) => [key, refer(part)]));

  function refer(part: Json): Json {
    if (Array.isArray(part)) return part.map(refer);
    if (!isObject(part)) return part;
    const definition = mapParts(part);
    const { title, ...untitled } = definition;
    if (typeof title !== 'string') return definition;
    let key = title;
    for (let n = 2; !sameJson(($defs[key] ??= untitled), untitled); n++) key = `${title}${n}`;
    return { $ref: `#/$defs/${key}` };
  }

  const root = mapParts(schema);
  return Object.keys($defs).length > 0 ? { ...root, $defs } : root;
}

/** A schema in the dialect that Standard JSON Schema calls `target`. */
export function inDialect(schema: JsonSchema, target: string): JsonSchema {
  if (target === 'draft-2020-12') return { $schema: 'https://json-schema.org/draft/2020-12/schema', ...schema };
  if (target !== 'draft-07')
    throw new RangeError(`the JSON Schema targets are draft-2020-12 and draft-07, not ${target}`);
  // Of the keywords in use, the older draft only spells these two differently.
  const text = JSON.stringify(schema).replaceAll('$defs', 'definitions').replaceAll('"prefixItems":', '"items":');
  return { $schema: 'http://json-schema.org/draft-07/schema#', ...(JSON.parse(text) as JsonSchema) };
}
