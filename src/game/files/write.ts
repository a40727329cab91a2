import type { SystemTypes } from '../../core/system/system.js';
import { type Checkpoint, FORMAT, type Heading } from './codecs.js';
import { type Game, nodeOf } from '../model/game.js';
import { entryOf } from '../play/history.js';
import { type HistoryNode, originOf, playedNodes, type Snapshot } from '../model/history-node.js';
import { seatingBetween } from './seating.js';

/** What a snapshot keeps of a history node. */
export const snapshotOf = <T extends SystemTypes>({ state, rng, waiting }: Snapshot<T>): Snapshot<T> => ({
  state,
  rng,
  waiting,
});

const checkpointOf = <T extends SystemTypes>(node: HistoryNode<T>): Checkpoint<T> => ({
  step: node.step,
  snapshot: snapshotOf(node),
});

function headingOf<T extends SystemTypes>({ config }: HistoryNode<T>, revision: number): Heading {
  const { system, physicalDice, openTable } = config;
  return { format: FORMAT, system: system.id, revision, generator: 'alea', physicalDice, openTable };
}

const asLine = (value: object) => `${JSON.stringify(value)}\n`;

/** Checkpoints are spaced by the size of the state, so that they stay a small share of any file. */
const STEPS_PER_ACTOR = 16;

/** A history node's line of the replay. */
export function formatLine<T extends SystemTypes>(node: HistoryNode<T>): string {
  const isDue = node.step % (STEPS_PER_ACTOR * Math.max(4, node.state.actors.length)) === 0;
  // Later rules cannot run old lines again to find the state that an undo went back to, or that follows a gap.
  const isNeeded = node.restores !== null || node.previous?.exact === false;
  const seating = seatingBetween(node.previous!.state, node.state);
  const snapshot = node.exact && (isDue || isNeeded) ? snapshotOf(node) : undefined;
  return asLine(seating || snapshot ? { ...entryOf(node), seating, snapshot } : entryOf(node));
}

/** A snapshot of the game as one line of JSON, at any moment. It holds secrets, and no history. */
export function saveGame<T extends SystemTypes>(game: Game<T>): string {
  const node = nodeOf(game);
  return asLine({ ...headingOf(node, node.config.system.revision), ...checkpointOf(node) });
}

/** A line to append to a replay, from which any later revision of the rules can go on. */
export const checkpoint = <T extends SystemTypes>(game: Game<T>): string => asLine(checkpointOf(nodeOf(game)));

/** The whole history as JSON Lines, ending with a snapshot. It holds secrets; players get `logFor`. */
export function toReplay<T extends SystemTypes>(game: Game<T>): string {
  const node = nodeOf(game);
  const { opening, revision } = node.config;
  const origin = originOf(node);
  const start = opening
    ? { seed: opening.seed, rules: origin.state.rules, actors: opening.actors }
    : checkpointOf(origin);
  const header = asLine({ ...headingOf(node, revision), ...start });
  // One join: adding to its result would copy a long history once more.
  return [header, ...playedNodes(node).map(formatLine), checkpoint(game)].join('');
}
