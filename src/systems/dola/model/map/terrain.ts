import type { Codec } from '../../../../core/data/codec.js';
import { list, named, oneOf, struct, type Struct } from '../../../../core/data/shapes.js';
import { refuse } from '../messages.js';
import { cellKey, type Grid, type Position, positionCodec } from './grid.js';
import { Rectangle } from './rectangle.js';

/** Bounds on a map, set far above real play. They bound the search for a path. */
export const TERRAIN_LIMITS = {
  /** Cells of wall and difficult ground. */
  cells: 50_000,
  /** Cells in the smallest rectangle around them. */
  area: 250_000,
  /** The longer side of that rectangle. */
  side: 5000,
} as const;

export const terrainFields = {
  /** A `wall` stops movement and sight. Entering `difficult` ground costs 2. `open` is neither, as for a door that opens. */
  kind: oneOf('wall', 'difficult', 'open'),
  /** The cells of that kind. */
  cells: list(positionCodec, 0, TERRAIN_LIMITS.cells),
};

/** Some cells of one kind. */
export interface Terrain extends Struct<typeof terrainFields> {}

export const terrainCodec: Codec<readonly Terrain[]> = list(
  named('Terrain', 'Some cells of one kind.', struct(terrainFields)),
);

const cellsOf = (terrain: readonly Terrain[]) => terrain.flatMap(({ cells }) => cells);

/** Whether terrain is within {@link TERRAIN_LIMITS}. */
export function fitsTerrainLimits(terrain: readonly Terrain[]): boolean {
  const cells = cellsOf(terrain);
  const { size, width, height } = Rectangle.around(cells);
  return (
    cells.length <= TERRAIN_LIMITS.cells &&
    size <= TERRAIN_LIMITS.area &&
    Math.max(width, height) <= TERRAIN_LIMITS.side
  );
}

/** The same map with one entry for each kind in use, and each cell once. Of two entries for a cell, the later counts. */
export function mergeTerrain(terrain: readonly Terrain[]): Terrain[] {
  const byCell = new Map<number, readonly [Position, Terrain['kind']]>();
  for (const { kind, cells } of terrain) for (const cell of cells) byCell.set(cellKey(cell), [cell, kind]);
  const entries = [...byCell.values()];
  const merged = (['wall', 'difficult'] as const)
    .map((kind) => ({ kind, cells: entries.filter((entry) => entry[1] === kind).map(([cell]) => cell) }))
    .filter(({ cells }) => cells.length > 0);
  return fitsTerrainLimits(merged) ? merged : refuse('mapTooLarge', TERRAIN_LIMITS);
}

const CODES = { open: 0, wall: 1, difficult: 2 } as const;

/** Terrain, indexed by cell. */
export class TerrainMap {
  /** The smallest rectangle outside which all is open. */
  readonly bounds: Rectangle;
  private readonly codes: Uint8Array;

  constructor(terrain: readonly Terrain[]) {
    this.bounds = Rectangle.around(cellsOf(terrain));
    this.codes = new Uint8Array(this.bounds.size);
    for (const { kind, cells } of terrain)
      for (const [x, y] of cells) this.codes[this.bounds.indexOf(x, y)] = CODES[kind];
  }

  isWall(x: number, y: number): boolean {
    return this.codeAt(x, y) === CODES.wall;
  }

  isDifficult(x: number, y: number): boolean {
    return this.codeAt(x, y) === CODES.difficult;
  }

  /** Whether a step to a neighbouring cell enters a wall, or passes between two that touch at a corner. */
  blocksStep(grid: Grid, x: number, y: number, toX: number, toY: number): boolean {
    if (this.isWall(toX, toY)) return true;
    return grid === 'square' && x !== toX && y !== toY && this.isWall(toX, y) && this.isWall(x, toY);
  }

  private codeAt(x: number, y: number): number {
    return this.bounds.has(x, y) ? this.codes[this.bounds.indexOf(x, y)]! : CODES.open;
  }
}

const OPEN_MAP = new TerrainMap([]);
const maps = new WeakMap<readonly Terrain[], TerrainMap>();

/** The index of a state's terrain, which is built once. */
export function mapOf(terrain: readonly Terrain[]): TerrainMap {
  if (terrain.length === 0) return OPEN_MAP;
  let map = maps.get(terrain);
  if (!map) maps.set(terrain, (map = new TerrainMap(terrain)));
  return map;
}

/** Drops the index of terrain that was replaced, which a game's history would keep alive, or that a host may have edited. */
export const forgetMap = (terrain: readonly Terrain[]): void => void maps.delete(terrain);
