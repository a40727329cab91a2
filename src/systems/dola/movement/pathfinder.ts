import { isAway } from '../../../core/rules/readiness.js';
import { countSearch } from '../../../core/rules/search-work.js';
import { type Actor, notices } from '../model/actor.js';
import { distance, type Grid, offsetDistance, type Position, STEPS } from '../model/map/grid.js';
import type { Rectangle } from '../model/map/rectangle.js';
import { mapOf, type TerrainMap } from '../model/map/terrain.js';
import type { State } from '../model/state.js';

/** A cell, and the least that it costs to get there. */
export interface Reach {
  /** The cell. */
  readonly position: Position;
  /** The movement that it takes. */
  readonly cost: number;
}

/** The cells that a mover enters, in order, each with the cost so far. */
export type Route = readonly Reach[];

const OCCUPIED = 1;
const NEAR_ENEMY = 2;
const UNREACHED = 1e9;

/** Not `NONE`: one frozen list would slow the loop over all the others. */
const NO_ENEMIES: readonly Position[] = [];

const newCells = (size: number) => ({
  marks: new Uint8Array(size),
  costs: new Int32Array(size),
  previous: new Int32Array(size),
  costAtLastStop: new Int32Array(size),
});

/** What a search notes of each cell, by its index. */
type Cells = ReturnType<typeof newCells>;

/** Most searches are this small. They share their arrays, which cost more to make than the search. */
const SHARED_SIZE = 2048;
let sharedCells: Cells | undefined;

/** Unmarked and unreached cells, which are good until the next search begins. */
function cellsFor(size: number): Cells {
  const cells = size > SHARED_SIZE ? newCells(size) : (sharedCells ??= newCells(SHARED_SIZE));
  cells.marks.fill(0, 0, size);
  cells.costs.fill(UNREACHED, 0, size);
  return cells;
}

/** Finds the cheapest ways for one mover, among the terrain and the actors that it notices within some bounds. */
export class Pathfinder {
  private readonly grid: Grid;
  private readonly leavingCost: number;
  private readonly map: TerrainMap;
  private readonly enemies: Position[] = [];
  private readonly occupied: Position[] = [];

  constructor(
    state: State,
    mover: Actor,
    private readonly from: Position,
    /** The cells that the mover may enter. */
    private readonly bounds: Rectangle,
  ) {
    this.grid = state.rules.grid;
    this.leavingCost = state.rules.leavingCost;
    this.map = mapOf(state.terrain);
    for (const other of state.actors) {
      const at = other.position;
      if (at === null || other.id === mover.id || !bounds.has(at[0], at[1], 1) || !notices(mover, other)) continue;
      this.occupied.push(at);
      if (other.side !== mover.side && !other.defeated && !isAway(state, other)) this.enemies.push(at);
    }
  }

  /** Whether the mover may stop on a cell that it can enter. */
  isFree(x: number, y: number): boolean {
    for (const at of this.occupied) if (at[0] === x && at[1] === y) return false;
    return this.bounds.has(x, y);
  }

  /** 移動: a step costs 1, or 2 onto difficult ground, and more if it leaves the side of any enemy. Nobody steps onto one. */
  stepCost(x: number, y: number, toX: number, toY: number, enemies: readonly Position[] = this.enemies): number {
    if (this.map.blocksStep(this.grid, x, y, toX, toY)) return Infinity;
    let leaves = false;
    for (const enemy of enemies) {
      if (enemy[0] === toX && enemy[1] === toY) return Infinity;
      leaves ||= this.isBeside(x, y, enemy) && !this.isBeside(toX, toY, enemy);
    }
    return (this.map.isDifficult(toX, toY) ? 2 : 1) + (leaves ? this.leavingCost : 0);
  }

  /** The cheapest route to a cell, if one costs at most `budget`. */
  routeTo(to: Position, budget: number): Route | null {
    if (distance(this.grid, this.from, to) > budget) return null;
    return this.straightRoute(to) ?? this.search(budget, budget, (x, y) => x === to[0] && y === to[1]);
  }

  /** The cheapest route to a free cell that is a goal, in any number of moves that each end on a free cell. */
  routeToNearest(isGoal: (x: number, y: number) => boolean, movement: number): Route | null {
    return this.search(Infinity, movement, isGoal);
  }

  /** Every cell that the mover can stop on, the cheapest first. */
  reachable(movement: number): Reach[] {
    const found: Reach[] = [];
    this.search(movement, movement, (x, y, cost) => {
      found.push({ position: [x, y], cost });
      return false;
    });
    return found;
  }

  private isBeside(x: number, y: number, other: Position): boolean {
    return (
      offsetDistance(this.grid, other[0] - x, other[1] - y) <= 1 &&
      !this.map.blocksStep(this.grid, x, y, other[0], other[1])
    );
  }

  /** The obvious route, if it costs 1 a step. None is cheaper then, and most moves are like this. */
  private straightRoute(to: Position): Route | null {
    const route: Reach[] = [];
    for (let x = this.from[0], y = this.from[1]; x !== to[0] || y !== to[1];) {
      const dx = Math.sign(to[0] - x);
      const dy = this.grid === 'hex' && dx === Math.sign(to[1] - y) ? 0 : Math.sign(to[1] - y);
      if (this.stepCost(x, y, x + dx, y + dy) !== 1) return null;
      route.push({ position: [(x += dx), (y += dy)], cost: route.length + 1 });
    }
    return route;
  }

  /** Marks the cells that are occupied, and those from which a step can meet an enemy. */
  private mark(marks: Uint8Array): void {
    const { bounds } = this;
    for (const { 0: x, 1: y } of this.occupied) if (bounds.has(x, y)) marks[bounds.indexOf(x, y)] = OCCUPIED;
    for (const enemy of this.enemies) {
      for (let y = enemy[1] - 1; y <= enemy[1] + 1; y++) {
        for (let x = enemy[0] - 1; x <= enemy[0] + 1; x++)
          if (bounds.has(x, y)) marks[bounds.indexOf(x, y)]! |= NEAR_ENEMY;
      }
    }
  }

  private enemiesNear(x: number, y: number): Position[] {
    return this.enemies.filter((enemy) => Math.abs(enemy[0] - x) <= 1 && Math.abs(enemy[1] - y) <= 1);
  }

  /**
   * Dijkstra's search, with a bucket for each cost. It offers `isGoal` each free cell within `budget`, the cheapest
   * first, and gives the route to the first that it accepts. No route spends over `movement` between two free cells.
   */
  private search(
    budget: number,
    movement: number,
    isGoal: (x: number, y: number, cost: number) => boolean,
  ): Route | null {
    const { bounds } = this;
    // Clearing a cell takes a small part of the time of visiting it.
    countSearch(bounds.size >> 5);
    const cells = cellsFor(bounds.size);
    const { marks, costs, previous, costAtLastStop } = cells;
    this.mark(marks);
    const steps = STEPS[this.grid];
    const start = bounds.indexOf(this.from[0], this.from[1]);
    const buckets: (number[] | undefined)[] = [[start]];
    costs[start] = costAtLastStop[start] = 0;

    for (let cost = 0; cost < buckets.length; cost++) {
      for (const index of buckets[cost] ?? []) {
        if (costs[index] !== cost) continue;
        countSearch(1);
        const { 0: x, 1: y } = bounds.cellAt(index);
        if (index !== start && !(marks[index]! & OCCUPIED)) {
          if (isGoal(x, y, cost)) return routeBack(bounds, cells, index);
          costAtLastStop[index] = cost;
        }
        const most = Math.min(budget, costAtLastStop[index]! + movement);
        if (cost >= most) continue;
        const enemies = marks[index]! & NEAR_ENEMY ? this.enemiesNear(x, y) : NO_ENEMIES;
        for (const step of steps) {
          const toX = x + step[0];
          const toY = y + step[1];
          const next = bounds.indexOf(toX, toY);
          if (!bounds.has(toX, toY) || costs[next]! <= cost + 1) continue;
          const total = cost + this.stepCost(x, y, toX, toY, enemies);
          if (total > most || total >= costs[next]!) continue;
          costs[next] = total;
          previous[next] = index;
          costAtLastStop[next] = costAtLastStop[index]!;
          (buckets[total] ??= []).push(next);
        }
      }
    }
    return null;
  }
}

function routeBack(bounds: Rectangle, { costs, previous }: Cells, end: number): Route {
  const route: Reach[] = [];
  for (let index = end; costs[index] !== 0; index = previous[index]!)
    route.push({ position: bounds.cellAt(index), cost: costs[index]! });
  return route.reverse();
}
