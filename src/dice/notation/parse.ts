import { attempt, failed, ok, type Result, describeValue } from '../../core/data/failure.js';
import { checkNotation } from './check.js';
import { diceFailure, refuseAt } from '../messages.js';
import { isDigit, Scanner } from './scanner.js';
import {
  type ChainStep,
  type Condition,
  DICE_LIMITS,
  type DiceModifier,
  type DiceTerm,
  type Expression,
  type Notation,
  type Operator,
} from './syntax.js';

/** Recursive descent over the grammar in docs/notation.md. */
class Parser extends Scanner {
  private depth = 0;

  notation(): Notation {
    const expression = this.sum();
    const position = this.afterSpaces();
    const comparator = this.comparator();
    if (!comparator) this.refuseNotEqual();
    const comparison = comparator && { comparator, target: this.sum(), position };
    this.refuseComparator();
    const next = this.peek();
    if (next !== '' && next !== ' ') refuseAt(this.position, 'notationLeftOver', { got: describeValue(this.rest()) });
    return { expression, comparison, comment: this.rest().trim() || undefined };
  }

  private sum(): Expression {
    const first = this.product();
    const steps: ChainStep[] = [];
    for (let operator; (operator = this.operator('+', '-'));) {
      steps.push({ position: this.position - 1, operator, operand: this.product() });
    }
    return steps.length === 0 ? first : { kind: 'chain', first, steps };
  }

  private product(): Expression {
    const first = this.signed(false);
    const steps: ChainStep[] = [];
    for (let sign; (sign = this.operator('*', '/'));) {
      const position = this.position - 1;
      const operand = this.signed(sign === '/');
      steps.push({ position, operator: sign === '/' ? this.rounding() : sign, operand });
    }
    return steps.length === 0 ? first : { kind: 'chain', first, steps };
  }

  private rounding(): Operator {
    if (this.take('u') || this.take('c')) return '/U';
    if (this.take('r')) return '/R';
    this.take('f');
    return '/';
  }

  private signed(isDivisor: boolean): Expression {
    const sign = this.operator('+', '-');
    if (!sign) return this.term(isDivisor);
    this.descend();
    const operand = this.signed(isDivisor);
    this.depth--;
    return sign === '-' ? negated(operand) : operand;
  }

  private term(isDivisor: boolean): Expression {
    this.skipSpaces();
    const position = this.position;
    const count = this.atom();
    const letter = this.peek();
    if (letter !== 'd' && letter !== 'b') return count ?? this.expected('2d6+1');
    this.position++;
    const sides = this.take('%') ? 100 : this.take('f') ? 'F' : (this.atom() ?? this.expected('2d6, d%, 4dF'));
    return this.pool(position, count ?? 1, sides, letter === 'b', isDivisor);
  }

  private pool(position: number, count: Expression, sides: Expression | 'F', counts: boolean, isDivisor: boolean) {
    const modifiers: DiceModifier[] = [];
    let successes: Condition | undefined;
    for (;;) {
      const start = this.position;
      if (this.take('cs')) {
        if (successes) refuseAt(start, 'countedTwice', {});
        successes = this.condition() ?? this.expected('3d6cs>=4');
      } else if (counts && !successes && this.comparator()) {
        this.position = start;
        successes = this.condition();
      } else {
        const modifier = this.modifier(isDivisor);
        if (!modifier) break;
        const max = DICE_LIMITS.modifiers;
        if (modifiers.push(modifier) > max) refuseAt(start, 'tooManyDiceModifiers', { max });
      }
    }
    if (counts && !successes) this.expected('3B6>=4');
    return { kind: 'dice', position, count, sides, modifiers, successes } satisfies DiceTerm;
  }

  private modifier(isDivisor: boolean): DiceModifier | undefined {
    const position = this.position;
    switch (this.peek()) {
      case 'k':
      case 'd': {
        const [high, low] = this.peek() === 'k' ? (['kh', 'kl'] as const) : (['dh', 'dl'] as const);
        const kind = this.take(high) ? high : this.take(low) ? low : this.ambiguous(1, [high, low]);
        return { kind, position, amount: this.atom() ?? 1 };
      }
      case 'm': {
        const kind = this.take('min') ? 'min' : this.take('max') ? 'max' : undefined;
        return kind && { kind, position, amount: this.signedAtom() ?? this.expected(`2d6${kind}3`) };
      }
      case '!':
      case 'x': {
        this.refuseNotEqual();
        const kind = this.take('!!') ? '!!' : this.take('xo') ? 'xo' : (this.position++, '!');
        // A minus straight after an explosion subtracts.
        return { kind, position, condition: this.peek() === '-' ? undefined : this.condition() };
      }
      case 'r': {
        const kind = this.take('ro') ? 'ro' : this.take('rr') ? 'rr' : undefined;
        if (kind) return { kind, position, condition: this.condition() ?? this.expected(`2d6${kind}1`) };
        // After a divisor it rounds to the nearest, unless a condition makes it look like a reroll.
        this.position++;
        const rounds = isDivisor && !isDigit(this.peek()) && !this.comparator();
        this.position = position;
        return rounds ? undefined : this.ambiguous(1, ['ro', 'rr']);
      }
      default:
        return undefined;
    }
  }

  private condition(): Condition | undefined {
    const comparator = this.comparator();
    const target = this.signedAtom();
    if (target !== undefined) return { comparator: comparator ?? '=', target };
    return comparator && this.expected(`${comparator}4`);
  }

  private signedAtom(): Expression | undefined {
    if (!this.take('-')) return this.atom();
    this.skipSpaces();
    return negated(this.atom() ?? this.expected('-1'));
  }

  private atom(): Expression | undefined {
    if (isDigit(this.peek())) return this.number();
    if (!this.take('(')) return undefined;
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

  /** Some rollers read `!=` as "not equal", and others as an explosion on one face. */
  private refuseNotEqual(): void {
    const start = this.position;
    this.skipSpaces();
    if (this.peek() === '!' && this.peek(1) === '=') this.ambiguous(2, ['<>', 'x=']);
    this.position = start;
  }

  private ambiguous(length: number, options: readonly string[]): never {
    refuseAt(this.position, 'notationAmbiguous', { got: this.rest().slice(0, length), options });
  }
}

const negated = (operand: Expression): Expression =>
  typeof operand === 'number' ? 0 - operand : { kind: 'negation', operand };

/** The tree of a text, with positions. Whatever can be seen to fail without rolling is refused here. */
export function parse(text: string): Result<Notation> {
  if (typeof text !== 'string') return failed(diceFailure('notNotation', { got: describeValue(text) }));
  return attempt(() => {
    const max = DICE_LIMITS.length;
    if (text.length > max) refuseAt(max, 'notationTooLong', { max });
    const notation = new Parser(text).notation();
    checkNotation(notation);
    return notation;
  });
}

/** Reads dice notation as a tree. Texts that differ only in case, spacing or synonyms give equal trees. */
export function parseNotation(text: string): Result<Notation> {
  const parsed = parse(text);
  if (parsed._tag === 'Left') return parsed;
  const json = JSON.stringify(parsed.right, (key, value: unknown) => (key === 'position' ? undefined : value));
  return ok(JSON.parse(json) as Notation);
}
