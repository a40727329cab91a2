import type { BaseState } from '../../core/model/actor.js';
import { data } from '../../core/system/actions/common-drafts.js';
import { type DraftsByType, FLAG } from '../../core/system/actions/draft.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { HostingCommand } from '../model/commands.js';
import { type HistoryNode, originOf } from '../model/history-node.js';
import { answerableRolls, type OpenRoll } from '../model/waiting.js';

/** The drafts of the game's own commands. Those that the seat may not give are refused, and so left out. */
export function hostingDrafts<T extends SystemTypes>(
  node: HistoryNode<T>,
  seat: string | null,
): DraftsByType<BaseState, HostingCommand> {
  const { step } = node;
  const first = originOf(node).step;
  const asked = answerableRolls(node).filter((roll) => seat === null || seat === roll.seat);
  const firsts = asked.filter((roll) => asked.find(({ actor }) => actor === roll.actor) === roll);
  // The first open roll need not be named.
  const naming = ({ actor }: OpenRoll<T>, index: number) => (index === 0 ? {} : { fixed: { actor } });
  const target = (pool: BaseState['actors']) => ({ target: { kind: 'actor', pool, trusted: true } as const });
  return {
    roll: {
      gm: () =>
        firsts.map((roll, i) => ({
          ...naming(roll, i),
          fields: { faces: { kind: 'faces', count: roll.count, sides: roll.sides } },
        })),
    },
    cancelRoll: { gm: () => (firsts.length > 0 ? firsts.map(naming) : [{}]) },
    undo: { gm: () => [{}] },
    rewind: { gm: () => [{ fields: { to: { kind: 'number', min: first, max: step }, sameDice: FLAG } }] },
    reveal: { gm: ({ actors }) => [{ fields: target(actors) }, { fixed: { numbers: false }, fields: target(actors) }] },
    hide: { gm: ({ actors }) => [{ fields: target(actors) }] },
    reseed: { gm: () => [{ fields: { seed: data('seed') } }] },
    amend: {
      gm: () => {
        const fields = { step: { kind: 'number', min: first + 1, max: step, unchecked: true } } as const;
        const drafts = [{ fixed: { command: null }, fields }, { fields: { ...fields, command: data(null) } }];
        return seat === null && step > first ? drafts : [];
      },
    },
  };
}
