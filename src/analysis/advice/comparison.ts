import type { Playout } from './playout.js';

/** About how much the chance of winning rises with the lead in health. */
const CHANCE_PER_LEAD = 1.5;
/** The standard errors that are taken off a command's gain, so that luck alone seldom beats the bot. */
const CAUTION = 1;
/** With this many whole fights, their wins count as much as the lead. */
const EVEN_WEIGHT = 50;

/** Differences between two commands' results. */
class Differences {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(difference: number): void {
    this.count++;
    this.sum += difference;
    this.squares += difference ** 2;
  }

  get cautiousMean(): number {
    const { count, sum, squares } = this;
    return count === 0 ? 0 : (sum - CAUTION * Math.sqrt(Math.max(0, squares - sum ** 2 / count))) / count;
  }
}

/** How one command has fared against the bot's own, each time with the same dice. */
export class Comparison {
  /** The whole fights that it won. */
  wins = 0;
  private readonly inLead = new Differences();
  private readonly inWins = new Differences();

  add(own: Playout, usual: Playout): void {
    this.inLead.add(own.lead - usual.lead);
    if (own.won === undefined || usual.won === undefined) return;
    this.inWins.add(own.won - usual.won);
    this.wins += own.won;
  }

  /** Its playouts that went on to the end of the fight. */
  get finished(): number {
    return this.inWins.count;
  }

  /** How much it adds to the chance of winning: estimated from the lead while whole fights are few, and then from them. */
  get gain(): number {
    const weight = this.finished ** 2 / (this.finished ** 2 + EVEN_WEIGHT ** 2);
    return (1 - weight) * CHANCE_PER_LEAD * this.inLead.cautiousMean + weight * this.inWins.cautiousMean;
  }
}
