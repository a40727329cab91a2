import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
import { isObject, sameJson } from '../../core/data/json.js';
import { list } from '../../core/data/shapes.js';
import { refuse } from '../messages.js';
import { type Counts, countsCodec, totalOf } from './counts.js';
import { type Report, reportOf } from './report.js';

const MAX_REPORTS = 100_000;

const eachRow = (rows: unknown, change: (row: Record<string, unknown>) => unknown) =>
  Array.isArray(rows) ? rows.map((row: unknown) => (isObject(row) ? change(row) : row)) : rows;

/** A report without its derived figures, which are worked out again rather than trusted. */
function countsIn(report: Record<string, unknown>): unknown {
  const { trials, wins, undecided, rounds, meanRounds, roundSpread, sides, actors, ...counts } = report;
  return {
    ...counts,
    sides: eachRow(sides, ({ chance, casualtyChance, ...side }) => side),
    actors: eachRow(actors, ({ chance, resources, ...actor }) => ({
      ...actor,
      resources: eachRow(resources, ({ mean, ...resource }) => resource),
    })),
  };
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

/** One row for each key, with the rows that share it added up. */
function joinRows<Row>(rows: readonly Row[], keyOf: (row: Row) => unknown, add: (a: Row, b: Row) => Row): Row[] {
  const joined = new Map<unknown, Row>();
  for (const row of rows) {
    const same = joined.get(keyOf(row));
    joined.set(keyOf(row), same ? add(same, row) : row);
  }
  return [...joined.values()];
}

/** What reports of one simulation have in common. */
const identityOf = ({ seed, maxRounds, skilled, actors }: Counts) => [
  [seed, maxRounds, skilled],
  actors.map(({ id, resources }) => [id, resources.map(({ name, max }) => [name, max])]),
];

/** Joins reports on different trials of one simulation into the very report that one run of them all gives. */
export const mergeReports = (reports: readonly Report[]): Result<Report> =>
  attempt(() => {
    const parts = must(parse(list(countsCodec, 1, MAX_REPORTS), eachRow(reports, countsIn)));
    const first = parts[0]!;
    parts.forEach((part, i) => sameJson(identityOf(first), identityOf(part)) || refuse('otherSimulation', {}, [i]));
    return reportOf({
      ...first,
      ranges: joinRanges(parts.flatMap(({ ranges }) => ranges)),
      sides: joinRows(
        parts.flatMap(({ sides }) => sides),
        ({ side }) => side,
        (a, b) => ({ side: a.side, wins: a.wins + b.wins, casualties: a.casualties + b.casualties }),
      ),
      lengths: joinRows(
        parts.flatMap(({ lengths }) => lengths),
        ({ rounds }) => rounds,
        (a, b) => ({ rounds: a.rounds, trials: a.trials + b.trials }),
      ),
      actors: first.actors.map(({ id, resources }, i) => ({
        id,
        defeats: totalOf(parts, ({ actors }) => actors[i]!.defeats),
        resources: resources.map((resource, j) => ({
          ...resource,
          total: totalOf(parts, ({ actors }) => actors[i]!.resources[j]!.total),
        })),
      })),
      cutOff: totalOf(parts, ({ cutOff }) => cutOff),
      commands: totalOf(parts, ({ commands }) => commands),
    });
  });
