import { refuseCore } from '../../../core/data/messages.js';
import { findActor } from '../../../core/model/actor.js';
import { checkNotDefeated, isAway } from '../../../core/rules/readiness.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import { statusWith } from './status-effects.js';

/** Whether an actor can roll at all: it is in the fight, and neither asleep nor petrified. */
export const canRoll = (state: State, actor: Actor): boolean =>
  !actor.defeated && !isAway(state, actor) && statusWith(state, actor, 'noResponse') === undefined;

/** In a scene's combat the host keeps the order of turns, and `turn` only follows who acted last. */
export const hostKeepsTurns = (state: State): boolean => state.inCombat && state.sides.length === 0;

/** 召喚需要一回合: whether the turn in which a side summoned something is over. `readyAt` is the round after it. */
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
export function checkInFightAndAwake(state: State, actor: Actor): void {
  checkInFight(state, actor);
  checkNotUnder(state, actor, 'noResponse');
}

export function checkCanRoll(state: State, actor: Actor, { mayBeAway = false } = {}): void {
  checkNotDefeated(actor);
  if (!mayBeAway) checkInFight(state, actor);
  checkNotUnder(state, actor, 'noResponse');
}

function checkNotUnder(state: State, actor: Actor, effect: 'noAction' | 'noResponse'): void {
  const status = statusWith(state, actor, effect);
  if (status) refuse('cannotAct', { actor: actor.id, status: status.id });
}

export function checkTurn(state: State, actor: Actor): void {
  if (!hasTurn(state, actor)) refuseCore('notYourTurn', { actor: actor.id });
}

/** Uses up an actor's coming action, on anyone's turn. */
export function giveUpAction(state: State, actor: MutableActor): void {
  if (!hasAction(state, actor)) {
    checkCanRoll(state, actor);
    checkNotUnder(state, actor, 'noAction');
    if (!hasArrived(state, actor.side, actor.readyAt)) refuse('notReady', { actor: actor.id });
    refuseCore('actionSpent', { actor: actor.id });
  }
  actor.spent = state.inCombat;
}

/** 行動機會: uses an actor's one action of its side's turn. Outside combat actions are not counted. */
export function spendAction(state: Table['state'], actor: MutableActor): void {
  if (!actor.defeated) checkTurn(state, actor);
  if (hostKeepsTurns(state)) {
    // The host decides who acts, and how often.
    state.turn = actor.side;
    actor.spent = false;
  }
  giveUpAction(state, actor);
}

/** Refuses an actor that is away from this combat. */
export function checkInFight(state: State, actor: Actor): void {
  if (isAway(state, actor)) refuse('away', { actor: actor.id });
}

export function checkAlly(actor: Actor, target: Actor): void {
  if (actor.id === target.id) refuseCore('selfTarget', { actor: actor.id });
  if (actor.side !== target.side) refuse('notAnAlly', { actor: actor.id, target: target.id });
}

/** The controller of a command that a player can aim only at their own side. */
export function ownSideOnly(
  { actors }: State,
  { actor, target }: Readonly<Record<'actor' | 'target', string>>,
): string | null {
  const [one, other] = [findActor(actors, actor), findActor(actors, target)];
  return one && other && one.side !== other.side ? null : actor;
}

/** Whether it is an actor's turn and its action is gone. That turn does not count against a duration that starts now. */
export const hasActedThisTurn = (state: State, actor: Actor): boolean => state.turn === actor.side && actor.spent;
