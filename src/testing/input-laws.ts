import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import type { Result } from '../core/data/failure.js';
import { createGame } from '../game/play/create.js';
import { type Game, nodeOf, stateOf } from '../game/model/game.js';
import { loadGame } from '../game/files/load.js';
import { choices } from '../game/seats/prompts.js';
import { fromReplay } from '../game/files/replay.js';
import { type Step, submit } from '../game/play/submit.js';
import { gmView, viewFor } from '../game/seats/view.js';
import { saveGame, toReplay } from '../game/files/write.js';
import { throughJson } from './expect.js';
import { partsOf, withPart } from './parts.js';
import { type Laws, seatsOf, walk, Whim } from './tour.js';

function deepFreeze<A>(value: A): A {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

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
function spoil<A>(document: A, whim: Whim): A {
  const parts = partsOf(document);
  const { path, value } = whim.pick(parts)!;
  const kind = whim.die(8);
  if (kind === 1) return withPart(document, path.slice(0, whim.die(2) - 1), whim.sample(fc.anything()));
  const alike = parts.map((part) => part.value).filter((other) => typeof other === typeof value);
  return withPart(document, path, whim.pick(kind <= 4 ? ODD_VALUES : alike));
}

/** Makes a call with spoilt input. A game that comes of it must bear reading and playing. */
function withstand<I>(what: string, input: I, call: (input: I) => Result<Game | undefined>): void {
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
  'deep-frozen inputs are never changed': (tour) => {
    const { system, setup, moves } = tour;
    const frozen = deepFreeze(throughJson({ setup, moves }));
    for (const sheet of frozen.setup.actors) system.createCharacter(sheet, frozen.setup.rules);
    walk({ ...tour, ...frozen }, (game) => {
      const { state, events, rng } = nodeOf(game);
      deepFreeze([state, events, rng]);
      read(game);
    });
  },

  'no input makes a call throw': (tour) => {
    const { system, setup } = tour;
    const whim = new Whim(setup.seed);
    const last = walk(tour, (game, { command, seat }) => {
      const order = spoil({ command, options: { seat } }, whim);
      withstand('submit', order, (it) => gameAfter(submit(game, it?.command, it?.options)));
      if (whim.die(4) > 1) return;
      withstand('createGame', spoil(setup, whim), (it) => createGame(system, it));
      withstand('loadGame', JSON.stringify(spoil(JSON.parse(saveGame(game)), whim)), (it) => loadGame(system, it));
    });
    for (const sheet of setup.actors) {
      const written = spoil({ sheet, rules: setup.rules }, whim);
      withstand('createCharacter', written, (it) => noGame(system.createCharacter(it?.sheet, it?.rules)));
    }
    const lines = toReplay(last).trim().split('\n');
    const index = whim.die(lines.length) - 1;
    const text = lines.with(index, JSON.stringify(spoil(JSON.parse(lines[index]!), whim))).join('\n');
    withstand('fromReplay', text, (it) => fromReplay(system, it));
  },
};
