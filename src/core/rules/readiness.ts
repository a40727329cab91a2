import { refuseCore } from '../data/messages.js';
import type { BaseActor, BaseState } from '../model/actor.js';

type CombatFlag = Pick<BaseState, 'inCombat'>;

/** Whether an actor is out of a combat that is going on. */
export const isAway = ({ inCombat }: CombatFlag, actor: BaseActor): boolean => inCombat && actor.away === true;

export function checkInCombat({ inCombat }: CombatFlag): void {
  if (!inCombat) refuseCore('notInCombat', {});
}

export function checkOutOfCombat({ inCombat }: CombatFlag): void {
  if (inCombat) refuseCore('inCombat', {});
}

export function checkNotDefeated(actor: BaseActor): void {
  if (actor.defeated) refuseCore('actorDefeated', { actor: actor.id });
}
