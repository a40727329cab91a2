/** The ways to say one thing. Labels and questions use the first. */
export type Synonyms = readonly string[];

/**
 * The words of each field. `_` stands for the value, as in `difficulty _` or `_ turns`; a flag has none. A number, or an
 * optional field, that has words takes no value without one of them, unless `_` alone is listed.
 */
export type FieldWords = Readonly<Record<string, Synonyms>>;

/** How players type one command. */
export interface CommandWords {
  /** What a menu calls it, if not its first verb. */
  readonly title?: string;
  /** The words that name it. A line needs one of them, unless one of its values names the command. */
  readonly verbs: Synonyms;
  /** Other words that it may have, which say nothing more. */
  readonly fillers?: Synonyms;
  /** The words of its fields, in place of the shared ones. */
  readonly fields?: FieldWords;
  /** The words for the values of a field, such as the `with` of a response. A fixed one names its command, and is never assumed. */
  readonly values?: Readonly<Record<string, Readonly<Record<string, Synonyms>>>>;
  /** The fields whose value names the command without a verb, as a status does in "Ann is poisoned". */
  readonly impliedBy?: readonly string[];
  /** The text field that takes all that follows the verb. */
  readonly trailingText?: string;
  /** The required fields that also take no value without one of their words. */
  readonly marked?: readonly string[];
  /** The cell fields in which an actor's name stands for its cell. */
  readonly cellsByName?: readonly string[];
  /** The text fields that take dice such as `2d6+1` without quotation marks. */
  readonly notation?: readonly string[];
  /** The fields whose numbers are changes, and so need a sign. */
  readonly signed?: readonly string[];
  /** The words that make the name before them the cause and not the target, as in "the orc deals 5 damage". */
  readonly afterSource?: Synonyms;
  /** Whether the thing that it names is the target's, as in "take the orc's axe". */
  readonly takesFromTarget?: boolean;
}

/** How players type a set of commands. A missing command does not compile. */
export interface InputWords<Type extends string = string> {
  /** By type of command. */
  readonly commands: Readonly<Record<Type, CommandWords>>;
  /** The words of fields that several commands have. A label ends with the flags and numbers among these. */
  readonly fields?: FieldWords;
  /** The words that leave an `expected` field out, such as "without a trait". */
  readonly none?: Readonly<Record<string, Synonyms>>;
  /** Names of things that no sheet names, or other names for them, by what they are and by id: `{ status: { poison: ['poisoned'] } }`. */
  readonly synonyms?: Readonly<Record<string, Readonly<Record<string, Synonyms>>>>;
  /** Words that any command may have. */
  readonly fillers?: Synonyms;
}

/** How players type in one language, whatever the system. */
export interface LanguageInput<Type extends string = string> extends InputWords<Type> {
  /** The words for the player's own character. */
  readonly me: Synonyms;
  /** The words for the actor that does the action. */
  readonly self: Synonyms;
  /** The plurals of a thing's name. */
  readonly plurals?: (name: string) => Synonyms;
  /** The fillers that make the name before them an owner, as in "Bo's potion". */
  readonly possessives?: Synonyms;
  /** The fillers after which a name is not whom a hostile action is aimed at, as in "with Bo". */
  readonly notBeforeTarget?: Synonyms;
  /** Whether a verb or a filler, in lower case, shows that the name before it is the one who acts, as "drinks" does. */
  readonly followsSubject?: (word: string) => boolean;
  /** The words for 0, 1, 2 and so on. */
  readonly numbers: readonly Synonyms[];
}
