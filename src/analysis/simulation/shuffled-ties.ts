import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import type { BaseState } from '../../core/model/actor.js';
import type { TieOrder } from '../../core/system/ties.js';
import type { TiesIn } from '../fight.js';

const RANKS = 1e9;

/** The order in which one trial's bots take equal actors. It is drawn from `seed`, so that ids decide no verdict. */
export function shuffledTies(seed: string): TiesIn {
  const random = new Alea(aleaStateOf(`ties/${seed}`));
  const ranks = new Map<string, number>();
  let latest: BaseState;
  // All newcomers are ranked at once, since engines differ in the order in which a sort compares.
  const rankNewcomer = (newcomer: string) => {
    for (const { id } of latest.actors) if (!ranks.has(id)) ranks.set(id, random.draw(1, RANKS)[0]!);
    return ranks.get(newcomer)!;
  };
  const ties: TieOrder = (a, b) => (ranks.get(a.id) ?? rankNewcomer(a.id)) - (ranks.get(b.id) ?? rankNewcomer(b.id));
  return (state) => {
    latest = state;
    return ties;
  };
}
