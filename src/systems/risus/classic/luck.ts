import { changeStrength, type Roll } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';

export const hasLuckyShot = ({ luckUsed, card }: Actor): boolean => luckUsed < (card.luckyShots ?? 0);

/** A lucky shot adds one die to one roll. */
export function spendLuckyShot({ rules }: State, roll: Roll): void {
  const { actor } = roll;
  if (rules.luckyShotsPerDie === 0) refuse('ruleOff', { rule: 'luckyShotsPerDie' }, ['lucky']);
  if (!hasLuckyShot(actor)) refuse('noLuckLeft', { actor: actor.id }, ['lucky']);
  actor.luckUsed++;
  changeStrength(roll, 'luck', 1);
}
