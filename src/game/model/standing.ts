import { NONE } from '../../core/data/json.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { SystemTypes } from '../../core/system/system.js';
import { findEvent } from './commands.js';
import { correctionAt, type HistoryNode } from './history-node.js';

/** The steps that an undo took back from under later ones, which it left standing. */
export const undoneUnder = <T extends SystemTypes>(node: HistoryNode<T>): readonly number[] =>
  node.command.type === 'undo' && !node.restores
    ? (node.events as readonly HostingEvent[]).flatMap((event) => (event.type === 'undone' ? event.step : NONE))
    : NONE;

/** The steps that led to a game, latest first, without those that a rewind or a plain undo went back over. */
export function* lineage<T extends SystemTypes>(latest: HistoryNode<T>): Generator<HistoryNode<T>> {
  for (let node = latest.restores ?? latest; node.previous; node = node.previous.restores ?? node.previous) yield node;
}

/** The commands that an undo can take back, latest first. */
export function* undoable<T extends SystemTypes>(latest: HistoryNode<T>): Generator<HistoryNode<T>> {
  const undone = new Set<number>();
  for (const node of lineage(latest)) {
    for (const step of undoneUnder(node)) undone.add(step);
    if (node.command.type !== 'undo' && !undone.has(node.step)) yield node;
  }
}

/**
 * Makes a test of whether a step was taken back, by an undo, a rewind or an amend.
 * Ask it about later steps first: it reads the history backwards, from one correction to the one before, and no further than it is asked.
 */
export function undoneTest<T extends SystemTypes>(
  latest: HistoryNode<T>,
  undoneBy = (amend: HistoryNode<T>): readonly number[] => findEvent(amend.events, 'amended')!.undone,
): (step: number) => boolean {
  const undone = new Set<number>();
  let end = latest;
  return (step) => {
    for (let correction; (correction = correctionAt(end)) && correction.step > step;) {
      // An amend that a later one has replaced says nothing any more.
      const isAmend = correction.command.type === 'amend' && !undone.has(correction.step);
      for (const old of isAmend ? undoneBy(correction) : undoneUnder(correction)) undone.add(old);
      end = correction.restores ?? correction.previous!;
    }
    return step > end.step || undone.has(step);
  };
}
