import { parentPort, Worker, workerData } from 'node:worker_threads';
import { mergeReports, type Report, simulate } from '../../analysis/index.js';
import { sum } from '../../core/chance/chance.js';
import { must, type Result } from '../../core/data/failure.js';
import { gameFromScenario, type Scenario } from './scenario.js';

/** Some trials of a scenario. */
export interface Job {
  readonly scenario: Scenario;
  readonly from: number;
  readonly trials: number;
  readonly maxRounds: number | undefined;
  readonly skilled: string | undefined;
}

type OnProgress = (done: number) => void;

const runHere = ({ scenario, ...options }: Job, onProgress: OnProgress) =>
  simulate(gameFromScenario(scenario), { ...options, seed: scenario.seed, onProgress });

/** Does the job that this worker thread was started with. It posts counts of the trials done, and then the result. */
export function runWorker(): void {
  const post = (message: number | Result<Report>) => parentPort!.postMessage(message);
  post(runHere(workerData as Job, post));
}

const resultOf = (worker: Worker, onProgress: OnProgress) =>
  new Promise<Result<Report>>((resolve, reject) => {
    worker.on('message', (message: number | Result<Report>) =>
      typeof message === 'number' ? onProgress(message) : resolve(message),
    );
    worker.on('error', reject);
  });

/** Shares a job among threads. Each trial's dice depend on its number alone, so the report does not depend on how many. */
export async function runOnThreads(job: Job, threads: number, file: URL, onProgress: OnProgress): Promise<Report> {
  const count = Math.min(threads, job.trials);
  if (count === 1) return must(runHere(job, onProgress));

  const startOf = (i: number) => Math.floor((job.trials * i) / count);
  const done = Array.from({ length: count }, () => 0);
  const workers: Worker[] = [];
  try {
    const reports = done.map(async (_, i) => {
      const part: Job = { ...job, from: job.from + startOf(i), trials: startOf(i + 1) - startOf(i) };
      workers[i] = new Worker(file, { workerData: part });
      const result = await resultOf(workers[i], (trials) => {
        done[i] = trials;
        onProgress(sum(done));
      });
      return must(result);
    });
    return must(mergeReports(await Promise.all(reports)));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
