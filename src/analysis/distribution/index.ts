import { attempt, must, type Result, describeValue } from '../../core/data/failure.js';
import { parse } from '../../dice/notation/parse.js';
import type { Values } from '../../dice/notation/syntax.js';
import { valuesFor } from '../../dice/notation/variables.js';
import { serializable } from '../serializable.js';
import { refuse } from './messages.js';
import { type Distribution, summarize, withSuccess } from './summary.js';
import { weightsOf } from './totals.js';
import { bitsOf, outcomeSteps, productSteps, Work } from './work.js';

export { atLeast, atMost, type DiceOutcome, type Distribution, quantile, type Share } from './summary.js';

/** The options of {@link distribution}. */
export interface DistributionOptions {
  /**
   * How many extra dice one die's explosion is followed for, from 0 to 100. By default it is followed until the rest
   * is too unlikely to show in any figure.
   */
  readonly depth?: number | undefined;
  /** The value of each `@name`. */
  readonly values?: Values | undefined;
}

const MAX_DEPTH = 100;

/** The steps that it takes to sort and list one outcome. */
const SUMMARY_STEPS = 20;

function checkOptions(options: DistributionOptions): DistributionOptions {
  const bad = (got: unknown, ...path: string[]) =>
    refuse('notDistributionOptions', { got: describeValue(got), max: MAX_DEPTH }, ['options', ...path]);
  if (typeof options !== 'object' || options === null || Array.isArray(options)) bad(options);
  for (const key of Object.keys(options)) if (key !== 'depth' && key !== 'values') bad(key, key);
  const { depth = 0 } = options;
  return Number.isInteger(depth) && depth >= 0 && depth <= MAX_DEPTH ? options : bad(depth, 'depth');
}

/** The exact chances of every total of a dice notation. Work beyond a fixed bound is refused. */
export function distribution(notation: string, options: DistributionOptions = {}): Result<Distribution> {
  return attempt(() => {
    const { expression, comparison, variables } = must(parse(notation));
    const { depth, values } = checkOptions(options);
    const work = new Work();
    const context = { values: valuesFor(variables, values), depth, work };
    const totals = weightsOf(expression, context);
    const targets = comparison && weightsOf(comparison.target, context);
    if (totals.weights.size === 0 || targets?.weights.size === 0) refuse('everyRollCutOff', { depth: depth ?? 0 });
    work.spend(totals.weights.size * SUMMARY_STEPS);
    if (!targets) return serializable(summarize(totals));
    const [bits, targetBits] = [bitsOf(totals.total), bitsOf(targets.total)];
    const steps = productSteps(bits, targetBits) + 2 * outcomeSteps(bits + targetBits);
    work.spend((totals.weights.size + targets.weights.size) * steps);
    return serializable(withSuccess(summarize(totals), comparison.comparator, targets));
  });
}
