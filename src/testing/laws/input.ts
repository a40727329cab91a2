import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import type { Result } from '../../core/data/failure.js';
import { deepFreeze } from '../../core/data/json.js';
import { loadGame } from '../../game/files/load.js';
import { fromReplay } from '../../game/files/replay.js';
import { saveGame, toReplay } from '../../game/files/write.js';
import { createGame } from '../../game/input/create.js';
import { type Step, submit } from '../../game/input/submit.js';
import { type Game, nodeOf, stateOf } from '../../game/model/game.js';
import { choices } from '../../game/play/actions.js';
import { gmView, viewFor } from '../../game/seats/view.js';
import { jsonRoundTrip } from '../expect.js';
import { partsOf, withPart } from '../parts.js';
import { Picker } from '../random-play/picker.js';
import { eachMove, seatsOf } from '../random-play/random-game.js';
import type { Laws } from './law.js';

/** Calls all that only reads a game. */
function read(game: Game): void {
  gmView(game);
  choices(game);
  for (const seat of seatsOf(stateOf(game))) {
    viewFor(game, seat);
    choices(game, seat);
  }
}

const ODD_VALUES = [undefined, null, true, 0, -1, 0.5, 1e6, 1e308, NaN, '', '__proto__', 'constructor', [], {}];

/** A document with one part exchanged: for junk, or for another of its parts, which often passes the codec. */
function corrupt<A>(document: A, picker: Picker): A {
  const parts = partsOf(document);
  const { path, value } = picker.pick(parts)!;
  const kind = picker.die(8);
  if (kind === 1) return withPart(document, path.slice(0, picker.die(2) - 1), picker.sample(fc.anything()));
  const alike = parts.map((part) => part.value).filter((other) => typeof other === typeof value);
  return withPart(document, path, picker.pick(kind <= 4 ? ODD_VALUES : alike));
}

/** Makes a call with corrupt input. A game that comes of it must not make reading or playing throw. */
function tryCall<I>(what: string, input: I, call: (input: I) => Result<Game | undefined>): void {
  try {
    const result = call(input);
    if (result._tag === 'Left' || result.right === undefined) return;
    read(result.right);
    for (const command of choices(result.right).slice(-8)) submit(result.right, command);
  } catch (cause) {
    throw new Error(`${String(cause)}, after ${what} with ${fc.stringify(input)}`, { cause });
  }
}

const gameAfter = E.map((step: Step) => step.game);
const noGame = E.map(() => undefined);

/** The laws of what callers pass in. */
export const inputLaws: Laws = {
  'deep-frozen inputs are never changed': (sample) => {
    const { system, setup, moves } = sample;
    const frozen = deepFreeze(jsonRoundTrip({ setup, moves }));
    for (const sheet of frozen.setup.actors) system.createCharacter(sheet, frozen.setup.rules);
    eachMove({ ...sample, ...frozen }, (game) => {
      const { state, events, rng } = nodeOf(game);
      deepFreeze([state, events, rng]);
      read(game);
    });
  },

  'no input makes a call throw': (sample) => {
    const { system, setup } = sample;
    const last = eachMove(sample, (game, { command, seat, seed }) => {
      const picker = new Picker(seed ?? setup.seed);
      const call = corrupt(jsonRoundTrip({ command, options: { seat } }), picker);
      tryCall('submit', call, (it) => gameAfter(submit(game, it?.command, it?.options)));
      if (picker.die(4) > 1) return;
      tryCall('createGame', corrupt(setup, picker), (it) => createGame(system, it));
      tryCall('loadGame', JSON.stringify(corrupt(JSON.parse(saveGame(game)), picker)), (it) => loadGame(system, it));
    });
    const picker = new Picker(setup.seed);
    for (const sheet of setup.actors) {
      const written = corrupt({ sheet, rules: setup.rules }, picker);
      tryCall('createCharacter', written, (it) => noGame(system.createCharacter(it?.sheet, it?.rules)));
    }
    const lines = toReplay(last).trim().split('\n');
    const index = picker.die(lines.length) - 1;
    const text = lines.with(index, JSON.stringify(corrupt(JSON.parse(lines[index]!), picker))).join('\n');
    tryCall('fromReplay', text, (it) => fromReplay(system, it));
  },
};
