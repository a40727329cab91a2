import type { TypeOf } from '../../../core/data/codec.js';
import { flag, integer, variant } from '../../../core/data/shapes.js';
import { checkNotDefeated } from '../../../core/rules/readiness.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkInFight, spendMove } from '../character/readiness.js';
import { forbiddenBy, movementOf } from '../character/stats.js';
import { type Actor, noticeEachOther, notices } from '../model/actor.js';
import { actorField } from '../model/command-fields.js';
import { MAX_PATH } from '../model/events.js';
import { isSameCell, type Position, positionCodec } from '../model/map/grid.js';
import { mapOf } from '../model/map/terrain.js';
import { refuse } from '../model/messages.js';
import type { Sheet } from '../model/sheet.js';
import type { State } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { pathfinderForMove, walkTo } from './routes.js';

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

/** Refuses a wall, and a cell on which someone stands or lies for whom `isInTheWay` holds. */
function checkCell(
  { actors, terrain }: State,
  actor: Actor,
  to: Position,
  isInTheWay: (other: Actor) => boolean,
): void {
  const [x, y] = to;
  if (mapOf(terrain).isWall(x, y)) refuse('cellIsWall', { x, y });
  for (const other of actors) {
    if (isSameCell(other.position, to) && other.id !== actor.id && isInTheWay(other)) refuse('cellOccupied', { x, y });
  }
}

/** Refuses the position on an actor's sheet, if it is a wall or is taken. */
export function checkSheetPosition(state: State, actor: Actor, { position, sharesCell }: Sheet): void {
  if (position) checkCell(state, actor, position, (other) => !sharesCell && noticeEachOther(actor, other));
}

/** Without a map, the mover says how far it goes and whether it leaves an enemy's side. */
function costWithoutMap(state: State, actor: MutableActor, { to, steps = 1, leaving }: RuleInput<MoveCommand>): number {
  if (to !== undefined) refuse('notOnMap', { actor: actor.id }, ['to']);
  return leaving ? steps + state.rules.leavingCost : steps;
}

function destination(
  state: State,
  actor: MutableActor,
  from: Position,
  { to, steps, leaving }: RuleInput<MoveCommand>,
): Position {
  if (to === undefined || (steps ?? leaving) !== undefined) refuse('needsDestination', { actor: actor.id }, ['to']);
  if (isSameCell(from, to)) refuse('alreadyThere', { actor: actor.id }, ['to']);
  checkCell(state, actor, to, (other) => notices(actor, other));
  return to;
}

/** Unless it is `counted`, a move may go any distance. */
function move(table: Table, input: RuleInput<MoveCommand>, counted = true): void {
  const { state } = table;
  const actor = table.actor(input.actor);
  checkNotDefeated(actor);
  checkInFight(state, actor);
  const cause = forbiddenBy(state, actor, 'move');
  if (cause !== undefined) refuse('cannotMove', { actor: actor.id, cause });
  const from = actor.position;
  const movement = counted ? movementOf(state, actor) : Infinity;
  const refuseTooFar = () => refuse('tooFar', { actor: actor.id, movement });
  if (from === null) {
    const cost = costWithoutMap(state, actor, input);
    if (cost > movement) refuseTooFar();
    return void table.events?.push({ type: 'moved', actor: actor.id, from, to: null, path: null, cost });
  }
  const to = destination(state, actor, from, input);
  const route = counted
    ? (pathfinderForMove(state, actor, from, movement).routeTo(to, movement) ?? refuseTooFar())
    : (walkTo(state, actor, from, to) ?? refuse('noPath', { actor: actor.id }, ['to']));
  actor.position = to;
  table.events?.push({
    type: 'moved',
    actor: actor.id,
    from: [...from],
    to: [...to],
    path: route === 'far' || route.length > MAX_PATH ? null : route.map(({ position }) => position),
    cost: counted && route !== 'far' ? route.at(-1)!.cost : null,
  });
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
export function placeActor(table: Table, actor: MutableActor, to: Position | null, sharesCell = false): void {
  if (to !== null) checkCell(table.state, actor, to, (other) => !sharesCell && notices(actor, other));
  actor.position = to;
  table.events?.push({ type: 'placed', actor: actor.id, to: to && [...to] });
}
