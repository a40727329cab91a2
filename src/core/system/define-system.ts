import type { AnyCodec, TypeOf } from '../data/codec.js';
import { misuse } from '../data/failure.js';
import { deepFreeze, NONE } from '../data/json.js';
import { coreFailure } from '../data/messages.js';
import { type NoFields, struct, union } from '../data/shapes.js';
import type { BaseActor, BaseSheet, BaseState } from '../model/actor.js';
import { type CommonEvent, commonEvents, type SeenCommonEvent } from '../model/common-events.js';
import type { AnyEventKind, BaseEvent, EventOf, SeenOf } from '../model/event.js';
import { choicesFrom } from './actions/choices.js';
import { characterCreator } from './character.js';
import { type AnyCommandDefinition, type CommandDefinition, type CommandOf, commandSet } from './command.js';
import { defaultImagine } from './default-imagine.js';
import type { BaseCommand, CodecOf, RuleSystem, Sight, SystemTypes } from './system.js';

/** The codecs that a system is defined with. */
export interface SystemCodecs {
  readonly sheet: CodecOf<BaseSheet>;
  readonly state: CodecOf<BaseState>;
  /** House rules as users write them. Without this there are none. */
  readonly rules?: CodecOf<object>;
  /** The system's own kinds of event. It gets `commonEvents` too. */
  readonly events?: readonly AnyEventKind[];
}

/** @inline */
type KindsOf<K> = K extends { readonly events: infer Kinds extends readonly AnyEventKind[] } ? Kinds : [];

/** Every event of a system with these codecs. */
export type EventsOf<K extends SystemCodecs> = CommonEvent | EventOf<KindsOf<K>>;

/** The types of a system with these codecs, commands and view, as in `Game<…>`. */
export interface DefinedTypes<K extends SystemCodecs, Command, View extends object> extends SystemTypes {
  readonly sheet: K['sheet']['_A'];
  readonly character: K['sheet']['_A'];
  readonly rules: K extends { readonly rules: infer R extends AnyCodec } ? TypeOf<R> & object : NoFields;
  readonly state: K['state']['_A'];
  readonly command: Command & BaseCommand;
  readonly event: EventsOf<K> & BaseEvent;
  readonly seen: (SeenCommonEvent | SeenOf<KindsOf<K>>) & BaseEvent;
  readonly view: View;
}

/** The types of a system's data: `Game<TypesOf<typeof brawl>>`. */
export type TypesOf<System> = System extends RuleSystem<infer T> ? T : never;

/** Gives a command's definition the types of its system. */
export type DefineCommand<K extends SystemCodecs> = <C extends BaseCommand>(
  definition: CommandDefinition<C, K['state']['_A'], EventsOf<K>>,
) => CommandDefinition<C, K['state']['_A'], EventsOf<K>>;

/** The members of a `RuleSystem` that {@link defineSystem} works out. */
export type DerivedMember = 'codecs' | 'events' | 'apply' | 'controller' | 'checkCommand';

/** What {@link defineSystem} takes: four members, and any others of a `RuleSystem` whose default does not do. */
export type SystemDefinition<
  K extends SystemCodecs,
  Commands extends readonly { readonly codec: AnyCodec }[],
  View extends object,
> = {
  /** Names the system in saves and replays. */
  readonly id: string;
  readonly codecs: K;
  /** Lists the commands, each passed through `command`. */
  readonly commands: (command: DefineCommand<K>) => Commands;
  /** The state before any command. */
  readonly start: RuleSystem<DefinedTypes<K, BaseCommand, object>>['start'];
  /** What a seat is shown beyond the summary. Build it from what `sight` allows. */
  readonly view?: (state: K['state']['_A'], sight: Sight) => View;
} & NoInfer<Partial<Omit<RuleSystem<DefinedTypes<K, CommandOf<Commands>, object>>, DerivedMember | 'start' | 'view'>>>;

/** Makes a `RuleSystem`. By default a command is the GM's, and a seat is shown nothing beyond the summary. */
export function defineSystem<
  const K extends SystemCodecs,
  const Commands extends readonly { readonly codec: AnyCodec }[],
  View extends object = NoFields,
>(definition: SystemDefinition<K, Commands, View>): RuleSystem<DefinedTypes<K, CommandOf<Commands>, View>> {
  const { codecs, commands, ...members } = definition as unknown as SystemDefinition<SystemCodecs, [], object>;
  const { sheet, state, rules = struct({}) } = codecs;
  const events = [...new Set([...commonEvents, ...(codecs.events ?? NONE)])];
  // Odds, views and phrases read a common event by its own fields, and would misread another of its name.
  const twice = events.find((kind) => events.find(({ tag }) => tag === kind.tag) !== kind);
  if (twice) throw new TypeError(`the event ${twice.tag} is declared twice; every system has those in commonEvents`);
  const definitions: readonly AnyCommandDefinition<BaseState, BaseEvent>[] = commands((command) => command);
  const { codec: command, ...commandMembers } = commandSet<BaseCommand, BaseState, BaseEvent>(definitions);
  const system: object = {
    revision: 1,
    codecs: { sheet, rules, state, command, event: union(events) },
    events,
    copyState: (state: BaseState) => ({ ...state }),
    copyActor: (actor: object) => ({ ...actor }),
    createCharacter: characterCreator({ sheet, rules }, (...given) => members.checkSheet?.(...given) ?? NONE),
    audit: () => NONE,
    prompts: () => NONE,
    choices: (state: BaseState, plays: (actor: BaseActor) => boolean): readonly BaseCommand[] =>
      members.actions ? choicesFrom(system as RuleSystem, members.actions.drafts, state, plays) : NONE,
    bot: () => misuse(coreFailure('notProvided', { member: 'bot' })),
    resources: () => NONE,
    view: () => ({}),
    imagine: defaultImagine(sheet, members.start),
    ...commandMembers,
    ...members,
  };
  return deepFreeze(system) as never;
}
