import { reaches } from '../character/range.js';
import { forbiddenBy, movementOf } from '../character/stats.js';
import { type Actor, notices } from '../model/actor.js';
import { MAX_PATH } from '../model/events.js';
import { distance, isSameCell, type Position } from '../model/map/grid.js';
import { Rectangle } from '../model/map/rectangle.js';
import { mapOf } from '../model/map/terrain.js';
import type { State } from '../model/state.js';
import { Pathfinder, type Reach, type Route } from './pathfinder.js';

/** The most cells that one search covers: the largest map, with room around it. */
const MAX_SEARCH = 300_000;

/** How far a search goes out of its way to pass enemies. */
const DETOUR = 20;

/** A search looks for sight of its goal from no further than this. A longer line of sight can be walked too. */
const MAX_SIGHT = 20;

/** A pathfinder for the cells that one move can reach. */
export const pathfinderForMove = (state: State, actor: Actor, from: Position, movement: number): Pathfinder =>
  new Pathfinder(state, actor, from, Rectangle.around([from], movement));

/** The cells that an actor's movement takes it to, whoever's turn it is. */
export function reachOf(state: State, actor: Actor): Reach[] {
  if (actor.position === null || actor.defeated || forbiddenBy(state, actor, 'move') !== undefined) return [];
  const movement = movementOf(state, actor);
  return pathfinderForMove(state, actor, actor.position, movement).reachable(movement);
}

/** The smallest bounds with a way round the terrain and round the enemies nearby. */
function boundsAround(state: State, actor: Actor, cells: readonly Position[]): Rectangle {
  const needed = [...cells, ...mapOf(state.terrain).bounds.corners];
  const nearby = Rectangle.around(needed, DETOUR);
  const others = state.actors.flatMap((other) =>
    other.position && nearby.has(...other.position) && notices(actor, other) ? [other.position] : [],
  );
  return Rectangle.around([...needed, ...others], 2);
}

/**
 * Bounds for a search between two cells, and the cells within them that stand for the two. They are the same cells
 * unless one is too far out on open ground, where any step toward the bounds will do.
 */
function searchBetween(state: State, actor: Actor, from: Position, to: Position) {
  const whole = boundsAround(state, actor, [from, to]);
  if (whole.size <= MAX_SEARCH) return { bounds: whole, start: from, end: to };
  const near = boundsAround(state, actor, [from]);
  const bounds = near.size <= MAX_SEARCH ? near : Rectangle.around(mapOf(state.terrain).bounds.corners, 2);
  return { bounds, start: bounds.nearestTo(from), end: bounds.nearestTo(to) };
}

/** Whether an actor can walk to a cell in any number of moves, and the route unless it is too long to search in full. */
export function walkTo(state: State, actor: Actor, from: Position, to: Position): Route | 'far' | null {
  const { bounds, start, end } = searchBetween(state, actor, from, to);
  const pathfinder = new Pathfinder(state, actor, start, bounds);
  if (isSameCell(start, from) && isSameCell(end, to) && distance(state.rules.grid, from, to) <= MAX_PATH)
    return pathfinder.routeTo(to, Infinity);
  const isAtEnd = isSameCell(end, to)
    ? (x: number, y: number) => x === to[0] && y === to[1]
    : bounds.isEdge.bind(bounds);
  return isAtEnd(...start) || pathfinder.routeToNearest(isAtEnd, Infinity) ? 'far' : null;
}

/** The cell of one move that is nearest to a goal across open ground. */
function nearestReach(state: State, actor: Actor, goal: Position): Position | null {
  const gap = ({ position }: Reach) => distance(state.rules.grid, position, goal);
  return reachOf(state, actor).sort((a, b) => gap(a) - gap(b))[0]?.position ?? null;
}

/**
 * Where an actor's move ends on its cheapest way to a cell from which one of `goals` is within range and sight, round walls,
 * enemies and defeated actors, however far that is. It is `null` if there is no way, or no need to move. List the nearest
 * goal first.
 */
export function stepToward(state: State, actor: Actor, goals: readonly Position[], range: number): Position | null {
  const from = actor.position;
  const goal = goals[0]!;
  const isWithin = (cell: Position, most: number) => goals.some((one) => reaches(state, cell, one, most));
  if (from === null || forbiddenBy(state, actor, 'move') !== undefined || isWithin(from, range)) return null;
  const movement = movementOf(state, actor);
  const { bounds, start, end } = searchBetween(state, actor, from, goal);
  if (!isSameCell(start, from)) return nearestReach(state, actor, goal);
  const pathfinder = new Pathfinder(state, actor, from, bounds);
  const sight = Math.min(range, MAX_SIGHT);
  const nearGoals = Rectangle.around(goals, sight);
  const isGoal = isSameCell(end, goal)
    ? (x: number, y: number) => nearGoals.has(x, y) && isWithin([x, y], sight)
    : (x: number, y: number) => x === end[0] && y === end[1];
  const route = pathfinder.routeToNearest(isGoal, movement);
  return route?.findLast(({ position, cost }) => cost <= movement && pathfinder.isFree(...position))?.position ?? null;
}
