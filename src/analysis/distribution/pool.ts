import type { Sides } from '../../core/chance/faces.js';
import { highestFace, lowestFace, passes, type Test } from '../../dice/notation/semantics.js';
import {
  addsDice,
  type DieRule,
  type DieResult,
  dieResultOf,
  scoring,
  type PoolContext,
  type Tally,
  combined,
  VALUES,
} from './die-rules.js';
import { Hands, type KeepRule, windowOf } from './hands.js';
import { windowSum } from './ranks.js';
import { plus, sumOf } from './sum.js';
import { certain, uniform, flatMapped, independent, mapped, type Weights } from './weights.js';
import type { Work } from './work.js';

/** A pool whose numbers are all worked out. */
export interface FixedPool {
  readonly count: number;
  readonly sides: Sides;
  readonly rules: readonly (DieRule | KeepRule)[];
  readonly successes: Test | undefined;
}

/** Rules for each die alone, and then keeps and drops. */
interface Stage {
  readonly rules: DieRule[];
  readonly keeps: KeepRule[];
}

/** The stages that end in a keep, and the rules after the last of them. */
function stagesOf(all: FixedPool['rules']): [Stage[], DieRule[]] {
  const stages: Stage[] = [];
  let rules: DieRule[] = [];
  for (const rule of all) {
    if (!('selection' in rule)) rules.push(rule);
    else if (rules.length === 0 && stages.length > 0) stages.at(-1)!.keeps.push(rule);
    else {
      stages.push({ rules, keeps: [rule] });
      rules = [];
    }
  }
  return [stages, rules];
}

/** The chances of a pool's total, by the cheapest method that fits its modifiers. */
export function poolWeights(
  { count, sides, rules, successes }: FixedPool,
  depth: number | undefined,
  work: Work,
): Weights {
  if (count === 0) return certain(0);
  const size = highestFace(sides) - lowestFace(sides) + 1;
  work.spend(size * 40);
  const faces = uniform(Array.from({ length: size }, (_, i) => lowestFace(sides) + i));
  if (rules.length === 0 && !successes) return sumOf(faces, count, work);

  const context = { faces, count, depth, work };
  const tally = successes ? scoring((value) => +passes(successes, value)) : VALUES;
  const [stages, last] = stagesOf(rules);
  const [first] = stages;
  if (!first)
    return sumOf(flatMapped(faces, dieResultOf(last, tally, context), work), count, work, depth === undefined);
  if (stages.length > 1) return byHands(count, stages, last, tally, context);
  const score = dieResultOf(last, tally, context);
  if (first.rules.some(addsDice)) {
    return byExplosions(count, first, score, context) ?? byHands(count, stages, last, tally, context);
  }
  const die = flatMapped(faces, dieResultOf(first.rules, VALUES, context), work);
  return windowSum(die, count, windowOf(first.keeps, count), score, work);
}

/**
 * For a lone `!` on the highest faces, before a keep. Each run ends on one face that does not explode, so the pool is
 * `count` such dice, and above them some number of dice that did explode.
 */
function byExplosions(
  count: number,
  stage: Stage,
  score: DieResult<number>,
  context: PoolContext,
): Weights | undefined {
  const { faces, work } = context;
  const [rule, ...others] = stage.rules;
  if (others.length > 0 || !rule || !('kind' in rule) || rule.kind !== '!') return undefined;
  const explodes = (face: number) => passes(rule.test, face);
  const all = [...faces.weights.keys()];
  const lowestExploding = all.findIndex(explodes);
  if (!all.slice(lowestExploding).every(explodes)) return undefined;
  const [final, exploding] = [uniform(all.slice(0, lowestExploding)), uniform(all.slice(lowestExploding))];

  const explosions = scoring((face) => +explodes(face));
  const runs = flatMapped(faces, dieResultOf([rule], explosions, context), work);
  const finalSums = new Map<string, Weights>();
  const withExplosions = (extra: number) => {
    const { from, to } = windowOf(stage.keeps, count + extra);
    const below = { from: Math.min(from, count), to: Math.min(to, count) };
    const above = { from: from - below.from, to: to - below.to };
    const key = `${below.from} ${below.to}`;
    if (!finalSums.has(key)) finalSums.set(key, windowSum(final, count, below, score, work));
    return independent(finalSums.get(key)!, windowSum(exploding, extra, above, score, work), plus, work);
  };
  return flatMapped(sumOf(runs, count, work, context.depth === undefined), withExplosions, work);
}

function byHands(count: number, stages: Stage[], last: DieRule[], score: Tally<number>, context: PoolContext): Weights {
  const { faces, work } = context;
  const hands = new Hands(work);
  let held = certain('');
  stages.forEach(({ rules, keeps }, index) => {
    const tally = hands.tally(keeps);
    const dieResult = dieResultOf(rules, tally, context);
    if (index > 0) held = flatMapped(held, (hand) => hands.resultOf(hand, dieResult, tally, ''), work);
    else {
      const die = flatMapped(faces, dieResult, work);
      for (let i = 0; i < count; i++) {
        work.foresee((count - i) * held.weights.size * die.weights.size * tally.steps);
        held = combined(held, die, tally, work);
      }
    }
    held = mapped(held, (hand) => hands.kept(hand, keeps), work);
  });
  if (last.length === 0) return mapped(held, (hand) => hands.worth(hand, score), work);
  const dieResult = dieResultOf(last, score, context);
  return flatMapped(held, (hand) => hands.resultOf(hand, dieResult, score, 0), work);
}
