import { LIMITS } from '../data/limits.js';
import { either, flag, integer, list, name, oneOf, struct, tally, text } from '../data/shapes.js';
import { type BaseEvent, event, type EventOf, faceList, gmEvent, type SeenOf } from './event.js';

/** The codec of a die's number of sides. */
export const dieSides = either(integer(1, 2 ** 31), oneOf('F'), (value) => typeof value === 'string');

const roller = {
  /** The actor whose roll it is. */
  actor: name,
};

const wanted = {
  /** What the roll is for, such as `attack`. */
  purpose: name,
  /** The dice, such as `2d6`. */
  dice: name,
};

const shown = {
  /** The actor of whom seats are now shown more or less. */
  actor: name,
};

const steps = list(tally, 0, LIMITS.save);

/** The codec of the faces that one actor drew for one purpose. */
export const drawnFaces = struct({
  /** The actor who rolled, or an empty text for a roll that is nobody's. */
  actor: text(0, LIMITS.name),
  /** What the roll was for. */
  purpose: text(0, LIMITS.name),
  /** The sides of each die. */
  sides: dieSides,
  /** The natural faces. */
  faces: faceList,
});

/** The events that the game itself adds to any system's. */
export const hostingEvents = [
  event('rollRequested', roller, wanted),
  event('physicalRoll', roller, {
    ...wanted,
    /** The faces that were typed. */
    faces: faceList,
  }),
  event('rollCancelled', roller),
  // A hidden actor can now be seen.
  event('appeared', shown),
  // An actor's numbers are shown to all.
  event('revealed', shown),
  // An actor stays in sight, and its numbers are no longer shown.
  event('numbersHidden', shown),
  event('hidden', shown),
  // Only seats get this, in place of an attack that is secret or by a hidden actor.
  event('targeted', {
    /** The actor who is attacked, and must answer. */
    actor: name,
  }),
  event('undone', {
    /** The step that was taken back. */
    step: tally,
  }),
  event('rewound', {
    /** The step after which play goes on. */
    to: tally,
  }),
  gmEvent('reseeded', {}),
  event(
    'amended',
    {
      /** The later steps whose commands became illegal, and were dropped. A seat gets those that it saw. */
      illegal: steps,
    },
    {
      /** The step whose command was replaced or dropped. A seat gets it if it noticed that step. */
      step: tally,
      /** Every step whose events no longer hold. */
      undone: steps,
    },
  ),
  // An amend, or an undo that left later steps standing, has moved steps to other rounds.
  gmEvent('roundsChanged', {
    /** Each with the round that it is now in. */
    steps: list(
      struct({
        /** The step. */
        step: tally,
        /** The round that it ends in, or 0 outside combat. */
        round: tally,
      }),
      0,
      LIMITS.save,
    ),
  }),
  // The events after this one, up to the next like it, are what an amended game has in place of that step's.
  event(
    'replayed',
    {},
    {
      /** The step that came out differently. A seat gets it if it noticed that step. */
      step: tally,
      /** Whether its command is secret. */
      secret: flag,
      /** Its faces, for a later `amend` to use again. */
      rolls: list(drawnFaces, 0, LIMITS.faces),
    },
  ),
] as const;

/** Whether an event only tells of asking for physical dice, or of the answer. */
export const isAboutPhysicalDice = ({ type }: BaseEvent): boolean =>
  type === 'rollRequested' || type === 'physicalRoll' || type === 'rollCancelled';

/**
 * An event of the game itself: physical dice, revealing, undo, amending.
 * @useDeclaredType
 */
export type HostingEvent = EventOf<typeof hostingEvents>;

/**
 * A {@link HostingEvent} as a seat gets it.
 * @useDeclaredType
 */
export type SeenHostingEvent = SeenOf<typeof hostingEvents>;
