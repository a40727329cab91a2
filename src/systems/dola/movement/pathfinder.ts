import { NONE } from '../../../core/data/json.js';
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
    return this.bounds.has(x, y) && !this.occupied.some((at) => at[0] === x && at[1] === y);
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

  /** For the index of each cell from which a step can meet an enemy, those enemies. */
  private enemiesByCell(): Map<number, Position[]> {
    const byCell = new Map<number, Position[]>();
    for (const enemy of this.enemies) {
      for (const step of STEPS[this.grid]) {
        const x = enemy[0] + step[0];
        const y = enemy[1] + step[1];
        if (!this.bounds.has(x, y)) continue;
        const index = this.bounds.indexOf(x, y);
        if (!byCell.get(index)?.push(enemy)) byCell.set(index, [enemy]);
      }
    }
    return byCell;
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
    const enemiesByCell = this.enemiesByCell();
    // Most searches are small, and for those a typed array costs more to make than the search.
    const perCell = (value: number) => new Array<number>(bounds.size).fill(value);
    const isOccupied = perCell(0);
    for (const [x, y] of this.occupied) if (bounds.has(x, y)) isOccupied[bounds.indexOf(x, y)] = 1;
    const costs = perCell(UNREACHED);
    const previous = perCell(0);
    const costAtLastStop = perCell(0);
    const start = bounds.indexOf(...this.from);
    const buckets: (number[] | undefined)[] = [[start]];
    costs[start] = 0;

    for (let cost = 0; cost < buckets.length; cost++) {
      for (const index of buckets[cost] ?? NONE) {
        if (costs[index] !== cost) continue;
        countSearch(1);
        const { 0: x, 1: y } = bounds.cellAt(index);
        if (index !== start && !isOccupied[index]) {
          if (isGoal(x, y, cost)) return routeBack(bounds, costs, previous, index);
          costAtLastStop[index] = cost;
        }
        const most = Math.min(budget, costAtLastStop[index]! + movement);
        // The mover may start on the very cell of an enemy that was hidden.
        const enemies = index === start ? this.enemies : (enemiesByCell.get(index) ?? NONE);
        for (const step of cost < most ? STEPS[this.grid] : NONE) {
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

const UNREACHED = 1e9;

function routeBack(bounds: Rectangle, costs: readonly number[], previous: readonly number[], end: number): Route {
  const route: Reach[] = [];
  for (let index = end; costs[index] !== 0; index = previous[index]!)
    route.push({ position: bounds.cellAt(index), cost: costs[index]! });
  return route.reverse();
}
