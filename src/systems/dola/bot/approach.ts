import { forbiddenBy, movementOf } from '../character/stats.js';
import { distance, type Position, span, STEPS } from '../model/map/grid.js';
import type { Actor, State } from '../model/state.js';
import { pathfinderForMove, stepToward } from '../movement/routes.js';

/** A cell that brings an actor nearer to having `goal` within range and sight, or `null` if there is none. */
export function approach(state: State, actor: Actor, goal: Position, range: number): Position | null {
  if (actor.position === null || forbiddenBy(state, actor, 'move') !== undefined) return null;
  // On open ground, walking straight at the goal nearly always works, and costs far less than a search.
  const straight = state.terrain.length === 0 ? walkStraight(state, actor, actor.position, goal, range) : null;
  return straight ?? stepToward(state, actor, goal, range);
}

function walkStraight(state: State, actor: Actor, from: Position, goal: Position, range: number): Position | null {
  const { grid } = state.rules;
  let left = movementOf(state, actor);
  const pathfinder = pathfinderForMove(state, actor, from, left);
  let [x, y] = from;
  let gap = distance(grid, from, goal);
  let stop: Position | null = null;
  while (gap > range && left > 0) {
    let best: Position | null = null;
    let bestCost = 0;
    let bestScore = Infinity;
    for (const step of STEPS[grid]) {
      const toX = x + step[0];
      const toY = y + step[1];
      if (span(grid, goal[0] - toX, goal[1] - toY) >= gap) continue;
      const cost = pathfinder.stepCost(x, y, toX, toY);
      const score = Math.abs(goal[0] - toX) + Math.abs(goal[1] - toY) + (pathfinder.isFree(toX, toY) ? 0 : 100);
      if (cost > left || score >= bestScore) continue;
      best = step;
      bestCost = cost;
      bestScore = score;
    }
    if (best === null) break;
    x += best[0];
    y += best[1];
    left -= bestCost;
    gap--;
    if (pathfinder.isFree(x, y)) stop = [x, y];
  }
  return stop;
}
