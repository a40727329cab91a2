import type { Sight, SystemTypes } from '../../core/system/system.js';
import { type Summary, summaryOf } from '../../game/seats/summary.js';
import { fractionOf } from '../distribution/summary.js';
import { bitsOf } from '../distribution/work.js';
import { sizeOf } from '../size.js';
import { type Branch, type Branches, merge, type Question } from './branches.js';
import { COST } from './budget.js';
import { difference } from './difference.js';
import { commonTotal, weightIn } from './fraction.js';
import type { Odds } from './outcome.js';

/** With a target, the others' rolls may not have been followed, so neither they nor the end of the combat are given. */
function summaryFor<T extends SystemTypes>(question: Question<T>, state: T['state']): Summary {
  const { system, viewpoint, namesakes, target } = question;
  const sight: Sight = { sees: ({ id }) => id === (target ?? id), knows: ({ id }) => !viewpoint.unknown.has(id) };
  const summary = summaryOf(system, state, sight, namesakes);
  const { inCombat, round } = viewpoint.state;
  return target === undefined ? summary : { inCombat, round, actors: summary.actors };
}

/** The branches, merged wherever their summaries and their `keyOf` are the same. */
export function bySummary<T extends SystemTypes>(
  question: Question<T>,
  branches: readonly Branch<T>[],
  keyOf: (branch: Branch<T>) => string,
): Map<string, Branch<T> & { readonly summary: Summary }> {
  const { budget, viewpoint } = question;
  const before = summaryFor(question, viewpoint.state);
  budget.spend(branches.length * (sizeOf(before) * COST.summaryValue + viewpoint.state.actors.length * COST.actor));
  const merged = new Map<string, Branch<T> & { readonly summary: Summary }>();
  for (const branch of branches) {
    budget.spend(bitsOf(branch.chance.total) ** 2 * COST.bitPair);
    const summary = summaryFor(question, branch.state);
    merge(merged, keyOf(branch) + difference(summary, before), { ...branch, summary });
  }
  return merged;
}

/** The answer to a question, from its branches. */
export function oddsOf<T extends SystemTypes>(question: Question<T>, { branches, remainder }: Branches<T>): Odds {
  const merged = [...bySummary(question, branches, ({ key }) => key).values()];
  const totalWeight = merged.reduce((total, { chance }) => commonTotal(total, chance.total), remainder.total);
  const probabilityOf = fractionOf(totalWeight);
  const outcomes = merged.map(({ chance, summary, decisions, skipped }) => {
    const weight = weightIn(chance, totalWeight);
    return { weight, probability: probabilityOf(weight), summary, decisions, skipped };
  });
  outcomes.sort((a, b) => b.probability - a.probability);
  const before = summaryFor(question, question.viewpoint.state);
  return { totalWeight, remainder: weightIn(remainder, totalWeight), before, outcomes };
}
