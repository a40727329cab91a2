import { FaceList } from '../../core/chance/faces.js';
import { attempt } from '../../core/data/failure.js';
import { isSum } from '../notation/semantics.js';
import type { Expression, Values, Variable } from '../notation/syntax.js';
import { Evaluation } from '../rolling/evaluation.js';

/** A term of a formula that uses names and no dice, such as `(@str-10)/2`. */
export interface FormulaBonus {
  /** The keys of the values that it uses. */
  readonly names: readonly string[];
  /** What it adds to the total. */
  readonly value: number;
}

/** The names in an expression, outside its dice. */
function variablesIn(expression: Expression): Variable[] {
  if (typeof expression === 'number' || expression.kind === 'dice') return [];
  if (expression.kind === 'variable') return [expression];
  if (expression.kind !== 'chain') return variablesIn(expression.operand);
  return [expression.first, ...expression.steps.map(({ operand }) => operand)].flatMap(variablesIn);
}

/** The bonuses that an expression adds up, in the order written. */
export function bonusesOf(expression: Expression, values: Values, keyOf: (name: Variable) => string): FormulaBonus[] {
  const terms =
    typeof expression === 'object' && expression.kind === 'chain' && isSum(expression)
      ? [{ operator: '+', operand: expression.first }, ...expression.steps]
      : [{ operator: '+', operand: expression }];
  return terms.flatMap(({ operator, operand }) => {
    const names = [...new Set(variablesIn(operand).map(keyOf))];
    // With no faces to give, a term that rolls dice fails.
    const total = attempt(() => new Evaluation(new FaceList([]), values).total(operand));
    if (names.length === 0 || total._tag === 'Left') return [];
    return [{ names, value: operator === '+' ? total.right : 0 - total.right }];
  });
}
