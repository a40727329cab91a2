import { must, raise, describeValue } from '../../core/data/failure.js';
import { isObject } from '../../core/data/json.js';
import { coreFailure } from '../../core/data/messages.js';
import { gameFailure } from '../../game/model/messages.js';
import { createGame, freshSeed, type Game, LIMITS, type Setup } from '../../index.js';
import type { Call } from '../commands/command.js';
import { readFile, readJson } from './files.js';
import { refuse } from '../words/messages.js';
import { systemNamed } from './systems.js';

/** A setup that names its system. It is JSON, so it can travel to a worker. */
export interface Scenario extends Setup {
  readonly system: string;
}

export const gameOf = ({ system, ...setup }: Scenario): Game => must(createGame(systemNamed(system).system, setup));

/** Reads the scenario that a call names. `--seed` comes before the file's own, and with neither it gets a fresh one. */
export const openScenario = ({ input, host, args, translator }: Call) =>
  readFile(input, host, LIMITS.save, (text) => {
    if (text.trim() === '') raise(gameFailure('emptyFile', {}));
    if (/^\s*\{\s*"format"/.test(text)) refuse('notAScenario', {});
    const file = readJson(text);
    if (!isObject(file)) raise(coreFailure('notAnObject', { got: describeValue(file) }));
    translator.speakOf(systemNamed(file.system));
    const scenario = { ...file, seed: args.text('seed') ?? file.seed ?? freshSeed() } as Scenario;
    const game = gameOf(scenario);
    return { scenario, game };
  });

export const MAX_ROUNDS = 10_000;
export const MAX_TRIALS = 1e9;
