import { must } from '../../core/data/failure.js';
import { createRoller, diceOf, freshSeed } from '../../dice/index.js';
import type { CliCommand } from './command.js';

export const roll: CliCommand = {
  takes: 'notation',
  options: ['seed'],
  run({ input, args, translator }) {
    const seed = args.text('seed') ?? freshSeed();
    const results = must(createRoller(seed).rollRepeated(input));
    const rolls = results.map((result) => ({ ...result, dice: must(diceOf(result)) }));
    const isRepeated = rolls[0]!.notation !== input;
    return {
      json: () => (isRepeated ? { rolls, seed } : { ...rolls[0], seed }),
      lines: () => rolls.map((each) => translator.narrator.roll(each, each.dice)),
    };
  },
};
