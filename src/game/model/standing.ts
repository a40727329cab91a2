import type { SystemTypes } from '../../core/system/system.js';
import { findEvent } from './commands.js';
import { correctionAt, type HistoryNode } from './history-node.js';

/** The step that an undo took back from under later `hide` and `reveal` steps, which it left standing. */
export const undoneUnder = <T extends SystemTypes>(node: HistoryNode<T>): number | undefined =>
  node.command.type === 'undo' && !node.restores ? findEvent(node.events, 'undone')?.step : undefined;

/** The steps that led to a game, latest first, without those that a rewind or a plain undo went back over. */
export function* lineage<T extends SystemTypes>(latest: HistoryNode<T>): Generator<HistoryNode<T>> {
  for (let node = latest.restores ?? latest; node.previous; node = node.previous.restores ?? node.previous) yield node;
}

/** The commands that an undo can take back, latest first. */
export function* undoable<T extends SystemTypes>(latest: HistoryNode<T>): Generator<HistoryNode<T>> {
  const undone = new Set<number | undefined>();
  for (const node of lineage(latest)) {
    if (node.command.type === 'undo') undone.add(undoneUnder(node));
    else if (!undone.has(node.step)) yield node;
  }
}

/**
 * Makes a test of whether a step was taken back, by an undo, a rewind or an amend.
 * Ask it about later steps first: it reads the history backwards, from one correction to the one before, and no further than it is asked.
 */
export function undoneTest<T extends SystemTypes>(latest: HistoryNode<T>): (step: number) => boolean {
  const undone = new Set<number | undefined>();
  let end = latest;
  return (step) => {
    for (let correction; (correction = correctionAt(end)) && correction.step > step;) {
      undone.add(undoneUnder(correction));
      // An amend that a later one has replaced says nothing any more.
      const amended =
        correction.command.type === 'amend' && !undone.has(correction.step) && findEvent(correction.events, 'amended');
      if (amended) for (const old of amended.undone) undone.add(old);
      end = correction.restores ?? correction.previous!;
    }
    return step > end.step || undone.has(step);
  };
}
