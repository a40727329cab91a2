import { lookUp } from '../../core/data/json.js';
import type { ActionActor, Candidate } from '../../core/system/actions/action.js';
import { LineContext } from '../line-context.js';
import { isNameKind, Names } from '../names.js';
import type { AnyPhrases } from '../phrases.js';
import { Dictionary } from './tokens.js';
import type { CommandWords, InputWords, Synonyms } from './words.js';

/** What a phrase of a typed line can mean. */
export type Meaning =
  | { readonly role: 'verb' | 'filler' | 'self' }
  | { readonly role: 'actor'; readonly id: string }
  | { readonly role: 'number'; readonly value: number }
  | { readonly role: 'value'; readonly field: string; readonly value: unknown }
  | { readonly role: 'before' | 'after' | 'flag' | 'none'; readonly field: string };

const NO_WORDS: InputWords = { commands: {} };

/** The words of a field that several commands have. */
export const sharedFieldWords = ({ input, language }: AnyPhrases, field: string): Synonyms | undefined =>
  lookUp(input?.fields, field) ?? lookUp(language.input?.fields, field);

/** The words of one type of command. */
export const commandWords = ({ input, language }: AnyPhrases, type: string): CommandWords | undefined =>
  lookUp(input?.commands, type) ?? lookUp(language.input?.commands, type);

/** All the words and names that one line is read with. */
export class Vocabulary {
  /** The actors, the numbers and the fillers, which mean the same in every command. */
  readonly common = new Dictionary<Meaning>();
  /** Every verb, with its type of command. */
  readonly verbs = new Dictionary<string>();
  private readonly context: LineContext;

  constructor(
    readonly phrases: AnyPhrases,
    names: Names,
    actors: readonly ActionActor[],
  ) {
    // Players type the names that the narrator has shown them, so its own come first.
    const unnamed = new Set(actors.filter(({ id }) => !names.has(id)));
    this.context = LineContext.forLabels(phrases, new Names([[...unnamed]], names));
    const { input: general } = phrases.language;
    for (const actor of actors) {
      const { id, name, isOwn } = actor;
      const words = [name, this.actorName(id), ...(unnamed.has(actor) ? [id] : []), ...((isOwn && general?.me) || [])];
      this.common.add(new Set(words), { role: 'actor', id });
    }
    this.common.add(general?.self ?? [], { role: 'self' });
    general?.numbers.forEach((words, value) => this.common.add(words, { role: 'number', value }));
    for (const { commands, fillers = [] } of [general ?? NO_WORDS, phrases.input ?? NO_WORDS]) {
      this.common.add(fillers, { role: 'filler' });
      for (const [type, { verbs }] of Object.entries<CommandWords>(commands)) this.verbs.add(verbs, type);
    }
  }

  actorName(id: string): string {
    return this.context.actor(id);
  }

  /** The names of a thing that one of `owners` has. The first is the one to show. */
  namesOf(of: string, { value, name }: Candidate, owners: readonly (string | undefined)[]): string[] {
    const { context, phrases } = this;
    const written = isNameKind(of)
      ? owners.map((owner) => context.name(of, value, owner))
      : [of === 'attribute' || of === 'side' ? context.word(`${of}s`, value) : (name ?? value)];
    const synonyms = lookUp(lookUp(phrases.input?.synonyms, of), value) ?? [];
    const known = written.filter((word) => word !== value);
    return [...new Set([...known, ...(name === undefined ? [] : [name]), ...written, ...synonyms])];
  }
}
