import { type Game, saveGame, systemOf } from 'trpg-rules';
import type { Job, News } from './simulation.worker.js';
import { update } from './state.js';
import type { SystemId } from './systems.js';

/** With one seed for all runs, two of them differ only as their games do. */
const SEED = 'table';

let worker: Worker | undefined;

/** Plays a game's fight out many times, off the page's thread. */
export function startSimulation(game: Game, trials: number): void {
  stopSimulation();
  const started = new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' });
  worker = started;
  started.onerror = stopSimulation;
  started.onmessage = ({ data }: MessageEvent<News>) => {
    if (worker !== started) return;
    if (typeof data === 'number') return update({ run: { game, trials, done: data } });
    started.terminate();
    if (data._tag === 'Left') update({ run: undefined, failure: data.left });
    else update({ run: { game, trials, done: trials, report: data.right } });
  };
  const job: Job = { system: systemOf(game).id as SystemId, save: saveGame(game), trials, seed: SEED };
  started.postMessage(job);
  update({ run: { game, trials, done: 0 } });
}

/** Ends any simulation, and forgets it. */
export function stopSimulation(): void {
  worker?.terminate();
  worker = undefined;
  update({ run: undefined });
}
