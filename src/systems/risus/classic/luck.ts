import { changeStrength, type Roll } from '../dice/roll.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';

/** A lucky shot adds one die to one roll. */
export function spendLuckyShot({ rules }: State, roll: Roll): void {
  const { actor } = roll;
  if (rules.luckyShotsPerDie === 0) refuse('ruleOff', { rule: 'luckyShotsPerDie' }, ['lucky']);
  if (actor.luckUsed >= (actor.card.luckyShots ?? 0)) refuse('noLuckLeft', { actor: actor.id }, ['lucky']);
  actor.luckUsed++;
  changeStrength(roll, 'luck', 1);
}
