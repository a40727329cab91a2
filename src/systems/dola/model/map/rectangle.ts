import { LIMITS } from '../../../../core/data/limits.js';
import type { Position } from './grid.js';

/** A rectangle of cells, edges included, which numbers them from 0. */
export class Rectangle {
  readonly width: number;
  readonly height: number;
  readonly size: number;

  constructor(
    readonly minX: number,
    readonly minY: number,
    readonly maxX: number,
    readonly maxY: number,
  ) {
    this.width = Math.max(0, maxX - minX + 1);
    this.height = Math.max(0, maxY - minY + 1);
    this.size = this.width * this.height;
  }

  /** The smallest one that holds these cells with a margin around each, as far as cells can be named. */
  static around(cells: readonly Position[], margin = 0): Rectangle {
    const edge: number = LIMITS.number;
    let minX = edge;
    let minY = edge;
    let maxX = -edge;
    let maxY = -edge;
    for (const cell of cells) {
      minX = Math.min(minX, cell[0] - margin);
      minY = Math.min(minY, cell[1] - margin);
      maxX = Math.max(maxX, cell[0] + margin);
      maxY = Math.max(maxY, cell[1] + margin);
    }
    return new Rectangle(Math.max(minX, -edge), Math.max(minY, -edge), Math.min(maxX, edge), Math.min(maxY, edge));
  }

  /** Two opposite corners, or none if it is empty. */
  get corners(): Position[] {
    return this.size === 0 ? [] : [this.cellAt(0), this.cellAt(this.size - 1)];
  }

  /** Whether a cell is in it, or within `margin` of it. */
  has(x: number, y: number, margin = 0): boolean {
    return x >= this.minX - margin && x <= this.maxX + margin && y >= this.minY - margin && y <= this.maxY + margin;
  }

  isEdge(x: number, y: number): boolean {
    return x === this.minX || x === this.maxX || y === this.minY || y === this.maxY;
  }

  indexOf(x: number, y: number): number {
    return (y - this.minY) * this.width + (x - this.minX);
  }

  cellAt(index: number): Position {
    return [this.minX + (index % this.width), this.minY + Math.floor(index / this.width)];
  }

  /** Its cell that is nearest to this one. */
  nearestTo([x, y]: Position): Position {
    return [Math.max(this.minX, Math.min(x, this.maxX)), Math.max(this.minY, Math.min(y, this.maxY))];
  }
}
