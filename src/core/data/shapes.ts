import { type AnyCodec, Codec, MAX_PROBLEMS, type TypeOf } from './codec.js';
import { type Failure, describeValue, within } from './failure.js';
import { deepFreeze, isObject } from './json.js';
import { isSchemaLink, type JsonSchema } from './json-schema.js';
import { LIMITS } from './limits.js';
import { coreFailure } from './messages.js';

/** The codec of each field of an object. */
export type Fields = Readonly<Record<string, AnyCodec>>;

/** No fields at all. */
export type NoFields = Record<never, never>;

/** The object with the `Required` fields and, if it likes, the `Optional` ones. */
export type Struct<Required extends Fields, Optional extends Fields = NoFields> = {
  readonly [K in keyof Required]: TypeOf<Required[K]>;
} & { readonly [K in keyof Optional]?: TypeOf<Optional[K]> | undefined } extends infer A
  ? { [K in keyof A]: A[K] }
  : never;

/** A whole number within bounds. */
export const integer = (min: number = -LIMITS.number, max: number = LIMITS.number) =>
  new Codec<number>(
    'integer',
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    (value) => [coreFailure('notAnInteger', { got: describeValue(value), min, max })],
    () => ({ type: 'integer', minimum: min, maximum: max }),
  );

/** A text whose length is within bounds. */
export const text = (min: number, max: number) =>
  new Codec<string>(
    'text',
    (value) => typeof value === 'string' && value.length >= min && value.length <= max,
    (value) => [coreFailure('notAText', { got: describeValue(value), min, max })],
    () => ({ type: 'string', minLength: min, maxLength: max }),
  );

/** One of a few fixed values. */
export const oneOf = <const A extends readonly (string | number | boolean)[]>(...options: A) =>
  new Codec<A[number]>(
    options.join(' | '),
    (value) => (options as readonly unknown[]).includes(value),
    (value) => [coreFailure('notOneOf', { got: describeValue(value), options: options.map(String) })],
    (): JsonSchema => (options.length === 1 ? { const: options[0]! } : { enum: [...options] }),
  );

/** `null`, or what `codec` accepts. */
export const nullable = <C extends AnyCodec>(codec: C) =>
  new Codec<TypeOf<C> | null>(
    `${codec.name} | null`,
    (value) => value === null || codec.is(value),
    codec.explain,
    () => ({ anyOf: [codec.inlineSchema(), { type: 'null' }] }),
  );

/** What `codec` accepts and `problems` finds nothing wrong with. JSON Schema knows only the first. */
export const refine = <C extends AnyCodec>(codec: C, problems: (value: TypeOf<C>) => readonly Failure[]) =>
  new Codec<TypeOf<C>>(
    codec.name,
    (value) => codec.is(value) && problems(value as TypeOf<C>).length === 0,
    (value) => (codec.is(value) ? problems(value as TypeOf<C>) : codec.explain(value)),
    codec.inlineSchema,
  );

/** What either codec accepts. `isSecond` says which one a faulty value was meant for. */
export const either = <A extends AnyCodec, B extends AnyCodec>(
  first: A,
  second: B,
  isSecond: (value: unknown) => boolean,
) =>
  new Codec<TypeOf<A> | TypeOf<B>>(
    `${first.name} | ${second.name}`,
    (value) => first.is(value) || second.is(value),
    (value) => (isSecond(value) ? second : first).explain(value),
    () => ({ anyOf: [first.inlineSchema(), second.inlineSchema()] }),
  );

/** The same codec, which a JSON Schema describes once, under `title` in its `$defs`. Give it the name of its type. */
export function named<C extends AnyCodec>(title: string, description: string | undefined, codec: C): C {
  const schema = () => ({ title, ...(description && { description }), ...codec.inlineSchema() });
  const renamed = new Codec(title, codec.is, codec.explain, schema);
  // What a variant or a kind of event adds to its codec stays.
  return Object.assign(renamed, { ...codec, ...renamed });
}

/** The problems of a container's entries, each under its key. */
function explainEach<K extends string | number>(keys: Iterable<K>, explain: (key: K) => readonly Failure[]): Failure[] {
  const problems: Failure[] = [];
  for (const key of keys) {
    const label = typeof key === 'string' ? key.slice(0, LIMITS.name) : key;
    if (problems.push(...explain(key).map((problem) => within([label], problem))) >= MAX_PROBLEMS) break;
  }
  return problems.slice(0, MAX_PROBLEMS);
}

const problemsOf = (codec: AnyCodec, value: unknown) => (codec.is(value) ? [] : codec.explain(value));
const notAnObject = (value: unknown) => [coreFailure('notAnObject', { got: describeValue(value) })];

/** A list whose length is within bounds. */
export function list<C extends AnyCodec>(item: C, min = 0, max: number = LIMITS.entries) {
  const fits = (value: unknown): value is unknown[] =>
    Array.isArray(value) && value.length >= min && value.length <= max;
  const isItem = item.is;
  return new Codec<readonly TypeOf<C>[]>(
    `${item.name}[]`,
    (value) => {
      if (!fits(value)) return false;
      // Not `every`, which passes over the holes of a sparse list.
      for (let i = 0; i < value.length; i++) if (!isItem(value[i])) return false;
      return true;
    },
    (value) =>
      fits(value)
        ? explainEach(value.keys(), (i) => problemsOf(item, value[i]))
        : [coreFailure('notAList', { got: describeValue(value), min, max })],
    () => ({ type: 'array', items: item.inlineSchema(), ...(min > 0 && { minItems: min }), maxItems: max }),
  );
}

/** An object whose keys are names that users choose. Read it with `lookUp`. */
export function record<C extends AnyCodec>(item: C) {
  const explain = (value: unknown): readonly Failure[] => {
    if (!isObject(value)) return notAnObject(value);
    const keys = Object.keys(value);
    if (keys.length > LIMITS.entries) return [coreFailure('tooManyEntries', { max: LIMITS.entries })];
    return explainEach(keys, (key) =>
      key === '__proto__' || key === '' || key.length > LIMITS.name
        ? [coreFailure('reservedKey', {})]
        : problemsOf(item, value[key]),
    );
  };
  return new Codec<{ readonly [key: string]: TypeOf<C> }>(
    `Record<${item.name}>`,
    (value) => explain(value).length === 0,
    explain,
    () => ({
      type: 'object',
      propertyNames: { type: 'string', minLength: 1, maxLength: LIMITS.name, not: { const: '__proto__' } },
      additionalProperties: item.inlineSchema(),
      maxProperties: LIMITS.entries,
    }),
  );
}

/** An object with these fields and no others. An optional field may also be `undefined`, and a file's `$schema` is let through. */
export function struct<R extends Fields, O extends Fields = NoFields>(required: R, optional?: O) {
  const codecs: Fields = { ...required, ...optional };
  const needed = Object.keys(required);
  const known = Object.keys(codecs);
  const guards = Object.values(codecs).map((codec) => codec.is);
  const is = (value: unknown) => {
    if (!isObject(value)) return false;
    let found = 0;
    let i = -1;
    for (const key in value) {
      // Fields mostly come in the order that they are listed in.
      if (known[++i] !== key && (i = known.indexOf(key)) < 0) {
        if (isSchemaLink(key, value[key])) continue;
        return false;
      }
      const field = value[key];
      if (i < needed.length) found++;
      else if (field === undefined) continue;
      if (!guards[i]!(field)) return false;
    }
    return found === needed.length;
  };
  const explain = (value: unknown) => {
    if (!isObject(value)) return notAnObject(value);
    const given = new Set<string>();
    for (const key in value) given.add(key);
    return explainEach(new Set([...needed, ...given]), (key) => {
      if (!known.includes(key)) return isSchemaLink(key, value[key]) ? [] : [coreFailure('unknownField', { known })];
      if (given.has(key) && value[key] !== undefined) return problemsOf(codecs[key]!, value[key]);
      return needed.includes(key) ? [coreFailure('missing', {})] : [];
    });
  };
  return new Codec<Struct<R, O>>(`{ ${known.join(', ')} }`, is, explain, () => ({
    type: 'object',
    properties: Object.fromEntries(known.map((key) => [key, codecs[key]!.inlineSchema()])),
    required: [...needed],
    additionalProperties: false,
  }));
}

/** A codec of objects that have a fixed `type`. */
export interface Variant<A> extends Codec<A> {
  readonly tag: string;
  /** Makes the codec of the same fields without the `type`. */
  readonly untagged: () => AnyCodec;
}

/** The field that tells the members of a {@link union} apart. */
export type Tagged<T> = {
  /** Says which kind it is, and so which other fields it has. */
  type: Codec<T>;
};

/** One member of a {@link union}: an object with the field `type`, and these. */
export function variant<const T extends string, R extends Fields, O extends Fields = NoFields>(
  tag: T,
  required: R,
  optional?: O,
): Variant<Struct<Tagged<T> & R, O>> {
  return Object.assign(struct({ type: oneOf(tag), ...required }, optional), {
    tag,
    untagged: () => struct(required, optional),
  });
}

/** Any of several objects, told apart by their `type`. */
export function union<const V extends readonly (AnyCodec & { readonly tag: string })[]>(variants: V) {
  const byTag = new Map<unknown, AnyCodec>(variants.map((member) => [member.tag, member]));
  const tags = oneOf(...variants.map((member) => member.tag));
  return new Codec<TypeOf<V[number]>>(
    tags.name,
    (value) => byTag.get((value as { type?: unknown } | null | undefined)?.type)?.is(value) ?? false,
    (value) =>
      isObject(value)
        ? (byTag.get(value.type)?.explain(value) ?? tags.explain(value.type).map((f) => within(['type'], f)))
        : notAnObject(value),
    () => ({ oneOf: variants.map((member) => member.inlineSchema()) }),
  );
}

/** `true` or `false`. */
export const flag = deepFreeze(
  new Codec<boolean>(
    'boolean',
    (value) => typeof value === 'boolean',
    oneOf(true, false).explain,
    () => ({ type: 'boolean' }),
  ),
);
/** An id or a name. */
export const name = deepFreeze(named('Name', 'An id or a name.', text(1, LIMITS.name)));
/** A description. */
export const prose = named('Prose', 'Free text, which the rules do not read.', text(0, LIMITS.prose));
/** A number from 0 up. */
export const amount = deepFreeze(named('Amount', undefined, integer(0)));
/** A number that play works out or counts up, and so may pass the bound on input. */
export const tally = deepFreeze(
  named('Integer', 'A whole number that play works out.', integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
);

/** A failure for each of `names` that was there before. `path` gives its place from its index. */
export function repeats(names: readonly string[], path: (index: number) => readonly (string | number)[]): Failure[] {
  const problems: Failure[] = [];
  // Most lists are too short to be worth a set.
  const seen = names.length > 8 ? new Set<string>() : undefined;
  for (let i = 0; i < names.length; i++) {
    const name = names[i]!;
    const isNew = seen ? seen.size < seen.add(name).size : names.indexOf(name) === i;
    if (!isNew) problems.push(coreFailure('repeated', { name }, path(i)));
  }
  return problems;
}

/** A list of objects that differ in their `key`. */
export const listBy = <K extends string, C extends AnyCodec & { readonly _A: { readonly [_ in K]: string } }>(
  key: K,
  item: C,
  min = 0,
  max: number = LIMITS.entries,
) =>
  refine(list(item, min, max), (items) =>
    repeats(
      items.map((entry) => (entry as C['_A'])[key]),
      (i) => [i, key],
    ),
  );

/** The ids of one or more different actors. */
export const actorIds = named(
  'ActorIds',
  'The ids of different actors.',
  refine(list(name, 1, LIMITS.actors), (ids) => repeats(ids, (i) => [i])),
);
