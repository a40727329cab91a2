import type { Codec, TypeOf } from '../../../core/data/codec.js';
import { scopeFields } from '../../../core/model/modifier.js';
import {
  flag,
  integer,
  list,
  name,
  nullable,
  oneOf,
  struct,
  tally,
  union,
  variant,
} from '../../../core/data/shapes.js';
import { definitionFields, statusFields, modifierEffect } from '../../../core/rules/status.js';
import { attribute } from './attributes.js';
import { notation } from './notation.js';

const effect = union([
  modifierEffect,
  variant('attribute', { attribute, value: integer() }),
  variant('advantage', {}, scopeFields),
  variant('disadvantage', {}, scopeFields),
  variant('movement', { value: integer() }),
  variant('damageDealt', { value: integer() }, scopeFields),
  variant('damageTaken', {}, { percent: integer(0, 1000), value: integer(), ...scopeFields }),
  variant('ongoingDamage', { amount: notation }, { damageType: name }),
  variant('regeneration', { amount: notation }),
  variant('forbid', { what: oneOf('move', 'action', 'skills') }),
]);

/**
 * What a status, a feature or an equipped item does to its bearer.
 * @useDeclaredType
 */
export type Effect = TypeOf<typeof effect>;

export const effects = list(effect, 0, 20);

const until = oneOf('shortRest', 'longRest');

const definition = struct({ id: name }, { ...definitionFields, until, effects });

/** A buff or a debuff (異常狀態). It lasts for `turns`, `until` a rest, or else until it is removed. */
export interface StatusDefinition extends TypeOf<typeof definition> {}

/** The codec of {@link StatusDefinition}. */
export const statusCodec: Codec<StatusDefinition> = definition;

export const heldStatus = struct({
  ...statusFields,
  name,
  kind: nullable(definitionFields.kind),
  until: nullable(until),
  effects,
});

/** A status on an actor. It carries its definition, so that nothing has to be looked up. */
export interface HeldStatus extends TypeOf<typeof heldStatus> {}

/** A status as it is when it has just been put on. */
export const heldOf = (status: StatusDefinition, turns = status.turns, level = 1): HeldStatus => ({
  id: status.id,
  level,
  turns: turns ?? null,
  name: status.name ?? status.id,
  kind: status.kind ?? null,
  until: status.until ?? null,
  effects: status.effects ?? [],
});

const condition = union([
  variant('hpAtMost', { percent: integer(0, 100) }),
  variant('hpAtLeast', { percent: integer(0, 100) }),
  variant('inCombat', {}),
  variant('outOfCombat', {}),
  variant('hasStatus', { status: name }),
  variant('equipped', { item: name }),
  variant('unarmed', {}),
  variant('preparing', {}),
]);

/**
 * When a feature applies.
 * @useDeclaredType
 */
export type Condition = TypeOf<typeof condition>;

// prettier-ignore
const deed = oneOf(
  'hit', 'miss', 'dodge', 'takeDamage', 'defeatFoe', 'fall', 'fumble', 'natural20',
  'passCheck', 'failCheck', 'useSkill', 'heal', 'shortRest', 'longRest',
);

/**
 * Something that an actor does or suffers, which features can count.
 * @useDeclaredType
 */
export type Deed = TypeOf<typeof deed>;

const milestone = struct({ on: deed, count: integer(1) });

/** The codec of {@link FeatureSheet}. */
export const featureCodec = struct(
  { id: name },
  { name, when: condition, effects, gain: milestone, lose: milestone, held: flag },
);

/** A passive ability (特性). One that says how to `gain` it is not held at first. */
export interface FeatureSheet extends TypeOf<typeof featureCodec> {}

export const feature = struct({
  id: name,
  name,
  when: nullable(condition),
  effects,
  gain: nullable(milestone),
  lose: nullable(milestone),
  held: flag,
  count: tally,
});

/** A feature in play. `count` is the progress toward losing it if it is `held`, and toward gaining it if not. */
export interface Feature extends TypeOf<typeof feature> {}

export const featureOf = (sheet: FeatureSheet): Feature => ({
  id: sheet.id,
  name: sheet.name ?? sheet.id,
  when: sheet.when ?? null,
  effects: sheet.effects ?? [],
  gain: sheet.gain ?? null,
  lose: sheet.lose ?? null,
  held: sheet.held ?? sheet.gain === undefined,
  count: 0,
});
