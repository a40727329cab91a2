import { flag, list, name, nullable, oneOf, struct, tally } from '../../../core/data/shapes.js';
import { commonEvents } from '../../../core/model/common-events.js';
import { event, type EventOf, faceList, privateEvent, rollEvent, type SeenOf } from '../../../core/model/event.js';
import {
  actorField,
  diceChangeFields,
  diceModifiersField,
  itemField,
  itemQuantityFields,
  labelField,
  modifiersCodec,
  responseCodec,
  successField,
  targetField,
  targetsField,
  traitRollFields,
} from './event-fields.js';

const turnEvents = [
  event('sideTurnStarted', {
    /** The side whose turn it is now. */
    side: name,
  }),
  event('withdrew', actorField),
  event('rejoined', actorField),
  event('waited', actorField),
  event('rested', actorField),
] as const;

const checkEvents = [
  rollEvent(
    'checked',
    {
      ...traitRollFields,
      ...labelField,
      /** The status that the check is against, where the rules called for it. */
      status: nullable(name),
      /** Whether it reached its difficulty, or `null` if it had none. */
      success: nullable(flag),
    },
    {
      ...diceModifiersField,
      /** The total to reach. */
      difficulty: nullable(tally),
    },
  ),
  rollEvent(
    'contested',
    {
      ...traitRollFields,
      ...labelField,
      /** The other actor in the contest. */
      opponent: name,
      /** Whether this actor won, or `null` on a tie. */
      success: nullable(flag),
    },
    diceModifiersField,
  ),
] as const;

const combatEvents = [
  rollEvent(
    'attacked',
    {
      ...traitRollFields,
      ...targetsField,
      /** Whether it answers an attack. */
      isCounter: flag,
    },
    {
      ...diceModifiersField,
      /** The total against all targets but the first, where item bonuses count for one only. */
      laterTotal: nullable(tally),
    },
  ),
  rollEvent(
    'responded',
    {
      ...traitRollFields,
      /** The kind of response. */
      with: responseCodec,
      /** The attacker. */
      by: name,
    },
    diceModifiersField,
  ),
  event('covered', { ...actorField, ...targetField }),
  rollEvent(
    'helped',
    {
      ...traitRollFields,
      ...targetField,
      /** The response that the help is meant for, if any. */
      with: nullable(responseCodec),
    },
    diceModifiersField,
  ),
  // `total` is the sum of the sixes.
  rollEvent('teamRolled', { ...traitRollFields, ...targetField }, diceModifiersField),
  rollEvent('acted', { ...traitRollFields, ...labelField }, diceModifiersField),
  event(
    'partResolved',
    {
      ...actorField,
      /** The `type` of the part. */
      part: oneOf('check', 'attack', 'heal', 'buff', 'summon', 'repair', 'putOut', 'wake'),
      ...labelField,
      ...targetsField,
      ...successField,
    },
    {
      /** Each flat addition to this part, with its source. */
      modifiers: modifiersCodec,
      /** The dice and those modifiers. */
      total: tally,
      /** The total to reach. */
      difficulty: tally,
      /** The dice that a part which succeeded heals, or gives its summon. */
      successes: nullable(tally),
    },
  ),
] as const;

const healingEvents = [
  rollEvent(
    'healRolled',
    {
      ...traitRollFields,
      ...targetField,
      /** Whether `total` counts successes. By house rule it is a sum instead. */
      counted: flag,
    },
    {
      ...diceModifiersField,
      /** The dice or cures that it is worth. */
      successes: tally,
    },
  ),
  rollEvent('repairRolled', { ...traitRollFields, ...targetField, ...successField }, diceModifiersField),
  rollEvent(
    'putOutRolled',
    {
      ...traitRollFields,
      ...targetField,
      /** The id of the fire. */
      status: name,
      ...successField,
    },
    diceModifiersField,
  ),
  event('tended', {
    ...actorField,
    ...targetField,
    /** What was done for the target. */
    cure: oneOf('water', 'waking'),
  }),
] as const;

const summoningEvents = [
  rollEvent(
    'summonRolled',
    { ...traitRollFields, ...successField },
    {
      ...diceModifiersField,
      /** Its name among the sheet's `summons`. */
      summon: name,
      /** The dice that the summon gets. */
      successes: tally,
    },
  ),
  event('summoned', {
    ...actorField,
    /** The summoner. */
    by: name,
  }),
  privateEvent('summonAllocated', {
    ...actorField,
    /** The traits that the new creature has. */
    traits: list(
      struct({
        /** The name of the trait. */
        name,
        /** The dice that it got. */
        dice: tally,
      }),
    ),
  }),
  event(
    'conjured',
    { ...actorField, ...itemField },
    {
      /** What the summoned item adds to a roll. */
      bonus: tally,
    },
  ),
  event('dismissed', {
    ...actorField,
    /** The creature that was dismissed, or `null` for an item. */
    target: nullable(name),
    /** The item that was dismissed, or `null` for a creature. */
    item: nullable(name),
  }),
  privateEvent('allocationOpened', {
    ...actorField,
    /** The dice to allocate. */
    amount: tally,
    /** The name of the creature that gets them, or `null` for healing. */
    summon: nullable(name),
  }),
] as const;

const characterEvents = [
  privateEvent('traitDrawn', {
    ...actorField,
    /** One die with a side for each trait, such as `1d3`. */
    dice: name,
    /** The face that it showed. */
    faces: faceList,
    /** The trait that the face picks. */
    trait: name,
  }),
  event(
    'diceLost',
    {
      ...actorField,
      /** What took them. */
      cause: oneOf('attack', 'contest', 'status', 'summon', 'pump'),
      /** The id of the status that took them, if one did. */
      status: nullable(name),
    },
    diceChangeFields,
  ),
  event('diceRestored', actorField, diceChangeFields),
  privateEvent('adjusted', { ...actorField, ...diceChangeFields }),
  privateEvent('statusEased', {
    ...actorField,
    /** The id of the status that lost a level. */
    status: name,
    /** Its level now. */
    level: tally,
  }),
  rollEvent('advancementRolled', {
    /** The trait that may rise. */
    trait: name,
    ...successField,
  }),
] as const;

const itemEvents = [
  event('itemUsed', { ...actorField, ...targetField, ...itemField }),
  event('itemGiven', { ...actorField, ...targetField, ...itemField }),
  // More than one of a pile.
  event('itemsGiven', { ...actorField, ...targetField, ...itemQuantityFields }),
  privateEvent('itemGranted', { ...actorField, ...itemQuantityFields }),
  event('itemDiscarded', { ...actorField, ...itemQuantityFields }),
  event('itemStowed', { ...actorField, ...itemField }),
  event('itemUnstowed', { ...actorField, ...itemField }),
] as const;

/** Every type of event in Risus. On counted rolls `total` is the number of adjusted faces that succeed. */
export const eventKinds = [
  ...commonEvents,
  ...turnEvents,
  ...checkEvents,
  ...combatEvents,
  ...healingEvents,
  ...summoningEvents,
  ...characterEvents,
  ...itemEvents,
] as const;

/**
 * Something that happened in a Risus game.
 * @useDeclaredType
 */
export type RisusEvent = EventOf<typeof eventKinds>;

/**
 * A {@link RisusEvent} as a seat gets it.
 * @useDeclaredType
 */
export type SeenRisusEvent = SeenOf<typeof eventKinds>;
