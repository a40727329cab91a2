import type { BaseActor } from '../../core/model/actor.js';
import { takeSearchCount } from '../../core/rules/search-work.js';
import { Work } from '../distribution/work.js';
import { refuse } from '../messages.js';
import { sizeOf } from '../size.js';

/** The steps that one call of `odds` may take. A step is 20 to 40 ns. */
const MAX_STEPS = 7_000_000;

/** The steps of a task from which its whole is estimated, and by how many times that estimate may be too high. */
const SAMPLE = MAX_STEPS / 30;
const UNEVENNESS = 3;

/** What each kind of work costs, in steps. The figures are measured on both systems, and rounded up. */
export const COST = {
  /** One run of a command. */
  run: 70,
  /** Each actor in the game, for each run and each look at the prompts. */
  actor: 1.5,
  /** Each event of a run. */
  event: 8,
  /** A run that is refused, for its message. */
  refusal: 200,
  /** Each value in an actor that rolls or is changed. */
  value: 0.12,
  /** Each value in the commands, and in the state beside its actors. A run reads few of them. */
  sharedValue: 0.06,
  /** Each character of a formula that is rolled, or of a text by which branches are compared. */
  character: 0.15,
  /** Each branch that is kept until the next command. */
  branch: 250,
  /** Each cell of a map that a rule searches. */
  cell: 6,
  /** One decision of the bot, which may also read every value of the state. */
  bot: 200,
  /** Each value in a summary. */
  summaryValue: 1.5,
  /** Each set of faces of a pool, and each of its dice. */
  faceSet: 2,
  face: 0.2,
  /** Each result of a roll that is judged. */
  verdict: 2,
  /** Each pair of bits in a branch's weight, since adding two fractions takes quadratic time. */
  bitPair: 1 / 4000,
};

/** The work left to one call of `odds`. Its formulas' distributions draw on it too. */
export class Budget extends Work {
  private spent = 0;
  private spentOnce = 0;
  private readonly sizes = new Map<string, number>();

  constructor() {
    super();
    takeSearchCount();
  }

  /** Whether this much more work fits. */
  allows(steps: number): boolean {
    return this.spent + steps <= MAX_STEPS;
  }

  override foresee(steps: number): void {
    if (!this.allows(steps)) refuse('tooManyBranches', { max: MAX_STEPS });
  }

  override spend(steps: number): void {
    steps += takeSearchCount() * COST.cell;
    this.foresee(steps);
    this.spent += steps;
  }

  /** Does work whose result is kept, and which {@link watch} must not expect again. */
  once<A>(work: () => A): A {
    const start = this.spent;
    const result = work();
    this.spentOnce += this.spent - start;
    return result;
  }

  /**
   * Starts to watch a task. The function that it gives takes the share that is done, and refuses as soon as
   * the rest, at the same rate, is plainly more than is left.
   */
  watch(): (done: number) => void {
    const start = this.spent - this.spentOnce;
    return (done) => {
      const steps = this.spent - this.spentOnce - start;
      if (steps > SAMPLE) this.foresee((steps / done - steps) / UNEVENNESS);
    };
  }

  /** The steps that a rule takes to read an actor. Each actor is measured once; commands pay for what they add to it. */
  costOf(actor: BaseActor): number {
    let size = this.sizes.get(actor.id);
    if (size === undefined) this.sizes.set(actor.id, (size = sizeOf(actor, MAX_STEPS)));
    return size * COST.value;
  }
}
