import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { name, variant } from '../../../core/data/shapes.js';
import { isContested, isStanding, PARTY } from '../../../core/model/actor.js';
import { closeCombat, nextRound, openCombat } from '../../../core/rules/combat.js';
import { actorsOwner } from '../../../core/system/command.js';
import { revive } from '../character/damage.js';
import { canRoll, checkInCombat, spendAction } from '../character/readiness.js';
import { sidesOf } from '../character/roster.js';
import { curable } from '../character/status-effects.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { ActorDraft, Definition, Table } from '../model/table.js';
import { rollCheck } from '../rolls/check.js';
import { removeStatus, tickStatuses } from '../statuses/statuses.js';

const startCombatCodec = variant(
  'startCombat',
  {},
  {
    /** The side that opens. The default is `party`. */
    first: name,
  },
);

/** 回合制戰鬥: sides take turns, `first` and then the others in sheet order. Nobody rolls initiative. */
export interface StartCombatCommand extends TypeOf<typeof startCombatCodec> {}

export const startCombatCommand: Definition<StartCombatCommand> = {
  codec: startCombatCodec,
  description: 'Begins a combat.',
  rule(table, { first }) {
    const { state } = table;
    openCombat(table);
    const sides = sidesOf(state);
    if (first !== undefined && !stands(state, first)) refuse('unknownSide', { side: first }, ['first']);
    const opener = first ?? (stands(state, PARTY) ? PARTY : sides.find((side) => stands(state, side))!);
    state.sides = [opener, ...sides.filter((side) => side !== opener)];
    nextRound(table);
    startSideTurn(table, opener);
  },
};

const stands = ({ actors }: State, side: string) => actors.some((actor) => actor.side === side && isStanding(actor));

function startSideTurn(table: Table, side: string): void {
  table.state.turn = side;
  table.events?.push({ type: 'sideTurnStarted', side });
  for (const actor of table.state.actors) {
    if (actor.statuses.length > 0 && actor.side === side) rollStatusChecks(table, table.actor(actor.id));
  }
}

/** 噁心: after one skipped turn, a plain check at the start of each turn ends it. */
export function rollStatusChecks(table: Table, actor: ActorDraft): void {
  for (const status of curable(table.state, actor, 'check')) {
    if (status.age < 1 || !canRoll(table.state, actor)) continue;
    if (rollCheck(table, actor, {}, status.power, status.id)) removeStatus(table, actor, status.id);
  }
}

export const hasOpenPrompt = (state: State): boolean => state.attacks.length + state.allocations.length > 0;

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
  for (let i = 0; i < state.actors.length; i++) {
    const { side, spent, away, statuses, modifiers } = state.actors[i]!;
    if (side !== state.turn) continue;
    if (spent) table.actorAt(i).spent = false;
    if (!away && statuses.length + modifiers.length > 0) tickStatuses(table, table.actorAt(i));
  }
  if (!isContested(state.actors)) return endCombat(table);

  let index = state.sides.indexOf(state.turn!);
  do {
    index = (index + 1) % state.sides.length;
    if (index === 0) nextRound(table);
  } while (!stands(state, state.sides[index]!));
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

const endCombatCodec = variant('endCombat', {});

/** Ends the combat. Attacks that are still open lapse, and the healed get up. */
export interface EndCombatCommand extends TypeOf<typeof endCombatCodec> {}

export const endCombatCommand: Definition<EndCombatCommand> = {
  codec: endCombatCodec,
  description: 'Ends the combat.',
  rule: endCombat,
};

export function endCombat(table: Table): void {
  const { state } = table;
  closeCombat(table);
  state.sides = NONE;
  state.turn = null;
  state.attacks = NONE;
  state.allocations = state.allocations.map((open) =>
    open.summon ? { ...open, summon: { ...open.summon, readyAt: 0 } } : open,
  );
  for (let i = 0; i < state.actors.length; i++) {
    const actor = table.actorAt(i);
    actor.spent = actor.away = false;
    actor.readyAt = 0;
    actor.mourning = NONE;
    if (actor.conjured.length > 0) actor.conjured = actor.conjured.map((item) => ({ ...item, readyAt: 0 }));
    revive(table, actor);
  }
}
