import type { SystemTypes } from '../../core/system/system.js';
import { type Checkpoint, FORMAT, type Heading } from './codecs.js';
import { type Game, momentOf } from '../model/game.js';
import { entryOf } from '../play/history.js';
import { type Moment, originOf, playedMoments, type Snapshot } from '../model/history-node.js';
import { seatingBetween } from './seating.js';

/** What a snapshot keeps of a moment. */
export const snapshotOf = <T extends SystemTypes>({ state, rng, waiting }: Snapshot<T>): Snapshot<T> => ({
  state,
  rng,
  waiting,
});

const checkpointOf = <T extends SystemTypes>(moment: Moment<T>): Checkpoint<T> => ({
  step: moment.step,
  snapshot: snapshotOf(moment),
});

function headingOf<T extends SystemTypes>({ setting }: Moment<T>, revision: number): Heading {
  const { system, physicalDice, openTable } = setting;
  return { format: FORMAT, system: system.id, revision, generator: 'alea', physicalDice, openTable };
}

const asLine = (value: object) => `${JSON.stringify(value)}\n`;

/** Checkpoints are spaced by the size of the state, so that they stay a small share of any file. */
const STEPS_PER_ACTOR = 16;

/** A moment's line of the replay. */
export function formatLine<T extends SystemTypes>(moment: Moment<T>): string {
  const isDue = moment.step % (STEPS_PER_ACTOR * Math.max(4, moment.state.actors.length)) === 0;
  // Later rules cannot run old lines again to find the state that an undo went back to, or that follows a gap.
  const isNeeded = moment.restores !== null || moment.previous?.exact === false;
  const seating = seatingBetween(moment.previous!.state, moment.state);
  const snapshot = moment.exact && (isDue || isNeeded) ? snapshotOf(moment) : undefined;
  return asLine(seating || snapshot ? { ...entryOf(moment), seating, snapshot } : entryOf(moment));
}

/** A snapshot of the game as one line of JSON, at any moment. It holds secrets, and no history. */
export function saveGame<T extends SystemTypes>(game: Game<T>): string {
  const moment = momentOf(game);
  return asLine({ ...headingOf(moment, moment.setting.system.revision), ...checkpointOf(moment) });
}

/** A line to append to a replay, from which any later revision of the rules can go on. */
export const checkpoint = <T extends SystemTypes>(game: Game<T>): string => asLine(checkpointOf(momentOf(game)));

/** The whole history as JSON Lines, ending with a snapshot. It holds secrets; players get `logFor`. */
export function toReplay<T extends SystemTypes>(game: Game<T>): string {
  const moment = momentOf(game);
  const { opening, revision } = moment.setting;
  const origin = originOf(moment);
  const start = opening
    ? { seed: opening.seed, rules: origin.state.rules, actors: opening.actors }
    : checkpointOf(origin);
  const header = asLine({ ...headingOf(moment, revision), ...start });
  // One join: adding to its result would copy a long history once more.
  return [header, ...playedMoments(moment).map(formatLine), checkpoint(game)].join('');
}
