import { lookUp } from '../../core/data/json.js';
import type { ActionActor, Candidate } from '../../core/system/actions/action.js';
import { LineContext } from '../line-context.js';
import { isNameKind, Names } from '../names.js';
import type { AnyPhrases } from '../phrases.js';
import { capitalised } from '../wording/capitals.js';
import { Dictionary, sameTokens } from './tokens.js';
import type { CommandWords, InputWords, Synonyms } from './words.js';

/** What a phrase of a typed line can mean. */
export type Meaning =
  | { readonly role: 'verb' | 'filler' | 'self' }
  | { readonly role: 'actor'; readonly id: string; readonly isId?: true }
  | { readonly role: 'number'; readonly value: number; readonly isSigned?: boolean }
  | { readonly role: 'value'; readonly field: string; readonly value: unknown }
  | { readonly role: 'before' | 'after' | 'flag' | 'none'; readonly field: string };

const NO_WORDS: InputWords = { commands: {} };

/** The words of a field that several commands have. */
export const sharedFieldWords = ({ input, language }: AnyPhrases, field: string): Synonyms | undefined =>
  lookUp(input?.fields, field) ?? lookUp(language.input?.fields, field);

/** The words of one type of command. */
export const commandWords = ({ input, language }: AnyPhrases, type: string): CommandWords | undefined =>
  lookUp(input?.commands, type) ?? lookUp(language.input?.commands, type);

/** The phrases' word for a value that no sheet names, such as a response, or else the value. */
export const wordFor = ({ input }: AnyPhrases, of: string, value: string): string =>
  lookUp(lookUp(input?.synonyms, of), value)?.[0] ?? value;

/** What a menu calls a type of command. */
export function titleOf(phrases: AnyPhrases, type: string): string {
  const words = commandWords(phrases, type);
  return capitalised(words?.title ?? words?.verbs[0] ?? type);
}

/** All the words and names that one line is read with. */
export class LineVocabulary {
  /** The actors, the numbers and the fillers, which mean the same in every command. */
  readonly common = new Dictionary<Meaning>();
  /** Every verb, with its type of command. */
  readonly verbs = new Dictionary<string>();
  /** The words of the fields that several commands have, with their fields. */
  readonly fields = new Dictionary<string>();
  private readonly context: LineContext;
  private readonly sides: ReadonlyMap<unknown, string>;

  constructor(
    readonly phrases: AnyPhrases,
    names: Names,
    actors: readonly ActionActor[],
  ) {
    // Players type the names that the narrator has shown them, so its own come first.
    const unnamed = new Set(actors.filter(({ id }) => !names.has(id)));
    const known = new Names([[...unnamed]], names);
    this.context = LineContext.forLabels(phrases, known);
    this.sides = new Map(actors.map(({ id, side }) => [id, side]));
    const { input: general } = phrases.language;
    const shown = new Set(actors.map(({ id }) => this.actorName(id)));
    // Named from a state, the narrator numbers namesakes by their ids. The game's numbers count too, unless the two clash.
    const numbered = new Names([actors]);
    const byGame = LineContext.forLabels(phrases, numbered);
    const clashing = new Set(
      actors
        .filter(({ id }) => shown.has(byGame.actor(id)) && byGame.actor(id) !== this.actorName(id))
        .map(({ name }) => name),
    );
    for (const actor of actors) {
      const { id, name, isOwn } = actor;
      // A name without its number stands for all who have it, unless it is all that one of them is called.
      const words = [
        this.actorName(id),
        known.actor(id).join(' '),
        ...(actor.number === undefined || clashing.has(name) ? [] : [byGame.actor(id), numbered.actor(id).join(' ')]),
        ...(shown.has(name) ? [] : [name]),
        ...((isOwn && general?.me) || []),
      ];
      this.common.add(new Set(words), { role: 'actor', id });
      if (unnamed.has(actor) && !words.some((word) => sameTokens(word, id)))
        this.common.add([id], { role: 'actor', id, isId: true });
    }
    this.common.add(general?.self ?? [], { role: 'self' });
    general?.numbers.forEach((words, value) => this.common.add(words, { role: 'number', value }));
    for (const { commands, fields = {}, fillers = [] } of [general ?? NO_WORDS, phrases.input ?? NO_WORDS]) {
      this.common.add(fillers, { role: 'filler' });
      for (const [field, words] of Object.entries(fields)) this.fields.add(words, field);
      for (const [type, { verbs }] of Object.entries<CommandWords>(commands)) this.verbs.add(verbs, type);
    }
  }

  areAllies(a: unknown, b: unknown): boolean {
    return this.sides.get(a) === this.sides.get(b);
  }

  actorName(id: string): string {
    return this.context.actor(id);
  }

  /** The names of a thing that one of `owners` has. The first is the one to show. */
  namesOf(of: string, { value, name }: Candidate, owners: readonly (string | undefined)[]): string[] {
    const { context, phrases } = this;
    const written = isNameKind(of)
      ? owners.map((owner) => context.name(of, value, owner))
      : [of === 'attribute' || of === 'side' ? context.word(`${of}s`, value) : (name ?? wordFor(phrases, of, value))];
    const synonyms = lookUp(lookUp(phrases.input?.synonyms, of), value) ?? [];
    const known = written.filter((word) => word !== value);
    const plurals = (of === 'item' && phrases.language.input?.plurals?.(name ?? value)) || [];
    return [...new Set([...known, ...(name === undefined ? [] : [name]), ...written, ...synonyms, ...plurals])];
  }
}
