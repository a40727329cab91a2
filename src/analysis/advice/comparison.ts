import type { Playout } from './playout.js';

/** With this many pairs of whole fights, their wins count as much as short playouts. */
const EVEN_WEIGHT = 40;
/**
 * The bot is seldom wrong by more than this. So a gain must exceed a standard error of this size once, and one that is
 * twice as large twice, up to a number of standard errors that luck hardly ever reaches.
 */
const USUAL_GAIN = 0.05;
const MOST_ERRORS = 3;
/** A smaller gain is not worth leaving the bot's plan for. */
const LEAST_GAIN = 0.002;
/** Before any playout, another command is taken to lose this much, give or take the spread. */
const USUAL_LOSS = 0.05;
const LOSS_SPREAD = 0.12;
/** A command is given up when it is this many standard errors behind, after enough pairs for those to mean something. */
const ERRORS_BEHIND = 2;
const FEWEST_PAIRS = 8;

/** The mean of some numbers, and how well it is known. */
class Mean {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value ** 2;
  }

  get value(): number {
    return this.sum / Math.max(1, this.count);
  }

  /** Its standard error. One number alone may be all luck. */
  get error(): number {
    const { count, squares } = this;
    return Math.sqrt(count <= 1 ? squares : Math.max(0, squares - count * this.value ** 2) / (count * (count - 1)));
  }
}

/** How one command has fared against the bot's own, each time with the same dice. Gains are in the chance of winning. */
export class Comparison {
  /** The chance of winning that its pairs of short playouts suggest. */
  readonly suggested = new Mean();
  /** The share that it won of its pairs of whole fights. */
  readonly won = new Mean();
  private readonly inScore = new Mean();
  private readonly inWins = new Mean();

  addShort(own: Playout, usual: Playout): void {
    this.suggested.add(own.chance);
    this.inScore.add(own.score - usual.score);
  }

  addWhole(own: Playout, usual: Playout): void {
    this.won.add(own.chance);
    this.inWins.add(own.chance - usual.chance);
  }

  /** Estimated from short playouts while whole fights are few, and then from them. */
  get gain(): number {
    const { weight } = this;
    return (1 - weight) * this.inScore.value + weight * this.inWins.value;
  }

  /** Its gain, less what may be luck. */
  get sureGain(): number {
    const { error } = this;
    return this.gain - error * Math.min(error / USUAL_GAIN, MOST_ERRORS) - LEAST_GAIN;
  }

  /** Whether it is to be advised before the bot's command. */
  get isBetter(): boolean {
    return this.sureGain > 0;
  }

  /** Whether more playouts would hardly show a gain. */
  get isBeaten(): boolean {
    return this.inScore.count >= FEWEST_PAIRS && this.gain + ERRORS_BEHIND * this.error < LEAST_GAIN;
  }

  /** Its chance of winning, given the chance after the best command. It is never higher than that. */
  chanceBeside(best: Comparison, chance: number): number {
    return Math.max(0, chance - Math.max(0, best.likelyGain - this.likelyGain));
  }

  /** How much whole fights count beside short playouts, from 0 to 1. */
  private get weight(): number {
    const { count } = this.inWins;
    return count ** 2 / (count ** 2 + EVEN_WEIGHT ** 2);
  }

  private get error(): number {
    const { weight } = this;
    return Math.hypot((1 - weight) * this.inScore.error, weight * this.inWins.error);
  }

  /** Its gain, drawn toward the usual loss as far as it is uncertain. */
  private get likelyGain(): number {
    const trust = LOSS_SPREAD ** 2 / (LOSS_SPREAD ** 2 + this.error ** 2);
    return trust * this.gain - (1 - trust) * USUAL_LOSS;
  }
}
