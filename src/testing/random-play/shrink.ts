import { createGame } from '../../game/input/create.js';
import { partsOf, withoutPart } from '../parts.js';
import { type RandomGame, withFirstSeated } from './random-game.js';

/** Shrinking stops here, so that a slow check still reports soon. */
const MAX_TRIES = 1000;

function errorOf(check: (sample: RandomGame) => void, sample: RandomGame): Error | undefined {
  try {
    return void check(sample);
  } catch (thrown) {
    return thrown instanceof Error ? thrown : new Error(JSON.stringify(thrown));
  }
}

/** Each game with one piece removed: runs of moves, the longest first, and then each part of the setup. */
function* smallerThan(sample: RandomGame): Generator<RandomGame> {
  const { system, setup, moves } = sample;
  for (let length = moves.length; length > 0; length >>= 1) {
    for (let start = moves.length - length; start >= 0; start -= length) {
      yield { ...sample, moves: moves.toSpliced(start, length) };
    }
  }
  for (const { path } of partsOf(setup)) {
    const smaller = withoutPart(setup, path);
    if (createGame(system, smaller)._tag === 'Left' || smaller.actors.length === 0) continue;
    const isFirstSeat = path.join() === 'actors,0,owner';
    if (!isFirstSeat) yield { ...sample, setup: withFirstSeated(smaller) };
  }
}

/** Runs a check. If it fails, this throws an error whose `cause` has the smallest game found that fails it too. */
export function checkOrShrink(sample: RandomGame, check: (sample: RandomGame) => void): void {
  let error = errorOf(check, sample);
  if (!error) return;
  let smallest = sample;
  let tries = 0;
  for (let candidates = smallerThan(sample); tries++ < MAX_TRIES;) {
    const next = candidates.next();
    if (next.done) break;
    const found = errorOf(check, next.value);
    if (found) [smallest, error, candidates] = [next.value, found, smallerThan(next.value)];
  }
  const moves = smallest.moves.map(({ command, seat }) => ({ command, seat }));
  const transcript = [smallest.setup, ...moves].map((line) => JSON.stringify(line)).join('\n');
  const cause = new Error(`${error.message}\nThe setup, and the commands tried:\n${transcript}`, { cause: error });
  throw new Error(`${error.message}\nIt was shrunk from ${sample.moves.length} commands to ${moves.length}.`, {
    cause,
  });
}
