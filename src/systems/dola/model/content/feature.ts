import type { Codec, TypeOf } from '../../../../core/data/codec.js';
import { withFields } from '../../../../core/data/json.js';
import {
  amount,
  flag,
  integer,
  name,
  named,
  nullable,
  oneOf,
  struct,
  union,
  variant,
} from '../../../../core/data/shapes.js';
import { DEEDS } from './deed.js';
import { effectsField } from './effect.js';
import { triggersField } from './status.js';

const ofFullHp = {
  /** A percentage of the actor's full HP, equipment included. */
  percent: integer(0, 100),
};

const conditionCodec = named(
  'Condition',
  'When a feature applies.',
  union([
    variant('hpAtMost', ofFullHp),
    variant('hpAtLeast', ofFullHp),
    variant('inCombat', {}),
    variant('outOfCombat', {}),
    variant('hasStatus', {
      /** The id of the status. */
      status: name,
    }),
    variant('equipped', {
      /** The id of the item. */
      item: name,
    }),
    variant('unarmed', {}),
    variant('preparing', {}),
  ]),
);

/**
 * When a feature applies.
 * @useDeclaredType
 */
export type Condition = TypeOf<typeof conditionCodec>;

const milestone = named(
  'Milestone',
  'A number of deeds.',
  struct({
    /** The deed that is counted. */
    on: oneOf(...DEEDS),
    /** How many it takes. */
    count: integer(1),
  }),
);

const idField = {
  /** Names the feature in commands and events. */
  id: name,
};

const countField = {
  /** The deeds so far toward losing it if it is `held`, and toward gaining it if not. */
  count: amount,
};

const secretCountField = {
  /** How many of `count` came from secret rolls. Seats are shown the count without them. */
  secretCount: amount,
};

const written = struct(idField, {
  /** What players call it. The default is its id. */
  name,
  /** It applies only while this holds. */
  when: conditionCodec,
  ...effectsField,
  ...triggersField,
  /** The deeds by which it is gained. */
  gain: milestone,
  /** The deeds by which it is lost. */
  lose: milestone,
  /** Whether the actor has it now. By default it has, unless there is a `gain`. */
  held: flag,
  ...countField,
  ...secretCountField,
});

/** A passive ability (特性), as users write it. */
export interface FeatureSheet extends TypeOf<typeof written> {}

export const featureSheetCodec: Codec<FeatureSheet> = named('FeatureSheet', 'A passive ability.', written);

const inPlay = struct(
  {
    ...idField,
    /** What players call it. */
    name,
    /** It applies only while this holds, or always if `null`. */
    when: nullable(conditionCodec),
    ...effectsField,
    ...triggersField,
    /** The deeds by which it is gained, if any. */
    gain: nullable(milestone),
    /** The deeds by which it is lost, if any. */
    lose: nullable(milestone),
    /** Whether the actor has it now. */
    held: flag,
    ...countField,
  },
  secretCountField,
);

/** A feature in play. */
export interface Feature extends TypeOf<typeof inPlay> {}

export const featureCodec: Codec<Feature> = named('Feature', 'A feature in play.', inPlay);

export const featureOf = (sheet: FeatureSheet): Feature => ({
  id: sheet.id,
  name: sheet.name ?? sheet.id,
  when: sheet.when ?? null,
  effects: sheet.effects ?? [],
  triggers: sheet.triggers ?? [],
  gain: sheet.gain ?? null,
  lose: sheet.lose ?? null,
  held: sheet.held ?? sheet.gain === undefined,
  count: sheet.count ?? 0,
  ...(sheet.count && sheet.secretCount ? { secretCount: Math.min(sheet.count, sheet.secretCount) } : {}),
});

/** A feature without the deeds that it has counted from secret rolls. */
export const withoutSecretCount = ({ secretCount = 0, ...feature }: Feature): Feature =>
  withFields(feature, { count: feature.count - secretCount });
