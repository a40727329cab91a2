// What becomes of one die under the modifiers that treat each die alone: all but keeps and drops.
import { clamped, passes, type Test } from '../../dice/notation/semantics.js';
import type { Clamp, Trigger } from '../../dice/notation/syntax.js';
import { plus } from './sum.js';
import { certain, CUT_OFF, evenly, followed, joined, mapped, type Weights } from './weights.js';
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
export type Fate<K> = (value: number) => Weights<K>;

/** What the dice of one pool have in common. */
export interface PoolContext {
  readonly faces: Weights;
  readonly depth: number;
  readonly work: Work;
}

export const scoring = (one: (value: number) => number): Tally<number> => ({ one, join: plus, steps: 1 });

/** Leaves a die's value as it is. */
export const VALUES: Tally<number> = /* @__PURE__ */ scoring((value) => value);

/** Whether a rule can leave more dice than it found. */
export const addsDice = (rule: DieRule): boolean => 'kind' in rule && (rule.kind === '!' || rule.kind === 'xo');

/** Works backwards from the tally, so that each rule needs to know only what follows it. */
export function fateOf<K>(rules: readonly DieRule[], tally: Tally<K>, setting: PoolContext): Fate<K> {
  return rules.reduceRight<Fate<K>>(
    (next, rule) => remembered(under(rule, next, tally, setting), setting.work),
    (value) => certain(tally.one(value)),
  );
}

function under<K>(rule: DieRule, next: Fate<K>, tally: Tally<K>, setting: PoolContext): Fate<K> {
  if ('clamp' in rule) return (value) => next(clamped(rule.clamp, rule.bound, value));
  const triggered = whenTriggered(rule.kind, rule.test, next, tally, setting);
  return (value) => (passes(rule.test, value) ? triggered(value) : next(value));
}

function whenTriggered<K>(
  kind: Trigger['kind'],
  test: Test,
  next: Fate<K>,
  tally: Tally<K>,
  setting: PoolContext,
): Fate<K> {
  const { faces, depth, work } = setting;
  if (kind === 'ro' || kind === 'rr') {
    // Rerolling until a face stands makes all the faces that can stand equally likely.
    const final = kind === 'ro' ? faces : evenly([...faces.weights.keys()].filter((face) => !passes(test, face)));
    const replacement = followed(final, next, work);
    return () => replacement;
  }
  if (kind === '!!') {
    const added = run(test, certain, VALUES, setting, depth);
    const sumsFrom = (value: number) => mapped(added, (sum) => value + sum, work);
    return (value) => followed(sumsFrom(value), next, work);
  }
  const extra = kind === 'xo' ? followed(faces, next, work) : run(test, next, tally, setting, depth);
  return (value) => together(next(value), extra, tally, work);
}

/** The extra dice of an explosion. If the last of `depth` dice explodes too, the roll is cut off. */
function run<K>(test: Test, next: Fate<K>, tally: Tally<K>, { faces, work }: PoolContext, depth: number): Weights<K> {
  let dice: Weights<K> = CUT_OFF;
  for (let i = 0; i < depth; i++) {
    const after = dice;
    dice = followed(
      faces,
      (face) => (passes(test, face) ? together(next(face), after, tally, work) : next(face)),
      work,
    );
  }
  return dice;
}

export const together = <K>(a: Weights<K>, b: Weights<K>, tally: Tally<K>, work: Work): Weights<K> =>
  joined(a, b, (x, y) => tally.join(x, y), work, tally.steps);

function remembered<K>(fate: Fate<K>, work: Work): Fate<K> {
  const known = new Map<number, Weights<K>>();
  return (value) => {
    let weights = known.get(value);
    if (!weights) {
      work.spend(10);
      known.set(value, (weights = fate(value)));
    }
    return weights;
  };
}
