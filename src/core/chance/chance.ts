import type { BaseActor } from '../model/actor.js';
import type { FaceSource, Sides } from './faces.js';
import { NONE } from '../data/json.js';

/** How faces are read. Their order must not matter: exact odds try each set of faces in one order only. */
export type Reading = (faces: readonly number[]) => number;

/** Like dice, rolled together and read as one number. */
export interface Pool {
  readonly count: number;
  readonly sides: number;
  readonly read: Reading;
}

/** Dice notation, read as its total. */
export interface Formula {
  readonly text: string;
  /** Rolls it with these faces. */
  total(source: FaceSource): number;
}

/** What a rule concludes from a reading. */
export type Verdict = number | string | boolean;

/**
 * A rule's only way to dice. Behind it may stand a generator, typed faces, or every possible roll in turn,
 * so a rule must refuse what is illegal before it rolls, and act only on what these methods return.
 */
export interface Chance {
  /** Rolls a pool, and gives its reading. */
  roll(actor: BaseActor, purpose: string, pool: Pool): number;
  /** Rolls a pool, and gives only the verdict on its reading. Fewer distinct answers make exact odds cheaper. */
  judge<V extends Verdict>(actor: BaseActor, purpose: string, pool: Pool, verdict: (reading: number) => V): V;
  /** Rolls dice notation, and gives its total. */
  total(actor: BaseActor, purpose: string, formula: Formula): number;
  /** The latest roll's plain dice in the order rolled, such as `2d6+1d4`. For events only. */
  readonly dice: string;
  /** The latest roll's natural faces. For events only. */
  readonly faces: readonly number[];
  /** The latest roll's reading. For events only. */
  readonly reading: number;
  /** True in a dry run, and while exact odds run their last command. A rule may then stop short of rolls that only set up later play. */
  readonly isLast?: boolean;
}

/** Reads faces as their sum. */
export function sum(faces: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < faces.length; i++) total += faces[i]!;
  return total;
}

/** Reads the highest face. */
export const highest: Reading = (faces) => faces.reduce((a, b) => Math.max(a, b));

/** Reads the lowest face. */
export const lowest: Reading = (faces) => faces.reduce((a, b) => Math.min(a, b));

/** Plain dice as notation, such as `2d6`. */
export const diceLabel = (count: number, sides: Sides): string => `${count}d${sides}`;

/** Chance that draws real faces from a source. */
export class Roller implements Chance, FaceSource {
  dice = '';
  reading = 0;
  /** The faces of each draw, if they are being recorded. */
  private readonly draws: (readonly number[])[] = [];
  /** Where the latest roll starts in `draws`. */
  private rollStart = 0;

  constructor(
    protected source: FaceSource,
    private readonly recording: boolean,
  ) {}

  get faces(): readonly number[] {
    const { draws, rollStart } = this;
    return draws.length - rollStart > 1 ? concatenated(draws, rollStart) : (draws[rollStart] ?? NONE);
  }

  /** Every face so far, if they are being recorded, in a list that no event has. */
  get drawn(): readonly number[] {
    return this.draws.length === 0 ? NONE : concatenated(this.draws);
  }

  roll(actor: BaseActor, purpose: string, pool: Pool): number {
    this.begin(actor, purpose);
    return (this.reading = pool.read(this.draw(pool.count, pool.sides)));
  }

  judge<V extends Verdict>(actor: BaseActor, purpose: string, pool: Pool, verdict: (reading: number) => V): V {
    return verdict(this.roll(actor, purpose, pool));
  }

  total(actor: BaseActor, purpose: string, formula: Formula): number {
    this.begin(actor, purpose);
    return (this.reading = formula.total(this));
  }

  /** The list that this returns is also in the record, and must not be changed. */
  draw(count: number, sides: Sides): number[] {
    const faces = this.source.draw(count, sides);
    if (this.recording && count > 0) {
      const label = diceLabel(count, sides);
      this.dice = this.dice === '' ? label : `${this.dice}+${label}`;
      this.draws.push(faces);
    }
    return faces;
  }

  protected begin(_actor: BaseActor, _purpose: string): void {
    this.dice = '';
    this.rollStart = this.draws.length;
  }
}

/** The lists from `start` on, end to end. On lists of dice, this is several times faster than `flat` or `concat`. */
export function concatenated(lists: readonly (readonly number[])[], start = 0): number[] {
  let length = 0;
  for (let i = start; i < lists.length; i++) length += lists[i]!.length;
  const all = new Array<number>(length);
  for (let i = start, next = 0; i < lists.length; i++) {
    const list = lists[i]!;
    for (let j = 0; j < list.length; j++) all[next++] = list[j]!;
  }
  return all;
}
