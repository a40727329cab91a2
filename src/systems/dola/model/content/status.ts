import type { Codec, TypeOf } from '../../../../core/data/codec.js';
import { name, named, nullable, oneOf, struct } from '../../../../core/data/shapes.js';
import { definitionFields, statusFields } from '../../../../core/rules/status.js';
import { effectsField } from './effect.js';

const until = oneOf('shortRest', 'longRest');

const definition = struct(
  {
    /** Names the status in commands, events and `cures`. */
    id: name,
  },
  {
    ...definitionFields,
    /** The rest that ends it. A long rest includes a short one. */
    until,
    ...effectsField,
  },
);

/** A buff or a debuff (異常狀態). It lasts for `turns`, `until` a rest, or else until it is removed. */
export interface StatusDefinition extends TypeOf<typeof definition> {}

export const statusCodec: Codec<StatusDefinition> = named('StatusDefinition', 'A buff or a debuff.', definition);

const held = struct({
  ...statusFields,
  /** What players call it. */
  name,
  /** Whether it helps or harms, if its definition said. */
  kind: nullable(definitionFields.kind),
  /** The rest that ends it, if any. */
  until: nullable(until),
  ...effectsField,
});

/** A status on an actor. It carries its definition, so that nothing has to be looked up. */
export interface HeldStatus extends TypeOf<typeof held> {}

export const heldStatusCodec: Codec<HeldStatus> = named('HeldStatus', 'A status on an actor.', held);

/** A status as it is when it has just been applied. */
export const heldStatusOf = (status: StatusDefinition, turns = status.turns, level = 1): HeldStatus => ({
  id: status.id,
  level,
  turns: turns ?? null,
  name: status.name ?? status.id,
  kind: status.kind ?? null,
  until: status.until ?? null,
  effects: status.effects ?? [],
});
