import { deepFreeze } from '../data/json.js';
import { name, nullable, tally } from '../data/shapes.js';
import { event, type EventOf, gmEvent, privateEvent, type SeenOf } from './event.js';

const about = {
  /** The actor that it happened to. */
  actor: name,
};

const attacked = {
  /** The actor who was attacked. */
  actor: name,
  /** The attacker. */
  by: name,
};

const status = {
  /** The id of the status. */
  status: name,
};

const modifier = {
  ...about,
  /** The name of the timed modifier. */
  name,
};

const duration = {
  /** How many of the actor's own turns it lasts, or `null` if it is not counted in turns. */
  turns: nullable(tally),
};

/** The events that mean the same in every system. */
export const commonEvents = deepFreeze([
  event('combatStarted', {}),
  event('roundStarted', {
    /** Counted from 1 in each combat. */
    round: tally,
  }),
  event('combatEnded', {
    /** The only side with anyone standing, or `null`. */
    winner: nullable(name),
  }),
  event('hit', attacked),
  event('missed', attacked),
  event('defeated', about),
  event('revived', about),
  event('joined', about),
  event('left', about),
  event(
    'statusApplied',
    { ...about, ...status },
    {
      /** Its level now. Only a status that stacks rises above 1. */
      level: tally,
      ...duration,
    },
  ),
  event('statusEnded', { ...about, ...status }),
  gmEvent('statusDefined', status),
  privateEvent('modifierAdded', {
    ...modifier,
    /** What it adds to a roll. */
    value: tally,
    ...duration,
  }),
  privateEvent('modifierEnded', modifier),
  privateEvent('sheetEdited', about),
  event('checkRequested', {
    ...about,
    /** What the check is for. */
    label: nullable(name),
    /** The attribute to roll, in systems that have attributes. */
    attribute: nullable(name),
  }),
  event('checkCancelled', about),
  gmEvent('checkAnswered', {
    ...about,
    /** The difficulty of the request that the next check answers. */
    difficulty: nullable(tally),
  }),
] as const);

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
