import { concatenated, sum } from '../../core/chance/chance.js';
import type { Sides } from '../../core/chance/faces.js';
import type { Mutable } from '../../core/data/json.js';
import { clamped, highestFace, lowestFace, passes, passScore, type Test } from '../notation/semantics.js';
import { valueAtRank } from './rank.js';
import type { Clamp, DiceTerm, Trigger } from '../notation/syntax.js';
import { countPassing, passing } from './lists.js';

/** One die of a roll, and what became of it. */
export interface Die {
  /** Where its pool starts in the notation. */
  readonly position: number;
  /** Its number of sides, or `'F'` for a Fudge die. */
  readonly sides: Sides;
  /** The face that it showed. */
  readonly face: number;
  /** Its worth after `min`, `max` and compounding. */
  readonly value: number;
  /** Whether it counts. A die that was dropped, rerolled or compounded into another does not. */
  readonly kept: boolean;
  /** Whether a later die took its place. */
  readonly rerolled: boolean;
  /** Whether it set off another die. */
  readonly exploded: boolean;
  /** Whether its face was added to the value of the die that `!!` started from. */
  readonly compounded: boolean;
  /** Whether it is a success. Only the kept dice of a pool that counts successes have this. */
  readonly success?: boolean;
  /** The label of its term, such as `fire` in `2d6[fire]`. */
  readonly label?: string;
}

/** Where a pool gets its dice. */
export interface DiceSupply {
  /** A record of each die so far, if they are being listed. */
  readonly listed?: Mutable<Die>[] | undefined;
  /** Faces that must not be changed. */
  draw(count: number, sides: Sides, term: DiceTerm): readonly number[];
}

/** The dice of one pool that are still kept, while its modifiers are applied. */
export class KeptDice {
  /** Whether `!!` was applied, after which a value may not fit in 32 bits. */
  isCompounded = false;
  private values: readonly number[];
  /** The record of each of `values`, if dice are being listed. */
  private readonly dice: Mutable<Die>[] | undefined;

  constructor(
    private readonly supply: DiceSupply,
    private readonly term: DiceTerm,
    private readonly sides: Sides,
    count: number,
  ) {
    this.values = supply.draw(count, sides, term);
    this.dice = supply.listed?.slice(supply.listed.length - count);
  }

  get size(): number {
    return this.values.length;
  }

  /** Keeps the `count` highest or lowest. Among equal dice, the earlier ones stay. */
  keep(count: number, highest: boolean): void {
    const { values, dice, sides } = this;
    if (count === values.length) return;
    const sign = highest ? 1 : -1;
    const rank = highest ? values.length - count : count - 1;
    const cut = count === 0 ? 0 : valueAtRank(values, rank, lowestFace(sides), highestFace(sides));
    let ties = count;
    for (let i = 0; i < values.length; i++) ties -= +(sign * (values[i]! - cut) > 0);
    // Flags are added, not branched on: a branch on a random die is mispredicted half of the time.
    const kept = new Array<number>(count);
    for (let i = 0, next = 0; next < count; i++) {
      const value = values[i]!;
      const tie = +(value === cut) & +(ties > 0);
      ties -= tie;
      kept[next] = value;
      if (dice) [dice[next], dice[i]] = [dice[i]!, dice[next]!];
      next += tie | +(sign * (value - cut) > 0);
    }
    this.values = kept;
    if (dice) for (const die of dice.splice(count)) die.kept = false;
  }

  clamp(clamp: Clamp, bound: number): void {
    this.values = this.values.map((value) => clamped(clamp, bound, value));
    this.dice?.forEach((die, i) => (die.value = this.values[i]!));
  }

  /** Replaces the dice that pass the test. */
  reroll(test: Test, repeatedly: boolean): void {
    const { dice } = this;
    this.redraw(test, repeatedly, (index, _value, face, record) => {
      if (!dice) return face;
      Object.assign(dice[index]!, { kept: false, rerolled: true });
      dice[index] = record!;
      return face;
    });
  }

  /** Explodes, but adds each new face to the die that began its run. */
  compound(test: Test): void {
    const { dice } = this;
    this.isCompounded = true;
    this.redraw(test, true, (index, value, face, record) => {
      if (!dice) return value + face;
      Object.assign(record!, { kept: false, compounded: true, exploded: passes(test, face) });
      return Object.assign(dice[index]!, { exploded: true, value: value + face }).value;
    });
  }

  /** Adds a die for each that passes the test, a wave at a time. */
  explode(test: Test, repeatedly: boolean): void {
    const { dice } = this;
    let wave = this.values;
    const waves = [wave];
    for (let count = countPassing(test, wave); count > 0; count = repeatedly ? countPassing(test, wave) : 0) {
      if (dice) for (const die of dice.slice(-wave.length)) die.exploded ||= passes(test, die.value);
      wave = this.supply.draw(count, this.sides, this.term);
      waves.push(wave);
      if (dice) for (let i = 0; i < count; i++) dice.push(this.latest(i, count)!);
    }
    if (waves.length > 1) this.values = concatenated(waves);
  }

  sum(): number {
    return sum(this.values);
  }

  /** The sum after one last explosion or reroll of 32-bit values. It needs no list of what is kept, and so notes nothing of the dice. */
  sumAfter({ kind }: Trigger, test: Test): number {
    const replaces = +(kind === 'ro' || kind === 'rr');
    let total = 0;
    for (let wave = this.values; ;) {
      let count = 0;
      for (let i = 0; i < wave.length; i++) {
        const value = wave[i]!;
        const score = passScore(test, value);
        count += score;
        // A mask, since V8 follows a product of 0 with a branch, to check for −0.
        total += value & ((score & replaces) - 1);
      }
      if (count === 0) return total;
      wave = this.supply.draw(count, this.sides, this.term);
      if (kind === 'ro' || kind === 'xo') return total + sum(wave);
    }
  }

  successes(test: Test): number {
    if (this.dice) for (const die of this.dice) die.success = passes(test, die.value);
    return countPassing(test, this.values);
  }

  /** Draws a face for each die that passes the test, a wave at a time. `combine` gives the die's new value. */
  private redraw(
    test: Test,
    repeatedly: boolean,
    combine: (index: number, value: number, face: number, record: Mutable<Die> | undefined) => number,
  ): void {
    let wave = passing(test, this.values);
    if (wave.length === 0) return;
    const values = (this.values = this.values.slice());
    do {
      const faces = this.supply.draw(wave.length, this.sides, this.term);
      for (let i = 0; i < wave.length; i++) {
        const index = wave[i]!;
        values[index] = combine(index, values[index]!, faces[i]!, this.latest(i, wave.length));
      }
      if (!repeatedly) return;
      wave = passing(test, faces, wave);
    } while (wave.length > 0);
  }

  /** The record of one die in the wave that was just drawn, if dice are being listed. */
  private latest(index: number, waveSize: number): Mutable<Die> | undefined {
    return this.supply.listed?.at(index - waveSize);
  }
}
