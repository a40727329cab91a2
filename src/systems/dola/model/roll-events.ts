import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { flag, list, name, nullable, oneOf, type Struct, tally, text } from '../../../core/data/shapes.js';
import { type openRollFields, rollEvent, type rollNumberFields } from '../../../core/model/event.js';
import { attributeCodec } from './attributes.js';

const rollModeCodec = oneOf('normal', 'advantage', 'disadvantage', 'takeTen', 'flat');

/**
 * How a d20 was rolled.
 * @useDeclaredType
 */
export type RollMode = TypeOf<typeof rollModeCodec>;

const d20Fields = {
  /** The attribute that was added. */
  attribute: attributeCodec,
  /** `normal` is one d20. `takeTen` is an NPC's fixed roll, and `flat` a caster's bare INT: neither has dice. */
  mode: rollModeCodec,
  /** Whether the kept die was a fumble (大失敗). */
  fumble: flag,
  /** Whether the kept die showed 20. */
  natural20: flag,
};

/** What the event of every d20 roll has. */
export interface D20Fields extends Struct<typeof openRollFields & typeof rollNumberFields & typeof d20Fields> {}

const notationField = {
  /** The dice notation that was rolled. */
  notation: text(1, 400),
};

export const targetsField = {
  /** The actors that it was aimed at. */
  targets: list(name, 0, LIMITS.actors),
};

const attackerField = {
  /** The attacker, or `null` for damage from the GM's `damage` command. */
  by: nullable(name),
};

const damageTypeField = {
  /** The label of the damage, if it has one. */
  damageType: nullable(name),
};

/** The events that report a roll. */
export const rollEvents = [
  rollEvent(
    'checked',
    {
      ...d20Fields,
      /** What the check was for. */
      label: nullable(name),
      /** Whether it passed, or `null` if there was no difficulty. */
      success: nullable(flag),
    },
    {
      /** The total to reach, if the command stated one. */
      difficulty: nullable(tally),
    },
  ),
  rollEvent('contestRolled', {
    ...d20Fields,
    /** The other actor in the contest. */
    opponent: name,
    /** Whether this actor won. */
    success: flag,
  }),
  rollEvent('initiativeRolled', {
    ...d20Fields,
    /** The group that the actor rolled for, if any. */
    group: nullable(name),
  }),
  rollEvent(
    'attackRolled',
    {
      ...d20Fields,
      /** The kind of attack. */
      kind: oneOf('melee', 'ranged'),
      /** The name of the weapon, if there was one. */
      name: nullable(name),
      ...targetsField,
    },
    {
      /** The id of the weapon, if there was one. */
      using: nullable(name),
    },
  ),
  rollEvent('defenceRolled', { ...d20Fields, ...attackerField }),
  rollEvent('spellRolled', { ...d20Fields, ...targetsField }),
  rollEvent('saveRolled', {
    ...d20Fields,
    ...attackerField,
    /** Whether the actor saved. */
    success: flag,
  }),
  rollEvent('damageRolled', damageTypeField, notationField),
  rollEvent('hazardRolled', { ...damageTypeField, ...targetsField }, notationField),
  rollEvent(
    'healingRolled',
    {
      /** What is restored. */
      resource: oneOf('hp', 'mp'),
    },
    notationField,
  ),
  rollEvent(
    'enhanced',
    {},
    {
      ...notationField,
      /** The id of the equipment that took the stone. */
      item: name,
      /** The attribute that the stone adds to. */
      attribute: attributeCodec,
    },
  ),
] as const;
