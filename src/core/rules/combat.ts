import type { Mutable } from '../data/json.js';
import { refuseCore } from '../data/messages.js';
import { type BaseState, isContested, isStanding } from '../model/actor.js';
import type { EventLog } from './event-log.js';
import { checkInCombat, checkOutOfCombat } from './readiness.js';

/** A draft state with its log. A `Table` is one. */
export interface CombatTable extends EventLog {
  readonly state: Mutable<BaseState>;
}

/** Begins a combat, at round 0. */
export function openCombat({ state, events }: CombatTable): void {
  checkOutOfCombat(state);
  if (!isContested(state.actors)) refuseCore('needsTwoSides', {});
  state.inCombat = true;
  state.round = 0;
  state.winner = null;
  events?.push({ type: 'combatStarted' });
}

/** Begins the next round. */
export function nextRound({ state, events }: CombatTable): void {
  state.round++;
  events?.push({ type: 'roundStarted', round: state.round });
}

/** Ends the combat. It has a winner if exactly one side has someone standing. */
export function closeCombat({ state, events }: CombatTable): void {
  checkInCombat(state);
  state.inCombat = false;
  state.winner = isContested(state.actors) ? null : (state.actors.find(isStanding)?.side ?? null);
  events?.push({ type: 'combatEnded', winner: state.winner });
}
