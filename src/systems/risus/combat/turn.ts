import { isContested, isStanding, PARTY } from '../../../core/model/actor.js';
import { closeCombat, nextRound, openCombat } from '../../../core/rules/combat.js';
import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { isAble, spendAction } from '../character/readiness.js';
import { settleAllocations } from '../character/allocation.js';
import { rollCheck } from '../rolls/check.js';
import { curable } from '../character/effects.js';
import { revive } from '../character/damage.js';
import { refuse } from '../model/messages.js';
import { close, landUndefended } from './response.js';
import type { State, Table } from '../model/state.js';
import { endStatus, tick } from '../character/status.js';

/** 回合制戰鬥: sides take turns, `first` and then the others in sheet order. Nobody rolls initiative. */
export function startCombat(table: Table, first: string | undefined): void {
  const { state } = table;
  openCombat(table);
  const sides = sidesOf(state);
  if (first !== undefined && !stands(state, first)) refuse('unknownSide', { side: first }, ['first']);
  const opener = first ?? (stands(state, PARTY) ? PARTY : sides.find((side) => stands(state, side))!);
  state.sides = [opener, ...sides.filter((side) => side !== opener)];
  nextRound(table);
  startTurn(table, opener);
}

const sidesOf = ({ actors }: State) => [...new Set(actors.map(({ side }) => side))];

/** Gives a newcomer's side the last turn of the round, and drops sides that have nobody left. */
export function updateSides({ state }: Table): void {
  if (!state.inCombat) return;
  const sides = sidesOf(state);
  state.sides = [...new Set([...state.sides, ...sides])].filter((side) => side === state.turn || sides.includes(side));
}

function stands({ actors }: State, side: string): boolean {
  for (const actor of actors) if (actor.side === side && isStanding(actor)) return true;
  return false;
}

function startTurn(table: Table, side: string): void {
  table.state.turn = side;
  table.events?.push({ type: 'sideTurnStarted', side });
  for (const actor of table.state.actors) {
    if (actor.statuses.length > 0 && actor.side === side) recover(table, actor.id);
  }
}

/** 噁心: after one skipped turn, a plain check at the start of each turn ends it. */
export function recover(table: Table, id: string): void {
  const actor = table.actor(id);
  for (const status of curable(table.state, actor, 'check')) {
    if (status.age < 1 || !isAble(table.state, actor)) continue;
    if (rollCheck(table, actor, {}, status.power, status.id)) endStatus(table, actor, status.id);
  }
}

export const hasOpenPrompt = (state: State): boolean => state.attacks.length + state.allocations.length > 0;

export function needCombat({ state }: Table): void {
  if (!state.inCombat) refuseCore('notInCombat', {});
}

/** Ends a side's turn: its statuses tick, its actions return, and the next side with anyone standing begins. */
export function endTurn(table: Table): void {
  const { state } = table;
  needCombat(table);
  if (hasOpenPrompt(state)) refuse('promptOpen', {});
  for (let i = 0; i < state.actors.length; i++) {
    const { side, spent, away, statuses, modifiers } = state.actors[i]!;
    if (side !== state.turn) continue;
    if (spent) table.actorAt(i).spent = false;
    if (!away && statuses.length + modifiers.length > 0) tick(table, table.actorAt(i));
  }
  if (!isContested(state.actors)) return endCombat(table);

  let index = state.sides.indexOf(state.turn!);
  do {
    index = (index + 1) % state.sides.length;
    if (index === 0) nextRound(table);
  } while (!stands(state, state.sides[index]!));
  startTurn(table, state.sides[index]!);
}

/** 待命: lets the action go unused. */
export function wait(table: Table, id: string): void {
  needCombat(table);
  spendAction(table.state, table.actor(id));
  table.events?.push({ type: 'waited', actor: id });
}

/** Ends the combat. Attacks that are still open lapse, and the healed get up. */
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

/** After every command: settles what leaves nobody a choice, so that each open prompt can be answered. */
export function settle(table: Table): void {
  const { state } = table;
  for (let i = 0; i < state.attacks.length; i++) {
    const attack = state.attacks[i]!;
    const target = table.read(attack.actor);
    if (isAble(state, target)) continue;
    close(table, attack);
    if (isStanding(target)) landUndefended(table, attack, table.actor(target.id));
    // The hit may have woken its target, or felled another.
    i = -1;
  }
  if (state.allocations.length > 0) settleAllocations(table);
  // A counterattack or a summon outlasts its maker, and may yet turn the fight.
  if (state.inCombat && !isContested(state.actors) && state.attacks.length === 0 && !awaitsSummon(state)) {
    endCombat(table);
  }
}

const awaitsSummon = ({ allocations }: State) => allocations.some(({ summon }) => summon !== null);
