import { Generator, rngOf } from '../../core/chance/generator.js';
import { attempt } from '../../core/data/failure.js';
import type { Expression, Values } from '../notation/syntax.js';
import { Evaluation } from '../rolling/evaluation.js';
import { plainRollOf } from '../rolling/plain.js';

const SAMPLE_ROLLS = 1000;
const SAMPLE_DICE = 10_000;

/** The mean of a fixed sample. A roll that fails counts as 0, and ends it. */
function sampledMean(expression: Expression, values: Values): number {
  const generator = new Generator(rngOf('mean'));
  let [rolls, dice, sum] = [0, 0, 0];
  do {
    const evaluation = new Evaluation(generator, values);
    const total = attempt(() => evaluation.total(expression));
    rolls++;
    if (total._tag === 'Left') break;
    sum += total.right;
    dice += evaluation.faces().length;
  } while (dice > 0 && dice < SAMPLE_DICE && rolls < SAMPLE_ROLLS);
  return sum / rolls;
}

/** The expected total: exact for sums and products of plain dice, and estimated for the other terms. */
export function meanOf(expression: Expression, values: Values): number {
  if (typeof expression === 'number') return expression;
  if (expression.kind === 'variable') return values[expression.name]!;
  if (expression.kind === 'labelled') return meanOf(expression.operand, values);
  if (expression.kind === 'negation') return 0 - meanOf(expression.operand, values);
  if (expression.kind === 'chain' && expression.steps.every(({ operator }) => '+-*'.includes(operator))) {
    return expression.steps.reduce(
      (left, { operator, operand }) => {
        const right = meanOf(operand, values);
        return operator === '+' ? left + right : operator === '-' ? left - right : left * right;
      },
      meanOf(expression.first, values),
    );
  }
  const plain = plainRollOf(expression);
  return plain ? (plain.count * (plain.sides + 1)) / 2 + plain.bonus : sampledMean(expression, values);
}
