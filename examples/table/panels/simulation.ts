import { type Game, summarize } from 'trpg-rules';
import type { Estimate, Report } from 'trpg-rules/analysis';
import { type Content, h, withField, withForm } from '../dom.js';
import { decimal, percent } from '../numbers.js';
import type { Screen } from '../screen.js';
import { startSimulation, stopSimulation } from '../simulation.js';
import { type State, update } from '../state.js';
import { figures } from './figures.js';
import { colourOf } from './roster.js';

const TRIALS = [1000, 10_000, 100_000, 1_000_000];

const share = (name: string, side: string, { value, low, high }: Estimate) =>
  h(
    `li.meter.${colourOf(side)}`,
    { title: `${percent(low, 1)} – ${percent(high, 1)}` },
    h('span.label', {}, name),
    h('span.bar', {}, h('i', { style: `width:${100 * value}%` })),
    h('span.value', {}, percent(value, 1)),
  );

function findings({ words, say }: Screen, game: Game, report: Report): Content {
  const { actors } = summarize(game);
  return h(
    'div.findings',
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
      report.actors.map(({ chance }, i) => share(actors[i]!.name, actors[i]!.side, chance)),
    ),
  );
}

/** Plays the encounter out many times. It sees everything, so only the GM has it. */
export function simulationTool(screen: Screen, { game, past = game, trials, run }: State): Content {
  const { words } = screen;
  const isRunning = run !== undefined && !run.report;
  return [
    h('p.hint', {}, words.simulationHint),
    h(
      'form.row',
      { onsubmit: withForm(() => (isRunning ? stopSimulation() : startSimulation(past, trials))) },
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
    run && h('progress', { 'aria-label': words.progress, max: run.trials, value: run.done }),
    run?.report && findings(screen, run.game, run.report),
  ];
}
