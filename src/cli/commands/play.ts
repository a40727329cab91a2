import { playTrial } from '../../analysis/index.js';
import { MAX_TRIALS } from '../../analysis/simulation/simulate.js';
import { must } from '../../core/data/failure.js';
import { toReplay } from '../../index.js';
import { saveFile } from '../io/files.js';
import { gameAsJson, transcript } from '../words/transcript.js';
import type { CliCommand } from './command.js';
import { maxRoundsIn, openScenario, skilledIn } from './scenario.js';

export const play: CliCommand = {
  takes: 'file',
  options: ['seed', 'trial', 'max-rounds', 'skilled', 'out', 'force'],
  async run(call) {
    const { args, translator } = call;
    const trial = args.integer('trial', 0, MAX_TRIALS - 1) ?? 0;
    const maxRounds = maxRoundsIn(call);
    const { scenario, game: start } = await openScenario(call);
    const { system, seed } = scenario;
    const game = must(playTrial(start, { seed, trial, maxRounds, skilled: skilledIn(call, start) }));
    const out = args.text('out');
    if (out !== undefined) await saveFile(out, toReplay(game), args.has('force'));
    return {
      json: () => ({ system, seed, trial, ...gameAsJson(game) }),
      lines: () => [...transcript(game, translator), '', translator.words.seed(seed)],
    };
  },
};
