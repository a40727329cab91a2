import type { Codec } from '../data/codec.js';
import type { Failure, Result } from '../data/failure.js';
import type { Fields } from '../data/shapes.js';
import type { BaseActor, BaseSheet, BaseState } from '../model/actor.js';
import type { AnyEventKind, BaseEvent } from '../model/event.js';
import type { Prompt } from '../model/prompt.js';
import type { ActorOf, Copier, Table } from '../rules/table.js';
import type { ActionCatalogue } from './actions/draft.js';
import type { Migration } from './migration.js';
import type { TieOrder } from './ties.js';

/** An order to the game. With `secret`, its rolls are shown to the GM alone. */
export interface BaseCommand {
  readonly type: string;
  readonly secret?: boolean | undefined;
}

/** The types of one system's data. All of it is readonly JSON. */
export interface SystemTypes {
  /** A well-formed actor as users write it, whether or not it keeps to the budgets of creation. */
  readonly sheet: BaseSheet;
  /** A sheet that does keep to them. */
  readonly character: BaseSheet;
  /** House rules as users write them. */
  readonly rules: object;
  readonly state: BaseState;
  readonly command: BaseCommand;
  readonly event: BaseEvent;
  /** An event as a seat gets it. */
  readonly seen: BaseEvent;
  /** What a seat is shown beyond the summary. */
  readonly view: object;
}

export type { Prompt };

/** A number that play uses up, such as a trait's dice or hit points. */
export interface Resource {
  /** Unique among one actor's resources. */
  readonly name: string;
  /** What is left. */
  readonly current: number;
  /** What it is when full. */
  readonly max: number;
}

/** What one seat may learn of each actor. */
export interface Sight {
  /** Whether it may know that the actor exists: its name, position, statuses, defeat and open faces. */
  sees(actor: BaseActor): boolean;
  /** Whether it may know the actor's numbers too. */
  knows(actor: BaseActor): boolean;
  /** True for the GM, who is shown secret rolls too. */
  readonly isGm?: boolean;
}

/** Whom a bot plays. */
export interface BotOptions {
  /** The ids of the only actors that it may give a command for. */
  readonly actors: readonly string[];
  /** Asks for an answer that opens no further prompt, such as a defence and not a counterattack. `odds` settles so. */
  readonly simple?: boolean;
}

/** A codec whose type may be widened, so that tools can hold a system without knowing which. */
export type CodecOf<A> = Pick<Codec<A>, '_A' | 'name' | 'is' | 'explain' | 'inlineSchema' | 'jsonSchema' | '~standard'>;

/** The fields that a system adds to a setup, if its types have a `setup`. */
export type ExtraSetup<T> = T extends { readonly setup: infer Extra } ? Extra : unknown;

/** All that the game, the odds and any other tool need of a set of rules. */
export interface RuleSystem<T extends SystemTypes = SystemTypes> extends Copier<T['state']> {
  /** Names the system in saves and replays. */
  readonly id: string;
  /** Rises with every fix that changes an outcome. */
  readonly revision: number;
  /** Brings the data of older revisions up to date. Without it, today's codecs must accept all that they ever did. */
  readonly migration?: Migration<T['state'], T['command'], T['event']>;
  /** The codecs of the system's data. */
  readonly codecs: { readonly [K in 'sheet' | 'rules' | 'command' | 'event' | 'state']: CodecOf<T[K]> };
  /** Optional fields of a setup beside its actors and house rules, such as a map. `start` gets them as `extra`. */
  readonly setupFields?: Fields;
  /** Every type of event, with what seats are told of it. */
  readonly events: readonly AnyEventKind[];
  /**
   * Says that each event is built anew, and that no list or object in it is also in the state, the command or a
   * constant. `submit` then returns the events without copying them. The conformance suite checks this.
   */
  readonly unsharedEvents?: boolean;

  /** Checks a player's sheet against the budgets of creation, and reports every breach. */
  createCharacter(sheet: T['sheet'], rules?: T['rules']): Result<T['character']>;
  /**
   * What is wrong with a new sheet that has passed its codec, such as a limit that it is past. A stored game is not
   * asked, so a later revision can refuse more here and still open every file.
   */
  checkSheet?(sheet: T['sheet'], rules: T['rules']): readonly Failure[];
  /** Like `checkSheet`, for new house rules. */
  checkRules?(rules: T['rules']): readonly Failure[];
  /** Like `checkSheet`, for a new command that brings sheets, items or formulas into the game. */
  checkCommand?(state: T['state'], command: T['command']): readonly Failure[];
  /** The state before any command. Its input has passed the codecs; it raises what else is wrong. */
  start(actors: readonly T['sheet'][], rules: T['rules'], extra?: object): T['state'];
  /** What is wrong with a well-formed state from outside, such as a dangling reference. */
  audit(state: T['state']): readonly Failure[];
  /** Carries out a command that has passed the codec, or raises the rule that forbids it. */
  apply(table: Table<T['state'], T['event']>, command: T['command']): void;

  /** Whom the game is waiting for. */
  prompts(state: T['state']): readonly Prompt[];
  /** Describes every command, for `actions`. Without it, the actions are the `choices`, with no open fields. */
  readonly actions?: ActionCatalogue<T['state'], T['command']>;
  /** Legal commands. Those for an actor that `plays` rejects may be left out. */
  choices(state: T['state'], plays: (actor: BaseActor) => boolean): readonly T['command'][];
  /** A sensible legal command for one of `actors`, or `undefined` if they have nothing to do. */
  bot(state: T['state'], options: BotOptions): T['command'] | undefined;
  /**
   * A sensible legal command, which starts the combat if there is none. `simulate` gives each trial other `ties`, for a
   * bot to choose by among actors that it values equally.
   */
  bot(state: T['state'], options?: undefined, ties?: TieOrder): T['command'];
  /**
   * A stronger command than the bot's for one of some `actors`, by id, or `undefined` to leave the next one to the bot.
   * `advise` starts from it, and plays the advised side with it. It may use tactics that a GM would not expect.
   */
  skilledBot?(state: T['state'], actors: readonly string[], ties?: TieOrder): T['command'] | undefined;
  /** An actor's resources, for the summary. */
  resources(actor: ActorOf<T['state']>, state: T['state']): readonly Resource[];
  /**
   * How much a standing actor adds to its side, in any unit. `advise` judges an unfinished fight by it, or else by
   * `resources`. `isAdvised` is true on the advised actor's side, which may do what the bot would not.
   */
  strength?(actor: ActorOf<T['state']>, state: T['state'], isAdvised: boolean): number;
  /** Whether `strength` can judge a state as it stands. `advise` then plays no further, and otherwise a few rounds. */
  isSettled?(state: T['state']): boolean;

  /** The actor whose owner may give a command, or `null` if only the GM may. */
  controller(state: T['state'], command: T['command']): string | null;
  /** A seat's command with what only the seat decides filled in, such as whose turn it ends. The game plays this one. */
  forSeat?(state: T['state'], command: T['command'], plays: (actor: BaseActor) => boolean): T['command'];
  /** What a seat is shown beyond the summary. Build it from what `sight` allows. */
  view(state: T['state'], sight: Sight): T['view'];
  /**
   * The state with only what a seat knows or guesses, as `sight` allows. Unseen actors are gone, but a hidden
   * stand-in may take the place of attackers who wait for a response. Actors with unknown numbers are built from
   * `guess`, or from a placeholder if it gives none.
   */
  imagine(state: T['state'], sight: Sight, guess: (id: string) => T['sheet'] | undefined): T['state'];
  /**
   * Whether a command, in a state from `imagine`, is rolled against a placeholder that no guess at a sheet replaces.
   * A seat gets no odds for it.
   */
  restsOnSecret?(state: T['state'], command: T['command']): boolean;
  /**
   * Whether one target's rolls can affect another actor in a way that `odds` would not find by trying all targets at
   * their worst roll, their best and those between, and comparing the events. Give `false` if the rules resolve each
   * target by its own roll and log what that does to others. Without this member, `odds` follows every roll.
   */
  linksTargets?(state: T['state'], commands: readonly T['command'][]): boolean;
}
