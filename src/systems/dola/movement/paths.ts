import { LIMITS } from '../../../core/data/limits.js';
import { type Grid, MAX_MOVEMENT, type Position, span, STEPS } from '../model/grid.js';
import { type Actor, notices, type State } from '../model/state.js';

/** A cell that an actor can stop on, and the least that it costs to get there. */
export interface Reach {
  readonly position: Position;
  readonly cost: number;
}

const WIDTH = 2 * MAX_MOVEMENT + 3;

/** The map around one mover, as far as its movement goes. */
export class Pathfinder {
  private readonly grid: Grid;
  private readonly leavingCost: number;
  private readonly enemies: Position[] = [];
  private readonly taken: Position[] = [];

  constructor(
    { rules, actors }: State,
    mover: Actor,
    private readonly from: Position,
    private readonly movement: number,
  ) {
    this.grid = rules.grid;
    this.leavingCost = rules.leavingCost;
    for (let i = 0; i < actors.length; i++) {
      const other = actors[i]!;
      const at = other.position;
      if (at === null || other === mover || span(this.grid, at[0] - from[0], at[1] - from[1]) > movement + 1) continue;
      if (!notices(mover, other)) continue;
      this.taken.push(at);
      if (!other.defeated && other.side !== mover.side) this.enemies.push(at);
    }
  }

  /** Whether the mover may stop on a cell. */
  isFree(x: number, y: number): boolean {
    const { taken } = this;
    for (let i = 0; i < taken.length; i++) if (taken[i]![0] === x && taken[i]![1] === y) return false;
    return Math.abs(x) <= LIMITS.number && Math.abs(y) <= LIMITS.number;
  }

  /** 移動: a step costs 1, and more if it leaves the side of any enemy. Nobody steps onto one. */
  stepCost(x: number, y: number, toX: number, toY: number): number {
    const { grid, enemies } = this;
    let cost = 1;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i]!;
      const after = span(grid, enemy[0] - toX, enemy[1] - toY);
      if (after === 0) return Infinity;
      if (after > 1 && span(grid, enemy[0] - x, enemy[1] - y) <= 1) cost = 1 + this.leavingCost;
    }
    return cost;
  }

  /** The cost of the cheapest path to a cell, or `Infinity` if the movement does not cover it. */
  costTo(to: Position): number {
    const steps = span(this.grid, to[0] - this.from[0], to[1] - this.from[1]);
    if (steps > this.movement) return Infinity;
    if (this.isStraight(to)) return steps;
    return this.flood(to).find(({ position }) => position[0] === to[0] && position[1] === to[1])?.cost ?? Infinity;
  }

  /** Every cell that the mover can stop on, the cheapest first. */
  reachable(): Reach[] {
    return this.flood(null).filter(({ position, cost }) => cost > 0 && this.isFree(position[0], position[1]));
  }

  /** Whether the obvious way costs 1 a step. No path is cheaper then, and most moves are like this. */
  private isStraight(to: Position): boolean {
    for (let x = this.from[0], y = this.from[1]; x !== to[0] || y !== to[1];) {
      const dx = Math.sign(to[0] - x);
      const dy = this.grid === 'hex' && dx === Math.sign(to[1] - y) ? 0 : Math.sign(to[1] - y);
      if (this.stepCost(x, y, x + dx, y + dy) !== 1) return false;
      x += dx;
      y += dy;
    }
    return true;
  }

  /** Dijkstra's search, with a bucket for each cost. With a `goal` it leaves out cells too far from it. */
  private flood(goal: Position | null): Reach[] {
    const { grid, from, movement } = this;
    const keyOf = (x: number, y: number) => (x - from[0]) * WIDTH + (y - from[1]);
    const best = new Map<number, number>().set(0, 0);
    const buckets: (Position[] | undefined)[] = [[from]];
    const settled: Reach[] = [];
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const position of buckets[cost] ?? []) {
        const x = position[0];
        const y = position[1];
        if (best.get(keyOf(x, y)) !== cost) continue;
        settled.push({ position, cost });
        if (cost === movement) continue;
        for (const step of STEPS[grid]) {
          const toX = x + step[0];
          const toY = y + step[1];
          const spare = movement - (goal === null ? 0 : span(grid, goal[0] - toX, goal[1] - toY));
          if (cost + 1 > spare) continue;
          const known = best.get(keyOf(toX, toY)) ?? Infinity;
          const total = known > cost + 1 ? cost + this.stepCost(x, y, toX, toY) : known;
          if (total > spare || total >= known) continue;
          best.set(keyOf(toX, toY), total);
          (buckets[total] ??= []).push([toX, toY]);
        }
      }
    }
    return settled;
  }
}
