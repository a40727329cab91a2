import { refuse } from './messages.js';

/** The steps that one distribution may take. A step is about one operation on small BigInts. */
const MAX_STEPS = 10_000_000;

/** How many 64-bit words an addition or multiplication gets through in the time of a step. */
const WORDS_A_STEP = 32;

/** The size of a number, rounded up to whole hexadecimal digits. */
export const bitsOf = (value: bigint): number => (value < 0xffffffffn ? 32 : value.toString(16).length * 4);

/** The steps that it takes to multiply numbers of these sizes. */
export const productSteps = (bits: number, otherBits: number): number =>
  1 + (Math.ceil(bits / 64) * Math.ceil(otherBits / 64)) / WORDS_A_STEP;

/** The steps that it takes to work out a power of this size. */
export const powerSteps = (bits: number): number => (bits / 64) ** 1.5 / 2;

/** The steps that it takes to hold one outcome. This also bounds the memory. */
export const outcomeSteps = (bits: number): number => 8 + bits / 64;

/** The budget of one distribution. Work is paid for before it is done, so that a refusal comes early. */
export class Work {
  private left = MAX_STEPS;

  /** Refuses at once if this much, which is certain to follow, cannot be paid for. */
  foresee(steps: number): void {
    if (!(steps <= this.left)) refuse('distributionTooLarge', { max: MAX_STEPS });
  }

  spend(steps: number): void {
    this.foresee(steps);
    this.left -= steps;
  }
}
