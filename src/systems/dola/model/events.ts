import { LIMITS } from '../../../core/data/limits.js';
import { flag, list, name, nullable, oneOf, prose, struct, tally } from '../../../core/data/shapes.js';
import { commonEvents } from '../../../core/model/common-events.js';
import { event, type EventOf, privateEvent, type SeenOf } from '../../../core/model/event.js';
import { modifier } from '../../../core/model/modifier.js';
import { positionCodec } from './map/grid.js';
import { terrainFields } from './map/terrain.js';
import { rollEvents, targetsField } from './roll-events.js';

const actorField = {
  /** The actor who did it, or that it happened to. */
  actor: name,
};

// Other sides get a held item's name and never its id, since `sword-2` would tell them of a second sword.
const itemField = {
  /** The id of the item. */
  item: name,
};

const itemFields = { ...actorField, ...itemField };

const featureFields = {
  ...actorField,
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
  event('withdrew', actorField),
  event('rejoined', actorField),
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
    ...actorField,
    /** The attacker. */
    by: name,
  }),
  event('turnStarted', actorField),
  event(
    'moved',
    {
      ...actorField,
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
  event('placed', { ...actorField, ...destinationField }),
  event('improvised', {
    ...actorField,
    /** What the actor tries. */
    description: prose,
  }),
  event('prepared', actorField, {
    ...skillField,
    /** The rounds of preparation so far. */
    rounds: tally,
    /** The rounds that the skill takes. */
    needed: tally,
  }),
  event('preparationEnded', actorField, skillField),
  event(
    'skillUsed',
    { ...actorField, ...skillField, ...nameField, ...targetsField, ...centreField },
    {
      /** The MP that it cost. */
      cost: tally,
      ...mpField,
    },
  ),
  event('statusTicked', {
    ...actorField,
    /** The id of the status whose damage or healing is rolled next. */
    status: name,
  }),
  event(
    'damaged',
    {
      ...actorField,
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
  event('healed', actorField, hpFields),
  privateEvent('mpChanged', {
    ...actorField,
    /** The MP that were gained, or lost if negative. */
    amount: tally,
    ...mpField,
  }),
] as const;

const itemEvents = [
  event(
    'itemUsed',
    { ...actorField, ...nameField, ...targetsField, ...centreField },
    {
      ...itemField,
      /** How many the actor still has. */
      left: tally,
    },
  ),
  event(
    'itemGiven',
    {
      ...actorField,
      ...nameField,
      ...quantityField,
      /** The actor who got it. */
      target: name,
    },
    itemField,
  ),
  privateEvent('itemGained', { ...itemFields, ...quantityField }),
  privateEvent('itemDiscarded', { ...itemFields, ...quantityField }),
  event('itemsDropped', {
    ...actorField,
    /** The ids of the items that can now be picked up. */
    items: list(name),
  }),
  event('itemPickedUp', {
    ...itemFields,
    ...nameField,
    ...quantityField,
    /** The defeated actor who dropped it. */
    target: name,
  }),
  event('equipmentChanged', actorField, {
    /** The ids of the items that were equipped. */
    on: list(name),
    /** The ids of the items that were put away. */
    off: list(name),
  }),
  privateEvent('durabilityLost', {
    ...itemFields,
    /** What wore it down. */
    cause: oneOf('fumble', 'repair'),
    /** The durability that is left. */
    durability: tally,
  }),
  privateEvent('itemDestroyed', itemFields),
  privateEvent('itemRepaired', {
    ...itemFields,
    /** The HP that it got back. */
    amount: tally,
  }),
  privateEvent('overloaded', {
    ...actorField,
    /** The weight of the actor's items. */
    load: tally,
    /** The weight that it can carry. */
    capacity: tally,
  }),
] as const;

const adventureEvents = [
  event('rested', {
    ...actorField,
    /** The kind of rest. */
    kind: oneOf('short', 'long'),
  }),
  event('townSet', {
    /** The level of the town, or 0 out of town. */
    level: tally,
  }),
  privateEvent('skillLearned', {
    ...actorField,
    ...skillField,
    /** The name of whoever taught it. */
    mentor: name,
  }),
  privateEvent('featureGained', featureFields),
  privateEvent('featureLost', featureFields),
] as const;

/** Every type of event. */
export const eventKinds = [...commonEvents, ...rollEvents, ...combatEvents, ...itemEvents, ...adventureEvents] as const;

/**
 * Something that happened in a Dola game.
 * @useDeclaredType
 */
export type DolaEvent = EventOf<typeof eventKinds>;

/**
 * A {@link DolaEvent} as a seat gets it: numbers and other actors may be left out.
 * @useDeclaredType
 */
export type SeenDolaEvent = SeenOf<typeof eventKinds>;
