import type { Codec } from '../../../core/data/codec.js';
import { integer, list, named } from '../../../core/data/shapes.js';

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

/** The steps to a cell's neighbours. */
// prettier-ignore
export const STEPS: Readonly<Record<Grid, readonly Position[]>> = {
  square: [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]],
  hex: [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
};

/** The fewest steps that cover an offset. */
export function span(grid: Grid, dx: number, dy: number): number {
  const square = Math.max(Math.abs(dx), Math.abs(dy));
  return grid === 'square' ? square : Math.max(square, Math.abs(dx + dy));
}

/** The fewest steps between two cells. It is 0 if either is off the map. */
export const distance = (grid: Grid, from: Position | null, to: Position | null): number =>
  from === null || to === null ? 0 : span(grid, to[0] - from[0], to[1] - from[1]);
