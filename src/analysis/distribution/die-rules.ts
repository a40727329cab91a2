// What becomes of one die under the modifiers that treat each die alone: all but keeps and drops.
import { clamped, passes, type Test } from '../../dice/notation/semantics.js';
import type { Clamp, Trigger } from '../../dice/notation/syntax.js';
import { plus } from './sum.js';
import {
  certain,
  CUT_OFF,
  uniform,
  flatMapped,
  independent,
  mapped,
  NEGLIGIBLE_BITS,
  union,
  type Weights,
} from './weights.js';
import type { Work } from './work.js';

/** A modifier of single dice, with its number worked out. */
export type DieRule =
  { readonly clamp: Clamp; readonly bound: number } | { readonly kind: Trigger['kind']; readonly test: Test };

/** How dice are taken together: as a sum, or as a hand. */
export interface Tally<K> {
  one(value: number): K;
  join(a: K, b: K): K;
  /** The cost of a `join`. */
  readonly steps: number;
}

/** The chances of what a die with this value, and the dice that it sets off, come to. */
export type DieResult<K> = (value: number) => Weights<K>;

/** What the dice of one pool have in common. */
export interface PoolContext {
  readonly faces: Weights;
  readonly count: number;
  /** How far explosions are followed. Without it, they are followed until the rest is negligible. */
  readonly depth: number | undefined;
  readonly work: Work;
}

export const scoring = (one: (value: number) => number): Tally<number> => ({ one, join: plus, steps: 1 });

/** Leaves a die's value as it is. */
export const VALUES: Tally<number> = scoring((value) => value);

/** Whether a rule can leave more dice than it found. */
export const addsDice = (rule: DieRule): boolean => 'kind' in rule && (rule.kind === '!' || rule.kind === 'xo');

/** Works backwards from the tally, so that each rule needs to know only what follows it. */
export function dieResultOf<K>(rules: readonly DieRule[], tally: Tally<K>, context: PoolContext): DieResult<K> {
  return rules.reduceRight<DieResult<K>>(
    (next, rule) => memoized(withRule(rule, next, tally, context), context.work),
    (value) => certain(tally.one(value)),
  );
}

function withRule<K>(rule: DieRule, next: DieResult<K>, tally: Tally<K>, context: PoolContext): DieResult<K> {
  if ('clamp' in rule) return (value) => next(clamped(rule.clamp, rule.bound, value));
  const triggered = whenTriggered(rule.kind, rule.test, next, tally, context);
  return (value) => (passes(rule.test, value) ? triggered(value) : next(value));
}

function whenTriggered<K>(
  kind: Trigger['kind'],
  test: Test,
  next: DieResult<K>,
  tally: Tally<K>,
  context: PoolContext,
): DieResult<K> {
  const { faces, work } = context;
  if (kind === 'ro' || kind === 'rr') {
    // Rerolling until a face stands makes all the faces that can stand equally likely.
    const final = kind === 'ro' ? faces : uniform([...faces.weights.keys()].filter((face) => !passes(test, face)));
    const replacement = flatMapped(final, next, work);
    return () => replacement;
  }
  if (kind === '!!') {
    const added = explosionRun(test, certain, VALUES, context);
    const sumsFrom = (value: number) => mapped(added, (sum) => value + sum, work);
    return (value) => flatMapped(sumsFrom(value), next, work);
  }
  const extra = kind === 'xo' ? flatMapped(faces, next, work) : explosionRun(test, next, tally, context);
  return (value) => combined(next(value), extra, tally, work);
}

/** The extra dice of an explosion. If the last die that is followed explodes too, the roll is cut off. */
function explosionRun<K>(test: Test, next: DieResult<K>, tally: Tally<K>, context: PoolContext): Weights<K> {
  const { faces, count, work } = context;
  const chance = [...faces.weights.keys()].filter((face) => passes(test, face)).length / faces.weights.size;
  const depth = context.depth ?? Math.ceil((NEGLIGIBLE_BITS + Math.log2(count)) / -Math.log2(chance));
  const where = (explodes: boolean) =>
    flatMapped(faces, (face) => (passes(test, face) === explodes ? next(face) : CUT_OFF), work);
  const [exploding, last] = [where(true), where(false)];
  let dice: Weights<K> = CUT_OFF;
  for (let i = 0; i < depth; i++) {
    work.foresee((depth - i) * dice.weights.size * exploding.weights.size * tally.steps);
    dice = union(last, combined(exploding, dice, tally, work), work);
  }
  return dice;
}

export const combined = <K>(a: Weights<K>, b: Weights<K>, tally: Tally<K>, work: Work): Weights<K> =>
  independent(a, b, (x, y) => tally.join(x, y), work, tally.steps);

function memoized<K>(dieResult: DieResult<K>, work: Work): DieResult<K> {
  const known = new Map<number, Weights<K>>();
  return (value) => {
    let weights = known.get(value);
    if (!weights) {
      work.spend(10);
      known.set(value, (weights = dieResult(value)));
    }
    return weights;
  };
}
