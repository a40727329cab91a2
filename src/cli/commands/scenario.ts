import { describeValue, must, type Path, raise } from '../../core/data/failure.js';
import { isObject } from '../../core/data/json.js';
import { coreFailure } from '../../core/data/messages.js';
import { gameFailure } from '../../game/model/messages.js';
import { createGame, freshSeed, type Game, LIMITS, type Setup, stateOf } from '../../index.js';
import { readFile, readJson } from '../io/files.js';
import { systemNamed } from '../io/systems.js';
import { refuse } from '../messages.js';
import type { Call } from './command.js';

/** A setup that names its system. It is JSON, so it can be sent to a worker. */
export interface Scenario extends Setup {
  readonly system: string;
}

export const gameFromScenario = ({ system, ...setup }: Scenario): Game =>
  must(createGame(systemNamed(system).system, setup));

/** A game may define a status later, but a scenario cannot: a misspelt one would silently change its fight. */
function checkStatuses({ system, actors }: Scenario, game: Game): void {
  const { statusFields, definitionsField } = systemNamed(system);
  const definitions = Reflect.get(stateOf(game), definitionsField) as readonly { readonly id: string }[];
  const defined = new Set(definitions.map(({ id }) => id));
  const check = (value: unknown, field: string, path: Path): void => {
    if (Array.isArray(value)) value.forEach((entry, i) => check(entry, field, [...path, i]));
    // A condition may ask for a status that is written out elsewhere.
    else if (isObject(value) && field !== 'meta' && field !== 'when') {
      for (const key in value) check(value[key], key, [...path, key]);
    } else if (typeof value === 'string' && statusFields.includes(field) && !defined.has(value)) {
      raise(coreFailure('unknownStatus', { status: value }, path));
    }
  };
  check(actors, 'actors', ['actors']);
}

/** Reads the scenario that a call names. `--seed` comes before the file's own, and with neither it gets a fresh one. */
export const openScenario = ({ input, host, args, translator }: Call) =>
  readFile(input, host, LIMITS.save, (text) => {
    if (text.trim() === '') raise(gameFailure('emptyFile', {}));
    if (/^\s*\{\s*"format"/.test(text)) refuse('notAScenario', {});
    const file = readJson(text);
    if (!isObject(file)) raise(coreFailure('notAnObject', { got: describeValue(file) }));
    translator.useSystem(systemNamed(file.system));
    const scenario = { ...file, seed: args.text('seed')?.normalize() ?? file.seed ?? freshSeed() } as Scenario;
    const game = gameFromScenario(scenario);
    checkStatuses(scenario, game);
    return { scenario, game };
  });

const MAX_ROUNDS = 10_000;

export const maxRoundsIn = ({ args }: Call): number | undefined => args.integer('max-rounds', 1, MAX_ROUNDS);

/** The side that `--skilled` names, which must be in the game. */
export function skilledIn({ args }: Call, game: Game): string | undefined {
  const side = args.text('skilled')?.normalize();
  const options = [...new Set(stateOf(game).actors.map(({ side }) => side))];
  return side === undefined || options.includes(side)
    ? side
    : refuse('unknownSide', { got: describeValue(side), options });
}
