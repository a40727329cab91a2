import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import { isContested, isStanding } from '../../../core/model/actor.js';
import { nextRound } from '../../../core/rules/combat.js';
import { checkInCombat, isAway } from '../../../core/rules/readiness.js';
import { actorsOwner } from '../../../core/system/command.js';
import { canRoll, hostKeepsTurns, spendAction } from '../character/readiness.js';
import { sidesOf } from '../character/roster.js';
import { statusesCuredBy } from '../character/status-effects.js';
import { actorField } from '../model/fields.js';
import { RISUS_LIMITS } from '../model/limits.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { rollRecovery } from '../rolls/check.js';
import { removeStatus, startDurations, tickStatuses } from '../statuses/statuses.js';

export const hasAnyoneStanding = ({ actors }: State, side: string): boolean =>
  actors.some((actor) => actor.side === side && isStanding(actor));

export const hasOpenPrompt = (state: State): boolean => state.attacks.length + state.allocations.length > 0;

export function startSideTurn(table: Table, side: string): void {
  table.state.turn = side;
  table.events?.push({ type: 'sideTurnStarted', side });
  table.state.actors.forEach((actor, i) => {
    if (actor.statuses.length > 0 && actor.side === side) startActorTurn(table, table.actorAt(i));
  });
}

/** 噁心: after one skipped turn, a plain check at the start of each turn ends it. */
export function startActorTurn(table: Table, actor: MutableActor): void {
  const due = statusesCuredBy(table.state, actor, 'check').filter(({ age }) => age >= 1);
  if (due.length === 0 || !canRoll(table.state, actor)) return;
  for (const status of due.slice(0, RISUS_LIMITS.checks)) {
    if (rollRecovery(table, actor, status)) removeStatus(table, actor, status.id);
  }
}

/** An actor's action returns, and its statuses tick unless it is out of the fight. */
export function endActorTurn(table: Table, actor: MutableActor): void {
  actor.spent = false;
  if (isAway(table.state, actor)) startDurations(actor);
  else if (actor.statuses.length + actor.modifiers.length > 0) tickStatuses(table, actor);
}

const endTurnCodec = variant('endTurn', {});

/** Ends a side's turn: its statuses tick, its actions return, and the next side with anyone standing begins. */
export interface EndTurnCommand extends TypeOf<typeof endTurnCodec> {}

export const endTurnCommand: Definition<EndTurnCommand> = {
  codec: endTurnCodec,
  description: "Ends a side's turn.",
  rule: endSideTurn,
};

function endSideTurn(table: Table): void {
  const { state } = table;
  checkInCombat(state);
  if (hasOpenPrompt(state)) refuse('promptOpen', {});
  state.actors.forEach(({ side, spent, statuses, modifiers }, i) => {
    if (side === state.turn && (spent || statuses.length + modifiers.length > 0)) endActorTurn(table, table.actorAt(i));
  });
  // `settle` then ends the combat.
  if (!isContested(state.actors)) return;

  // A game that was loaded from a scene's combat has no order yet.
  if (hostKeepsTurns(state)) state.sides = sidesOf(state);
  let index = state.sides.indexOf(state.turn!);
  do {
    index = (index + 1) % state.sides.length;
    if (index === 0) nextRound(table);
  } while (!hasAnyoneStanding(state, state.sides[index]!));
  startSideTurn(table, state.sides[index]!);
}

const waitCodec = variant('wait', actorField);

/** 待命: lets the action go unused. */
export interface WaitCommand extends TypeOf<typeof waitCodec> {}

export const waitCommand: Definition<WaitCommand> = {
  codec: waitCodec,
  description: "Lets an actor's action go unused.",
  controller: actorsOwner(),
  rule(table, { actor }) {
    checkInCombat(table.state);
    spendAction(table.state, table.actor(actor));
    table.events?.push({ type: 'waited', actor });
  },
};
