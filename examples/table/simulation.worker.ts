import { loadGame, type Result, unwrap } from 'trpg-rules';
import { type Report, simulate } from 'trpg-rules/analysis';
import { type SystemId, systems } from './systems.js';

/** What the worker is asked. A game travels only as a save. */
export interface Job {
  readonly system: SystemId;
  readonly save: string;
  readonly trials: number;
  readonly seed: string;
}

/** How many trials are done or, at the end, what they came to. */
export type News = number | Result<Report>;

const tell = (news: News) => postMessage(news);

onmessage = ({ data: { system, save, trials, seed } }: MessageEvent<Job>) =>
  tell(simulate(unwrap(loadGame(systems[system], save)), { trials, seed, onProgress: tell }));
