import type { BaseActor } from '../../core/model/actor.js';
import type { Chance, Formula, Pool, Verdict } from '../../core/chance/chance.js';
import { attempt, type Failure, raise } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import { refuse } from '../messages.js';
import { type Fraction, NEVER, plus, times } from './fraction.js';
import { judged, pinned, type Spread, Spreads } from './spread.js';

/** How often one question may run its commands. */
const MAX_BRANCHES = 150_000;

/** A roll on the path that is being tried. */
interface Fork {
  readonly spread: Spread;
  /** The chance of getting this far, and how many such paths there are if all fork alike. */
  readonly reach: Fraction;
  readonly width: number;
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
  /** Why the question cannot be answered, as opposed to a rule refusing a command. */
  gaveUp: Failure | undefined;

  private readonly spreads = new Spreads();
  private path: Fork[] = [];
  private depth = 0;
  private start = NEVER;
  private branches = 0;
  private ignored: readonly string[] = NONE;

  /** Calls `run` for each path. It is told the path's chance by {@link chance}. Rolls of the `ignored` do not fork. */
  explore(start: Fraction, ignored: readonly string[], run: () => void): void {
    this.start = start;
    this.ignored = ignored;
    do {
      if (++this.branches > MAX_BRANCHES) refuse('tooManyBranches', { max: MAX_BRANCHES });
      this.depth = 0;
      run();
      while (this.path.length > 0 && ++this.path.at(-1)!.index === this.path.at(-1)!.spread.ways.length) {
        this.path.pop();
      }
    } while (this.path.length > 0);
  }

  /** The chance of the path so far. */
  get chance(): Fraction {
    const fork = this.path.at(-1);
    return fork ? times(fork.reach, fork.spread.ways[fork.index]!.weight, fork.spread.total) : this.start;
  }

  roll(actor: BaseActor, _purpose: string, pool: Pool): number {
    return this.follow(actor, () => this.spreads.ofPool(pool)) as number;
  }

  judge<V extends Verdict>(actor: BaseActor, _purpose: string, pool: Pool, verdict: (reading: number) => V): V {
    return this.follow(actor, () => judged(this.spreads.ofPool(pool), verdict)) as V;
  }

  total(actor: BaseActor, _purpose: string, formula: Formula): number {
    return this.follow(actor, () => this.spreads.ofFormula(formula)) as number;
  }

  private follow(actor: BaseActor, spread: () => Spread): Verdict {
    const fork = this.path[this.depth++] ?? this.fork(actor, spread);
    const way = fork.spread.ways[fork.index]!;
    this.faces = way.faces;
    this.reading = way.reading;
    return way.value;
  }

  private fork(actor: BaseActor, spreadOf: () => Spread): Fork {
    const made = attempt(() => {
      const spread = this.ignored.includes(actor.id) ? pinned(spreadOf()) : spreadOf();
      const width = (this.path.at(-1)?.width ?? 1) * spread.ways.length;
      // Known on the first path, so eight initiative rolls are refused at once.
      if (width > MAX_BRANCHES) refuse('tooManyBranches', { max: MAX_BRANCHES });
      return { spread, reach: this.chance, width, index: 0 };
    });
    if (made._tag === 'Left') raise((this.gaveUp = made.left));
    const { spread, reach } = made.right;
    if (spread.remainder > 0n) this.remainder = plus(this.remainder, times(reach, spread.remainder, spread.total));
    this.path.push(made.right);
    return made.right;
  }
}
