import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { parse } from '../../core/data/codec.js';
import { attempt, type Result } from '../../core/data/failure.js';
import { checkInputSize } from '../../core/data/input-size.js';
import { checkSheets } from '../../core/system/scene.js';
import type { ExtraSetup, RuleSystem, SystemTypes } from '../../core/system/system.js';
import { codecsOf } from '../files/codecs.js';
import { checkSystem, type Game, gameOf } from '../model/game.js';
import type { Setup } from '../model/setup.js';
import { begin } from '../play/begin.js';
import { checkStorableStart } from './storable.js';

/** Starts a game, or reports all that is wrong with its setup. */
export const createGame = <T extends SystemTypes>(
  system: RuleSystem<T>,
  setup: NoInfer<Setup<T> | (Setup<T> & ExtraSetup<T>)>,
): Result<Game<T>> =>
  pipe(
    attempt(() => checkSystem(system)),
    E.tap(() => attempt(() => checkInputSize(setup))),
    E.flatMap(() => parse(codecsOf(system).setup, setup)),
    E.tap(({ actors, rules = {} }) => attempt(() => checkSheets(system, actors, rules))),
    E.flatMap((checked) => attempt(() => begin(system, checked))),
    E.tap((node) => attempt(() => checkStorableStart(node))),
    E.map(gameOf),
  );
