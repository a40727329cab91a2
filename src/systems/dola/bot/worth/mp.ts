import type { Option } from '../forecast/options.js';
import type { Situation } from '../situation.js';

/** An option, and what one use of it is worth. */
export interface Valued {
  readonly option: Option;
  readonly worth: number;
}

/** What some MP add over the turns after this one, if they go to the best one or two skills in place of free options. */
export function mpWorth({ turnsLeft, foes }: Situation, valued: readonly Valued[], mp: number): number {
  let free = 0;
  for (const { option, worth } of valued)
    if (option.mp === 0 && option.source !== 'item') free = Math.max(free, worth / (option.prepare + 1));
  const victory = -foes.price * foes.hp;
  const usesOf = ({ option, worth }: Valued, mp: number, turns: number) =>
    Math.min(Math.floor(mp / option.mp), turns / (option.prepare + 1), victory / worth);
  const gainOf = ({ option, worth }: Valued) => (option.mp > 0 ? worth - free * (option.prepare + 1) : 0);

  let best = 0;
  for (const first of valued) {
    if (gainOf(first) <= 0) continue;
    const uses = usesOf(first, mp, turnsLeft - 1);
    const mpLeft = mp - Math.ceil(uses) * first.option.mp;
    const turns = uses * first.worth < victory ? turnsLeft - 1 - uses * (first.option.prepare + 1) : 0;
    let rest = 0;
    for (const second of valued)
      if (gainOf(second) > 0) rest = Math.max(rest, usesOf(second, mpLeft, turns) * gainOf(second));
    best = Math.max(best, uses * gainOf(first) + rest);
  }
  return best;
}
