import { type Game, gameAt, saveGame, summarize, unwrap } from 'trpg-rules';
import type { Estimate, Report } from 'trpg-rules/analysis';
import { type Content, h, withField, withForm } from '../dom.js';
import { decimal, percent } from '../numbers.js';
import { colourOf } from '../panels/roster.js';
import type { Screen } from '../screen.js';
import { type Run, type State, tell, update } from '../state.js';
import { figures } from './figures.js';
import type { Job, News } from './simulation.worker.js';

const TRIALS = [1000, 10_000, 100_000, 1_000_000];

/** With one seed for all runs, two of them differ only as their games do. */
const SEED = 'table';

let worker: Worker | undefined;

function stop(run?: State['run']): void {
  worker?.terminate();
  worker = undefined;
  update({ run });
}

/** Plays a game's fight out many times, off the page's thread. */
function start(game: Game, trials: number): void {
  const save = saveGame(game);
  const run = { game, save, trials, done: 0 };
  const started = new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' });
  worker = started;
  started.onerror = () => stop('failed');
  started.onmessage = ({ data }: MessageEvent<News>) => {
    if (worker !== started) return;
    if (typeof data === 'number') return update({ run: { ...run, done: data } });
    stop(data._tag === 'Right' ? { ...run, done: trials, report: data.right } : undefined);
    if (data._tag === 'Left') tell(data.left);
  };
  started.postMessage({ save, trials, seed: SEED } satisfies Job);
  update({ run });
}

const share = (name: string, side: string, { value, low, high }: Estimate) =>
  h(
    `li.meter.${colourOf(side)}`,
    { title: `${percent(low, 1)} – ${percent(high, 1)}` },
    h('span.label', {}, name),
    h('span.bar', {}, h('i', { style: `width:${100 * value}%` })),
    h('span.value', {}, percent(value, 1)),
  );

function findings({ words, say }: Screen, { game }: Run, report: Report, isCurrent: boolean): Content {
  const summary = summarize(game);
  const named = say.naming(summary);
  return h(
    isCurrent ? 'div.findings' : 'div.findings.outdated',
    {},
    h('h3', {}, words.winsFrom(game.step)),
    h(
      'ul.wins',
      {},
      report.sides.map(({ side, chance }) => share(say.name('side', side), side, chance)),
    ),
    figures([
      [words.trials, decimal(report.trials)],
      [words.meanRounds, decimal(report.meanRounds)],
      [words.undecided, decimal(report.undecided)],
    ]),
    h('h3', {}, words.defeats),
    h(
      'ul',
      {},
      summary.actors.map(({ id, side }, i) => share(named.name('actor', id), side, report.actors[i]!.chance)),
    ),
  );
}

function outcome(screen: Screen, run: Run | 'failed', shown: Game): Content {
  const { words } = screen;
  if (run === 'failed') return h('p.problem', { role: 'alert' }, words.workerFailed);
  const isCurrent = run.save === saveGame(shown);
  return [
    h('progress', { 'aria-label': words.progress, max: run.trials, value: run.done }),
    !isCurrent && h('p.problem', { role: 'status' }, words.outdated),
    run.report && findings(screen, run, run.report, isCurrent),
  ];
}

/** Plays the encounter out many times. It sees everything, so only the GM has it. */
export function simulationTool(screen: Screen, { game, trials, run }: State): Content {
  const { words, view } = screen;
  const shown = unwrap(gameAt(game, view.step));
  const isRunning = typeof run === 'object' && !run.report;
  return [
    h('p.hint', {}, words.simulationHint),
    h(
      'form.row',
      { onsubmit: withForm(() => (isRunning ? stop() : start(shown, trials))) },
      h(
        'select',
        {
          'aria-label': words.trials,
          value: String(trials),
          onchange: withField(({ value }) => update({ trials: Number(value) })),
        },
        TRIALS.map((count) => h('option', { value: String(count) }, words.fights(decimal(count)))),
      ),
      h('button.primary', {}, isRunning ? words.stop : words.run),
    ),
    run && outcome(screen, run, shown),
  ];
}
