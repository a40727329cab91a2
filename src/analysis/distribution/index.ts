import { attempt, must, type Result, describeValue } from '../../core/data/failure.js';
import { parse } from '../../dice/notation/parse.js';
import { weigh } from './expression.js';
import { refuse } from './messages.js';
import { type Distribution, summarize, withSuccess } from './summary.js';
import { bitsOf, productSteps, Work } from './work.js';

export { atLeast, atMost, type DiceOutcome, type Distribution, quantile, type Share } from './summary.js';

/** How {@link distribution} treats exploding dice. */
export interface DistributionOptions {
  /** How many extra dice one die's explosion is followed for, from 0 to 100. The default is 10. */
  readonly depth?: number;
}

const DEFAULT_DEPTH = 10;
const MAX_DEPTH = 100;

function depthOf(options: DistributionOptions): number {
  const bad = (got: unknown, ...path: string[]) =>
    refuse('notDistributionOptions', { got: describeValue(got), max: MAX_DEPTH }, ['options', ...path]);
  if (typeof options !== 'object' || options === null || Array.isArray(options)) bad(options);
  for (const key of Object.keys(options)) if (key !== 'depth') bad(key, key);
  const { depth = DEFAULT_DEPTH } = options;
  return Number.isInteger(depth) && depth >= 0 && depth <= MAX_DEPTH ? depth : bad(depth, 'depth');
}

/** The exact chances of every total of a dice notation. Work beyond a fixed bound is refused. */
export function distribution(notation: string, options: DistributionOptions = {}): Result<Distribution> {
  return attempt(() => {
    const { expression, comparison } = must(parse(notation));
    const depth = depthOf(options);
    const work = new Work();
    const totals = weigh(expression, depth, work);
    const targets = comparison && weigh(comparison.target, depth, work);
    if (totals.weights.size === 0 || targets?.weights.size === 0) refuse('everyRollCutOff', { depth });
    if (!targets) return summarize(totals);
    const steps = productSteps(bitsOf(totals.total), bitsOf(targets.total));
    work.spend((totals.weights.size + targets.weights.size) * steps);
    return withSuccess(summarize(totals), comparison.comparator, targets);
  });
}
