import type { Either } from 'fp-ts/lib/Either.js';
import type { ActorSummary, AnyFailure, Cell, Path, Resource, RuleSystem, Setup, View } from 'trpg-rules';
import type { AnyPhrases, Narrator } from 'trpg-rules/text';
import type { Language, Words } from '../words/index.js';

/** A sheet of either system. */
export type Sheet = Setup['actors'][number];

/** The narrator and the table's own words, in one language. */
export interface Voice {
  readonly say: Narrator;
  readonly words: Words;
}

/** The fields of either system's commands that the table reads. */
export interface Aim {
  readonly type: string;
  readonly actor?: string;
  readonly target?: string;
  readonly targets?: readonly string[];
  readonly opponent?: string;
  readonly with?: string;
  readonly skill?: string;
  readonly item?: string;
  readonly at?: Cell;
}

/** A status or a modifier, with the turns that it has left if it ends by itself. */
export interface Condition {
  readonly name: string;
  readonly level?: number;
  readonly turns?: number | null;
}

/** What a view tells of an actor beyond the summary. */
export interface Details {
  readonly away: boolean;
  readonly cell?: Cell | null;
  /** What it is in the middle of, such as preparing a skill. */
  readonly doing?: string;
  /** `null` unless the seat knows its numbers. */
  readonly known: {
    readonly owner: string | null;
    readonly hidden: boolean;
    readonly revealed: boolean;
    readonly meters: readonly Resource[];
    readonly scores: readonly (readonly [name: string, value: number])[];
    readonly conditions: readonly Condition[];
    readonly gear: readonly string[];
  } | null;
}

/** A sheet as it was read from a text, which may still be malformed. */
export type Reading = Either<AnyFailure, { readonly sheet: Partial<Sheet>; readonly notes: readonly AnyFailure[] }>;

/** How the table shows a system, and reads its sheets. */
export interface TableSystem {
  readonly rules: RuleSystem;
  readonly phrases: Readonly<Record<Language, AnyPhrases>>;
  readonly samples: Readonly<Record<string, Setup & { readonly terrain?: unknown }>>;
  /** A text that `read` takes, to show in the empty box. */
  readonly placeholder: string;
  read(text: string): Reading;
  write(sheet: Sheet): string;
  /** The line of a text that gave a part of its sheet. */
  readonly lineOf: (text: string, path: Path) => { line: number; quote: string } | undefined;
  /** The strength that a player first takes unknown foes to have. */
  readonly ordinaryStrength: number;
  /** A sheet that stands in for an unknown foe. One that is `tough` has so many hit points that they cut no blow short. */
  guess(actor: ActorSummary, strength: number, tough: boolean): Sheet;
  /** The details of the actor at this index of the view's summary. */
  detailsOf(view: View, index: number, voice: Voice): Details;
  /** The cells that a command reaches, if it has an area. */
  areaOf?(view: View, command: Aim): readonly Cell[];
}

/** An item's name, with how many there are and what it does. */
export const itemText = (name: string, quantity: number, notes: readonly (string | false | null | undefined)[]) =>
  [name, quantity > 1 && `×${quantity}`, ...notes].filter(Boolean).join(' ');
