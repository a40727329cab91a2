/** Before any playout, another command is taken to lose this much against the bot's, give or take the spread. */
const USUAL_LOSS = 0.01;
const LOSS_SPREAD = 0.1;
/** A smaller gain is not worth leaving the bot's plan for. */
const LEAST_GAIN = 0.0001;
/** What a command that may stall must gain beyond luck, since playouts of a few rounds make too much of waiting. */
const LEAST_STALLING_GAIN = 0.01;
/** However many short playouts there are, the gain that they suggest may be off by this much, and by this share of itself. */
const SHORT_ERROR = 0.01;
const SHORT_ERROR_SHARE = 0.5;
/** The standard errors that luck explains. */
const LUCK = 1.5;
/** A command is given up when it is this many standard errors behind, after enough playouts for those to mean something. */
const ERRORS_BEHIND = 3;
const FEWEST_PLAYOUTS = 32;

/** The mean of some numbers, and how well it is known. */
export class Mean {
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

/** How far to believe a figure with an `error` over a guess with a `spread`, from 0 to 1. */
const trustIn = (error: number, spread: number) => spread ** 2 / (spread ** 2 + error ** 2);

/** How one command has fared against the bot's own, each time with the same dice. Gains are in the chance of winning. */
export class Comparison {
  /** Its gains in short playouts, and in whole fights. */
  readonly short = new Mean();
  readonly whole = new Mean();

  constructor(private readonly mayStall: boolean) {}

  /** What it likely gains. Short playouts count as far as they are sure, and whole fights as far as they are surer. */
  get gain(): number {
    const { short, whole } = this;
    const trust = trustIn(short.error, LOSS_SPREAD);
    const suggested = trust * short.value - (1 - trust) * USUAL_LOSS;
    if (whole.count === 0) return suggested;
    // A few fights may all end alike by luck, so one more is taken to differ.
    const error = Math.hypot(whole.error, 1 / whole.count);
    // Where whole fights disagree by more than luck explains, the short ones have missed something.
    const missed = Math.max(0, Math.abs(whole.value - suggested) - LUCK * error);
    const doubt = Math.hypot(short.error, SHORT_ERROR, SHORT_ERROR_SHARE * suggested, missed);
    return suggested + trustIn(error, doubt) * (whole.value - suggested);
  }

  /** Whether it is to be advised before the bot's command. */
  get isBetter(): boolean {
    return this.gain > (this.mayStall ? LEAST_STALLING_GAIN + LUCK * this.short.error : LEAST_GAIN);
  }

  /** Whether more short playouts would hardly show a gain. */
  get isBeaten(): boolean {
    const { count, value, error } = this.short;
    return count >= FEWEST_PLAYOUTS && value + ERRORS_BEHIND * error < LEAST_GAIN;
  }
}
