import { findActor, isContested } from '../../../core/model/actor.js';
import { closeCombat, nextRound, openCombat } from '../../../core/rules/combat.js';
import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import type { BaseStatus } from '../../../core/rules/status.js';
import { checkStanding } from '../character/ability.js';
import { rollInitiative } from './initiative.js';
import { refuse } from '../model/messages.js';
import { endPreparation } from '../character/preparation.js';
import { type Live, notices, type State, type Table } from '../model/state.js';
import { ageStatuses, hasTicks, tickEffects } from '../statuses/statuses.js';

/** The ids of those whose turn it is: one actor, or a group. Round 0 is nobody's. */
export const whoseTurn = ({ inCombat, round, order, turn }: State): readonly string[] =>
  inCombat && round > 0 ? order[turn]!.actors : NONE;

function checkTurn(state: State, id: string): void {
  const ids = whoseTurn(state);
  if (ids[0] !== id && !ids.includes(id)) refuseCore('notYourTurn', { actor: id });
}

function onTurn(table: Table, id: string): Live {
  const actor = table.actor(id);
  checkStanding(actor);
  checkTurn(table.state, id);
  return actor;
}

/** 戰鬥行動: one action a turn. Between fights nobody counts. */
export function spendAction(table: Table, id: string): void {
  if (!table.state.inCombat) return;
  const actor = onTurn(table, id);
  if (actor.acted) refuseCore('actionSpent', { actor: id });
  actor.acted = true;
}

/** One move a turn, before or after the action. */
export function spendMove(table: Table, id: string): void {
  if (!table.state.inCombat) return;
  const actor = onTurn(table, id);
  if (actor.moved) refuse('moveSpent', { actor: id });
  actor.moved = true;
}

/** Begins the turn of the current place. Tells whether it goes on, with someone standing and the combat undecided. */
function beginTurn(table: Table): boolean {
  const { state } = table;
  const ids = whoseTurn(state);
  let standing = false;
  let fallen = false;
  for (let i = 0; i < ids.length; i++) {
    const actor = findActor(state.actors, ids[i]!)!;
    if (actor.defeated) continue;
    table.events?.push({ type: 'turnStarted', actor: actor.id });
    if (!hasTicks(state, actor) || tickEffects(table, table.actor(actor.id))) standing = true;
    else fallen = true;
  }
  return standing && (!fallen || isContested(state.actors));
}

/** Gives the turn to the first place from `index` on where someone stands, or ends a combat that is decided. */
export function passTurn(table: Table, index: number): void {
  const { state } = table;
  for (state.turn = index; ; state.turn++) {
    if (state.turn >= state.order.length) {
      state.turn = 0;
      nextRound(table);
    }
    if (beginTurn(table)) return;
    if (!isContested(state.actors)) return endCombat(table);
  }
}

const isTimed = ({ turns }: BaseStatus) => turns !== null;

/** Ends the turn of the current actor, or of its whole group. */
export function endTurn(table: Table, by: string | undefined): void {
  const { state } = table;
  if (!state.inCombat) refuseCore('notInCombat', {});
  if (by !== undefined) checkTurn(state, table.read(by).id);
  const ids = whoseTurn(state);
  for (let i = 0; i < ids.length; i++) {
    const { id, moved, acted, defeated, statuses, modifiers } = table.read(ids[i]!);
    const ages = !defeated && (modifiers.length > 0 || statuses.some(isTimed));
    if (!moved && !acted && !ages) continue;
    const actor = table.actor(id);
    actor.moved = actor.acted = false;
    if (ages) ageStatuses(table, actor);
  }
  passTurn(table, state.turn + 1);
}

function beginRounds(table: Table): void {
  table.state.order = NONE;
  rollInitiative(table);
  nextRound(table);
  passTurn(table, 0);
}

export function startCombat(table: Table): void {
  openCombat(table);
  beginRounds(table);
}

/** 奇襲: an attack outside combat is round 0, and initiative comes after it. With no other side in sight, no combat follows. */
export function surprise(table: Table, by: string, targets: readonly string[], attack: () => void): void {
  const attacker = table.read(by);
  const inSight = table.state.actors.filter((other) => notices(attacker, other) || targets.includes(other.id));
  if (!isContested(inSight)) return attack();
  openCombat(table);
  for (const actor of targets) table.events?.push({ type: 'surprised', actor, by });
  attack();
  if (!isContested(table.state.actors)) endCombat(table);
  // The odds of an ambush stop at round 0: each roll of initiative would multiply their work by 20.
  else if (!table.chance.isLast) beginRounds(table);
}

export function endCombat(table: Table): void {
  const { state } = table;
  closeCombat(table);
  state.order = NONE;
  state.turn = 0;
  for (const { id, moved, acted, preparing } of state.actors) {
    if (!moved && !acted && preparing === null) continue;
    const actor = table.actor(id);
    actor.moved = actor.acted = false;
    endPreparation(table, actor);
  }
}

/** After anything that can fell, raise or add an actor: a decided combat ends, and latecomers roll. */
export function settle(table: Table): void {
  const { inCombat, round, actors } = table.state;
  if (!inCombat) return;
  if (!isContested(actors)) endCombat(table);
  else if (round > 0) rollInitiative(table);
}
