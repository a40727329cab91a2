import { Roller } from '../../core/chance/chance.js';
import type { FaceSource, Sides } from '../../core/chance/faces.js';
import type { BaseActor } from '../../core/model/actor.js';

/** Each die is kept as a number below this, and scaled to its sides, so that a high roll is high on any die. */
const RANGE = 2 ** 30;

/** Rolls in order. */
interface Series {
  readonly rolls: number[][];
  next: number;
}

/**
 * Dice that several commands can be tried with, so that luck cancels out of the difference between them.
 * An actor's attack in the third round gets the same dice each time, whatever was rolled before it and whoever resists it.
 */
export class SharedDice extends Roller {
  /** How many dice have been rolled since the caller last set this to 0. */
  count = 0;
  /** For each actor, two series a round: its own rolls in its commands, and those of others. */
  private readonly series = new Map<string | undefined, Series[]>();
  private readonly all: Series[] = [];
  private isInverted = false;
  private commander: string | undefined;
  private round = 0;
  private current: number[] = [];
  private used = 0;

  constructor(fresh: FaceSource) {
    super(fresh, false);
  }

  /** Goes back to the first roll, for the next try. Inverted dice are high where the others are low. */
  rewind(isInverted: boolean): void {
    this.isInverted = isInverted;
    for (const series of this.all) series.next = 0;
  }

  /** Says whose command comes next, and after how many rounds of the try. */
  expect(commander: string | undefined, round: number): void {
    this.commander = commander;
    this.round = round;
  }

  override draw(count: number, sides: Sides): number[] {
    const { current, used } = this;
    const missing = used + count - current.length;
    if (missing > 0) for (const die of this.source.draw(missing, RANGE)) current.push(die - 1);
    const size = sides === 'F' ? 3 : sides;
    const lowest = sides === 'F' ? -1 : 1;
    const faces = new Array<number>(count);
    for (let i = 0; i < count; i++) {
      const index = Math.floor((current[used + i]! / RANGE) * size);
      faces[i] = lowest + (this.isInverted ? size - 1 - index : index);
    }
    this.used += count;
    this.count += count;
    return faces;
  }

  protected override begin({ id }: BaseActor): void {
    let byRound = this.series.get(this.commander);
    if (!byRound) this.series.set(this.commander, (byRound = []));
    const index = 2 * this.round + Number(id === this.commander);
    let series = byRound[index];
    if (!series) this.all.push((series = byRound[index] = { rolls: [], next: 0 }));
    this.current = series.rolls[series.next++] ??= [];
    this.used = 0;
  }
}
