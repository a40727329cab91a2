import { refuseCore } from '../../../core/data/messages.js';
import { statusWith } from './effects.js';
import { refuse } from '../model/messages.js';
import { isReady } from '../rolls/modifiers.js';
import type { Actor, Live, State } from '../model/state.js';

/** Whether an actor can roll at all: it is in the fight, and neither asleep nor stone. */
export const isAble = (state: State, actor: Actor): boolean =>
  !actor.defeated && !isAway(state, actor) && statusWith(state, actor, 'noResponse') === undefined;

export const isAway = (state: State, actor: Actor): boolean => actor.away && state.inCombat;

/** A new summon's first action is in its side's next turn, so it has that to give up once this turn is over. */
const hasArrived = (state: State, actor: Actor) => isReady(state, actor.readyAt) || state.turn !== actor.side;

/** Whether an actor still has its coming action, to use or to give up. */
export const hasAction = (state: State, actor: Actor): boolean =>
  !actor.spent && isAble(state, actor) && hasArrived(state, actor) && !statusWith(state, actor, 'noAction');

/** Outside combat it is everybody's turn. */
export const hasTurn = (state: State, actor: Actor): boolean => !state.inCombat || state.turn === actor.side;

export const canAct = (state: State, actor: Actor): boolean => hasTurn(state, actor) && hasAction(state, actor);

/** Refuses an actor that is out of the fight, asleep or stone. The defeated pass. */
export function checkPresent(state: State, actor: Actor): void {
  if (isAway(state, actor)) refuse('away', { actor: actor.id });
  const status = statusWith(state, actor, 'noResponse');
  if (status) refuse('cannotAct', { actor: actor.id, status: status.id });
}

export function checkAble(state: State, actor: Actor): void {
  if (actor.defeated) refuseCore('actorDefeated', { actor: actor.id });
  checkPresent(state, actor);
}

export function checkTurn(state: State, actor: Actor): void {
  if (!hasTurn(state, actor)) refuseCore('notYourTurn', { actor: actor.id });
}

/** Uses up an actor's coming action, whosever turn it is. */
export function giveUpAction(state: State, actor: Live): void {
  if (!hasAction(state, actor)) {
    checkAble(state, actor);
    const status = statusWith(state, actor, 'noAction');
    if (status) refuse('cannotAct', { actor: actor.id, status: status.id });
    if (!hasArrived(state, actor)) refuse('notReady', { actor: actor.id });
    refuseCore('actionSpent', { actor: actor.id });
  }
  actor.spent = state.inCombat;
}

/** 行動機會: uses an actor's one action of its side's turn. Outside combat actions are not counted. */
export function spendAction(state: State, actor: Live): void {
  if (!actor.defeated) checkTurn(state, actor);
  giveUpAction(state, actor);
}

/** Refuses a target that is out of the fight. */
export function checkReach(state: State, target: Actor): void {
  if (isAway(state, target)) refuse('away', { actor: target.id });
}

export function checkAlly(actor: Actor, target: Actor): void {
  if (actor.id === target.id) refuseCore('selfTarget', { actor: actor.id });
  if (actor.side !== target.side) refuse('notAnAlly', { actor: actor.id, target: target.id });
}

/** 1 if an actor's present turn is as good as over, and so must not count against a duration that starts now. */
export const graceOf = (state: State, actor: Actor): number => +(state.turn === actor.side && actor.spent);
