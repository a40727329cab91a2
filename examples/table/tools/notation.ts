import { createRoller, diceOf, formatNotation, freshSeed, parseNotation, unwrap } from 'trpg-rules/dice';
import { type Content, h, type Tag, withField, withForm } from '../dom.js';
import { decimal, percent } from '../numbers.js';
import { faces } from '../panels/dice.js';
import type { Screen } from '../screen.js';
import { type State, state, tell, update } from '../state.js';
import { figures } from './figures.js';
import type { Analysis, Bar } from './notation.worker.js';

const EXAMPLES = ['2d6', '4d6kh3', '2d20kh1>=15', '3d6!', '4dF'];

let worker: Worker | undefined;
let isBusy = false;

/** Has the worker analyse the notation in the box. What is typed while it is busy waits, and only the latest is sent. */
function analyse(): void {
  if (isBusy) return;
  isBusy = true;
  worker ??= new Worker(new URL('./notation.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Analysis>) => {
    isBusy = false;
    update({ analysis: data });
    if (data.notation !== state().notation) analyse();
  };
  worker.onerror = () => {
    worker?.terminate();
    [worker, isBusy] = [undefined, false];
    update({ analysis: 'failed' });
  };
  worker.postMessage(state().notation);
}

function write(notation: string): void {
  update({ notation, rolled: undefined, notice: undefined });
  analyse();
}

function plot({ words }: Screen, bars: readonly Bar[], rolled: number | undefined): Tag {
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

function findings(screen: Screen, { analysis, rolled }: State): Content {
  const { words, say } = screen;
  if (!analysis) return undefined;
  if (analysis === 'failed') return h('p.problem', { role: 'alert' }, words.workerFailed);
  if (analysis.figures._tag === 'Left') return h('p.problem', { role: 'status' }, say.failure(analysis.figures.left));
  const { bars, mean, median, deviation, success } = analysis.figures.right;
  return [
    plot(screen, bars, rolled?.total),
    figures([
      [words.mean, decimal(mean, 2)],
      [words.median, String(median)],
      [words.deviation, decimal(deviation, 2)],
      success === undefined ? undefined : [words.success, percent(success, 2)],
    ]),
  ];
}

/** Which part of the text is rolled, and which is only words. */
function reading({ words }: Screen, notation: string): Content {
  const parsed = parseNotation(notation);
  if (parsed._tag === 'Left') return undefined;
  const { comment, ...dice } = parsed.right;
  return h(
    'dl.read',
    {},
    [h('dt', {}, words.readAs), h('dd.code', {}, unwrap(formatNotation(dice)))],
    comment !== undefined && [h('dt', {}, words.comment), h('dd', {}, comment)],
  );
}

function rollOnce(notation: string): void {
  const result = createRoller(freshSeed()).roll(notation);
  if (result._tag === 'Right') update({ rolled: result.right });
  else tell(result.left);
}

/** The exact distribution of any dice notation, and a roll of it. */
export function notationTool(screen: Screen, state: State): Content {
  const { words } = screen;
  const { notation, analysis, rolled } = state;
  return [
    h(
      'form.row',
      { onsubmit: withForm(() => rollOnce(notation)), mounted: analyse },
      h('input.code', {
        'aria-label': words.notation,
        spellcheck: 'false',
        autocapitalize: 'off',
        value: notation,
        oninput: withField(({ value }) => write(value)),
      }),
      h('button.primary', { 'data-repeats': true }, words.roll),
    ),
    h(
      'div.examples',
      {},
      EXAMPLES.map((example) => h('button.code', { onclick: () => write(example) }, example)),
    ),
    reading(screen, notation),
    h(
      'output.rolled',
      {},
      rolled && [
        faces(unwrap(diceOf(rolled))),
        h('strong', {}, rolled.total),
        rolled.success !== undefined &&
          (rolled.success ? h('em.success', {}, words.succeeded) : h('em.warning', {}, words.failed)),
      ],
    ),
    h(
      'div.analysis',
      { 'aria-busy': analysis !== 'failed' && analysis?.notation !== notation },
      findings(screen, state),
    ),
  ];
}
