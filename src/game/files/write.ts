import type { SystemTypes } from '../../core/system/system.js';
import { type Game, nodeOf } from '../model/game.js';
import { type HistoryNode, isExact, originOf, playedNodes, type Snapshot } from '../model/history-node.js';
import type { Unnoticed } from '../model/unnoticed.js';
import { unnoticedAt } from '../seats/steps.js';
import { FORMAT, GENERATOR } from './codecs.js';
import { diff } from './patch.js';
import { seatingBetween } from './seating.js';

/** What a snapshot keeps of a history node. */
export const snapshotOf = <T extends SystemTypes>({ state, rng, waiting }: Snapshot<T>): Snapshot<T> => ({
  state,
  rng,
  waiting,
});

const asLine = (value: object) => `${JSON.stringify(value)}\n`;

const checkpointOf = <T extends SystemTypes>(node: HistoryNode<T>) => ({
  revision: node.config.system.revision,
  playedUnder: node.migrated?.revision,
  step: node.step,
  snapshot: snapshotOf(node),
});

function formatFirstLine<T extends SystemTypes>(node: HistoryNode<T>, opening?: object, unnoticed?: Unnoticed): string {
  const { system, physicalDice, openTable, seenBy } = node.config;
  const heading = { format: FORMAT, system: system.id, revision: system.revision, generator: GENERATOR };
  // A setup gives the same numbers again.
  const namesakes = opening || node.namesakes.length === 0 ? undefined : node.namesakes;
  return asLine({
    ...heading,
    physicalDice,
    openTable,
    seenBy,
    ...opening,
    ...checkpointOf(node),
    namesakes,
    unnoticed,
  });
}

/** The earlier step that a node's patch applies to. */
function baseOf<T extends SystemTypes>(node: HistoryNode<T>): HistoryNode<T> {
  const { restores } = node;
  // The file that a new line is appended to does not have a migrated step in today's shapes.
  if (restores && (node.migrated ? isExact(restores) : !restores.migrated)) return restores;
  let base = node.previous!;
  while (!isExact(base)) base = base.previous!;
  return base;
}

/** A history node's line of the replay. */
export function formatLine<T extends SystemTypes>(node: HistoryNode<T>): string {
  const { step, seat, command, faces, source, migrated } = node;
  const previous = node.previous!;
  const base = isExact(node) ? baseOf(node) : undefined;
  return asLine({
    step,
    seat,
    command,
    faces,
    source,
    events: node.events,
    revision: node.config.system.revision,
    playedUnder: migrated?.revision,
    restores: node.restores?.step,
    from: base === previous ? undefined : base?.step,
    base: previous.migrated && !migrated ? snapshotOf(previous) : undefined,
    patch: base ? diff(snapshotOf(base), snapshotOf(node)) : null,
    seating: base ? undefined : seatingBetween(previous.state, node.state),
  });
}

/** The first line of the replay that starts at this node. */
function formatHeader<T extends SystemTypes>(origin: HistoryNode<T>): string {
  const { opening } = origin.config;
  return formatFirstLine(origin, opening ? { ...opening, rules: origin.state.rules } : undefined, unnoticedAt(origin));
}

/** The save of a history node, as if every seat had noticed every step. */
export const formatSave = <T extends SystemTypes>(node: HistoryNode<T>): string => formatFirstLine(node);

/** A snapshot of the game as one line of JSON, at any moment. It holds secrets, and no history. */
export const saveGame = <T extends SystemTypes>(game: Game<T>): string =>
  formatFirstLine(nodeOf(game), undefined, unnoticedAt(nodeOf(game)));

/** A line with the whole game, which may be appended to its replay. No replay needs one. */
export const checkpoint = <T extends SystemTypes>(game: Game<T>): string => asLine(checkpointOf(nodeOf(game)));

/** The lines of {@link toReplay} one at a time, each with its line break, for a history too long for one string. */
export function* toReplayLines<T extends SystemTypes>(game: Game<T>): Iterable<string> {
  const node = nodeOf(game);
  yield formatHeader(originOf(node));
  for (const played of playedNodes(node)) yield formatLine(played);
  yield checkpoint(game);
}

/** The whole history as JSON Lines, ending with a checkpoint. It holds secrets; players get `logFor`. */
export const toReplay = <T extends SystemTypes>(game: Game<T>): string => [...toReplayLines(game)].join('');
