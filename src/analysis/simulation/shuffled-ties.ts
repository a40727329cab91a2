import { Alea, aleaStateOf } from '../../core/chance/alea.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { TieOrder } from '../../core/system/ties.js';
import type { Policy } from '../fight.js';

const RANKS = 1e9;

/** The system's bot for one trial. It takes equal actors in an order drawn from `seed`, so that ids decide no verdict. */
export function botWithShuffledTies<T extends SystemTypes>(system: RuleSystem<T>, seed: string): Policy<T> {
  const random = new Alea(aleaStateOf(`ties/${seed}`));
  const ranks = new Map<string, number>();
  let latest: T['state'];
  // All newcomers are ranked at once, since engines differ in the order in which a sort compares.
  const rankNewcomer = (newcomer: string) => {
    for (const { id } of latest.actors) if (!ranks.has(id)) ranks.set(id, random.draw(1, RANKS)[0]!);
    return ranks.get(newcomer)!;
  };
  const ties: TieOrder = (a, b) => (ranks.get(a.id) ?? rankNewcomer(a.id)) - (ranks.get(b.id) ?? rankNewcomer(b.id));
  return (state) => system.bot((latest = state), undefined, ties);
}
