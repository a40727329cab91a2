import type { BaseState } from '../../core/model/actor.js';
import { type DraftsByType, FLAG } from '../../core/system/actions/draft.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { HostingCommand } from '../model/commands.js';
import { type HistoryNode, originOf } from '../model/history-node.js';

/** The drafts of the game's own commands. Those that the seat may not give are refused, and so left out. */
export function hostingDrafts<T extends SystemTypes>(
  node: HistoryNode<T>,
  seat: string | null,
): DraftsByType<BaseState, HostingCommand> {
  const { waiting, step } = node;
  const isAsked = waiting !== null && (seat === null || seat === waiting.seat);
  const target = (pool: BaseState['actors']) => ({ target: { kind: 'actor', pool } as const });
  return {
    roll: {
      gm: () => (isAsked ? [{ fields: { faces: { kind: 'faces', count: waiting.count, sides: waiting.sides } } }] : []),
    },
    cancelRoll: { gm: () => [{}] },
    undo: { gm: () => [{}] },
    rewind: { gm: () => [{ fields: { to: { kind: 'number', min: originOf(node).step, max: step }, sameDice: FLAG } }] },
    reveal: { gm: ({ actors }) => [{ fields: target(actors) }, { fixed: { numbers: false }, fields: target(actors) }] },
    hide: { gm: ({ actors }) => [{ fields: target(actors) }] },
  };
}
