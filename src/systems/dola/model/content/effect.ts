import type { TypeOf } from '../../../../core/data/codec.js';
import { integer, list, name, named, oneOf, union, variant } from '../../../../core/data/shapes.js';
import { scopeFields } from '../../../../core/model/modifier.js';
import { modifierEffect } from '../../../../core/rules/status.js';
import { attributeCodec } from '../attributes.js';
import { notationCodec } from '../notation.js';

const perLevel = {
  /** What it adds, for each level of a status. */
  value: integer(),
};

const eachTurn = {
  /** Rolled as each of the actor's turns begins, and multiplied by the level of a status. */
  amount: notationCodec,
};

export const damageTypeField = {
  /** A label such as `fire`, for effects' `on` and `unless`. */
  damageType: name,
};

const effectCodec = union([
  modifierEffect,
  variant('attribute', {
    /** The attribute that it changes, for rolls and for carrying. */
    attribute: attributeCodec,
    ...perLevel,
  }),
  variant('advantage', {}, scopeFields),
  variant('disadvantage', {}, scopeFields),
  variant('movement', perLevel),
  variant('damageDealt', perLevel, scopeFields),
  variant(
    'damageTaken',
    {},
    {
      /** The percentage of the damage that is taken, after any save and before `value`. */
      percent: integer(0, 1000),
      ...perLevel,
      ...scopeFields,
    },
  ),
  variant('ongoingDamage', eachTurn, damageTypeField),
  variant('regeneration', eachTurn),
  variant('forbid', {
    /** What the actor cannot do. */
    what: oneOf('move', 'action', 'skills'),
  }),
]);

/**
 * What a status, a feature or an equipped item does to the actor who has it.
 * @useDeclaredType
 */
export type Effect = TypeOf<typeof effectCodec>;

export const effectsField = {
  /** What it does to the actor who has it. */
  effects: named('Effects', 'What a status, a feature or an equipped item does.', list(effectCodec, 0, 20)),
};
