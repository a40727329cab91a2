import type { Sides } from '../../core/chance/faces.js';
import {
  checkAmount,
  checkBound,
  checkCount,
  checkSides,
  isClamp,
  isSelection,
  operate,
  type Test,
  testOf,
  triggerTest,
} from '../../dice/notation/semantics.js';
import { DICE_LIMITS, type DiceModifier, type DiceTerm, type Expression } from '../../dice/notation/syntax.js';
import { type FixedPool, poolWeights } from './pool.js';
import { certain, followed, joined, mapped, type Weights } from './weights.js';
import type { Work } from './work.js';

/** The chances of an expression's total. What a roll could refuse, this refuses. */
export function weigh(expression: Expression, depth: number, work: Work): Weights {
  if (typeof expression === 'number') return certain(expression);
  if (expression.kind === 'dice') {
    return followed(poolsOf(expression, depth, work), (pool) => poolWeights(pool, depth, work), work);
  }
  if (expression.kind === 'negation') return mapped(weigh(expression.operand, depth, work), (value) => 0 - value, work);
  return expression.steps.reduce(
    (total, step) => joined(total, weigh(step.operand, depth, work), (a, b) => operate(step, a, b), work),
    weigh(expression.first, depth, work),
  );
}

/** The pools that a term can stand for, since any of its numbers may itself be rolled. */
function poolsOf(term: DiceTerm, depth: number, work: Work): Weights<FixedPool> {
  const { successes } = term;
  const each = <A>(expression: Expression, read: (value: number) => A) =>
    mapped(weigh(expression, depth, work), read, work);

  const ruleOf = (modifier: DiceModifier, sides: Sides): Weights<FixedPool['rules'][number]> => {
    if (isSelection(modifier)) {
      return each(modifier.amount, (n) => ({ selection: modifier, amount: checkAmount(n, modifier) }));
    }
    if (isClamp(modifier)) return each(modifier.amount, (n) => ({ clamp: modifier, bound: checkBound(n, modifier) }));
    const rule = (target?: number) => ({ kind: modifier.kind, test: triggerTest(modifier, sides, target) });
    return modifier.condition ? each(modifier.condition.target, rule) : certain(rule());
  };

  const counts = each(term.count, (count) => checkCount(count, DICE_LIMITS.dice, term));
  const allSides =
    term.sides === 'F' ? certain<Sides>('F') : each<Sides>(term.sides, (sides) => checkSides(sides, term));
  const tests: Weights<Test | undefined> = successes
    ? each(successes.target, (target) => testOf(successes.comparator, target))
    : certain(undefined);

  const withSides = (sides: Sides) => {
    let pools = mapped(counts, (count): FixedPool => ({ count, sides, rules: [], successes: undefined }), work);
    const vary = <A>(options: Weights<A>, change: (pool: FixedPool, option: A) => FixedPool) => {
      work.spend(pools.weights.size * options.weights.size * 100);
      pools = followed(pools, (pool) => mapped(options, (option) => change(pool, option), work), work);
    };
    for (const modifier of term.modifiers) {
      vary(ruleOf(modifier, sides), (pool, rule) => ({ ...pool, rules: [...pool.rules, rule] }));
    }
    vary(tests, (pool, test) => ({ ...pool, successes: test }));
    return pools;
  };
  return followed(allSides, withSides, work);
}
