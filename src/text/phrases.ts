import type { distributionMessages } from '../analysis/distribution/messages.js';
import type { analysisMessages } from '../analysis/messages.js';
import type { SeenCommonEvent } from '../core/model/common-events.js';
import type { faceMessages } from '../core/chance/faces.js';
import type { Messages } from '../core/data/failure.js';
import type { SeenHostingEvent } from '../core/model/hosting-events.js';
import type { coreMessages } from '../core/data/messages.js';
import type { SystemTypes } from '../core/system/system.js';
import type { diceMessages } from '../dice/messages.js';
import type { HostingCommand } from '../game/model/commands.js';
import type { gameMessages } from '../game/model/messages.js';
import type { GamePrompt } from '../game/seats/prompts.js';
import type { actionMessages } from '../core/system/actions/messages.js';
import type { PhraseContext } from './context.js';
import type { inputMessages } from './input/messages.js';
import type { InputWords, LanguageInput } from './input/words.js';

/** Puts some data into words. It writes plain text: the narrator escapes all of it for the format. */
export type Phrase<A> = (data: A, t: PhraseContext) => string;

/** A phrase for each `type` of a union of events or commands. */
export type PhrasesByType<A extends { readonly type: string }> = {
  readonly [K in A['type']]: Phrase<Extract<A, { readonly type: K }>>;
};

/**
 * A phrase for each code of a catalogue of failures, as a clause without a full stop.
 * The parameters `actor`, `target`, `by` and `status` arrive as names.
 */
export type Translations<M extends Messages> = {
  readonly [C in keyof M]: Phrase<Parameters<M[C]> extends [infer P] ? P : unknown>;
};

/** A phrase for some codes of a catalogue. */
export type SomeTranslations<M extends Messages> = { readonly [C in keyof M]?: Translations<M>[C] };

/** The catalogue of every failure that belongs to no one system. */
export type GeneralMessages = typeof coreMessages &
  typeof faceMessages &
  typeof gameMessages &
  typeof actionMessages &
  typeof inputMessages &
  typeof diceMessages &
  typeof distributionMessages &
  typeof analysisMessages;

/** Words by id. */
export type Words = Readonly<Record<string, string>>;

/** Where a failure is, as far as that is known. */
export interface Place {
  /** The line of a file, from 1. */
  readonly line?: number;
  /** The field, as code would write it. */
  readonly path?: string;
  /** The word for the field, for players. */
  readonly field?: string;
  /** The character of a text, from 1. */
  readonly character?: number;
}

/** How a language joins words and writes sums. */
export interface Grammar {
  /** What stands around and between the faces of a roll, as in `[6, 2]`. */
  readonly faces: readonly [open: string, between: string, close: string];
  /** The signs of a sum, with any spaces around them. */
  readonly signs: readonly [plus: string, minus: string, equals: string];
  /** Stands for an actor that the reader may not see. */
  readonly someone: string;
  /** `A, B and C`. */
  readonly list: (items: readonly string[]) => string;
  /** A remark in parentheses, with any space before it. */
  readonly aside: (text: string) => string;
  /** `heading: text`. */
  readonly headed: (heading: string, text: string) => string;
  /** Distinguishes an actor from others of its name, as in `Goblin 2`. */
  readonly numbered: (name: string, number: string) => string;
  /** A side that has no word of its own. */
  readonly side: (name: string) => string;
  /** A roll of dice notation that ends in a comparison, and how that came out. */
  readonly judged: (roll: string, outcome: { readonly success: boolean }, t: PhraseContext) => string;
  /** A failure's clause as a sentence. It `startsWithName` if its first letter is not the phrase's own. */
  readonly failure: (clause: string, place: Place, startsWithName: boolean) => string;
  /** Stands for lines that the length limit has no room for. */
  readonly omitted: (lines: number) => string;
  /** Stands for an event, a command or a prompt that has no phrase, such as one from a later release. */
  readonly unknown: (type: string) => string;
}

/** The events that a language words in the same way for every system. */
export type GeneralEvent = SeenCommonEvent | SeenHostingEvent;

/** A language's words for the status board. */
export interface BoardWords {
  /** Heads the board in place of the round. */
  readonly outOfCombat: string;
  /** Heads the actors of a side. */
  readonly side: (name: string) => string;
  /** Marks a defeated actor. */
  readonly defeated: string;
  /** Stands between the entries of a line. */
  readonly separator: string;
  /** One line for all who may still act. */
  readonly turns: (names: string) => string;
}

/** All that a language says without knowing a system. A missing phrase does not compile. */
export interface Language {
  /** How it joins words and writes sums. */
  readonly grammar: Grammar;
  /** A sentence for each event that all systems share. */
  readonly events: PhrasesByType<GeneralEvent>;
  /** Labels for menus. */
  readonly commands: PhrasesByType<HostingCommand>;
  /** Whom the game is waiting for. */
  readonly prompts: { readonly [K in 'turn' | 'roll' | 'check']: Phrase<GamePrompt> };
  /** The words of the status board. */
  readonly board: BoardWords;
  /** How players type the game's own commands, and the words that any command may have. */
  readonly input?: LanguageInput<HostingCommand['type']>;
  /** What the fields that all systems have are called. */
  readonly fields?: Words;
  /**
   * Replaces the failures that name a field, an id or a part of the API, when a player reads them.
   * `programFault` stands for all that only a mistake in the host's program causes.
   */
  readonly playerFailures?: SomeTranslations<GeneralMessages> & {
    /** Stands for every failure that only a mistake in the host's program causes. */
    readonly programFault: () => string;
  };
  /** Every failure already has an `english` message, so that language lists only those that it words differently. */
  readonly failures: Translations<GeneralMessages> | { readonly english: Partial<Translations<GeneralMessages>> };
  /** `party`, and the usual names of its enemies. */
  readonly sides: Words;
}

/** A system's words for its ids. */
export interface Vocabulary {
  /** The statuses that the rules define. */
  readonly statuses?: Words;
  /** Why dice are rolled, for physical dice. */
  readonly purposes?: Words;
  /** The resources of the summary, such as hit points. */
  readonly resources?: Words;
  /** Attributes, such as strength. */
  readonly attributes?: Words;
  /** What its commands' fields are called, in questions and forms. */
  readonly fields?: Words;
  /** Replaces the language's words for sides. */
  readonly sides?: Words;
}

/**
 * One system's phrases in one language, for its types `T` and its catalogue of failures `M`.
 * A missing phrase does not compile.
 */
export interface Phrases<T extends Pick<SystemTypes, 'seen' | 'command'>, M extends Messages> extends Vocabulary {
  /** The language that they are written in. */
  readonly language: Language;
  /** Its own events, and any general ones that it words differently. */
  readonly events: PhrasesByType<Exclude<T['seen'], GeneralEvent>> & Partial<PhrasesByType<GeneralEvent>>;
  /** Labels for menus, which leave out the actor. */
  readonly commands: PhrasesByType<T['command']>;
  /** A clause for each of its failures. */
  readonly failures: Translations<M>;
  /** Replaces those that quote an id, when a player reads them. */
  readonly playerFailures?: SomeTranslations<M>;
  /** Its prompts other than `turn` and `roll`. */
  readonly prompts?: Readonly<Record<string, Phrase<GamePrompt>>>;
  /** How players type its commands. Without this, `parse` reads only whole labels. */
  readonly input?: InputWords<T['command']['type']>;
  /** What the board says of an actor beside its resources and statuses, from the `details` of a view. */
  readonly boardNotes?: (
    actor: string,
    details: T extends { view: infer V } ? V : never,
    t: PhraseContext,
  ) => readonly string[];
}

/** Phrases by type or code, whatever data they take. */
export type PhraseTable = Readonly<Record<string, Phrase<never> | undefined>>;

/** The phrases of any system. */
export interface AnyPhrases extends Vocabulary {
  readonly language: Language;
  readonly events: PhraseTable;
  readonly commands: PhraseTable;
  readonly failures: PhraseTable;
  readonly playerFailures?: PhraseTable;
  readonly prompts?: PhraseTable;
  readonly input?: InputWords;
  /** What the board says of an actor beside its resources and statuses. */
  readonly boardNotes?: (actor: string, details: never, t: PhraseContext) => readonly string[];
}
