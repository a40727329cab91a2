import type { TypeOf } from '../../../core/data/codec.js';
import { flag, integer, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkStanding, spendMove } from '../character/readiness.js';
import { forbiddenBy, movementOf } from '../character/stats.js';
import { actorField } from '../model/command-fields.js';
import { type Position, positionCodec } from '../model/grid.js';
import { refuse } from '../model/messages.js';
import { type Actor, notices, type State } from '../model/state.js';
import type { ActorDraft, Definition, Table } from '../model/table.js';
import { Pathfinder, type Reach } from './paths.js';

const moveCodec = variant('move', actorField, {
  /** The cell to go to, for an actor that has a position. */
  to: positionCodec,
  /** How far an actor without a position goes. The default is 1. */
  steps: integer(1),
  /** Whether an actor without a position leaves an enemy's side. */
  leaving: flag,
});

/** 移動: one move, by the cheapest path. */
export interface MoveCommand extends TypeOf<typeof moveCodec> {}

/** The cells that an actor's movement takes it to, whoever's turn it is. */
export function reachOf(state: State, actor: Actor): Reach[] {
  if (actor.position === null || actor.defeated || forbiddenBy(state, actor, 'move') !== undefined) return [];
  return new Pathfinder(state, actor, actor.position, movementOf(state, actor)).reachable();
}

/** Refuses a cell on which someone else stands or lies. */
export function checkVacant({ actors }: State, actor: Actor, to: Position): void {
  for (const other of actors) {
    const at = other.position;
    if (at !== null && at[0] === to[0] && at[1] === to[1] && other.id !== actor.id && notices(actor, other)) {
      refuse('cellOccupied', { x: to[0], y: to[1] });
    }
  }
}

/** Without a map, the mover says how far it goes and whether it leaves an enemy's side. */
function unmappedCost(state: State, actor: ActorDraft, { to, steps = 1, leaving }: RuleInput<MoveCommand>): number {
  if (to !== undefined) refuse('notOnMap', { actor: actor.id }, ['to']);
  return leaving ? steps + state.rules.leavingCost : steps;
}

function destination(
  state: State,
  actor: ActorDraft,
  from: Position,
  { to, steps, leaving }: RuleInput<MoveCommand>,
): Position {
  if (to === undefined || (steps ?? leaving) !== undefined) refuse('needsDestination', { actor: actor.id }, ['to']);
  if (to[0] === from[0] && to[1] === from[1]) refuse('alreadyThere', { actor: actor.id }, ['to']);
  checkVacant(state, actor, to);
  return to;
}

/** Unless it is `counted`, a move may go any distance. */
function move(table: Table, input: RuleInput<MoveCommand>, counted = true): void {
  const { state } = table;
  const actor = table.actor(input.actor);
  checkStanding(actor);
  const cause = forbiddenBy(state, actor, 'move');
  if (cause !== undefined) refuse('cannotMove', { actor: actor.id, cause });
  const from = actor.position;
  const to = from && destination(state, actor, from, input);
  let cost = from ? null : unmappedCost(state, actor, input);
  if (counted) {
    const movement = movementOf(state, actor);
    cost ??= new Pathfinder(state, actor, from!, movement).costTo(to!);
    if (cost > movement) refuse('tooFar', { actor: actor.id, movement });
  }
  actor.position = to;
  table.events?.push({ type: 'moved', actor: actor.id, from, to, cost });
}

export const moveCommand: Definition<MoveCommand> = {
  codec: moveCodec,
  description: 'An actor moves by the cheapest path.',
  controller: actorsOwner(),
  rule: move,
  inGame(table, command) {
    spendMove(table, command.actor);
    move(table, command, table.state.inCombat);
  },
};

/** Puts an actor on a cell, or off the map, as only the GM may. */
export function place(table: Table, actor: ActorDraft, to: ActorDraft['position']): void {
  if (to !== null) checkVacant(table.state, actor, to);
  actor.position = to;
  table.events?.push({ type: 'placed', actor: actor.id, to });
}
