import { distribution, type Distribution, quantile } from 'trpg-rules/analysis';
import { createRoller, diceOf, freshSeed, unwrap } from 'trpg-rules/dice';
import { type Content, h, type Tag, withField, withForm } from '../dom.js';
import { memo } from '../memo.js';
import { decimal, percent } from '../numbers.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';
import { faces } from './dice.js';
import { figures } from './figures.js';

const EXAMPLES = ['2d6', '4d6kh3', '2d20kh1>=15', '3d6!', '4dF'];
const MAX_BARS = 60;

/** A long thin tail, as exploding dice have, would squeeze the rest of the plot into a corner. */
const TAIL = 1e-4;

interface Bar {
  readonly from: number;
  readonly to: number;
  probability: number;
}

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

function plot({ words }: Screen, chances: Distribution, rolled: number | undefined): Tag {
  const bars = barsOf(chances);
  const tallest = Math.max(...bars.map(({ probability }) => probability));
  const labelEvery = Math.ceil((bars.length * (String(bars.at(-1)!.to).length + 1)) / 36);
  return h(
    'figure.plot',
    {},
    h('figcaption', {}, percent(tallest, 1)),
    h(
      'ol',
      { 'aria-label': words.chances },
      bars.map(({ from, to, probability }, i) => {
        const title = `${from === to ? from : `${from}–${to}`}: ${percent(probability, 2)}`;
        return h(
          rolled !== undefined && rolled >= from && rolled <= to ? 'li.rolled' : 'li',
          { title, 'aria-label': title },
          h('i', { style: `height:${(100 * probability) / tallest}%` }),
          i % labelEvery === 0 && h('span', {}, from),
        );
      }),
    ),
  );
}

const distributionOf = memo((notation: string) => distribution(notation));

function analysis(screen: Screen, { notation, rolled }: State): Content {
  const { words, say } = screen;
  const result = distributionOf(notation);
  if (result._tag === 'Left') return h('p.problem', { role: 'status' }, say.failure(result.left));
  const { mean, deviation, success } = result.right;
  return [
    plot(screen, result.right, rolled?.total),
    figures([
      [words.mean, decimal(mean, 2)],
      [words.median, String(quantile(result.right, 0.5))],
      [words.deviation, decimal(deviation, 2)],
      success && [words.success, percent(success.probability, 2)],
    ]),
  ];
}

function rollOnce(notation: string): void {
  const result = createRoller(freshSeed()).roll(notation);
  update(result._tag === 'Right' ? { rolled: result.right } : { failure: result.left });
}

/** The exact distribution of any dice notation, and a roll of it. */
export function notationTool(screen: Screen, state: State): Content {
  const { words } = screen;
  const { notation, rolled } = state;
  const write = (notation: string) => update({ notation, rolled: undefined });
  return [
    h(
      'form.row',
      { onsubmit: withForm(() => rollOnce(notation)) },
      h('input.code', {
        'aria-label': words.notation,
        spellcheck: 'false',
        autocapitalize: 'off',
        value: notation,
        oninput: withField(({ value }) => write(value)),
      }),
      h('button.primary', {}, words.roll),
    ),
    h(
      'div.examples',
      {},
      EXAMPLES.map((example) => h('button.code', { onclick: () => write(example) }, example)),
    ),
    h('div', {}, analysis(screen, state)),
    h('output.rolled', {}, rolled && [faces(unwrap(diceOf(rolled))), h('strong', {}, rolled.total)]),
  ];
}
