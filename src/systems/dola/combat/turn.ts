import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor, isContested, isStanding } from '../../../core/model/actor.js';
import { nextRound } from '../../../core/rules/combat.js';
import { checkInCombat, isAway } from '../../../core/rules/readiness.js';
import type { BaseStatus } from '../../../core/rules/status.js';
import type { RuleInput } from '../../../core/system/command.js';
import { clearJustApplied, hasJustApplied } from '../character/durations.js';
import { checkTurn, whoseTurn } from '../character/readiness.js';
import { hasNoEffects } from '../character/stats.js';
import { hasTrigger, queueTriggers } from '../character/trigger-queue.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { applyOngoingEffects } from '../statuses/ongoing.js';
import { countDownStatuses } from '../statuses/statuses.js';
import { resolveTriggers } from '../statuses/triggers.js';
import { endCombat } from './end-combat.js';
import { hasUnplaced, rollInitiative } from './initiative.js';

/** What happens as an actor's turn begins: ongoing damage and regeneration, and then triggers. */
export function startActorTurn(table: Table, id: string): void {
  const before = table.read(id);
  if (before.defeated || isAway(table.state, before)) return;
  if (before.acted || hasJustApplied(before)) {
    const actor = table.actor(id);
    actor.acted = false;
    clearJustApplied(actor);
  }
  if (hasNoEffects(before)) return;
  applyOngoingEffects(table, id);
  const actor = table.read(id);
  if (!actor.defeated && hasTrigger(actor, 'turnStart')) queueTriggers(table, table.actor(id), 'turnStart');
  resolveTriggers(table);
}

const isTimed = ({ turns }: BaseStatus) => turns !== null;

/** What happens as an actor's turn ends: its statuses and timed modifiers count down. */
export function endActorTurn(table: Table, id: string): void {
  const { moved, acted, defeated, statuses, modifiers } = table.read(id);
  const countsDown = !defeated && (modifiers.length > 0 || statuses.some(isTimed));
  if (!moved && !acted && !countsDown) return;
  const actor = table.actor(id);
  actor.moved = actor.acted = false;
  if (countsDown) countDownStatuses(table, actor);
}

const isAnyStanding = (table: Table, ids: readonly string[]) => ids.some((id) => isStanding(table.read(id)));

/** Begins the turn of the current place. Returns whether anyone is standing to take it. */
function startCurrentTurn(table: Table): boolean {
  const { state } = table;
  state.turnEnded = NONE;
  const ids = whoseTurn(state);
  for (const id of ids) {
    const { away, defeated } = table.read(id);
    if (away) state.turnEnded = [...state.turnEnded, id];
    if (away || defeated) continue;
    table.events?.push({ type: 'turnStarted', actor: id });
    startActorTurn(table, id);
  }
  return isAnyStanding(table, ids);
}

/** Gives the turn to the first place from `index` on where someone stands, or ends a combat that is decided. */
export function passTurn(table: Table, index: number): void {
  const { state } = table;
  for (state.turn = index; isContested(state.actors); state.turn++) {
    if (state.turn >= state.order.length) {
      // An actor that a trigger has revived may have no place yet.
      if (hasUnplaced(state)) rollInitiative(table);
      state.turn = 0;
      nextRound(table);
    }
    if (startCurrentTurn(table)) return;
  }
  endCombat(table);
}

/** Takes the turn from some of those who have it. It passes on once nobody who is standing has it. */
export function passTurnFrom(table: Table, ids: readonly string[]): void {
  const { state } = table;
  if (ids.length + state.turnEnded.length < state.order[state.turn]!.actors.length) {
    state.turnEnded = [...state.turnEnded, ...ids];
    const others = whoseTurn(state);
    if (isAnyStanding(table, others)) return;
    for (const id of others) endActorTurn(table, id);
  }
  passTurn(table, state.turn + 1);
}

const endTurnCodec = variant(
  'endTurn',
  {},
  {
    /** An actor whose turn it is. In a group, the turn then ends only for the members with the same owner. */
    actor: name,
  },
);

/** Ends the turn of the current actor or group. A player ends only their own actors' part of a group's. */
export interface EndTurnCommand extends TypeOf<typeof endTurnCodec> {}

function endTurn(table: Table, input: RuleInput<EndTurnCommand>): void {
  const { state } = table;
  checkInCombat(state);
  let ids = whoseTurn(state);
  if (input.actor !== undefined) {
    const { id, owner } = table.read(input.actor);
    checkTurn(state, id);
    ids = ids.filter((other) => table.read(other).owner === owner);
  }
  for (const id of ids) endActorTurn(table, id);
  passTurnFrom(table, ids);
}

export const actorsOnTurn = (state: State): Actor[] => whoseTurn(state).map((id) => findActor(state.actors, id)!);

/** A seat's `endTurn` without an `actor` is for the first of its own actors whose turn it is. */
export function endTurnForSeat(
  state: State,
  command: EndTurnCommand,
  plays: (actor: Actor) => boolean,
): EndTurnCommand {
  const own = command.actor === undefined ? actorsOnTurn(state).find((actor) => plays(actor)) : undefined;
  return own ? { ...command, actor: own.id } : command;
}

/** Whose turn it is. In a group, it is not a hidden member. */
function firstOnTurn(state: State): string | null {
  const actors = actorsOnTurn(state);
  return (actors.find(({ hidden }) => !hidden) ?? actors[0])?.id ?? null;
}

export const endTurnCommand: Definition<EndTurnCommand> = {
  codec: endTurnCodec,
  description: 'Ends the current turn.',
  controller: (state, { actor }) => actor ?? firstOnTurn(state),
  rule: endTurn,
};
