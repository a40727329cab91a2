import { must } from '../../core/data/failure.js';
import { createRoller, diceOf, freshSeed } from '../../dice/index.js';
import type { Command } from './command.js';

export const roll: Command = {
  takes: 'notation',
  options: ['seed'],
  run({ input, args, translator }) {
    const seed = args.text('seed') ?? freshSeed();
    const result = must(createRoller(seed).roll(input));
    const dice = must(diceOf(result));
    return { json: () => ({ ...result, dice, seed }), lines: () => [translator.narrator.roll(result, dice)] };
  },
};
