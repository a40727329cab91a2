import { event, type EventOf, gmEvent, privateEvent, type SeenOf } from './event.js';
import { name, nullable, tally } from '../data/shapes.js';

/** The events that mean the same in every system. */
export const commonEvents = [
  event('combatStarted', {}),
  event('roundStarted', { round: tally }),
  event('combatEnded', { winner: nullable(name) }),
  event('hit', { actor: name, by: name }),
  event('missed', { actor: name, by: name }),
  event('defeated', { actor: name }),
  event('revived', { actor: name }),
  event('joined', { actor: name }),
  event('left', { actor: name }),
  event('statusApplied', { actor: name, status: name }, { level: tally, turns: nullable(tally) }),
  event('statusEnded', { actor: name, status: name }),
  gmEvent('statusDefined', { status: name }),
  privateEvent('modifierAdded', { actor: name, name, value: tally, turns: nullable(tally) }),
  privateEvent('modifierEnded', { actor: name, name }),
  privateEvent('sheetEdited', { actor: name }),
] as const;

/**
 * An event that means the same in every system.
 * @useDeclaredType
 */
export type CommonEvent = EventOf<typeof commonEvents>;

/**
 * A {@link CommonEvent} as a seat gets it.
 * @useDeclaredType
 */
export type SeenCommonEvent = SeenOf<typeof commonEvents>;
