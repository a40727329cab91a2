import { LIMITS } from '../../core/data/limits.js';
import { loadGame } from '../../game/files/load.js';
import { checkReplay } from '../../game/files/replay.js';
import { saveGame, toReplay } from '../../game/files/write.js';
import { createGame } from '../../game/input/create.js';
import type { Game } from '../../game/model/game.js';
import { accepted, assert } from '../expect.js';
import { partsOf, withPart } from '../parts.js';
import { Picker } from '../random-play/picker.js';
import { playMove, type RandomGame, startGame } from '../random-play/random-game.js';
import type { Laws } from './law.js';

const LARGE_NUMBERS = [100, 1000, LIMITS.number, -LIMITS.number, Number.MAX_SAFE_INTEGER];
const LARGE_FORMULAS = ['100d1000', '20000d6', '9007199254740991', '1d2*4503599627370495', '50d2!', '10/(1d2-1)'];

/** A document with one number, formula or list made as large as a limit may allow. */
function enlarged<A>(document: A, picker: Picker): A {
  const larger = partsOf(document).flatMap(({ path, value }) => {
    const values: unknown[] = [];
    if (typeof value === 'number') values.push(...LARGE_NUMBERS);
    if (typeof value === 'string' && /\dd\d/.test(value)) values.push(...LARGE_FORMULAS);
    if (Array.isArray(value) && value.length > 0) values.push(Array(LIMITS.entries).fill(value[0]));
    return values.map((part) => ({ path, part }));
  });
  const chosen = picker.pick(larger);
  return chosen ? withPart(document, chosen.path, chosen.part) : document;
}

const SETUP_CHANGES = 10;

/** Plays a game with its setup and its commands enlarged, wherever that is accepted. */
function playEnlarged({ system, setup, moves }: RandomGame): Game {
  const picker = new Picker(setup.seed);
  let large = setup;
  for (let i = 0; i < SETUP_CHANGES; i++) {
    const larger = enlarged(large, picker);
    if (createGame(system, larger)._tag === 'Right') large = larger;
  }
  return moves.reduce(
    (game, move) => {
      const result = playMove(game, { ...move, command: enlarged(move.command, new Picker(move.seed ?? '')) });
      const played = result._tag === 'Right' ? result : playMove(game, move);
      return played._tag === 'Right' ? played.right.game : game;
    },
    startGame(system, large),
  );
}

/** The law that no accepted input leads to a file that is refused. */
export const reopeningLaws: Laws = {
  'whatever is accepted opens again, however large': (sample) => {
    const game = playEnlarged(sample);
    const save = saveGame(game);
    assert(saveGame(accepted(loadGame(sample.system, save), 'the save')) === save, 'the loaded game differs');
    accepted(checkReplay(sample.system, toReplay(game)), 'the replay');
  },
};
