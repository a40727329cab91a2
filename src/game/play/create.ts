import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { parse } from '../../core/data/codec.js';
import { attempt, type Result } from '../../core/data/failure.js';
import { rngOf } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import { checkSheets } from '../../core/system/scene.js';
import type { ExtraSetup, RuleSystem, SystemTypes } from '../../core/system/system.js';
import { codecsOf } from '../files/codecs.js';
import { checkSystem, type Game, gameOf } from '../model/game.js';
import { firstNode, type HistoryNode } from '../model/history-node.js';
import type { Setup } from '../model/setup.js';
import { checkStorableStart } from './storable.js';

/** The first history node of a setup that has passed its codec. */
export function begin<T extends SystemTypes>(system: RuleSystem<T>, setup: Setup<T>): HistoryNode<T> {
  const { seed, actors, rules = {}, physicalDice = NONE, openTable = false, ...extra } = setup;
  const config = { system, physicalDice, openTable, opening: { seed, actors, ...extra } };
  return firstNode(config, 0, { state: system.start(actors, rules, extra), rng: rngOf(seed), waiting: null });
}

/** Starts a game, or reports all that is wrong with its setup. */
export const createGame = <T extends SystemTypes>(
  system: RuleSystem<T>,
  setup: NoInfer<Setup<T> | (Setup<T> & ExtraSetup<T>)>,
): Result<Game<T>> =>
  pipe(
    attempt(() => checkSystem(system)),
    E.flatMap(() => parse(codecsOf(system).setup, setup)),
    E.tap(({ actors, rules = {} }) => attempt(() => checkSheets(system, actors, rules))),
    E.flatMap((checked) => attempt(() => begin(system, checked))),
    E.tap((node) => attempt(() => checkStorableStart(node))),
    E.map(gameOf),
  );
