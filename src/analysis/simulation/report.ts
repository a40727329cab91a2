import { type Counts, totalOf } from './counts.js';
import { type Estimate, estimate } from './estimate.js';

/** How one side fared. */
export interface SideReport {
  /** The side's name. */
  readonly side: string;
  /** The trials that it won. */
  readonly wins: number;
  /** Its chance of winning. */
  readonly chance: Estimate;
  /** The trials in which any of its actors who stood at the start fell, even if they got up again. */
  readonly casualties: number;
  /** The chance that anyone of it falls. */
  readonly casualtyChance: Estimate;
}

/** What is left of one resource when the fight ends. */
export interface ResourceReport {
  /** Such as `hp`, or a trait's name. */
  readonly name: string;
  /** Its maximum at the start. */
  readonly max: number;
  /** The sum over all trials. */
  readonly total: number;
  /** In the average trial. */
  readonly mean: number;
}

/** How one actor fared. */
export interface ActorReport {
  /** The actor's id. */
  readonly id: string;
  /** The trials at whose end it was defeated. */
  readonly defeats: number;
  /** Its chance of ending up defeated. */
  readonly chance: Estimate;
  /** Each resource that it had at the start. One that is gone counts as 0. */
  readonly resources: readonly ResourceReport[];
}

/** How many rounds the fights last. */
export interface RoundSpread {
  /** The shortest fight. */
  readonly min: number;
  /** A tenth of the fights are over within this many. */
  readonly low: number;
  /** Half of them are. */
  readonly median: number;
  /** Nine tenths of them are. */
  readonly high: number;
  /** The longest fight. */
  readonly max: number;
}

/** What many plays of one fight came to. It is JSON, so it can travel between workers. */
export interface Report {
  /** The seed of the simulation. */
  readonly seed: string;
  /** The round limit. */
  readonly maxRounds: number;
  /** The side that followed `advise`, if any. */
  readonly skilled: string | null;
  /** The trials that were played, by number. */
  readonly ranges: readonly { readonly from: number; readonly trials: number }[];
  /** How many trials were played. */
  readonly trials: number;
  /** How many trials each side won. */
  readonly wins: { readonly [side: string]: number };
  /** Each side, in the order of their names. */
  readonly sides: readonly SideReport[];
  /** The trials that no side won, those that were cut off included. */
  readonly undecided: number;
  /** The trials that were stopped at the round limit. */
  readonly cutOff: number;
  /** Rounds in all trials. */
  readonly rounds: number;
  /** Rounds in the average trial. */
  readonly meanRounds: number;
  /** The shortest, the usual and the longest fights. */
  readonly roundSpread: RoundSpread;
  /** How many trials lasted each number of rounds, from the fewest up. */
  readonly lengths: readonly { readonly rounds: number; readonly trials: number }[];
  /** Commands played in all trials. */
  readonly commands: number;
  /** Each actor that was there at the start. */
  readonly actors: readonly ActorReport[];
}

function spreadOf(lengths: Report['lengths'], trials: number): RoundSpread {
  const at = (tenths: number) => {
    let over = 0;
    return lengths.find((length) => 10 * (over += length.trials) >= tenths * trials)?.rounds ?? 0;
  };
  return { min: at(0), low: at(1), median: at(5), high: at(9), max: at(10) };
}

export function reportOf({ seed, maxRounds, skilled, ranges, actors, cutOff, commands, ...counts }: Counts): Report {
  const trials = totalOf(ranges, (range) => range.trials);
  const meanOf = (total: number) => (trials === 0 ? 0 : total / trials);
  const sides = counts.sides.toSorted((a, b) => (a.side < b.side ? -1 : 1));
  const lengths = counts.lengths.toSorted((a, b) => a.rounds - b.rounds);
  const rounds = totalOf(lengths, (length) => length.rounds * length.trials);
  return {
    seed,
    maxRounds,
    skilled,
    ranges,
    trials,
    wins: Object.fromEntries(sides.map(({ side, wins }) => [side, wins])),
    sides: sides.map(({ side, wins, casualties }) => ({
      side,
      wins,
      chance: estimate(wins, trials),
      casualties,
      casualtyChance: estimate(casualties, trials),
    })),
    undecided: trials - totalOf(sides, ({ wins }) => wins),
    cutOff,
    rounds,
    meanRounds: meanOf(rounds),
    roundSpread: spreadOf(lengths, trials),
    lengths,
    commands,
    actors: actors.map(({ id, defeats, resources }) => ({
      id,
      defeats,
      chance: estimate(defeats, trials),
      resources: resources.map(({ name, max, total }) => ({ name, max, total, mean: meanOf(total) })),
    })),
  };
}
