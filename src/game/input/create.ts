import { parse } from '../../core/data/codec.js';
import { attempt, must, type Result } from '../../core/data/failure.js';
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
  attempt(() => {
    checkSystem(system);
    checkInputSize(setup);
    const checked = must(parse(codecsOf(system).setup, setup));
    checkSheets(system, checked.actors, checked.rules ?? {});
    const node = begin(system, checked);
    checkStorableStart(node);
    return gameOf(node);
  });
