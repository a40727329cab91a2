import { DICE_LIMITS, type Expression } from '../notation/syntax.js';

/** `NdS`, perhaps plus or minus a number: most of what is ever rolled. It cannot fail, and needs no evaluator. */
export interface PlainRoll {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** An expression that the parser has checked, as a plain roll if it is one. */
export function plainRollOf(expression: Expression): PlainRoll | undefined {
  if (typeof expression === 'number') return undefined;
  if (expression.kind === 'dice') {
    const { count, sides, modifiers, successes } = expression;
    const fixed = typeof count === 'number' && typeof sides === 'number';
    return fixed && count > 0 && modifiers.length === 0 && !successes ? { count, sides, bonus: 0 } : undefined;
  }
  if (expression.kind !== 'chain') return undefined;
  const dice = plainRollOf(expression.first);
  if (!dice) return undefined;
  let { bonus } = dice;
  for (const { operator, operand } of expression.steps) {
    if (typeof operand !== 'number' || Math.abs(operand) > DICE_LIMITS.sides) return undefined;
    if (operator !== '+' && operator !== '-') return undefined;
    bonus += operator === '+' ? operand : -operand;
  }
  return { count: dice.count, sides: dice.sides, bonus };
}
