// A correction that plays steps again can move them to another round, even where their events stay the same.
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { SystemTypes } from '../../core/system/system.js';
import { findEvent } from './commands.js';
import { type Clock, correctionAt, type HistoryNode, roundOf, seek } from './history-node.js';
import { undoable } from './standing.js';

/** The rounds that corrections have given to the steps after `since`, by step. */
export function movedRounds<T extends SystemTypes>(latest: HistoryNode<T>, since: number): Map<number, number> {
  const rounds = new Map<number, number>();
  for (
    let node = correctionAt(latest);
    node && node.step > since;
    node = correctionAt(node.restores ?? node.previous!)
  ) {
    for (const { step, round } of findEvent(node.events, 'roundsChanged')?.steps ?? []) {
      if (!rounds.has(step)) rounds.set(step, round);
    }
  }
  return rounds;
}

/** The event of a correction that plays the steps from `start` again, if it moves any. A step that it drops has `null`. */
export function roundChanges<T extends SystemTypes>(
  latest: HistoryNode<T>,
  start: number,
  clocks: ReadonlyMap<number, Clock | null>,
): HostingEvent[] {
  const nodes: HistoryNode<T>[] = [];
  for (const node of undoable(latest)) {
    if (node.step < start) break;
    if (node.command.type !== 'amend' && clocks.get(node.step) !== null) nodes.push(node);
  }
  const moved = movedRounds(latest, start - 1);
  let state: Clock = seek(latest, start - 1).state;
  const steps = nodes.reverse().flatMap((node) => {
    const { step } = node;
    const previous = { state };
    state = clocks.get(step) ?? state;
    const round = roundOf({ state, previous });
    return round === (moved.get(step) ?? roundOf(node)) ? [] : { step, round };
  });
  return steps.length > 0 ? [{ type: 'roundsChanged', steps }] : [];
}
