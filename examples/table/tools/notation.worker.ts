import type { Result } from 'trpg-rules';
import { distribution, type Distribution, quantile } from 'trpg-rules/analysis';

/** The chance of a total, or of a run of totals. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  probability: number;
}

/** What the page shows of a distribution, which itself may have a million outcomes. */
export interface Figures {
  readonly bars: readonly Bar[];
  readonly mean: number;
  readonly median: number;
  readonly deviation: number;
  readonly success?: number;
}

/** The worker's answer about a notation. */
export interface Analysis {
  readonly notation: string;
  readonly figures: Result<Figures>;
}

const MAX_BARS = 60;

/** A long thin tail, as exploding dice have, would squeeze the rest of the plot into a corner. */
const TAIL = 1e-4;

/** A bar for each total or, if they are too many, for each run of totals. */
function barsOf({ outcomes }: Distribution): Bar[] {
  const tallest = outcomes.reduce((most, { probability }) => Math.max(most, probability), 0);
  const visible = outcomes.filter(({ probability }) => probability >= tallest * TAIL);
  const [low, high] = [visible[0]!.value, visible.at(-1)!.value];
  const width = Math.ceil((high - low + 1) / MAX_BARS);
  const bars = Array.from({ length: Math.ceil((high - low + 1) / width) }, (_, i) => {
    const from = low + i * width;
    return { from, to: Math.min(high, from + width - 1), probability: 0 };
  });
  for (const { value, probability } of outcomes) {
    if (value >= low && value <= high) bars[Math.floor((value - low) / width)]!.probability += probability;
  }
  return bars;
}

function figuresOf(chances: Distribution): Figures {
  const { mean, deviation, success } = chances;
  return { bars: barsOf(chances), mean, median: quantile(chances, 0.5)!, deviation, success: success?.probability };
}

onmessage = ({ data: notation }: MessageEvent<string>) => {
  const chances = distribution(notation);
  const figures = chances._tag === 'Left' ? chances : { ...chances, right: figuresOf(chances.right) };
  postMessage({ notation, figures } satisfies Analysis);
};
