import type { AnyCodec, TypeOf } from '../data/codec.js';
import type { Failure } from '../data/failure.js';
import { NONE } from '../data/json.js';
import { named, union, type Variant } from '../data/shapes.js';
import type { BaseState } from '../model/actor.js';
import type { Table } from '../rules/table.js';
import type { BaseCommand, CodecOf } from './system.js';

/** A rule's input: its command, without the `type`. */
export type RuleInput<C extends BaseCommand> = Omit<C, 'type'>;

/** The actor whose owner may give a command, or `null` if only the GM may. */
export type Controller<S, C> = (state: S, command: C) => string | null;

/** The definition of one command: its fields, who may give it, and its rule. */
export interface CommandDefinition<C extends BaseCommand, S extends BaseState, E> {
  readonly codec: Variant<C>;
  /** One sentence, for the JSON Schema. */
  readonly description?: string;
  /** Who may give it. Without this, the GM alone. */
  readonly controller?: Controller<S, C>;
  /** What is wrong with new input, such as a limit that it is past. It is not run on a stored command. */
  readonly checkInput?: (input: RuleInput<C>, state: S) => readonly Failure[];
  /** Carries it out, or raises the rule that forbids it. The stand-alone function runs only this. */
  readonly rule: (table: Table<S, E>, input: RuleInput<C>) => void;
  /** Replaces `rule` in a game, to wrap it in what a host with its own turn order does itself. */
  readonly inGame?: (table: Table<S, E>, command: C) => void;
}

/** The definition of any command. */
export interface AnyCommandDefinition<S extends BaseState, E> {
  readonly codec: AnyCodec & { readonly tag: string };
  readonly description?: string;
  readonly controller?: Controller<S, never>;
  readonly checkInput?: (input: never, state: S) => readonly Failure[];
  readonly rule: (table: Table<S, E>, input: never) => void;
  readonly inGame?: (table: Table<S, E>, command: never) => void;
}

/** The union of the commands that a list defines. */
export type CommandOf<Definitions extends readonly { readonly codec: AnyCodec }[]> = TypeOf<
  Definitions[number]['codec']
>;

/** The owner of the command's `actor` may give it, unless it states one of `gmFields`. `false` states nothing. */
export const actorsOwner =
  <const Field extends string = never>(...gmFields: readonly Field[]) =>
  (_state: unknown, command: { readonly actor: string } & { readonly [K in NoInfer<Field>]?: unknown }) =>
    gmFields.some((field) => command[field] !== undefined && command[field] !== false) ? null : command.actor;

/** The members of a `RuleSystem` that follow from the definitions of its commands. */
export interface CommandSet<C extends BaseCommand, S extends BaseState, E> {
  readonly codec: CodecOf<C>;
  readonly apply: (table: Table<S, E>, command: C) => void;
  readonly controller: Controller<S, C>;
  readonly checkCommand: (state: S, command: C) => readonly Failure[];
}

const typeName = (tag: string) => `${tag.charAt(0).toUpperCase()}${tag.slice(1)}Command`;

/** Joins the definitions of a system's commands. */
export function commandSet<C extends BaseCommand, S extends BaseState, E>(
  definitions: readonly AnyCommandDefinition<S, E>[],
): CommandSet<C, S, E> {
  const byType = new Map(definitions.map((definition) => [definition.codec.tag, definition]));
  const rules = new Map(definitions.map(({ codec, rule, inGame = rule }) => [codec.tag, inGame]));
  const variants = definitions.map(({ codec, description }) => named(typeName(codec.tag), description, codec));
  return {
    codec: union(variants) as CodecOf<unknown> as CodecOf<C>,
    apply(table, command) {
      table.isSecret = command.secret === true;
      rules.get(command.type)!(table, command as never);
    },
    controller: (state, command) => byType.get(command.type)!.controller?.(state, command as never) ?? null,
    checkCommand: (state, command) => byType.get(command.type)!.checkInput?.(command as never, state) ?? NONE,
  };
}
