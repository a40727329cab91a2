import type { Sides } from '../../core/chance/faces.js';
import { must } from '../../core/data/failure.js';
import { parse } from '../../dice/notation/parse.js';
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
import {
  DICE_LIMITS,
  type DiceModifier,
  type DiceTerm,
  type Expression,
  type Values,
} from '../../dice/notation/syntax.js';
import { type FixedPool, poolWeights } from './pool.js';
import { certain, flatMapped, independent, mapped, type Weights } from './weights.js';
import type { Work } from './work.js';

/** What all parts of one notation have in common. */
export interface NotationContext {
  readonly values: Values;
  /** How far explosions are followed. Without it, they are followed until the rest is negligible. */
  readonly depth: number | undefined;
  readonly work: Work;
}

/** The chances of each total of a formula. */
export const totalsOf = (text: string, work: Work): Weights =>
  weightsOf(must(parse(text)).expression, { values: {}, depth: undefined, work });

/** The chances of an expression's total. What a roll could refuse, this refuses. */
export function weightsOf(expression: Expression, context: NotationContext): Weights {
  const { values, depth, work } = context;
  if (typeof expression === 'number') return certain(expression);
  switch (expression.kind) {
    case 'variable':
      return certain(values[expression.name]!);
    case 'labelled':
      return weightsOf(expression.operand, context);
    case 'negation':
      return mapped(weightsOf(expression.operand, context), (value) => 0 - value, work);
    case 'dice':
      return flatMapped(poolsOf(expression, context), (pool) => poolWeights(pool, depth, work), work);
    case 'chain':
      return expression.steps.reduce(
        (total, step) => independent(total, weightsOf(step.operand, context), (a, b) => operate(step, a, b), work),
        weightsOf(expression.first, context),
      );
  }
}

/** The pools that a term can stand for, since any of its numbers may itself be rolled. */
function poolsOf(term: DiceTerm, context: NotationContext): Weights<FixedPool> {
  const { successes } = term;
  const { work } = context;
  const each = <A>(expression: Expression, read: (value: number) => A) =>
    mapped(weightsOf(expression, context), read, work);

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
      pools = flatMapped(pools, (pool) => mapped(options, (option) => change(pool, option), work), work);
    };
    for (const modifier of term.modifiers) {
      vary(ruleOf(modifier, sides), (pool, rule) => ({ ...pool, rules: [...pool.rules, rule] }));
    }
    vary(tests, (pool, test) => ({ ...pool, successes: test }));
    return pools;
  };
  return flatMapped(allSides, withSides, work);
}
