import type { BaseEvent } from '../core/model/event.js';
import { lookUp } from '../core/data/json.js';
import type { Modifier } from '../core/model/modifier.js';
import { TOTALS } from './fit.js';
import { END, STRONG } from './marks.js';
import type { NameKind, Names } from './names.js';
import type { AnyPhrases, Vocabulary } from './phrases.js';

/** A roll to explain. A seat that may not know the roller's numbers has only its dice and faces. */
export interface Sum {
  /** Such as `4d6`, or empty if none were rolled. */
  readonly dice: string;
  readonly faces: readonly (number | string)[];
  /** Follows the faces, such as which of them counts. */
  readonly note?: string;
  readonly modifiers?: readonly Modifier[] | undefined;
  readonly total?: number | undefined;
}

/** What a phrase writes with: names for ids, and rolls in as much detail as the length limit allows. */
export interface Telling {
  /** The event before this one, when several are told together. A phrase that would only repeat it may return `''`. */
  readonly previous: BaseEvent | undefined;
  /** Whether there is room only for totals. */
  readonly brief: boolean;
  /** An actor's name, or "someone" for one that the reader may not see. */
  actor(id: string | undefined): string;
  /** Several actors' names as a list, or "someone" for none. */
  actors(ids: readonly string[] | undefined): string;
  /** The name of an item, a skill, a status or a feature, as its `owner` has it. Without one it is the id. */
  name(kind: NameKind, id: string, owner?: string): string;
  /** The word for a side, a purpose of a roll, a resource or an attribute. */
  word(kind: Exclude<keyof Vocabulary, 'statuses'>, id: string, owner?: string): string;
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

/** Tells one line. */
export class Teller implements Telling {
  readonly brief: boolean;

  constructor(
    private readonly phrases: AnyPhrases,
    private readonly names: Names,
    private readonly maxFaces: number,
    readonly previous: BaseEvent | undefined,
  ) {
    this.brief = maxFaces === TOTALS;
  }

  actor(id: string | undefined): string {
    const { someone, numbered } = this.phrases.language.grammar;
    if (id === undefined) return someone;
    const [name, number] = this.names.actor(id);
    return number === undefined ? name : numbered(name, number);
  }

  actors(ids: readonly string[] = []): string {
    return this.phrases.language.grammar.list((ids.length > 0 ? ids : [undefined]).map((id) => this.actor(id)));
  }

  name(kind: NameKind, id: string, owner?: string): string {
    return this.names.thing(kind, id, owner) ?? lookUp(kind === 'status' ? this.phrases.statuses : undefined, id) ?? id;
  }

  word(kind: Exclude<keyof Vocabulary, 'statuses'>, id: string, owner?: string): string {
    const { sides, grammar } = this.phrases.language;
    const word = lookUp(this.phrases[kind], id);
    if (kind === 'sides') return word ?? lookUp(sides, id) ?? grammar.side(id);
    return word ?? (kind === 'resources' ? this.name('item', id, owner) : id);
  }

  strong(text: string | number): string {
    return STRONG + text + END;
  }

  faces(faces: readonly (number | string)[]): string {
    if (this.brief || faces.length === 0) return '';
    const [open, between, close] = this.phrases.language.grammar.faces;
    const shown = faces.length > this.maxFaces ? [...faces.slice(0, this.maxFaces), '…'] : faces;
    return open + shown.join(between) + close;
  }

  terms(modifiers: readonly Modifier[], source: (modifier: Modifier) => string): string {
    const { signs, aside } = this.phrases.language.grammar;
    if (this.brief) return '';
    return modifiers
      .map((modifier) => {
        const name = source(modifier);
        return signs[modifier.value < 0 ? 1 : 0] + Math.abs(modifier.value) + (name && aside(name));
      })
      .join('');
  }

  sum({ dice, faces, note = '', modifiers = [], total }: Sum, source = (m: Modifier) => m.name ?? m.source): string {
    if (this.brief) return total === undefined ? dice : this.strong(total);
    const [plus, , equals] = this.phrases.language.grammar.signs;
    const terms = this.terms(modifiers, source);
    const working =
      dice + this.faces(faces) + note + (dice === '' && terms.startsWith(plus) ? terms.slice(plus.length) : terms);
    if (total === undefined) return working.trim();
    return working === '' || working === String(total)
      ? this.strong(total)
      : working.trim() + equals + this.strong(total);
  }
}
