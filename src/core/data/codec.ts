import type * as t from 'io-ts';
import { combine, failed, type Failure, ok, type Path, type Result, within } from './failure.js';
import { ioTs } from './io-ts.js';
import { IoTsType } from './io-ts-type.js';
import { copyJson } from './json.js';
import { asFile, dropSchemaLinks, inDialect, type JsonSchema, withDefinitions } from './json-schema.js';

/** Gives a JSON Schema in the dialect `target`: `draft-2020-12` or `draft-07`. Any other throws. */
type SchemaConverter = (options: { readonly target: string }) => Record<string, unknown>;

/** The Standard Schema and Standard JSON Schema interfaces, version 1. */
export interface StandardProps<A> {
  readonly version: 1;
  readonly vendor: string;
  /** A checked copy of a value, or all that is wrong with it. */
  readonly validate: (
    value: unknown,
  ) =>
    | { readonly value: A; readonly issues?: undefined }
    | { readonly issues: readonly { readonly message: string; readonly path?: Path }[] };
  readonly jsonSchema: { readonly input: SchemaConverter; readonly output: SchemaConverter };
  readonly types?: { readonly input: A; readonly output: A } | undefined;
}

/** A refusal stops listing problems here, so that its size does not grow with a bad input's. */
export const MAX_PROBLEMS = 50;

/**
 * A strict io-ts codec for JSON: unknown keys and unbounded numbers are refused, and decoding gives a copy.
 * It is also a Standard Schema.
 */
export class Codec<A> extends IoTsType<A> implements t.Type<A> {
  /** Whether a value is accepted. */
  readonly is: t.Is<A>;

  constructor(
    /** What io-ts's reporters call it. */
    readonly name: string,
    is: (value: unknown) => boolean,
    /** Every reason why `is` refuses a value. Slower than `is`, so asked only after it. */
    readonly explain: (value: unknown) => readonly Failure[],
    /** The same shape as a part of a JSON Schema, with nothing moved to `$defs`. */
    readonly inlineSchema: () => JsonSchema,
  ) {
    super();
    this.is = is as t.Is<A>;
  }

  /** A checked copy of a value, or io-ts's errors under `context`. */
  get validate(): t.Validate<unknown, A> {
    const { success, failures } = ioTs();
    return (value, context) =>
      this.is(value)
        ? success(dropSchemaLinks(copyJson(value)))
        : failures(this.explain(value).map((failure) => errorOf(failure, value, context)));
  }

  /** A checked copy of a value, or io-ts's errors. */
  get decode(): t.Decode<unknown, A> {
    return ioTs().Type.prototype.decode.bind(this);
  }

  /** Gives the value itself, which is JSON already. */
  get encode(): t.Encode<A, A> {
    return ioTs().identity;
  }

  /** The same shape as a JSON Schema. */
  get jsonSchema(): () => JsonSchema {
    return () => withDefinitions(asFile(this.inlineSchema()));
  }

  /** For libraries that take a Standard Schema. */
  get '~standard'(): StandardProps<A> {
    const convert: SchemaConverter = ({ target }) => inDialect(this.jsonSchema(), target);
    return {
      version: 1,
      vendor: 'trpg-rules',
      validate: (value) => {
        const result = parse(this, value);
        return result._tag === 'Right' ? { value: result.right } : { issues: result.left.problems ?? [result.left] };
      },
      jsonSchema: { input: convert, output: convert },
    };
  }
}

/** Reporters print an error's `message` in place of its context, so the message gets the outer path too. */
function errorOf(failure: Failure, root: unknown, context: t.Context): t.ValidationError {
  const { path = [] } = failure;
  const { message } = within(pathOf(context), failure);
  const { appendContext, unknown } = ioTs();
  let value = root;
  for (const key of path) {
    value = (value as Record<string | number, unknown> | null | undefined)?.[key];
    context = appendContext(context, String(key), unknown, value);
  }
  return { value, context, message };
}

/** The fields that lead to a context. The members of a union or an intersection add an entry, and are no field. */
const pathOf = (context: t.Context): Path =>
  context.slice(1).flatMap(({ key, actual }, i): Path => {
    const parent = context[i]!.actual;
    return actual === parent ? [] : [Array.isArray(parent) ? Number(key) : key];
  });

/** The type that a codec accepts. */
export type TypeOf<C> = C extends { readonly _A: infer A } ? A : never;

/** Any codec, whatever it accepts. */
export type AnyCodec = Pick<Codec<unknown>, 'name' | '_A' | 'is' | 'explain' | 'inlineSchema' | 'jsonSchema'>;

/** A checked copy of `value`, or all that is wrong with it. `path` is where the value stands in the caller's input. */
export function parse<A>(codec: Pick<Codec<A>, '_A' | 'is' | 'explain'>, value: unknown, path?: Path): Result<A> {
  return codec.is(value)
    ? ok(dropSchemaLinks(copyJson(value)))
    : failed(within(path ?? [], combine(codec.explain(value))));
}
