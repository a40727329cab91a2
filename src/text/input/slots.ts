import { lookUp } from '../../core/data/json.js';
import { OTHER_ACTORS } from '../../core/model/actor.js';
import { type Action, type Actions, candidatesOf, type Field, isNeeded } from '../../core/system/actions/action.js';
import { Dictionary } from './tokens.js';
import { commandWords, type Meaning, sharedFieldWords, type LineVocabulary } from './vocabulary.js';
import type { CommandWords, Synonyms } from './words.js';

/** A part of an action that a line can name: its actor, a fixed field or an open one. */
export interface Slot {
  readonly name: string;
  readonly kind: Field['kind'];
  /** The open field. A fixed one has none. */
  readonly field: Field | undefined;
  /** Whether a line that leaves it out has left something unsaid. */
  readonly isNeeded: boolean;
  /** A fixed value that has words of its own, and so is never assumed. */
  readonly mustBeSaid: boolean;
  /** A fixed value such as a flag, which a line that does not say it does not mean. */
  readonly isVariant: boolean;
  /** Whether it takes a value only beside one of its words. */
  readonly needsWord: boolean;
  /** The words of the field, with `_` for the value. */
  readonly words: Synonyms;
  /** The words that leave it out. */
  readonly none: Synonyms;
  /** The names of each value that it knows, whether or not it accepts it. Actors' names are in the vocabulary. */
  readonly names: ReadonlyMap<unknown, readonly string[]>;
  /** The actors or the options that it accepts. */
  readonly candidates: () => readonly unknown[];
}

/** An action, with the words that a line can say it in. */
export interface Template {
  readonly action: Action;
  readonly words: CommandWords;
  readonly slots: ReadonlyMap<string, Slot>;
  readonly dictionary: Dictionary<Meaning>;
}

const ACTOR_FIELDS: readonly string[] = ['actor', ...OTHER_ACTORS];

function slotsOf(vocabulary: LineVocabulary, actions: Actions, action: Action, words: CommandWords): Slot[] {
  const { phrases } = vocabulary;
  const owners = [action.fixed.actor, action.fixed.target as string | undefined];
  const wordsOf = (name: string) => lookUp(words.fields, name) ?? sharedFieldWords(phrases, name) ?? [];
  const valueWords = (name: string, value: unknown) => lookUp(lookUp(words.values, name), String(value));

  const fixed = Object.entries(action.fixed).flatMap(([name, value]): Slot[] => {
    const [thing, said] = [lookUp(action.names, name), valueWords(name, value)];
    const isActor = ACTOR_FIELDS.includes(name) && typeof value === 'string';
    const flag = value === true && wordsOf(name).length > 0 ? wordsOf(name) : undefined;
    const names = said ?? flag ?? (thing && vocabulary.namesOf(thing.of, thing, owners));
    if (!isActor && !names) return [];
    const base = {
      name,
      field: undefined,
      isNeeded: true,
      needsWord: false,
      words: flag ? [] : wordsOf(name),
      none: [],
    };
    const known = new Map(names && [[value, names]]);
    return [
      {
        ...base,
        kind: isActor ? 'actor' : 'option',
        mustBeSaid: !!said,
        isVariant: typeof value !== 'string',
        names: known,
        candidates: () => [value],
      },
    ];
  });

  const open = action.fields.map((field): Slot => {
    const { name, kind } = field;
    const names = new Map<unknown, readonly string[]>();
    const things =
      kind === 'option' ? [...field.candidates, ...field.excluded] : kind === 'amounts' ? field.candidates : [];
    for (const thing of things) {
      names.set(
        thing.value,
        valueWords(name, thing.value) ?? vocabulary.namesOf((field as { of: string }).of, thing, owners),
      );
    }
    const own = wordsOf(name);
    return {
      name,
      kind,
      field,
      isNeeded: isNeeded(field),
      mustBeSaid: false,
      isVariant: false,
      needsWord:
        (!isNeeded(field) || kind === 'number' || words.marked?.includes(name) === true) &&
        own.length > 0 &&
        !own.includes('_'),
      words: own,
      none: (field.expected && lookUp(phrases.input?.none, name)) || [],
      names,
      candidates: () =>
        kind === 'actor'
          ? candidatesOf(actions, action, field)
          : kind === 'option'
            ? field.candidates.map(({ value }) => value)
            : [],
    };
  });
  return [...fixed, ...open];
}

/** The template of an action, if the phrases have words for its command. */
export function templateOf(vocabulary: LineVocabulary, actions: Actions, action: Action): Template | undefined {
  const words = commandWords(vocabulary.phrases, action.fixed.type);
  if (!words) return undefined;
  const slots = slotsOf(vocabulary, actions, action, words);
  const dictionary = new Dictionary<Meaning>();
  dictionary.add(words.verbs, { role: 'verb' }).add(words.fillers ?? [], { role: 'filler' });
  for (const { name: field, kind, names, none, words: phrases } of slots) {
    for (const [value, synonyms] of names) dictionary.add(synonyms, { role: 'value', field, value });
    dictionary.add(none, { role: 'none', field });
    for (const phrase of phrases) {
      const role = kind === 'flag' ? 'flag' : phrase.startsWith('_') ? 'after' : 'before';
      dictionary.add([phrase], { role, field });
    }
  }
  return { action, words, slots: new Map(slots.map((slot) => [slot.name, slot])), dictionary };
}
