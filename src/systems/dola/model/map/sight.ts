import { type Grid, offsetDistance, type Position } from './grid.js';
import { mapOf, type Terrain, type TerrainMap } from './terrain.js';

type Round = (value: number) => number;

const roundHalfDown: Round = (value) => Math.ceil(value - 0.5);

/** The first and the last step of a line at which one of its coordinates is near the range from `min` to `max`. */
function stepsNear(start: number, offset: number, steps: number, min: number, max: number): [number, number] {
  if (offset === 0) return start < min - 1 || start > max + 1 ? [Infinity, 0] : [1, steps];
  const [a, b] = [((min - 2 - start) * steps) / offset, ((max + 2 - start) * steps) / offset];
  return [Math.floor(Math.min(a, b)), Math.ceil(Math.max(a, b))];
}

/** Whether no wall blocks the straight line of steps between two cells. `round` decides where it runs along an edge. */
function isClear(grid: Grid, map: TerrainMap, from: Position, to: Position, round: Round): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = offsetDistance(grid, dx, dy);
  // On hexes, a line can advance along x + y at every step, and along neither axis alone.
  const isAlongSum = steps > Math.max(Math.abs(dx), Math.abs(dy));
  const xAt = (step: number) => round((dx * step) / steps);
  const yAt = (step: number) => (isAlongSum ? Math.sign(dx) * step - xAt(step) : round((dy * step) / steps));

  const { minX, minY, maxX, maxY } = map.bounds;
  const [nearX, nearY] = [stepsNear(from[0], dx, steps, minX, maxX), stepsNear(from[1], dy, steps, minY, maxY)];
  const first = Math.max(1, nearX[0], nearY[0]);
  const last = Math.min(steps, nearX[1], nearY[1]);
  let [x, y] = [from[0] + xAt(first - 1), from[1] + yAt(first - 1)];
  for (let step = first; step <= last; step++) {
    const toX = from[0] + xAt(step);
    const toY = from[1] + yAt(step);
    if (map.blocksStep(grid, x, y, toX, toY)) return false;
    x = toX;
    y = toY;
  }
  return true;
}

/** Whether no wall is between two cells, which is the same both ways. Nothing is between a cell and one off the map. */
export function isInSight(
  grid: Grid,
  terrain: readonly Terrain[],
  from: Position | null,
  to: Position | null,
): boolean {
  if (terrain.length === 0 || from === null || to === null) return true;
  const map = mapOf(terrain);
  if (map.isWall(from[0], from[1]) || map.isWall(to[0], to[1])) return false;
  return isClear(grid, map, from, to, Math.round) || isClear(grid, map, from, to, roundHalfDown);
}
