import { seedText } from '../../core/chance/arguments.js';
import { parse, type TypeOf } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { isObject, sameJson } from '../../core/data/json.js';
import { LIMITS } from '../../core/data/limits.js';
import { integer, list, name, struct } from '../../core/data/shapes.js';
import { refuse } from '../messages.js';

/** A share of the trials, with its 95% Wilson confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const count = integer(0, Number.MAX_SAFE_INTEGER);

const countsCodec = struct({
  seed: seedText,
  maxRounds: count,
  ranges: list(struct({ from: count, trials: count }), 0, LIMITS.faces),
  sides: list(struct({ side: name, wins: count }), 0, LIMITS.faces),
  actors: list(struct({ id: name, defeats: count }), 0, LIMITS.actors),
  cutOff: count,
  rounds: count,
  commands: count,
});

/** The whole numbers that a report is made from. Sums of them do not depend on their order, as sums of fractions would. */
export interface Counts extends TypeOf<typeof countsCodec> {}

/** What many plays of one fight came to. It is JSON, so it can travel between workers. */
export interface Report {
  readonly seed: string;
  readonly maxRounds: number;
  /** The trials that were played, by number. */
  readonly ranges: readonly { readonly from: number; readonly trials: number }[];
  readonly trials: number;
  /** How many trials each side won. */
  readonly wins: { readonly [side: string]: number };
  /** The same, with each side's chance. */
  readonly sides: readonly { readonly side: string; readonly wins: number; readonly chance: Estimate }[];
  /** The trials that no side won, those that were cut off included. */
  readonly undecided: number;
  /** The trials that were stopped at the round limit. */
  readonly cutOff: number;
  /** Rounds in all trials, and in the average one. */
  readonly rounds: number;
  readonly meanRounds: number;
  /** Commands played in all trials. */
  readonly commands: number;
  /** How often each actor that was there at the start ended up defeated. */
  readonly actors: readonly { readonly id: string; readonly defeats: number; readonly chance: Estimate }[];
}

const Z = 1.959964;

function estimate(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { value: hits / trials, low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

const totalOf = <A>(items: readonly A[], of: (item: A) => number) => items.reduce((sum, item) => sum + of(item), 0);

export function reportOf({ seed, maxRounds, ranges, actors, cutOff, rounds, commands, ...counts }: Counts): Report {
  const trials = totalOf(ranges, (range) => range.trials);
  const sides = counts.sides.toSorted((a, b) => (a.side < b.side ? -1 : 1));
  return {
    seed,
    maxRounds,
    ranges,
    trials,
    wins: Object.fromEntries(sides.map(({ side, wins }) => [side, wins])),
    sides: sides.map(({ side, wins }) => ({ side, wins, chance: estimate(wins, trials) })),
    undecided: trials - totalOf(sides, ({ wins }) => wins),
    cutOff,
    rounds,
    meanRounds: trials === 0 ? 0 : rounds / trials,
    commands,
    actors: actors.map(({ id, defeats }) => ({ id, defeats, chance: estimate(defeats, trials) })),
  };
}

function withoutChance(row: unknown): unknown {
  if (!isObject(row)) return row;
  const { chance, ...counts } = row;
  return counts;
}

/** A report without what is derived, which is worked out again rather than believed. */
function countsIn(report: unknown): unknown {
  if (!isObject(report)) return report;
  const { trials, wins, undecided, meanRounds, sides, actors, ...counts } = report;
  const bare = (rows: unknown) => (Array.isArray(rows) ? rows.map(withoutChance) : rows);
  return { ...counts, sides: bare(sides), actors: bare(actors) };
}

function joinRanges(all: Counts['ranges']): Counts['ranges'] {
  const ranges: { from: number; trials: number }[] = [];
  for (const { from, trials } of all.filter((range) => range.trials > 0).toSorted((a, b) => a.from - b.from)) {
    const last = ranges.at(-1);
    const end = last ? last.from + last.trials : -1;
    if (from < end) refuse('trialsOverlap', { trial: from });
    if (from === end) last!.trials += trials;
    else ranges.push({ from, trials });
  }
  return ranges;
}

/** Joins reports on different trials of one simulation into the very report that one run of them all gives. */
export const mergeReports = (reports: readonly Report[]): Result<Report> =>
  attempt(() => {
    const given = Array.isArray(reports) ? reports.map(countsIn) : reports;
    const parts = must(parse(list(countsCodec, 1, LIMITS.faces), given));
    const first = parts[0]!;
    const identity = ({ seed, maxRounds, actors }: Counts) => [seed, maxRounds, actors.map(({ id }) => id)];
    parts.forEach((part, i) => sameJson(identity(first), identity(part)) || refuse('otherSimulation', {}, [i]));

    const wins = new Map<string, number>();
    for (const side of parts.flatMap(({ sides }) => sides)) wins.set(side.side, (wins.get(side.side) ?? 0) + side.wins);
    return reportOf({
      ...first,
      ranges: joinRanges(parts.flatMap(({ ranges }) => ranges)),
      sides: Array.from(wins, ([side, wins]) => ({ side, wins })),
      actors: first.actors.map(({ id }, i) => ({ id, defeats: totalOf(parts, ({ actors }) => actors[i]!.defeats) })),
      cutOff: totalOf(parts, ({ cutOff }) => cutOff),
      rounds: totalOf(parts, ({ rounds }) => rounds),
      commands: totalOf(parts, ({ commands }) => commands),
    });
  });
