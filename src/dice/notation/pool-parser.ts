import { refuseAt } from '../messages.js';
import { isDigit, Scanner } from './scanner.js';
import { type Condition, DICE_LIMITS, type DiceModifier, type DiceTerm, type Expression } from './syntax.js';

/** Spaces and then modifiers, as opposed to a word that starts with the same letters. */
const BEFORE_MODIFIER =
  /(?<!!) +!| +(?:(?:[kdp][hl]|r[or]|xo|cs)+(?![a-z])|(?:[kdr]|min?|max?)[\d(@]|k +\d|m(?:in|ax)-\d|[xr] *[<>=≤≥≠])/y;
const BEFORE_NUMBER = / +\d/y;
const TIMES_OR_EXPLOSION = /x *(?=[\d(@])\d*/y;

export const negated = (operand: Expression): Expression =>
  typeof operand === 'number' ? 0 - operand : { kind: 'negation', operand };

/** The part of the parser that reads what follows a pool's sides. */
export abstract class PoolParser extends Scanner {
  /** Reads a number, a name or parentheses, if one comes next. */
  protected abstract atom(): Expression | undefined;

  /** `mustCount` is for `B`, whose first comparator counts successes. */
  protected pool(position: number, count: Expression, sides: Expression | 'F', mustCount: boolean, isDivisor: boolean) {
    const modifiers: DiceModifier[] = [];
    let successes: Condition | undefined;
    for (;;) {
      this.skipSpacesBefore(BEFORE_MODIFIER);
      const start = this.position;
      if (this.take('cs')) {
        if (successes) refuseAt(start, 'countedTwice', {});
        successes = this.requiredCondition('3d6cs>=4');
      } else if (mustCount && !successes && this.comparator()) {
        this.position = start;
        successes = this.condition();
      } else {
        const modifier = this.modifier(isDivisor);
        if (!modifier) break;
        const max = DICE_LIMITS.modifiers;
        if (modifiers.push(modifier) > max) refuseAt(start, 'tooManyDiceModifiers', { max });
      }
    }
    if (mustCount && !successes) this.expected('3B6>=4');
    return { kind: 'dice', position, count, sides, modifiers, successes } satisfies DiceTerm;
  }

  private modifier(isDivisor: boolean): DiceModifier | undefined {
    switch (this.peek()) {
      case 'k':
      case 'd':
      case 'p':
        return this.selection();
      case 'm':
        return this.clamp();
      case '!':
      case 'x':
        return this.explosion();
      case 'r':
        return this.reroll(isDivisor);
      default:
        return undefined;
    }
  }

  private selection(): DiceModifier | undefined {
    const position = this.position;
    const letter = this.peek();
    const [high, low] = letter === 'k' ? (['kh', 'kl'] as const) : (['dh', 'dl'] as const);
    const kind = this.take(`${letter}h`) ? high : this.take(`${letter}l`) ? low : undefined;
    if (!kind && letter === 'p') return undefined;
    if (!kind) this.position++;
    this.skipSpacesBefore(BEFORE_NUMBER);
    const amount = this.atom();
    if (kind) return { kind, position, amount: amount ?? 1 };
    if (letter === 'k' && amount !== undefined) return { kind: 'kh', position, amount };
    return this.ambiguous(position, position + 1, [high, low]);
  }

  private clamp(): DiceModifier | undefined {
    const position = this.position;
    const kind = this.take('min') || this.take('mi') ? 'min' : this.take('max') || this.take('ma') ? 'max' : undefined;
    return kind && { kind, position, amount: this.signedAtom() ?? this.expected(`2d6${kind}3`) };
  }

  private explosion(): DiceModifier {
    const position = this.position;
    this.refuseNotEqual();
    const digits = this.match(TIMES_OR_EXPLOSION)?.slice(1).trim();
    if (digits !== undefined) this.ambiguous(position, this.position, [`*${digits}`, `!${digits}`]);
    const kind = this.take('!!') ? '!!' : this.take('xo') ? 'xo' : (this.position++, '!');
    // A minus straight after an explosion subtracts.
    return { kind, position, condition: this.peek() === '-' ? undefined : this.condition() };
  }

  private reroll(isDivisor: boolean): DiceModifier | undefined {
    const position = this.position;
    const kind = this.take('ro') ? 'ro' : this.take('rr') ? 'rr' : undefined;
    if (kind) return { kind, position, condition: this.requiredCondition(`2d6${kind}1`) };
    // After a divisor it rounds to the nearest, unless a condition makes it look like a reroll.
    this.position++;
    const rounds = isDivisor && !isDigit(this.peek()) && !this.comparator();
    this.position = position;
    return rounds ? undefined : this.ambiguous(position, position + 1, ['ro', 'rr']);
  }

  private requiredCondition(example: string): Condition {
    this.skipSpacesBefore(BEFORE_NUMBER);
    return this.condition() ?? this.expected(example);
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

  /** Some rollers read `!=` as "not equal", and others as an explosion on one face. */
  protected refuseNotEqual(): void {
    const position = this.afterSpaces();
    if (this.normalized.startsWith('!=', position)) this.ambiguous(position, position + 2, ['<>', 'x=']);
  }
}
