import type { Estimate, Report } from '../../analysis/index.js';
import { type Game, stateOf } from '../../index.js';
import type { Command, Host } from './command.js';
import { MAX_ROUNDS, MAX_TRIALS, openScenario } from '../io/scenario.js';
import { bar, percent, table } from '../io/terminal.js';
import type { Translator } from '../words/translator.js';
import { share } from '../io/workers.js';

const DEFAULT_TRIALS = 10_000;
const MAX_WORKERS = 256;
/** Fewer trials than this are over before a thread has started. */
const TRIALS_PER_WORKER = 1000;
const BAR = 30;

/** A bar that is drawn over itself on a terminal, and nothing anywhere else. */
function progressOn({ stderr }: Host, trials: number) {
  let drawn = -1;
  return {
    draw: (done: number) => {
      const share = Math.floor((100 * done) / trials);
      if (stderr.isTTY && share > drawn) stderr.write(`\r${bar((BAR * share) / 100).padEnd(BAR, '·')} ${share}%`);
      drawn = share;
    },
    clear: () => stderr.isTTY && stderr.write('\r\x1b[K'),
  };
}

function reportLines(report: Report, game: Game, translator: Translator): string[] {
  const { words } = translator;
  const narrator = translator.narrator.naming(stateOf(game));
  const row = (name: string, count: number, { value, low, high }: Estimate) => [
    name,
    count.toLocaleString('en'),
    percent(value),
    `${percent(low)} – ${percent(high)}`,
  ];
  const { trials, undecided, cutOff } = report;
  const sides = report.sides.map(({ side, wins, chance }) => row(narrator.name('side', side), wins, chance));
  if (undecided > 0) sides.push([words.undecided, undecided.toLocaleString('en'), percent(undecided / trials)]);
  const actors = report.actors.map(({ id, defeats, chance }) => row(narrator.name('actor', id), defeats, chance));
  return [
    words.trials(trials, report.meanRounds.toFixed(1)),
    ...(cutOff > 0 ? [words.cutOff(cutOff, report.maxRounds)] : []),
    ...table('lrrr', [[], words.sideColumns, ...sides, [], words.actorColumns, ...actors, []]),
    words.seed(report.seed),
  ];
}

export const simulate: Command = {
  takes: 'file',
  options: ['seed', 'trials', 'workers', 'max-rounds'],
  async run(call) {
    const { args, host, translator } = call;
    const trials = args.integer('trials', 1, MAX_TRIALS) ?? DEFAULT_TRIALS;
    const workers =
      args.integer('workers', 1, MAX_WORKERS) ?? Math.min(host.cores, Math.ceil(trials / TRIALS_PER_WORKER));
    const maxRounds = args.integer('max-rounds', 1, MAX_ROUNDS);
    const { scenario, game } = await openScenario(call);
    const progress = progressOn(host, trials);
    const report = await share(
      { scenario, from: 0, trials, maxRounds },
      workers,
      host.workerFile,
      progress.draw,
    ).finally(progress.clear);
    return { json: () => report, lines: () => reportLines(report, game, translator) };
  },
};
