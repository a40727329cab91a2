/** A comparison. `<` and `>` are always strict. */
export type Comparator = '=' | '<>' | '<' | '<=' | '>' | '>=';

/** Arithmetic. `/` rounds down, `/U` up, and `/R` to the nearest. `%` is what `/` leaves. */
export type Operator = '+' | '-' | '*' | '/' | '/U' | '/R' | '%';

/** Part of a notation. Only the library's own copies hold a position, for the failures that a roll can meet. */
export interface Located {
  /** @internal */
  readonly position?: number;
}

/** A test of a die or of a total. */
export interface Condition extends Located {
  /** How the value is compared. */
  readonly comparator: Comparator;
  /** What it is compared with. */
  readonly target: Expression;
}

/** Keeps or drops the highest or the lowest dice. */
export interface Selection extends Located {
  readonly kind: 'kh' | 'kl' | 'dh' | 'dl';
  /** How many dice are kept or dropped. */
  readonly amount: Expression;
}

/** Raises each die to a minimum, or lowers it to a maximum. */
export interface Clamp extends Located {
  readonly kind: 'min' | 'max';
  /** The minimum or maximum. */
  readonly amount: Expression;
}

/** An explosion or a reroll. An explosion with no condition is set off by the highest face. */
export interface Trigger extends Located {
  readonly kind: '!' | 'xo' | '!!' | 'ro' | 'rr';
  /** Which values set it off. */
  readonly condition?: Condition;
}

/** What is done to a pool after it is rolled. */
export type DiceModifier = Selection | Clamp | Trigger;

/** A pool of like dice, with its modifiers in the order written. */
export interface DiceTerm extends Located {
  readonly kind: 'dice';
  /** How many dice are rolled. */
  readonly count: Expression;
  /** `'F'` for Fudge dice. */
  readonly sides: Expression | 'F';
  /** In the order written. */
  readonly modifiers: readonly DiceModifier[];
  /** If given, the pool is worth the number of kept dice that pass it, and not their sum. */
  readonly successes?: Condition;
}

/** One operation of a {@link Chain}. */
export interface ChainStep extends Located {
  readonly operator: Operator;
  readonly operand: Expression;
}

/** Operations of equal precedence, done from left to right. */
export interface Chain {
  readonly kind: 'chain';
  readonly first: Expression;
  readonly steps: readonly ChainStep[];
}

/** Unary minus. */
export interface Negation {
  readonly kind: 'negation';
  readonly operand: Expression;
}

/** `@name`: a whole number that the caller gives. */
export interface Variable extends Located {
  readonly kind: 'variable';
  /** As typed, without the `@`. */
  readonly name: string;
}

/** A term with a label, such as `2d6[fire]`. */
export interface Labelled {
  readonly kind: 'labelled';
  readonly operand: Expression;
  /** As typed, without the brackets. */
  readonly label: string;
}

/** Anything that has a total. */
export type Expression = number | DiceTerm | Chain | Negation | Variable | Labelled;

/** The whole numbers that `@name` stands for, by name. */
export type Values = Readonly<Record<string, number>>;

/** Dice notation as a tree of plain JSON. */
export interface Notation {
  /** What gives the total. */
  readonly expression: Expression;
  /** The final comparison of the total. */
  readonly comparison?: Condition;
  /** The words after the notation, as typed. */
  readonly comment?: string;
}

/** Bounds on one notation, set far above real play. Anything beyond them is refused. */
export const DICE_LIMITS = Object.freeze({
  /** Dice in one roll, with its rerolls, explosions and repeats. */
  dice: 20_000,
  /** Parentheses and signs inside one another. */
  nesting: 100,
  /** Modifiers on one pool. */
  modifiers: 20,
  /** A die's sides, and the size of a `min` or `max`. */
  sides: 1_000_000_000,
  /** Characters, the comment included. */
  length: 20_000,
  /** The number before `#`. */
  repeats: 100,
} as const);
