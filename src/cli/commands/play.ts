import { playTrial } from '../../analysis/index.js';
import { must } from '../../core/data/failure.js';
import { toReplay } from '../../index.js';
import type { Command } from './command.js';
import { saveFile } from '../io/files.js';
import { MAX_ROUNDS, MAX_TRIALS, openScenario } from '../io/scenario.js';
import { recordOf, transcript } from '../words/transcript.js';

export const play: Command = {
  takes: 'file',
  options: ['seed', 'trial', 'max-rounds', 'out', 'force'],
  async run(call) {
    const { args, translator } = call;
    const trial = args.integer('trial', 0, MAX_TRIALS - 1) ?? 0;
    const maxRounds = args.integer('max-rounds', 1, MAX_ROUNDS);
    const { scenario, game: start } = await openScenario(call);
    const { system, seed } = scenario;
    const game = must(playTrial(start, { seed, trial, maxRounds }));
    const out = args.text('out');
    if (out !== undefined) await saveFile(out, toReplay(game), args.has('force'));
    return {
      json: () => ({ system, seed, trial, ...recordOf(game) }),
      lines: () => [...transcript(game, translator), '', translator.words.seed(seed)],
    };
  },
};
