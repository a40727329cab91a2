import { LIMITS } from '../../../core/data/limits.js';
import { flag, list, name, nullable, oneOf, prose, struct, tally, union } from '../../../core/data/shapes.js';
import { commonEvents } from '../../../core/model/common-events.js';
import { event, type EventOf, privateEvent, type SeenOf } from '../../../core/model/event.js';
import { modifier } from '../../../core/model/modifier.js';
import { positionCodec } from './map/grid.js';
import { terrainFields } from './map/terrain.js';
import { rollEvents, targetsField } from './roll-events.js';

const about = {
  /** The actor who did it, or that it happened to. */
  actor: name,
};

const aboutItem = {
  ...about,
  /** The id of the item. */
  item: name,
};

const aboutFeature = {
  ...about,
  /** The id of the feature. */
  feature: name,
};

const skillField = {
  /** The id of the skill. */
  skill: name,
};

const nameField = {
  /** The name of the item or the skill, which other sides cannot look up. */
  name,
};

const quantityField = {
  /** How many. */
  quantity: tally,
};

const destinationField = {
  /** The cell that the actor is on now, or `null` off the map. */
  to: nullable(positionCodec),
};

const hpFields = {
  /** The HP that were lost or gained. */
  amount: tally,
  /** The HP that the actor has now, equipment included. */
  hp: tally,
};

const mpField = {
  /** The MP that the actor has now. */
  mp: tally,
};

const centreField = {
  /** The centre of its area, or `null` if it was aimed at actors. */
  at: nullable(positionCodec),
};

/** The most cells in the path of a `moved` event. */
export const MAX_PATH = 1000;

const combatEvents = [
  event('withdrew', about),
  event('rejoined', about),
  event('turnOrderSet', {
    /** The actors in their new order. */
    targets: targetsField.targets,
  }),
  event('terrainSet', terrainFields),
  event(
    'triggered',
    {
      /** The actor whose trigger it is. If it reaches only actors hidden from that one, the first of them. */
      actor: name,
      /** The actors that it reaches. */
      targets: targetsField.targets,
    },
    {
      /** The id of the actor's feature that has the trigger, if one does. */
      feature: nullable(name),
      /** The id of the actor's status that has the trigger, if one does. */
      status: nullable(name),
    },
  ),
  event('surprised', {
    ...about,
    /** The attacker. */
    by: name,
  }),
  event('turnStarted', about),
  event(
    'moved',
    {
      ...about,
      /** The cell that the actor was on, or `null` off the map. */
      from: nullable(positionCodec),
      ...destinationField,
      /** The cells that it entered, ending in `to`. It is `null` off the map, and for a walk of over 1000 cells. */
      path: nullable(list(positionCodec, 1, MAX_PATH)),
    },
    {
      /** The movement that it spent, or `null` on a map outside combat. */
      cost: nullable(tally),
    },
  ),
  event('placed', { ...about, ...destinationField }),
  event('improvised', {
    ...about,
    /** What the actor tries. */
    description: prose,
  }),
  event('prepared', about, {
    ...skillField,
    /** The rounds of preparation so far. */
    rounds: tally,
    /** The rounds that the skill takes. */
    needed: tally,
  }),
  event('preparationEnded', about, skillField),
  event(
    'skillUsed',
    { ...about, ...skillField, ...nameField, ...targetsField, ...centreField },
    {
      /** The MP that it cost. */
      cost: tally,
      ...mpField,
    },
  ),
  event('statusTicked', {
    ...about,
    /** The id of the status whose damage or healing is rolled next. */
    status: name,
  }),
  event(
    'damaged',
    {
      ...about,
      /** Whether a save halved the damage. */
      halved: flag,
    },
    {
      ...hpFields,
      /** How the actor's effects changed the damage. */
      modifiers: list(modifier, 0, LIMITS.faces),
      /** The part of the damage that each piece of equipment took. */
      absorbed: list(
        struct({
          /** The id of the item. */
          item: name,
          /** The HP that it lost. */
          amount: tally,
        }),
      ),
    },
  ),
  event('healed', about, hpFields),
  privateEvent('mpChanged', {
    ...about,
    /** The MP that were gained, or lost if negative. */
    amount: tally,
    ...mpField,
  }),
] as const;

const itemEvents = [
  event(
    'itemUsed',
    { ...aboutItem, ...nameField, ...targetsField, ...centreField },
    {
      /** How many the actor still has. */
      left: tally,
    },
  ),
  event('itemGiven', {
    ...aboutItem,
    ...nameField,
    ...quantityField,
    /** The actor who got it. */
    target: name,
  }),
  privateEvent('itemGained', { ...aboutItem, ...quantityField }),
  privateEvent('itemDiscarded', { ...aboutItem, ...quantityField }),
  event('itemsDropped', {
    ...about,
    /** The ids of the items that can now be picked up. */
    items: list(name),
  }),
  event('itemPickedUp', {
    ...aboutItem,
    ...nameField,
    ...quantityField,
    /** The defeated actor who dropped it. */
    target: name,
  }),
  event('equipmentChanged', about, {
    /** The ids of the items that were equipped. */
    on: list(name),
    /** The ids of the items that were put away. */
    off: list(name),
  }),
  privateEvent('durabilityLost', {
    ...aboutItem,
    /** What wore it down. */
    cause: oneOf('fumble', 'repair'),
    /** The durability that is left. */
    durability: tally,
  }),
  privateEvent('itemDestroyed', aboutItem),
  privateEvent('itemRepaired', {
    ...aboutItem,
    /** The HP that it got back. */
    amount: tally,
  }),
  privateEvent('overloaded', {
    ...about,
    /** The weight of the actor's items. */
    load: tally,
    /** The weight that it can carry. */
    capacity: tally,
  }),
] as const;

const adventureEvents = [
  event('rested', {
    ...about,
    /** The kind of rest. */
    kind: oneOf('short', 'long'),
  }),
  event('townSet', {
    /** The level of the town, or 0 out of town. */
    level: tally,
  }),
  privateEvent('skillLearned', {
    ...about,
    ...skillField,
    /** The name of whoever taught it. */
    mentor: name,
  }),
  privateEvent('featureGained', aboutFeature),
  privateEvent('featureLost', aboutFeature),
] as const;

/** Every type of event. */
export const dolaEvents = [...commonEvents, ...rollEvents, ...combatEvents, ...itemEvents, ...adventureEvents] as const;

/** The codec of {@link DolaEvent}. */
export const eventCodec = union(dolaEvents);

/**
 * Something that happened in a Dola game.
 * @useDeclaredType
 */
export type DolaEvent = EventOf<typeof dolaEvents>;

/**
 * A {@link DolaEvent} as a seat gets it: numbers and other actors may be left out.
 * @useDeclaredType
 */
export type SeenDolaEvent = SeenOf<typeof dolaEvents>;
