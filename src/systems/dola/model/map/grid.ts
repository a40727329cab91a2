import type { Codec } from '../../../../core/data/codec.js';
import { LIMITS } from '../../../../core/data/limits.js';
import { integer, list, named } from '../../../../core/data/shapes.js';

/** A cell, as `[x, y]`. On a hex grid these are axial coordinates. */
export type Position = readonly [x: number, y: number];

/** The shape of the cells. */
export type Grid = 'square' | 'hex';

/** No actor moves further in a turn, which bounds the search for a path. */
export const MAX_MOVEMENT = 50;

export const positionCodec = named(
  'Position',
  'A cell, as [x, y].',
  list(integer(), 2, 2) as unknown as Codec<Position>,
);

/** The largest radius of an area or a trigger. */
export const MAX_RADIUS = 100;

export const radiusCodec = integer(0, MAX_RADIUS);

/** A different number for each cell. */
export const cellKey = ([x, y]: Position): number => x * 4 * LIMITS.number + y;

export const isSameCell = (a: Position | null, b: Position): boolean => a !== null && a[0] === b[0] && a[1] === b[1];

/** The steps to a cell's neighbours. */
// prettier-ignore
export const STEPS: Readonly<Record<Grid, readonly Position[]>> = {
  square: [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]],
  hex: [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
};

/** The fewest steps that cover an offset. */
export function offsetDistance(grid: Grid, dx: number, dy: number): number {
  const square = Math.max(Math.abs(dx), Math.abs(dy));
  return grid === 'square' ? square : Math.max(square, Math.abs(dx + dy));
}

/** The fewest steps between two cells. It is 0 if either is off the map. */
export const distance = (grid: Grid, from: Position | null, to: Position | null): number =>
  from === null || to === null ? 0 : offsetDistance(grid, to[0] - from[0], to[1] - from[1]);
