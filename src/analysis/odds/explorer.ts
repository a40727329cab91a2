import type { Chance, Formula, Pool, Verdict } from '../../core/chance/chance.js';
import { caught, type Failure } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import type { BaseActor } from '../../core/model/actor.js';
import { type Budget, COST } from './budget.js';
import { type Fraction, NEVER, plus, times } from './fraction.js';
import { fixedAt, judged, type RollCache, type RollResults } from './roll-results.js';

/** The index of the one result that an actor's roll is to give, or `undefined` to follow all `count` of them. */
export type FixRoll = (actor: string, count: number) => number | undefined;

/** A roll on the path that is being tried. */
interface Fork {
  readonly roll: RollResults;
  /** The chance of getting this far. */
  readonly reached: Fraction;
  /** How many paths there are up to here, if all fork as this one has. */
  readonly paths: number;
  /** The actors whose rolls have been fixed on the way, this one included. */
  readonly fixed: readonly string[];
  index: number;
}

/** Chance that gives every distinct answer in turn: the same command is run once for each path through its rolls. */
export class Explorer implements Chance {
  readonly dice = '';
  faces: readonly number[] = NONE;
  reading = 0;
  isLast = false;
  /** The chance of the explosions that were cut off. */
  remainder = NEVER;
  /** Set when a roll is too much work, to tell that from a rule refusing a command. */
  overBudget: Failure | undefined;

  private readonly path: Fork[] = [];
  private depth = 0;
  private start = NEVER;

  constructor(
    private readonly budget: Budget,
    private readonly rolls: RollCache,
    private readonly fix: FixRoll | undefined,
  ) {}

  /** Calls `run` once for each path. */
  explore(start: Fraction, run: () => void): void {
    const { path } = this;
    this.start = start;
    do {
      this.depth = 0;
      run();
      while (path.length > 0 && ++path.at(-1)!.index === path.at(-1)!.roll.results.length) path.pop();
    } while (path.length > 0);
  }

  /** The chance of the path so far. */
  get chance(): Fraction {
    const fork = this.path.at(-1);
    return fork ? times(fork.reached, fork.roll.results[fork.index]!.weight, fork.roll.total) : this.start;
  }

  /** Whether the path so far is one of several. */
  get hasForked(): boolean {
    return (this.path.at(-1)?.paths ?? 1) > 1;
  }

  /** About what share of the paths has been run, this one included. */
  get progress(): number {
    return this.path.reduce((done, { index, paths }) => done + index / paths, 1 / (this.path.at(-1)?.paths ?? 1));
  }

  /** The actor of each roll that was fixed on the path so far. */
  get fixed(): readonly string[] {
    return this.path.at(-1)?.fixed ?? NONE;
  }

  roll(actor: BaseActor, _purpose: string, pool: Pool): number {
    return this.follow(actor, 0, () => this.rolls.ofPool(pool)) as number;
  }

  judge<V extends Verdict>(actor: BaseActor, _purpose: string, pool: Pool, verdict: (reading: number) => V): V {
    return this.follow(actor, 0, () => {
      const roll = this.rolls.ofPool(pool);
      this.budget.spend(roll.results.length * COST.verdict);
      return judged(roll, verdict);
    }) as V;
  }

  total(actor: BaseActor, _purpose: string, formula: Formula): number {
    return this.follow(actor, formula.text.length * COST.character, () => this.rolls.ofFormula(formula)) as number;
  }

  private follow(actor: BaseActor, steps: number, resultsOf: () => RollResults): Verdict {
    try {
      this.budget.spend(steps + this.budget.costOf(actor));
      const fork = this.path[this.depth++] ?? this.fork(actor.id, this.budget.once(resultsOf));
      const result = fork.roll.results[fork.index]!;
      this.faces = result.faces;
      this.reading = result.reading;
      return result.value;
    } catch (thrown) {
      this.overBudget = caught(thrown);
      throw thrown;
    }
  }

  private fork(actor: string, whole: RollResults): Fork {
    const index = whole.results.length > 1 ? this.fix?.(actor, whole.results.length) : undefined;
    const roll = index === undefined ? whole : fixedAt(whole, index);
    const fixed = index === undefined ? this.fixed : [...this.fixed, actor];
    const paths = (this.path.at(-1)?.paths ?? 1) * roll.results.length;
    const fork = { roll, reached: this.chance, paths, fixed, index: 0 };
    if (roll.remainder > 0n) this.remainder = plus(this.remainder, times(fork.reached, roll.remainder, roll.total));
    this.path.push(fork);
    return fork;
  }
}
