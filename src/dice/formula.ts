import { type Formula, sum } from '../core/chance/chance.js';
import { failed, ok, type Result } from '../core/data/failure.js';
import { cached } from './cache.js';
import { Evaluation } from './rolling/evaluation.js';
import { diceFailure } from './messages.js';
import { parse } from './notation/parse.js';
import { plainRollOf } from './rolling/plain.js';

/** Dice notation for a rule to roll, such as a weapon's damage. A final comparison would be ignored, and is refused. */
export const formulaOf: (text: string) => Result<Formula> = /* @__PURE__ */ cached((text) => {
  const parsed = parse(text);
  if (parsed._tag === 'Left') return parsed;
  const { expression, comparison } = parsed.right;
  if (comparison) return failed({ ...diceFailure('comparisonUnused', {}), position: comparison.position ?? 0 });
  const plain = plainRollOf(expression);
  const total: Formula['total'] = plain
    ? (source) => sum(source.draw(plain.count, plain.sides)) + plain.bonus
    : (source) => new Evaluation(source, undefined).total(expression);
  return ok({ text, total });
});
