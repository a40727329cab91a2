import { forbiddenBy, movementOf } from '../character/stats.js';
import { distance, type Position, span, STEPS } from '../model/grid.js';
import type { Actor, State } from '../model/state.js';
import { Pathfinder } from '../movement/paths.js';

/** A cell that brings an actor nearer to `goal`, and no nearer than `range` asks, or `null` if there is none. */
export function approach(state: State, actor: Actor, goal: Position, range: number): Position | null {
  const from = actor.position;
  if (from === null || forbiddenBy(state, actor, 'move') !== undefined) return null;
  const { grid } = state.rules;
  const steps = STEPS[grid];
  let left = movementOf(state, actor);
  const terrain = new Pathfinder(state, actor, from, left);
  let x = from[0];
  let y = from[1];
  let gap = distance(grid, from, goal);
  let stop: Position | null = null;
  // Walking straight at the goal nearly always works, and costs far less than a search.
  while (gap > range && left > 0) {
    let best: Position | null = null;
    let bestCost = 0;
    let bestScore = Infinity;
    for (let i = 0; i < steps.length; i++) {
      const toX = x + steps[i]![0];
      const toY = y + steps[i]![1];
      if (span(grid, goal[0] - toX, goal[1] - toY) >= gap) continue;
      const cost = terrain.stepCost(x, y, toX, toY);
      const score = Math.abs(goal[0] - toX) + Math.abs(goal[1] - toY) + (terrain.isFree(toX, toY) ? 0 : 100);
      if (cost > left || score >= bestScore) continue;
      best = steps[i]!;
      bestCost = cost;
      bestScore = score;
    }
    if (best === null) break;
    x += best[0];
    y += best[1];
    left -= bestCost;
    gap--;
    if (terrain.isFree(x, y)) stop = [x, y];
  }
  return stop ?? detour(state, terrain, from, goal, range);
}

function detour({ rules }: State, terrain: Pathfinder, from: Position, goal: Position, range: number): Position | null {
  let best: Position | null = null;
  let least = distance(rules.grid, from, goal);
  for (const { position } of terrain.reachable()) {
    const gap = Math.max(range, distance(rules.grid, position, goal));
    if (gap >= least) continue;
    best = position;
    least = gap;
  }
  return best;
}
