import { Roller } from '../../core/chance/chance.js';
import type { FaceSource, Sides } from '../../core/chance/faces.js';
import type { BaseActor } from '../../core/model/actor.js';

/** Each die is kept as a number below this, and scaled to its sides, so that a high roll is high on any die. */
const RANGE = 2 ** 30;

/** The rolls of one actor for one purpose, in order. */
interface Series {
  readonly rolls: number[][];
  next: number;
}

/**
 * Dice that several commands can be tried with, so that luck cancels out of the difference between them.
 * An actor's third attack gets the same dice each time, whatever else was rolled before it.
 */
export class SharedDice extends Roller {
  /** How many dice have been rolled, in all tries. */
  count = 0;
  private readonly series = new Map<string, Map<string, Series>>();
  private readonly all: Series[] = [];
  private current: number[] = [];
  private used = 0;

  constructor(fresh: FaceSource) {
    super(fresh, false);
  }

  /** Goes back to the first roll, for the next try. */
  rewind(): void {
    for (const series of this.all) series.next = 0;
  }

  override draw(count: number, sides: Sides): number[] {
    const { current, used } = this;
    while (current.length < used + count) current.push(this.source.draw(1, RANGE)[0]! - 1);
    const [size, lowest] = sides === 'F' ? [3, -1] : [sides, 1];
    const faces = new Array<number>(count);
    for (let i = 0; i < count; i++) faces[i] = lowest + Math.floor((current[used + i]! / RANGE) * size);
    this.used += count;
    this.count += count;
    return faces;
  }

  protected override begin({ id }: BaseActor, purpose: string): void {
    let byPurpose = this.series.get(id);
    if (!byPurpose) this.series.set(id, (byPurpose = new Map<string, Series>()));
    let series = byPurpose.get(purpose);
    if (!series) {
      byPurpose.set(purpose, (series = { rolls: [], next: 0 }));
      this.all.push(series);
    }
    this.current = series.rolls[series.next++] ??= [];
    this.used = 0;
  }
}
