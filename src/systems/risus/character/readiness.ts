import { refuseCore } from '../../../core/data/messages.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { ActorDraft, Table } from '../model/table.js';
import { statusWith } from './status-effects.js';

/** Whether an actor can roll at all: it is in the fight, and neither asleep nor petrified. */
export const canRoll = (state: State, actor: Actor): boolean =>
  !actor.defeated && !isAway(state, actor) && statusWith(state, actor, 'noResponse') === undefined;

export const isAway = (state: State, actor: Actor): boolean => actor.away && state.inCombat;

/** In a scene's combat the host keeps the order of turns, and `turn` only follows who acted last. */
export const hostKeepsTurns = (state: State): boolean => state.inCombat && state.sides.length === 0;

/** 召喚需要一回合: whether the turn is over in which a side summoned something, which is `readyAt` the next round. */
export const hasArrived = (state: State, side: string, readyAt: number): boolean =>
  !state.inCombat || state.round >= readyAt || state.turn !== side;

/** Whether an actor still has its coming action, to use or to give up. */
export const hasAction = (state: State, actor: Actor): boolean =>
  !actor.spent &&
  canRoll(state, actor) &&
  hasArrived(state, actor.side, actor.readyAt) &&
  !statusWith(state, actor, 'noAction');

/** Outside combat it is everybody's turn. */
export const hasTurn = (state: State, actor: Actor): boolean =>
  !state.inCombat || state.turn === actor.side || hostKeepsTurns(state);

export const canAct = (state: State, actor: Actor): boolean => hasTurn(state, actor) && hasAction(state, actor);

/** Refuses an actor that is out of the fight, asleep or petrified, but not one that is only defeated. */
export function checkPresent(state: State, actor: Actor): void {
  if (isAway(state, actor)) refuse('away', { actor: actor.id });
  const status = statusWith(state, actor, 'noResponse');
  if (status) refuse('cannotAct', { actor: actor.id, status: status.id });
}

export function checkCanRoll(state: State, actor: Actor): void {
  if (actor.defeated) refuseCore('actorDefeated', { actor: actor.id });
  checkPresent(state, actor);
}

export function checkTurn(state: State, actor: Actor): void {
  if (!hasTurn(state, actor)) refuseCore('notYourTurn', { actor: actor.id });
}

/** Uses up an actor's coming action, whosever turn it is. */
export function giveUpAction(state: State, actor: ActorDraft): void {
  if (!hasAction(state, actor)) {
    checkCanRoll(state, actor);
    const status = statusWith(state, actor, 'noAction');
    if (status) refuse('cannotAct', { actor: actor.id, status: status.id });
    if (!hasArrived(state, actor.side, actor.readyAt)) refuse('notReady', { actor: actor.id });
    refuseCore('actionSpent', { actor: actor.id });
  }
  actor.spent = state.inCombat;
}

/** 行動機會: uses an actor's one action of its side's turn. Outside combat actions are not counted. */
export function spendAction(state: Table['state'], actor: ActorDraft): void {
  if (!actor.defeated) checkTurn(state, actor);
  if (hostKeepsTurns(state)) {
    // The host decides who acts, and how often.
    state.turn = actor.side;
    actor.spent = false;
  }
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

/** Whether it is an actor's turn and its action is gone. That turn does not count against a duration that starts now. */
export const hasActedThisTurn = (state: State, actor: Actor): boolean => state.turn === actor.side && actor.spent;

export function checkInCombat(state: State): void {
  if (!state.inCombat) refuseCore('notInCombat', {});
}
