import { loadGame, type Result, type RuleSystem, unwrap } from 'trpg-rules';
import { type Report, simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';

/** What the worker is asked. A game travels only as a save. */
export interface Job {
  readonly save: string;
  readonly trials: number;
  readonly seed: string;
}

/** How many trials are done or, at the end, what they came to. */
export type News = number | Result<Report>;

const tell = (news: News) => postMessage(news);

onmessage = ({ data: { save, trials, seed } }: MessageEvent<Job>) =>
  tell(simulate(unwrap(loadGame([risus, dola] as RuleSystem[], save)), { trials, seed, onProgress: tell }));
