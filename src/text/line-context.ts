import { lookUp } from '../core/data/json.js';
import type { BaseEvent } from '../core/model/event.js';
import type { Modifier } from '../core/model/modifier.js';
import type { PhraseContext, Sum, WordKind } from './context.js';
import type { NameKind, Names } from './names.js';
import { END, STRONG } from './output/emphasis.js';
import { TOTALS } from './output/limit.js';
import type { AnyPhrases } from './phrases.js';

/** The {@link PhraseContext} of one line. */
export class LineContext implements PhraseContext {
  readonly brief: boolean;

  constructor(
    private readonly phrases: AnyPhrases,
    private readonly names: Names,
    private readonly maxFaces: number,
    readonly previous: BaseEvent | undefined,
    /** Whether one owner's things that share a name get numbers, as actors do. */
    private readonly numbersThings = false,
  ) {
    this.brief = maxFaces === TOTALS;
  }

  /** The context of labels, in which each name stands for one thing. */
  static forLabels(phrases: AnyPhrases, names: Names, maxFaces = Infinity): LineContext {
    return new LineContext(phrases, names, maxFaces, undefined, true);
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
    const name = this.names.thing(kind, id, owner);
    if (name === undefined) return lookUp(kind === 'status' ? this.phrases.statuses : undefined, id) ?? id;
    const number = this.numbersThings ? this.names.thingNumber(kind, id, owner) : undefined;
    return number === undefined ? name : this.phrases.language.grammar.numbered(name, number);
  }

  word(kind: WordKind, id: string, owner?: string): string {
    const { sides, fields, grammar } = this.phrases.language;
    const word = lookUp(this.phrases[kind], id);
    if (kind === 'sides') return word ?? lookUp(sides, id) ?? grammar.side(id);
    if (kind === 'fields') return word ?? lookUp(fields, id) ?? id;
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
