import type { BaseEvent } from '../core/model/event.js';
import type { Modifier } from '../core/model/modifier.js';
import type { NameKind } from './names.js';

/** The kinds of id that a system's phrases have fixed words for. */
export type WordKind = 'purposes' | 'resources' | 'attributes' | 'sides' | 'fields';

/** A roll to explain. A seat that may not know the roller's numbers has only its dice and faces. */
export interface Sum {
  /** Such as `4d6`, or empty if none were rolled. */
  readonly dice: string;
  /** The natural faces, in the order rolled. */
  readonly faces: readonly (number | string)[];
  /** Follows the faces, such as which of them counts. */
  readonly note?: string;
  /** What was added to the faces. */
  readonly modifiers?: readonly Modifier[] | undefined;
  /** The result. */
  readonly total?: number | undefined;
}

/** What a phrase writes with: names for ids, and rolls in as much detail as the length limit allows. */
export interface PhraseContext {
  /** The event before this one, when several are written together. A phrase that would only repeat it may return `''`. */
  readonly previous: BaseEvent | undefined;
  /** Whether there is room only for totals. */
  readonly brief: boolean;
  /** An actor's name, or "someone" for one that the reader may not see. */
  actor(id: string | undefined): string;
  /** Several actors' names as a list, or "someone" for none. */
  actors(ids: readonly string[] | undefined): string;
  /** The name of an item, a skill, a status or a feature, as its `owner` has it. Without one it is the id. */
  name(kind: NameKind, id: string, owner?: string): string;
  /** The word for a side, a purpose of a roll, a resource, an attribute or a command's field. */
  word(kind: WordKind, id: string, owner?: string): string;
  /** Emphasis, for totals and outcomes. */
  strong(text: string | number): string;
  /** A list of faces in its brackets, shortened if need be. */
  faces(faces: readonly (number | string)[]): string;
  /** Modifiers as the terms of a sum, each with what `source` calls it: ` + 1 (Longsword) − 2 (two targets)`. */
  terms(modifiers: readonly Modifier[], source: (modifier: Modifier) => string): string;
  /** A whole roll: `4d6 [6, 6, 2, 3] + 1 (Longsword) = 18`. It is empty if there is nothing to show. */
  sum(roll: Sum, source?: (modifier: Modifier) => string): string;
}

/** Whether an actor is its own only target. */
export const isOnSelf = (actor: string, targets: readonly string[] | undefined): boolean =>
  targets?.length === 1 && targets[0] === actor;

/** The most candidates that a question lists. */
const MAX_LISTED = 20;

/** As many names as a sentence can list, and an ellipsis for any others. */
export const firstFew = (names: readonly string[]): readonly string[] =>
  names.length > MAX_LISTED ? [...names.slice(0, MAX_LISTED), '…'] : names;
