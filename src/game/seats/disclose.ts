import { copyJson } from '../../core/data/json.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { BaseCommand, Sight, SystemTypes } from '../../core/system/system.js';
import { findEvent, type SeenEvent } from '../model/commands.js';
import { type HistoryNode, seek } from '../model/history-node.js';
import { discloseAmend } from './amends.js';
import { discloseEach } from './events.js';
import { actorFinder, sightOf } from './sight.js';

/** A step's events as far as `sight` allows, still with the GM's step numbers. The GM gets a copy. */
export function disclose<T extends SystemTypes>(
  node: HistoryNode<T>,
  seat: string | null,
  sight?: Sight,
): readonly SeenEvent<T>[] {
  if (seat === null) return copyJson(node.events);
  sight ??= sightOf(node, seat);
  const { type, secret = false } = node.command as BaseCommand;
  if (type === 'amend') return discloseAmend(node, seat, sight);
  // To tell a seat that an unseen step was taken back would give that step away.
  if (type === 'rewind' && !rewindsWhatWasSeen(node, seat)) return [];
  const isTold = (event: HostingEvent) => event.type !== 'undone' || isSeenBy(seek(node, event.step), seat);
  const events = type === 'undo' ? (node.events as readonly HostingEvent[]).filter(isTold) : node.events;
  return discloseEach(node, events, sight, secret, actorFinder(node));
}

/** Whether a step is in a seat's log. */
export const isSeenBy = <T extends SystemTypes>(node: HistoryNode<T>, seat: string): boolean =>
  node.seat === seat || node.lastDiscreet !== node || disclose(node, seat).length > 0;

function rewindsWhatWasSeen<T extends SystemTypes>(node: HistoryNode<T>, seat: string): boolean {
  // An earlier rewind that is gone back over brings back the steps that it had taken back.
  for (let earlier = node, to = node.step - 1; earlier.step > to && earlier.previous; earlier = earlier.previous) {
    const rewound = findEvent(earlier.events, 'rewound');
    if (rewound) to = Math.min(to, rewound.to);
    else if (earlier !== node && isSeenBy(earlier, seat)) return true;
  }
  return false;
}
