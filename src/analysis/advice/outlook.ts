import { sum } from '../../core/chance/chance.js';
import { isStanding } from '../../core/model/actor.js';
import type { Resource, RuleSystem, SystemTypes } from '../../core/system/system.js';

/** Strength grows more slowly than health, since an actor acts as often however hurt it is. */
const HEALTH_POWER = 0.7;

/** How fast the log odds of winning rise with a side's share of strength. It was fitted to generated fights of both systems. */
const LOG_ODDS_PER_SHARE = 16;

/** From `hp` if an actor has that, and otherwise from all its resources. */
function strengthFrom(resources: readonly Resource[]): number {
  const health = resources.find(({ name }) => name === 'hp')?.current ?? sum(resources.map(({ current }) => current));
  return Math.max(1, health) ** HEALTH_POWER;
}

/** A side's chance of winning, as its share of the strength of all who stand suggests. It is exact once the fight is over. */
export function outlookOf<T extends SystemTypes>(system: RuleSystem<T>, state: T['state'], side: string): number {
  if (!state.inCombat) return Number(state.winner === side);
  let own = 0;
  let all = 0;
  for (const actor of state.actors) {
    if (!isStanding(actor)) continue;
    const strength = system.strength?.(actor, state) ?? strengthFrom(system.resources(actor, state));
    all += strength;
    if (actor.side === side) own += strength;
  }
  return all > 0 ? 1 / (1 + Math.exp(LOG_ODDS_PER_SHARE * (0.5 - own / all))) : 0.5;
}
