import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkNotDefeated, isAway } from '../../../core/rules/readiness.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import { forbiddenBy, type StatContext } from './stats.js';

/** The ids of those whose turn it is: one actor, or those of a group who have not ended theirs. Round 0 is nobody's. */
export function whoseTurn({ inCombat, round, order, turn, turnEnded }: State): readonly string[] {
  const ids = (inCombat && round > 0 ? order[turn]?.actors : undefined) ?? NONE;
  if (turnEnded.length === 0) return ids;
  const ended = new Set(turnEnded);
  return ids.filter((id) => !ended.has(id));
}

export function checkInFight(context: StatContext, actor: Actor): void {
  if (isAway(context, actor)) refuse('away', { actor: actor.id });
}

export function checkTurn(state: State, id: string): void {
  if (!whoseTurn(state).includes(id)) refuseCore('notYourTurn', { actor: id });
}

/** Refuses an action to whoever is defeated, is out of the fight, is forbidden to act, or is preparing anything but `skill`. */
export function checkCanAct(context: StatContext, actor: Actor, skill?: string): void {
  checkNotDefeated(actor);
  checkInFight(context, actor);
  const cause = forbiddenBy(context, actor, 'action');
  if (cause !== undefined) refuse('cannotAct', { actor: actor.id, cause });
  const { preparing } = actor;
  if (preparing !== null && preparing.skill !== skill) {
    refuse('busyPreparing', { actor: actor.id, skill: preparing.skill });
  }
}

function actorOnTurn(table: Table, id: string): MutableActor {
  const actor = table.actor(id);
  checkNotDefeated(actor);
  checkInFight(table.state, actor);
  checkTurn(table.state, id);
  return actor;
}

/** 戰鬥行動: one action a turn. Outside combat, actions are not counted. */
export function spendAction(table: Table, id: string): void {
  if (!table.state.inCombat) return;
  const actor = actorOnTurn(table, id);
  if (actor.acted) refuseCore('actionSpent', { actor: id });
  actor.acted = true;
}

/** One move a turn, before or after the action. */
export function spendMove(table: Table, id: string): void {
  if (!table.state.inCombat) return;
  const actor = actorOnTurn(table, id);
  if (actor.moved) refuse('moveSpent', { actor: id });
  actor.moved = true;
}

/** The members of a command's definition for a rule that takes its actor's action. */
export const asAction = <Input extends { readonly actor: string }>(rule: (table: Table, input: Input) => void) => ({
  rule,
  inGame: (table: Table, input: Input): void => {
    spendAction(table, input.actor);
    rule(table, input);
  },
});
