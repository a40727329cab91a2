import { findActor } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { Policy, TiesIn } from '../fight.js';
import { actorFor } from './playout.js';
import { Search } from './search.js';

/** The bot says whose move it is. For the actors of `side`, the best advice then replaces its command. */
export function skilledPolicy<T extends SystemTypes>(
  system: RuleSystem<T>,
  side: string,
  seed: string,
  tiesIn: TiesIn,
): Policy<T> {
  let decisions = 0;
  return (state) => {
    const usual = system.bot(state, undefined, tiesIn(state));
    const actor = findActor(state.actors, actorFor(system, state, usual) ?? '');
    if (actor?.side !== side || !state.inCombat) return usual;
    return new Search(system, state, actor, `${decisions++}/${seed}`, 0, tiesIn).bestCommand() ?? usual;
  };
}
