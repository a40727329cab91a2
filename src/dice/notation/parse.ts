import { attempt, ok, raise, type Result, describeValue } from '../../core/data/failure.js';
import { diceFailure, refuseAt } from '../messages.js';
import { checkNotation } from './check.js';
import { DICE, readComment } from './comment.js';
import { negated, PoolParser } from './pool-parser.js';
import { isDigit, normalize } from './scanner.js';
import {
  type ChainStep,
  type Condition,
  DICE_LIMITS,
  type Expression,
  type Notation,
  type Operator,
  type Variable,
} from './syntax.js';

/** A tree with positions, and what else the parser saw. */
export interface Parsed extends Notation {
  /** Each `@name`, in the order written. */
  readonly variables: readonly Variable[];
  /** Where the notation ends, and any comment starts. */
  readonly end: number;
}

/** Some rollers read `d66` as one die, and others as a d6 for each digit. */
export const DIGIT_DICE: readonly Expression[] = [66, 666];

/** `3#`, at the start. A number, a space, `#` and words are a number with a comment. */
export const REPEATS = /^ *\d+(?:#| +#(?= *(?:[\d(@+-]|d *[\d%(@f])))/;

const SIGNS = ['+', '-'] as const;
const FACTOR_SIGNS = ['*', '/', '%'] as const;
const NAME = /\p{L}[\p{L}\p{M}\d_]*(?:\.[\p{L}\p{M}\d_]+)*/uy;
const LABEL = /\[[^[\]]*\]/y;
const BEFORE_LABEL = / +\[/y;
const BEFORE_D = / +d *(?:[\d%(@]|f)/y;
const BEFORE_SIDES = / +(?:[\d%(@]|f(?![a-z]))/y;
/** An `x` that cannot be an explosion or a repeat. */
const TIMES = /(?: +x +|(?<=\))x)(?=\d+(?! *[\dd])|\d+ +d[a-eg-z])/y;

/** Whether the total is sure to be past a target that is one of the faces, as in `10d10>=8`. */
export function looksLikeCounting(pool: Expression, { target }: Condition): boolean {
  if (typeof pool === 'number' || pool.kind !== 'dice' || pool.successes) return false;
  const { count, sides, modifiers } = pool;
  if (typeof count !== 'number' || typeof sides !== 'number' || typeof target !== 'number') return false;
  return modifiers.every(({ kind }) => /[!xr]/.test(kind[0]!)) && target > 1 && target <= sides && target < count;
}

/** Recursive descent over the grammar in docs/notation.md. */
class Parser extends PoolParser {
  private depth = 0;
  private readonly variables: Variable[] = [];

  notation(): Parsed {
    const expression = this.sum();
    const comparison = this.comparison(expression);
    this.refuseComparator();
    const end = this.position;
    if (typeof expression === 'number' && !comparison) this.refuseRepeats();
    return { expression, comparison, comment: readComment(this), variables: this.variables, end };
  }

  private comparison(total: Expression): Condition | undefined {
    const position = this.afterSpaces();
    const comparator = this.comparator();
    if (!comparator) return void this.refuseNotEqual();
    const comparison = { comparator, target: this.sum(), position };
    if (looksLikeCounting(total, comparison)) {
      const pool = this.normalized.slice(0, position).trim();
      const test = this.normalized.slice(position, this.position);
      if (pool[0] !== '(') this.ambiguous(0, this.position, [`${pool}cs${test}`, `(${pool})${test}`]);
    }
    return comparison;
  }

  private sum(): Expression {
    const first = this.product();
    const steps: ChainStep[] = [];
    for (let operator; (operator = this.sign(SIGNS));) {
      steps.push({ position: this.position - 1, operator, operand: this.product() });
    }
    return steps.length === 0 ? first : { kind: 'chain', first, steps };
  }

  private product(): Expression {
    const first = this.signed(false);
    const steps: ChainStep[] = [];
    for (let sign; (sign = this.sign(FACTOR_SIGNS) ?? this.times());) {
      const position = this.position - 1;
      // `50%+10` is a percentage, and no remainder.
      const operand = sign === '%' ? this.term(false) : this.signed(sign === '/');
      steps.push({ position, operator: sign === '/' ? this.rounding() : sign, operand });
    }
    return steps.length === 0 ? first : { kind: 'chain', first, steps };
  }

  private times(): '*' | undefined {
    return (this.peek() === ' ' || this.peek() === 'x') && this.match(TIMES) ? '*' : undefined;
  }

  private rounding(): Operator {
    if (this.take('u') || this.take('c')) return '/U';
    if (this.take('r')) return '/R';
    this.take('f');
    return '/';
  }

  private signed(isDivisor: boolean): Expression {
    const sign = this.sign(SIGNS);
    if (!sign) return this.term(isDivisor);
    this.descend();
    const operand = this.signed(isDivisor);
    this.depth--;
    return sign === '-' ? negated(operand) : operand;
  }

  private term(isDivisor: boolean): Expression {
    this.skipSpaces();
    const position = this.position;
    const count = this.atom() ?? this.roundedQuotient();
    this.skipSpacesBefore(BEFORE_D);
    const letter = this.peek();
    if (letter !== 'd' && letter !== 'b') return this.labelled(count ?? this.expected('2d6+1'));
    this.position++;
    return this.labelled(this.pool(position, count ?? 1, this.sides(), letter === 'b', isDivisor));
  }

  private sides(): Expression | 'F' {
    const start = this.position - 1;
    this.skipSpacesBefore(BEFORE_SIDES);
    if (this.take('%')) return 100;
    if (this.take('f')) return 'F';
    if (!isDigit(this.peek())) return this.atom() ?? this.expected('2d6, d%, 4dF');
    const sides = this.number();
    if (!DIGIT_DICE.includes(sides)) return sides;
    return this.ambiguous(start, this.position, [`${sides > 66 ? '1d6*100+' : ''}1d6*10+1d6`, `d(${sides})`]);
  }

  private labelled(operand: Expression): Expression {
    this.skipSpacesBefore(BEFORE_LABEL);
    if (this.peek() !== '[') return operand;
    const position = this.position;
    const typed = this.match(LABEL);
    const words = normalize(typed ?? '');
    if (!typed || !/\p{L}/u.test(words) || DICE.test(words)) {
      refuseAt(position, 'notALabel', { got: describeValue(typed ?? this.rest()) });
    }
    return { kind: 'labelled', operand, label: typed.slice(1, -1).trim() };
  }

  /** `floor(a/b)` and `ceil(a/b)`. With any other division inside, other rollers would round only once, and differ. */
  private roundedQuotient(): Expression | undefined {
    const start = this.position;
    const operator = this.take('floor(') ? '/' : this.take('ceil(') ? '/U' : undefined;
    if (!operator) return undefined;
    const inner = this.group();
    const divisions = this.normalized.slice(start, this.position).split('/').length - 1;
    if (divisions === 0) return inner;
    if (
      divisions === 1 &&
      typeof inner === 'object' &&
      inner.kind === 'chain' &&
      inner.steps.at(-1)!.operator === '/'
    ) {
      return { ...inner, steps: [...inner.steps.slice(0, -1), { ...inner.steps.at(-1)!, operator }] };
    }
    this.position = start;
    return this.expected('floor((1d6+1)/2)');
  }

  protected atom(): Expression | undefined {
    if (isDigit(this.peek())) return this.number();
    if (this.take('(')) return this.group();
    const position = this.position;
    if (!this.take('@')) return undefined;
    const variable: Variable = { kind: 'variable', name: this.match(NAME) ?? this.expected('@str'), position };
    this.variables.push(variable);
    return variable;
  }

  /** What follows an opening parenthesis. */
  private group(): Expression {
    this.descend();
    const inner = this.sum();
    this.refuseComparator();
    this.skipSpaces();
    if (!this.take(')')) this.expected('(1d6+1)');
    this.depth--;
    return inner;
  }

  private descend(): void {
    const max = DICE_LIMITS.nesting;
    if (++this.depth > max) refuseAt(this.position - 1, 'nestedTooDeeply', { max });
  }

  private refuseComparator(): void {
    const position = this.afterSpaces();
    if (this.comparator()) refuseAt(position, 'comparedTwice', {});
  }

  /** A number before dice is a count of repeats in some rollers. */
  private refuseRepeats(): void {
    const repeats = REPEATS.exec(this.normalized)?.[0];
    if (repeats) refuseAt(0, 'repeatsNotAllowed', { got: this.text.slice(0, repeats.length).trim() });
    const [whole, count, dice] = /^ *(\d+)(?: *x *| +)(\d*d[\d%f]\S{0,30})/.exec(this.normalized) ?? [];
    if (whole) this.ambiguous(0, whole.length, [`${count}#${dice}`, `${count}*${dice}`]);
  }
}

/** Refuses a comment that would be notation if it had no spaces, as in `2d6x o`. Any word would lengthen a name. */
function refuseSplitNotation(text: string, { variables, end, comment }: Parsed): void {
  const last = variables.at(-1);
  if (text.includes('#') || (last && last.position! + 1 + last.name.length === end)) return;
  const tight = attempt(() => new Parser(text.replaceAll(' ', '')).notation());
  if (tight._tag === 'Left' || tight.right.comment !== undefined) return;
  refuseAt(end, 'modifierInComment', { got: describeValue(comment) });
}

/** Refuses what is no text, or too long to read. */
export function checkText(text: string): void {
  if (typeof text !== 'string') raise(diceFailure('notNotation', { got: describeValue(text) }));
  const max = DICE_LIMITS.length;
  if (text.length > max) refuseAt(max, 'notationTooLong', { max });
}

/** The tree of a text, with positions. Whatever can be seen to fail without rolling is refused here. */
export const parse = (text: string): Result<Parsed> =>
  attempt(() => {
    checkText(text);
    const parser = new Parser(text);
    const parsed = parser.notation();
    if (parsed.comment !== undefined) refuseSplitNotation(parser.normalized, parsed);
    checkNotation(parsed);
    return parsed;
  });

/** Reads dice notation as a tree. Texts that differ only in case, spacing or synonyms give equal trees. */
export function parseNotation(text: string): Result<Notation> {
  const parsed = parse(text);
  if (parsed._tag === 'Left') return parsed;
  const { variables, end, ...tree } = parsed.right;
  const json = JSON.stringify(tree, (key, value: unknown) => (key === 'position' ? undefined : value));
  return ok(JSON.parse(json) as Notation);
}
