import type { Sides } from '../../core/faces.js';
import { highestFace, lowestFace, passes, type Test } from '../../dice/meaning.js';
import { addsDice, type DieRule, fateOf, scoring, type Setting, type Tally, together, VALUES } from './fate.js';
import { Hands, type KeepRule, windowOf } from './hands.js';
import { windowSum } from './ranks.js';
import { sumOf } from './sum.js';
import { certain, evenly, followed, mapped, type Weights } from './weights.js';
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
export function poolWeights({ count, sides, rules, successes }: FixedPool, depth: number, work: Work): Weights {
  if (count === 0) return certain(0);
  const size = highestFace(sides) - lowestFace(sides) + 1;
  work.spend(size * 30);
  const faces = evenly(Array.from({ length: size }, (_, i) => lowestFace(sides) + i));
  if (rules.length === 0 && !successes) return sumOf(faces, count, work);

  const setting = { faces, depth, work };
  const tally = successes ? scoring((value) => +passes(successes, value)) : VALUES;
  const [stages, last] = stagesOf(rules);
  const [first] = stages;
  if (!first) return sumOf(followed(faces, fateOf(last, tally, setting), work), count, work);
  if (stages.length > 1 || first.rules.some(addsDice)) return byHands(count, stages, last, tally, setting);
  const die = followed(faces, fateOf(first.rules, VALUES, setting), work);
  return windowSum(die, count, windowOf(first.keeps, count), fateOf(last, tally, setting), work);
}

function byHands(count: number, stages: Stage[], last: DieRule[], score: Tally<number>, setting: Setting): Weights {
  const { faces, work } = setting;
  const hands = new Hands(work);
  let held = certain('');
  stages.forEach(({ rules, keeps }, index) => {
    const tally = hands.tally(keeps);
    const fate = fateOf(rules, tally, setting);
    if (index > 0) held = followed(held, (hand) => hands.fateOf(hand, fate, tally, ''), work);
    else {
      const die = followed(faces, fate, work);
      for (let i = 0; i < count; i++) {
        work.foresee((count - i) * held.weights.size * die.weights.size * tally.steps);
        held = together(held, die, tally, work);
      }
    }
    held = mapped(held, (hand) => hands.kept(hand, keeps), work);
  });
  if (last.length === 0) return mapped(held, (hand) => hands.worth(hand, score), work);
  const fate = fateOf(last, score, setting);
  return followed(held, (hand) => hands.fateOf(hand, fate, score, 0), work);
}
