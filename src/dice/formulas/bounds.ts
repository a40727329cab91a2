// Interval arithmetic over a formula, to refuse before any roll what some roll would refuse.
import type { Sides } from '../../core/chance/faces.js';
import { refuseAt } from '../messages.js';
import {
  checkAmount,
  checkBound,
  checkSides,
  clamped,
  highestFace,
  isClamp,
  isSelection,
  keptCount,
  lowestFace,
  operate,
  triggerTest,
} from '../notation/semantics.js';
import type { ChainStep, DiceTerm, Expression, Trigger } from '../notation/syntax.js';
import { keyFor } from '../notation/variables.js';

/** The whole numbers from `min` to `max`. */
export interface Range {
  /** No value is lower. */
  readonly min: number;
  /** No value is higher. */
  readonly max: number;
}

/** The names that a formula may use, and the range of each. */
export type Ranges = Readonly<Record<string, Range>>;

/** Bounds on a formula that a sheet or a command holds. */
const FORMULA_LIMITS = {
  /** Dice in one roll. Explosions and rerolls count for as many as they reach once in 10¹² rolls. */
  dice: 500,
  /** The size of the total. */
  total: 1_000_000_000,
};

/** The natural logarithm of 10¹². */
const LOG_RARITY = 27.7;

const spanning = (...values: number[]): Range => ({ min: Math.min(...values), max: Math.max(...values) });

/** The range of a function that is monotonic in each argument. */
const corners = (a: Range, b: Range, f: (a: number, b: number) => number): Range =>
  spanning(f(a.min, b.min), f(a.min, b.max), f(a.max, b.min), f(a.max, b.max));

/** How many dice it takes until `count` of them have failed a test that each passes with this chance (Chernoff's bound). */
function diceUntilDone(count: number, chance: number): number {
  const root = Math.sqrt(chance);
  return count === 0 ? 0 : Math.ceil((count * Math.log(1 + 1 / root) + LOG_RARITY) / -Math.log(root));
}

function stepRange(step: ChainStep, left: Range, right: Range): Range {
  const divides = step.operator === '%' || step.operator[0] === '/';
  if (divides && right.min <= 0 && right.max >= 0) refuseAt(step.position, 'divisionByZero', {});
  if (step.operator === '%') return spanning(0, right.min > 0 ? right.max - 1 : right.min + 1);
  return corners(left, right, (a, b) => operate(step, a, b));
}

class Bounds {
  private dice = 0;

  constructor(private readonly ranges: Ranges) {}

  of(expression: Expression): Range {
    if (typeof expression === 'number') return spanning(expression);
    if (expression.kind === 'dice') return this.pool(expression);
    if (expression.kind === 'variable') return this.ranges[keyFor(expression, this.ranges)]!;
    if (expression.kind === 'chain') {
      const { first, steps } = expression;
      return steps.reduce((left, step) => stepRange(step, left, this.of(step.operand)), this.of(first));
    }
    const { min, max } = this.of(expression.operand);
    return expression.kind === 'negation' ? spanning(0 - max, 0 - min) : { min, max };
  }

  private pool(term: DiceTerm): Range {
    let size = this.of(term.count);
    checkAmount(size.min, term);
    this.count(size.max, term);
    const sides = term.sides === 'F' ? (['F'] as const) : this.sides(term.sides, term);
    const faces = spanning(...sides.map(lowestFace), ...sides.map(highestFace));
    let value = faces;
    for (const modifier of term.modifiers) {
      if (isSelection(modifier)) {
        size = corners(this.of(modifier.amount), size, (amount, dice) => keptCount(modifier, amount, dice));
      } else if (isClamp(modifier)) {
        const clamp = (bound: number, each: number) => clamped(modifier, checkBound(bound, modifier), each);
        value = corners(this.of(modifier.amount), value, clamp);
      } else {
        const { kind } = modifier;
        const chance = this.chanceOf(modifier, sides);
        const extra = this.count(kind === 'ro' || kind === 'xo' ? size.max : diceUntilDone(size.max, chance), term);
        if (kind === '!' || kind === 'xo') size = { min: size.min, max: size.max + extra };
        value =
          kind === '!!'
            ? { min: value.min + extra * Math.min(0, faces.min), max: value.max + extra * faces.max }
            : spanning(value.min, value.max, faces.min, faces.max);
      }
    }
    if (!term.successes) return corners(size, value, (dice, each) => dice * each + 0);
    this.of(term.successes.target);
    return spanning(0, size.max);
  }

  /** The fewest and the most sides. */
  private sides(expression: Expression, term: DiceTerm): readonly Sides[] {
    const { min, max } = this.of(expression);
    return [checkSides(min, term), checkSides(max, term)];
  }

  /** The highest chance that a new die sets off an explosion or a reroll. */
  private chanceOf(trigger: Trigger, allSides: readonly Sides[]): number {
    const target = trigger.condition && this.of(trigger.condition.target);
    const chances = allSides.flatMap((sides) =>
      [target?.min, target?.max].map((each) => {
        const { low, high, inside } = triggerTest(trigger, sides, each);
        const [lowest, highest] = [lowestFace(sides), highestFace(sides)];
        const share = (Math.min(high, highest) - Math.max(low, lowest) + 1) / (highest - lowest + 1);
        return inside ? share : 1 - share;
      }),
    );
    return Math.max(...chances);
  }

  private count(dice: number, term: DiceTerm): number {
    const max = FORMULA_LIMITS.dice;
    return (this.dice += dice) <= max ? dice : refuseAt(term.position, 'tooManyDice', { max });
  }
}

/** A range that holds the total. It refuses what could fail when rolled, or pass {@link FORMULA_LIMITS}. */
export function boundsOf(expression: Expression, ranges: Ranges): Range {
  const { min, max } = new Bounds(ranges).of(expression);
  if (Math.max(-min, max) > FORMULA_LIMITS.total) refuseAt(0, 'numberTooLarge', { max: FORMULA_LIMITS.total });
  return { min, max };
}
