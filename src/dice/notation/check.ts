import {
  checkAmount,
  checkBound,
  checkCount,
  checkSides,
  isClamp,
  isSelection,
  operate,
  triggerTest,
} from './semantics.js';
import { DICE_LIMITS, type DiceTerm, type Expression, type Notation } from './syntax.js';

/** Refuses what would fail whatever the dice show, so that a sheet or a prompt never holds it. */
export function checkNotation({ expression, comparison }: Notation): void {
  const budget = { dice: DICE_LIMITS.dice };
  constantOf(expression, budget);
  if (comparison) constantOf(comparison.target, budget);
}

interface Budget {
  dice: number;
}

/** Checks an expression, and gives its value if it holds no dice or names. */
function constantOf(expression: Expression, budget: Budget): number | undefined {
  if (typeof expression === 'number') return expression;
  if (expression.kind === 'dice') return void checkTerm(expression, budget);
  if (expression.kind === 'variable') return undefined;
  if (expression.kind === 'labelled') return constantOf(expression.operand, budget);
  if (expression.kind === 'negation') {
    const value = constantOf(expression.operand, budget);
    return value && -value;
  }
  let total = constantOf(expression.first, budget);
  for (const step of expression.steps) {
    const operand = constantOf(step.operand, budget);
    // With dice on the left, any stand-in shows a division by zero.
    const value = operand === undefined ? undefined : operate(step, total ?? 0, operand);
    if (total !== undefined) total = value;
  }
  return total;
}

function checkTerm(term: DiceTerm, budget: Budget): void {
  const count = constantOf(term.count, budget);
  if (count !== undefined) budget.dice -= checkCount(count, budget.dice, term);
  const sides = term.sides === 'F' ? 'F' : constantOf(term.sides, budget);
  if (typeof sides === 'number') checkSides(sides, term);
  for (const modifier of term.modifiers) {
    if (isSelection(modifier)) checkAmount(constantOf(modifier.amount, budget) ?? 0, modifier);
    else if (isClamp(modifier)) checkBound(constantOf(modifier.amount, budget) ?? 0, modifier);
    else {
      const target = modifier.condition && constantOf(modifier.condition.target, budget);
      if (sides !== undefined && (target !== undefined || !modifier.condition)) triggerTest(modifier, sides, target);
    }
  }
  if (term.successes) constantOf(term.successes.target, budget);
}
