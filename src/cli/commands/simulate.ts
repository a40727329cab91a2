import { mergeReports, type Report } from '../../analysis/index.js';
import { trialsToMargin } from '../../analysis/simulation/estimate.js';
import { MAX_MARGIN, MAX_TRIALS, MIN_MARGIN } from '../../analysis/simulation/simulate.js';
import { must } from '../../core/data/failure.js';
import type { Host } from '../io/host.js';
import { bar } from '../io/terminal.js';
import { reportLines } from '../words/report.js';
import type { CliCommand } from './command.js';
import { maxRoundsIn, openScenario, skilledIn } from './scenario.js';
import { type Job, runOnThreads } from './workers.js';

const DEFAULT_TRIALS = 10_000;
const DEFAULT_SKILLED_TRIALS = 100;
const MAX_WORKERS = 256;
/** Fewer trials of the default bot than this are over before a thread has started. */
const TRIALS_PER_WORKER = 1000;
const BAR = 30;

/** A bar that is drawn over itself on a terminal, and nothing anywhere else. */
function progressBar({ stderr }: Host) {
  let drawn = -1;
  return {
    draw: (share: number) => {
      const percent = Math.floor(100 * share);
      if (stderr.isTTY && percent !== drawn)
        stderr.write(`\r${bar(BAR * share).padEnd(BAR, '·')} ${String(percent).padStart(3)}%`);
      drawn = percent;
    },
    clear: () => stderr.isTTY && stderr.write('\r\x1b[K'),
  };
}

/** Plays a job's trials or, with a `margin`, as many of them as `simulate` would, in batches that the threads share. */
async function reportOn(
  job: Job,
  margin: number | undefined,
  workers: number | undefined,
  host: Host,
): Promise<Report> {
  const progress = progressBar(host);
  const perWorker = job.skilled === undefined ? TRIALS_PER_WORKER : 1;
  let report: Report | undefined;
  try {
    for (;;) {
      const from = report?.trials ?? 0;
      const chances = report?.sides.map(({ chance }) => chance) ?? [];
      const trials = Math.min(
        job.trials - from,
        margin === undefined ? Infinity : trialsToMargin(chances, from, margin),
      );
      if (report && trials === 0) return report;
      const threads = workers ?? Math.min(host.cores, Math.ceil(trials / perWorker));
      const onProgress = (done: number) => progress.draw((from + done) / (from + trials));
      const batch = await runOnThreads({ ...job, from, trials }, threads, host.workerFile, onProgress);
      report = report ? must(mergeReports([report, batch])) : batch;
    }
  } finally {
    progress.clear();
  }
}

export const simulate: CliCommand = {
  takes: 'file',
  options: ['seed', 'trials', 'margin', 'skilled', 'workers', 'max-rounds'],
  async run(call) {
    const { args, host, translator } = call;
    const asked = args.integer('trials', 1, MAX_TRIALS);
    const margin = args.fraction('margin', MIN_MARGIN, MAX_MARGIN);
    const workers = args.integer('workers', 1, MAX_WORKERS);
    const maxRounds = maxRoundsIn(call);
    const { scenario, game } = await openScenario(call);
    const skilled = skilledIn(call, game);
    const usual = skilled === undefined ? DEFAULT_TRIALS : DEFAULT_SKILLED_TRIALS;
    const job = { scenario, from: 0, trials: asked ?? (margin === undefined ? usual : MAX_TRIALS), maxRounds, skilled };

    const report = await reportOn(job, margin, workers, host);
    const plain = { ...job, skilled: undefined, trials: Math.max(report.trials, TRIALS_PER_WORKER) };
    const baseline =
      skilled === undefined || args.has('json') ? undefined : await reportOn(plain, undefined, workers, host);
    return { json: () => report, lines: () => reportLines(report, baseline, game, translator) };
  },
};
