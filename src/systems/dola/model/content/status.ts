import type { Codec, TypeOf } from '../../../../core/data/codec.js';
import type { Failure } from '../../../../core/data/failure.js';
import { isObject } from '../../../../core/data/json.js';
import { coreFailure } from '../../../../core/data/messages.js';
import {
  either,
  type Fields,
  flag,
  integer,
  list,
  listBy,
  name,
  named,
  nullable,
  oneOf,
  refine,
  struct,
  type Struct,
} from '../../../../core/data/shapes.js';
import { timedFields, timingFields } from '../../../../core/model/modifier.js';
import { definitionFields, statusFields } from '../../../../core/rules/status.js';
import { radiusCodec } from '../map/grid.js';
import { failure } from '../messages.js';
import { notationCodec } from '../notation.js';
import { DEEDS, DEEDS_WITH_OTHER } from './deed.js';
import { damageTypeField, effectsField } from './effect.js';

const triggerFields = {
  /** What sets it off: one of the actor's deeds, or `turnStart`. */
  on: named('TriggerEvent', undefined, oneOf(...DEEDS, 'turnStart')),
  /** Whom it reaches: the actor, the `other` party to the deed, or the actor's standing `allies` or `foes`. */
  to: oneOf('self', 'other', 'allies', 'foes'),
};

const triggerOptions = {
  /** How many cells it reaches, unless a wall is between. `allies` and `foes` need one. */
  radius: radiusCodec,
  /** The damage, rolled once for all, with no defence or save. */
  damage: notationCodec,
  ...damageTypeField,
  /** The HP that it restores. */
  heal: notationCodec,
  /** The MP that it restores. */
  restoreMp: notationCodec,
};

/** What a feature or a status does by itself when something happens. It sets off no further trigger. */
export interface Trigger extends Struct<typeof triggerFields, typeof triggerOptions> {
  /** The status that it applies, written out or as the id of one from `defineStatus`. */
  readonly status?: StatusReference;
}

const until = oneOf('shortRest', 'longRest');

const idField = {
  /** Names the status in commands, events and `cures`. */
  id: name,
};

const statusOptions = {
  ...definitionFields,
  /** The rest that ends it. A long rest includes a short one. */
  until,
  ...effectsField,
};

/** A buff or a debuff (異常狀態). It lasts for `turns`, `until` a rest, or else until it is removed. */
export interface StatusDefinition extends Struct<typeof idField, typeof statusOptions> {
  /** What it does by itself when something happens. */
  readonly triggers?: readonly Trigger[];
}

/** A status written out, or the id of one from `defineStatus`. */
export type StatusReference = string | StatusDefinition;

function triggerProblems({ on, to, radius, damage, heal, restoreMp, status }: Trigger): Failure[] {
  if ((damage ?? heal ?? restoreMp ?? status) === undefined) return [failure('emptyTrigger', {})];
  if (to === 'other' && !(DEEDS_WITH_OTHER as readonly string[]).includes(on))
    return [failure('noOtherParty', {}, ['to'])];
  return (to === 'allies' || to === 'foes') && radius === undefined ? [coreFailure('missing', {}, ['radius'])] : [];
}

const triggersCodecWith = (status: Codec<StatusDefinition>): Codec<readonly Trigger[]> => {
  const trigger = struct(triggerFields, { ...triggerOptions, status: either(name, status, isObject) });
  return list(named('Trigger', 'What a feature or a status does by itself.', refine(trigger, triggerProblems)), 0, 20);
};

const statusCodecWith = (triggers: Fields): Codec<StatusDefinition> =>
  named('StatusDefinition', 'A buff or a debuff.', struct(idField, { ...statusOptions, ...triggers }));

// Triggers and statuses hold each other. Written out, they go two deep; ids go any deeper.
const innerTriggers = triggersCodecWith(statusCodecWith({}));

export const triggersField = {
  /** What it does by itself when something happens. */
  triggers: triggersCodecWith(statusCodecWith({ triggers: innerTriggers })),
};

export const statusCodec = statusCodecWith(triggersField);

export const statusReferenceCodec: Codec<StatusReference> = named(
  'StatusReference',
  undefined,
  either(name, statusCodec, isObject),
);

const justAppliedField = {
  /** It came with or after the actor's own action, so the end of that turn does not count against its `turns`. */
  justApplied: flag,
};

const onSheet = struct(idField, {
  ...statusOptions,
  ...triggersField,
  /** Its level, if it has stacked. The default is 1. */
  level: integer(1),
  ...justAppliedField,
});

/** A status that is on an actor, as a sheet has it. `turns` is what is left. */
export interface StatusSheet extends TypeOf<typeof onSheet> {}

export const statusSheetCodec: Codec<StatusSheet> = named('StatusSheet', 'A status that is on an actor.', onSheet);

const held = struct(
  {
    ...statusFields,
    /** What players call it. */
    name,
    /** Whether it helps or harms, if its definition said. */
    kind: nullable(definitionFields.kind),
    /** The rest that ends it, if any. */
    until: nullable(until),
    ...effectsField,
    ...triggersField,
  },
  justAppliedField,
);

/** A status on an actor. It carries its definition, so that nothing has to be looked up. */
export interface HeldStatus extends TypeOf<typeof held> {}

export const heldStatusCodec: Codec<HeldStatus> = named('HeldStatus', 'A status on an actor.', held);

export const heldStatusOf = (status: StatusSheet, turns = status.turns, level = status.level ?? 1): HeldStatus => ({
  id: status.id,
  level,
  turns: turns ?? null,
  name: status.name ?? status.id,
  kind: status.kind ?? null,
  until: status.until ?? null,
  effects: status.effects ?? [],
  triggers: status.triggers ?? [],
  ...(status.justApplied && { justApplied: true }),
});

const modifierOnActor = struct(timedFields, { ...timingFields, ...justAppliedField });

/** A timed modifier on an actor. `turns` is what is left. */
export interface HeldModifier extends TypeOf<typeof modifierOnActor> {}

export const heldModifiersCodec = listBy(
  'name',
  named('HeldModifier', 'A timed modifier.', modifierOnActor as Codec<HeldModifier>),
);

/** The definition that a reference stands for, if there is one. */
export const findDefinition = (
  definitions: readonly StatusDefinition[],
  status: StatusReference,
): StatusDefinition | undefined => (typeof status === 'string' ? definitions.find(({ id }) => id === status) : status);
