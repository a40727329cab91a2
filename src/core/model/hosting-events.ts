import { event, type EventOf, faceList, type SeenOf } from './event.js';
import { name, tally } from '../data/shapes.js';

/** The events that the game itself adds to any system's. */
export const hostingEvents = [
  event('rollRequested', { actor: name }, { purpose: name, dice: name }),
  event('physicalRoll', { actor: name }, { purpose: name, dice: name, faces: faceList }),
  event('rollCancelled', { actor: name }),
  event('revealed', { actor: name }),
  event('hidden', { actor: name }),
  event('undone', { step: tally }),
  event('rewound', { to: tally }),
] as const;

/**
 * An event of the game itself: physical dice, revealing, undo.
 * @useDeclaredType
 */
export type HostingEvent = EventOf<typeof hostingEvents>;

/**
 * A {@link HostingEvent} as a seat gets it.
 * @useDeclaredType
 */
export type SeenHostingEvent = SeenOf<typeof hostingEvents>;
