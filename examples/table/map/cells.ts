import type { Grid, Position } from 'trpg-rules/dola';

/** A place in the drawing, where neighbouring cells are 1 apart. */
export type Point = readonly [x: number, y: number];

const ROW = Math.sqrt(3) / 2;
const TIP = 1 / Math.sqrt(3);

/** Where a cell's centre is drawn. Hexes have axial coordinates. */
export const centreOf = (grid: Grid, [x, y]: Position): Point => (grid === 'hex' ? [x + y / 2, y * ROW] : [x, y]);

/** For each grid, the outline of a cell around its centre, and a tile that repeats to draw all cells. */
export const SHAPES = {
  square: { outline: 'M-.5-.5h1v1h-1z', height: 1, centres: [[0, 0]] },
  hex: {
    outline: `M0 ${-TIP}l.5 ${TIP / 2}v${TIP}l-.5 ${TIP / 2}l-.5 ${-TIP / 2}v${-TIP}z`,
    height: 2 * ROW,
    centres: [
      [0, 0],
      [0.5, ROW],
      [-0.5, ROW],
      [0.5, -ROW],
      [-0.5, -ROW],
    ],
  },
} as const;

/** A rectangle of the drawing. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The frame that holds the cells at all of these points. */
export function frameOf(points: readonly Point[]): Frame {
  const [[left, width], [top, height]] = ([0, 1] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const low = Math.min(...values) - 0.6;
    return [low, Math.max(...values) + 0.6 - low];
  }) as [[number, number], [number, number]];
  return { left, top, width, height };
}

/** Every cell that lies wholly in a frame, row by row. */
export function cellsIn(grid: Grid, { left, top, width, height }: Frame): Position[] {
  const range = (from: number, length: number) => {
    const [first, last] = [Math.ceil(from + 0.5), Math.floor(from + length - 0.5)];
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  };
  const rows = grid === 'hex' ? range(top / ROW, height / ROW) : range(top, height);
  return rows.flatMap((y) => range(left - centreOf(grid, [0, y])[0], width).map((x): Position => [x, y]));
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The index of the point that an arrow key leads to from another, if there is any that way. */
export function neighbour(points: readonly Point[], from: Point, key: string): number | undefined {
  const [dx, dy] = ARROWS[key] ?? [0, 0];
  let best: number | undefined;
  let least = Infinity;
  points.forEach(([x, y], i) => {
    const ahead = (x - from[0]) * dx + (y - from[1]) * dy;
    const aside = Math.abs((x - from[0]) * dy - (y - from[1]) * dx);
    if (ahead > 0 && ahead + 3 * aside < least) [best, least] = [i, ahead + 3 * aside];
  });
  return best;
}
