import { fractionOf } from '../../analysis/distribution/summary.js';
import { distribution, type Distribution, quantile } from '../../analysis/index.js';
import { must } from '../../core/data/failure.js';
import { bar, percent, table } from '../io/terminal.js';
import type { CliWords } from '../words/en.js';
import type { CliCommand } from './command.js';

const MAX_ROWS = 40;
const BAR = 40;
const TAIL = 0.0001;

interface Row {
  readonly from: number;
  to: number;
  weight: bigint;
}

/** The least of 1, 2, 5, 10, 20, … that is `size` or more. */
function roundedUp(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, size)));
  return power * [1, 2, 5, 10].find((step) => step * power >= size)!;
}

/** The totals to draw at an even scale. Long thin tails would leave no room for the rest. */
function rangeWithoutTails(odds: Distribution): [low: number, high: number] {
  const at = (share: number) => quantile(odds, share)!;
  const [min, low, high, max] = [at(0), at(TAIL), at(1 - TAIL), at(1)];
  return high - low < 0.9 * (max - min) ? [low, high] : [min, max];
}

/** A row for each total or, if they are many, for equal ranges of them and for each thin tail. */
function rowsOf(odds: Distribution): Row[] {
  const [low, high] = rangeWithoutTails(odds);
  const width = roundedUp((high - low + 1) / MAX_ROWS);
  const last = Math.floor((high - low) / width);
  const rows = new Map<number, Row>();
  for (const { value, weight } of odds.outcomes) {
    const range = Math.max(-1, Math.min(last + 1, Math.floor((value - low) / width)));
    const key = odds.outcomes.length <= MAX_ROWS ? value : range;
    const row = rows.get(key);
    if (row) Object.assign(row, { to: value, weight: row.weight + weight });
    else rows.set(key, { from: value, to: value, weight });
  }
  return [...rows.values()];
}

function histogram(odds: Distribution, words: CliWords): string[] {
  const { success } = odds;
  // The explosions that were cut off are too rare to show.
  const totalWeight = odds.totalWeight - odds.remainder;
  const rows = rowsOf(odds);
  // A chance that rounds to 0 or 1 as a number must not be printed as impossible or certain.
  const chance = (weight: bigint) => {
    if (weight === 0n || weight === totalWeight) return percent(Number(weight > 0n));
    return percent(Math.min(Math.max(fractionOf(totalWeight)(weight), 1e-9), 1 - 1e-9));
  };
  const ofTallest = fractionOf(rows.reduce((max, { weight }) => (weight > max ? weight : max), 0n));
  let left = totalWeight;
  const cells = rows.map(({ from, to, weight }) => {
    const atLeast = left;
    left -= weight;
    return [from === to ? `${from}` : `${from}…${to}`, chance(weight), chance(atLeast), bar(BAR * ofTallest(weight))];
  });
  const rounded = (value: number) => String(Number(value.toFixed(2)));
  return [
    ...table('rrrl', [words.oddsColumns, ...cells]),
    '',
    words.spread(rounded(odds.mean), rounded(odds.deviation)),
    ...(success ? [words.success(chance(success.weight))] : []),
  ];
}

export const odds: CliCommand = {
  takes: 'notation',
  options: [],
  run({ input, translator }) {
    const result = must(distribution(input));
    return { json: () => ({ notation: input, ...result }), lines: () => histogram(result, translator.words) };
  },
};
