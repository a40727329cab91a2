import { sum } from '../core/chance.js';
import type { Sides } from '../core/faces.js';
import type { Mutable } from '../core/json.js';
import { clamped, passes, type Test } from './meaning.js';
import type { Clamp, DiceTerm } from './syntax.js';

/** One die of a roll, and what became of it. */
export interface Die {
  /** Where its pool starts in the notation. */
  readonly position: number;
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
}

/** Where a hand gets its dice. */
export interface Cup {
  /** A record of each die so far, if they are being listed. */
  readonly listed: Mutable<Die>[] | undefined;
  /** Faces that must not be changed. */
  draw(count: number, sides: Sides, term: DiceTerm): readonly number[];
}

/** The dice of one pool that are still kept, while its modifiers are applied. */
export class Hand {
  readonly values: number[];
  /** The record of each of `values`, if dice are being listed. */
  private readonly dice: Mutable<Die>[] | undefined;

  constructor(
    private readonly cup: Cup,
    private readonly term: DiceTerm,
    private readonly sides: Sides,
    count: number,
  ) {
    this.values = cup.draw(count, sides, term).slice();
    this.dice = cup.listed?.slice(cup.listed.length - count);
  }

  /** Keeps the `count` highest or lowest. Among equal dice, the earlier ones stay. */
  keep(count: number, highest: boolean): void {
    const { values, dice } = this;
    if (count === values.length) return;
    const sign = highest ? 1 : -1;
    const cut = count === 0 ? 0 : ranked(values.slice(), highest ? values.length - count : count - 1);
    let ties = count;
    for (let i = 0; i < values.length; i++) if (sign * (values[i]! - cut) > 0) ties--;
    let kept = 0;
    for (let i = 0; i < values.length; i++) {
      const value = values[i]!;
      if (kept < count && (value === cut ? ties-- > 0 : sign * (value - cut) > 0)) {
        if (dice) dice[kept] = dice[i]!;
        values[kept++] = value;
      } else if (dice) dice[i]!.kept = false;
    }
    while (values.length > count) values.pop();
    if (dice) dice.length = count;
  }

  clamp(clamp: Clamp, bound: number): void {
    for (let i = 0; i < this.values.length; i++) this.setValue(i, clamped(clamp, bound, this.values[i]!));
  }

  /** Replaces the dice that pass the test, a wave at a time. */
  reroll(test: Test, repeatedly: boolean): void {
    const { values, dice } = this;
    for (let wave = this.passing(test, 0); wave.length > 0;) {
      const faces = this.cup.draw(wave.length, this.sides, this.term);
      const next: number[] = [];
      for (let i = 0; i < wave.length; i++) {
        const index = wave[i]!;
        values[index] = faces[i]!;
        if (repeatedly && passes(test, faces[i]!)) next.push(index);
        if (!dice) continue;
        Object.assign(dice[index]!, { kept: false, rerolled: true });
        dice[index] = this.latest(i, wave.length);
      }
      wave = next;
    }
  }

  /** Adds a die for each that passes the test, a wave at a time. */
  explode(test: Test, repeatedly: boolean): void {
    const { values, dice } = this;
    for (let wave = this.passing(test, 0); wave.length > 0;) {
      const faces = this.cup.draw(wave.length, this.sides, this.term);
      for (let i = 0; i < wave.length; i++) {
        values.push(faces[i]!);
        if (!dice) continue;
        dice[wave[i]!]!.exploded = true;
        dice.push(this.latest(i, wave.length));
      }
      if (!repeatedly) return;
      wave = this.passing(test, values.length - wave.length);
    }
  }

  /** Explodes, but adds each new face to the die that began its run. */
  compound(test: Test): void {
    const { values, dice } = this;
    for (let wave = this.passing(test, 0); wave.length > 0;) {
      const faces = this.cup.draw(wave.length, this.sides, this.term);
      const next: number[] = [];
      for (let i = 0; i < wave.length; i++) {
        const index = wave[i]!;
        const exploded = passes(test, faces[i]!);
        this.setValue(index, values[index]! + faces[i]!);
        if (exploded) next.push(index);
        if (!dice) continue;
        dice[index]!.exploded = true;
        Object.assign(this.latest(i, wave.length), { kept: false, compounded: true, exploded });
      }
      wave = next;
    }
  }

  sum(): number {
    return sum(this.values);
  }

  successes(test: Test): number {
    let count = 0;
    for (let i = 0; i < this.values.length; i++) {
      const success = passes(test, this.values[i]!);
      count += +success;
      if (this.dice) this.dice[i]!.success = success;
    }
    return count;
  }

  private passing(test: Test, from: number): number[] {
    const indexes: number[] = [];
    for (let i = from; i < this.values.length; i++) if (passes(test, this.values[i]!)) indexes.push(i);
    return indexes;
  }

  private setValue(index: number, value: number): void {
    this.values[index] = value;
    if (this.dice) this.dice[index]!.value = value;
  }

  /** The record of one die in the wave that was just drawn. */
  private latest(index: number, waveSize: number): Mutable<Die> {
    return this.cup.listed!.at(index - waveSize)!;
  }
}

/** The value that sorting would put at `rank`, by quickselect. It shuffles the list. */
function ranked(values: number[], rank: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[rank]!;
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i]! < pivot) i++;
      while (values[j]! > pivot) j--;
      if (i > j) break;
      const swapped = values[i]!;
      values[i++] = values[j]!;
      values[j--] = swapped;
    }
    if (j < rank) low = i;
    if (rank < i) high = j;
  }
  return values[rank]!;
}
