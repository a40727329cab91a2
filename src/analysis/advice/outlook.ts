import { sum } from '../../core/chance/chance.js';
import { isStanding } from '../../core/model/actor.js';
import type { Resource, RuleSystem, SystemTypes } from '../../core/system/system.js';

/** Strength grows more slowly than health, since an actor acts as often however hurt it is. */
const HEALTH_POWER = 0.7;

/**
 * The odds of winning are the ratio of the sides' strengths to a power. It grows with the root of the number who stand,
 * since luck evens out in a larger fight. This is the power at 4 against 4, fitted to generated fights of both systems.
 */
const ODDS_POWER = 4.3;

/** From `hp` if an actor has that, and otherwise from all its resources. */
function strengthFrom(resources: readonly Resource[]): number {
  const health = resources.find(({ name }) => name === 'hp')?.current ?? sum(resources.map(({ current }) => current));
  return Math.max(1, health) ** HEALTH_POWER;
}

/** A side's chance of winning, as the strength of all who stand suggests. It is exact once the fight is over. */
export function outlookOf<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  side: string,
  isAdvised: boolean,
): number {
  if (!state.inCombat) return Number(state.winner === side);
  const sides = [side];
  const totals = [0];
  let standing = 0;
  for (const actor of state.actors) {
    if (!isStanding(actor)) continue;
    const strength =
      system.strength?.(actor, state, isAdvised && actor.side === side) ?? strengthFrom(system.resources(actor, state));
    if (!sides.includes(actor.side)) totals[sides.push(actor.side) - 1] = 0;
    totals[sides.indexOf(actor.side)]! += strength;
    standing++;
  }
  const power = ODDS_POWER * Math.sqrt(standing / 8);
  const own = totals[0]!;
  let odds = 0;
  for (const total of totals) odds += total === own ? 1 : (total / own) ** power;
  return 1 / odds;
}
