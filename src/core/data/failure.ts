import type { Either } from 'fp-ts/lib/Either.js';
import { copyJson, type Json } from './json.js';

/** Where a value stands in its input, such as `['actors', 0, 'traits']`. */
export type Path = readonly (string | number)[];

declare global {
  /**
   * Every catalogue of failures in the program, under any key. Each entry of the package adds its own, and so can a
   * third system: `declare global { interface TrpgRulesFailures { brawl: typeof messages } }`.
   */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by declaration merging
  interface TrpgRulesFailures {}
}

/** A failure with one code. */
export interface FailureWith<Code extends string = string, Params = { readonly [key: string]: Json }> {
  /** Stable across releases: branch on this, not on the message. */
  readonly code: Code;
  /** In English. `trpg-rules/text` gives other languages. */
  readonly message: string;
  /** The values that the message is made from. */
  readonly params: Params;
  /** The field at fault. */
  readonly path?: Path;
  /** The offset at fault in a text, from 0. */
  readonly position?: number;
  /** The line at fault in a file, from 1. */
  readonly line?: number;
  /** Every problem, when there are several. The other fields are then the first one's, and the message joins all. */
  readonly problems?: readonly Failure[];
}

/** A failure with any code, for what handles them all alike. */
export interface AnyFailure extends Omit<FailureWith, 'problems'> {
  readonly problems?: readonly AnyFailure[];
}

/** The failures of one catalogue. */
export type FailureOf<M> = M extends Messages
  ? { [C in keyof M & string]: FailureWith<C, Readonly<ParamsOf<M, C>>> }[keyof M & string]
  : never;

/** Why something was refused. Nothing was changed. Testing its `code` narrows its `params`. */
export type Failure = FailureOf<TrpgRulesFailures[keyof TrpgRulesFailures]>;

/** What anything that can fail returns: an fp-ts `Either`. */
export type Result<A> = Either<Failure, A>;

// Importing fp-ts's own constructors would double the size of a bundle that only rolls dice, and slow a game's import by a sixth.
/** A success. */
export const ok = <A>(right: A): Result<A> => ({ _tag: 'Right', right });
/** A refusal. */
export const failed = (left: Failure): Result<never> => ({ _tag: 'Left', left });

/** The value of a result. Throws an `Error` whose `cause` is the `Failure` if there is none. */
export function unwrap<A>(result: Result<A>): A {
  if (result._tag === 'Right') return result.right;
  throw new Error(result.left.message, { cause: result.left });
}

/** A path as code would write it: `actors[0].traits`. */
export const formatPath = (path: Path): string =>
  path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');

/** The English message of each failure code. Other languages are typed from it, so that none can miss a code. */
export type Messages = Readonly<Record<string, (params: never) => string>>;

/** The parameters of one code of a catalogue. */
export type ParamsOf<M extends Messages, C extends keyof M> =
  Parameters<M[C]> extends [infer P] ? P : Record<string, never>;

/** Makes a failure from a code, its parameters and the field at fault. */
export type MakeFailure<M extends Messages> = <C extends keyof M & string>(
  code: C,
  params: ParamsOf<M, C>,
  path?: Path,
) => Failure;

/** Raises a failure, and so ends the rule that is running. */
export type Refuse<M extends Messages> = <C extends keyof M & string>(
  code: C,
  params: ParamsOf<M, C>,
  path?: Path,
) => never;

/**
 * A function that makes the failures listed in `messages`.
 * @typeParam M - The catalogue.
 */
export function failuresOf<M extends Messages>(messages: M): MakeFailure<M> {
  return (code, params, path = []) => {
    const [message, copy] = [messages[code]!(params as never), copyJson(params)];
    if (path.length === 0) return { code, message, params: copy } as Failure;
    return { code, message: `${formatPath(path)}: ${message}`, params: copy, path } as Failure;
  };
}

/** One failure that reports all of `problems`, which must not be empty. */
export function combine(problems: readonly Failure[]): Failure {
  const all = problems.flatMap((problem) => problem.problems ?? [problem]);
  if (all.length === 1) return all[0]!;
  return { ...all[0]!, message: all.map((problem) => problem.message).join('\n'), problems: all };
}

/** The same failure, seen from an input that holds the faulty one at `prefix`. */
export function within(prefix: Path, failure: Failure): Failure {
  if (failure.problems) return combine(failure.problems.map((problem) => within(prefix, problem)));
  const path = [...prefix, ...(failure.path ?? [])];
  if (path.length === 0) return failure;
  const cause = failure.path ? failure.message.slice(formatPath(failure.path).length + 2) : failure.message;
  return { ...failure, path, message: `${formatPath(path)}: ${cause}` };
}

/** Stops the rule that is running. The public call around it drops its draft and returns the failure. */
export function raise(failure: Failure): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- a stack trace costs more than the whole command
  throw { refusal: failure };
}

/** Refuses a mistake of the program. Calls that return a `Result` turn this into a failure; the others throw the `TypeError`. */
export function misuse(refusal: Failure): never {
  throw Object.assign(new TypeError(refusal.message), { refusal });
}

/** Raises all of `problems` at once, if there are any. */
export function raiseAll(problems: readonly Failure[]): void {
  if (problems.length > 0) raise(combine(problems));
}

/**
 * A function that raises the failures listed in `messages`. Declare it as `Refuse<M>`, so that it narrows.
 * @typeParam M - The catalogue.
 */
export function refusalsOf<M extends Messages>(messages: M): Refuse<M> {
  const failure = failuresOf(messages);
  return (code, params, path) => raise(failure(code, params, path));
}

/** The failure that was raised. Anything else is a bug, and is thrown on. */
export function caught(thrown: unknown): Failure {
  if (typeof thrown === 'object' && thrown !== null && 'refusal' in thrown) return thrown.refusal as Failure;
  throw thrown;
}

/** Runs rules that may raise a failure. */
export function attempt<A>(run: () => A): Result<A> {
  try {
    return ok(run());
  } catch (thrown) {
    return failed(caught(thrown));
  }
}

/** The value of a result, inside {@link attempt}; its failure is raised. */
export const must = <A>(result: Result<A>): A => (result._tag === 'Right' ? result.right : raise(result.left));

/** The values of two results, inside {@link attempt}; the failures of both are raised at once. */
export function mustBoth<A, B>(first: Result<A>, second: Result<B>): [A, B] {
  raiseAll([first, second].flatMap((result) => (result._tag === 'Left' ? [result.left] : [])));
  return [must(first), must(second)];
}

/** A short rendering of a faulty value, for messages. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return value.length === 0 ? '[]' : `[…×${value.length}]`;
  if (typeof value === 'object' && value !== null) return '{…}';
  return typeof value === 'function' ? 'function' : typeof value === 'bigint' ? `${value}n` : String(value);
}
