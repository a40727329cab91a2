import type { Codec, TypeOf } from '../../../../core/data/codec.js';
import type { Failure } from '../../../../core/data/failure.js';
import { LIMITS } from '../../../../core/data/limits.js';
import {
  amount,
  integer,
  list,
  name,
  named,
  type NoFields,
  nullable,
  oneOf,
  refine,
  struct,
  type Struct,
} from '../../../../core/data/shapes.js';
import { attributeCodec } from '../attributes.js';
import { radiusCodec } from '../map/grid.js';
import { failure } from '../messages.js';
import { notationCodec } from '../notation.js';
import { damageTypeField } from './effect.js';
import { statusReferenceCodec } from './status.js';

const maxTargets = integer(1, LIMITS.actors);

const targetingFields = {
  /** In cells. Default: 1 for melee and an item's aid, otherwise no limit. */
  range: amount,
  /** The most targets. Default: no limit for a spell, otherwise 1. */
  maxTargets,
  /** For targets that do not resist: a status, or its id from `defineStatus`. */
  status: statusReferenceCodec,
};

const radiusField = {
  /** Makes it an area of this many cells around the cell that it is aimed `at`. */
  radius: radiusCodec,
};

const damageField = {
  /** The damage, rolled once for all targets. */
  damage: notationCodec,
};

const attackOptions = {
  /** `melee`, the default, is STR against DEX. `ranged` is INT against WIS. */
  kind: oneOf('melee', 'ranged'),
  ...damageTypeField,
  ...targetingFields,
};

export const weaponSheetCodec = named('WeaponSheet', 'The attack of a weapon.', struct(damageField, attackOptions));

const attackSheetCodec = named(
  'AttackSheet',
  'A melee or ranged attack.',
  struct(damageField, { ...attackOptions, ...radiusField }),
);

const spellSheetCodec = named(
  'SpellSheet',
  'A spell, which always hits.',
  struct(
    {},
    {
      ...damageField,
      /** The attribute with which a target halves the damage and avoids the rest. Without one there is no save. */
      save: attributeCodec,
      ...damageTypeField,
      ...targetingFields,
      ...radiusField,
    },
  ),
);

export const powerFields = {
  /** Makes it a melee or ranged attack. */
  attack: attackSheetCodec,
  /** Makes it a spell. With neither `attack` nor `spell` it is an aid, which nobody resists. */
  spell: spellSheetCodec,
  /** The HP that it restores, rolled once for all targets. */
  heal: notationCodec,
  /** The MP that it restores, rolled once for all targets. */
  restoreMp: notationCodec,
  /** The ids of the statuses that it removes. */
  cures: list(name),
  ...targetingFields,
  ...radiusField,
};

/** What a skill or a used item does, as users write it. */
export interface PowerSheet extends Struct<NoFields, typeof powerFields> {}

export const notBothKinds = (sheet: PowerSheet): Failure[] =>
  sheet.attack && sheet.spell ? [failure('attackAndSpell', {}, ['spell'])] : [];

export const powerSheetCodec: Codec<PowerSheet> = named(
  'PowerSheet',
  'What a used item does.',
  refine(struct({}, powerFields), notBothKinds),
);

const inPlay = struct({
  /** How it is resisted. An `aid` is not. */
  kind: oneOf('melee', 'ranged', 'spell', 'aid'),
  /** How many cells away a target may be, or `null` for no limit. */
  range: nullable(amount),
  /** How many targets it takes at once. */
  maxTargets,
  /** The radius of its area, or `null` if it is aimed at actors. */
  radius: nullable(radiusCodec),
  /** The damage, rolled once for all targets. */
  damage: nullable(notationCodec),
  /** A label for the damage, which effects can name. */
  damageType: nullable(name),
  /** The attribute with which a target saves against a spell. */
  save: nullable(attributeCodec),
  /** The HP that it restores. */
  heal: nullable(notationCodec),
  /** The MP that it restores. */
  restoreMp: nullable(notationCodec),
  /** Applied to each target that does not resist. */
  status: nullable(statusReferenceCodec),
  /** The ids of the statuses that it removes. */
  cures: list(name),
});

/** What a weapon, a skill or a used item does to its targets. */
export interface Power extends TypeOf<typeof inPlay> {}

export const powerCodec: Codec<Power> = named('Power', 'What a weapon, a skill or a used item does.', inPlay);

/** Fills in the defaults. `aidRange` is the range of an aid that states none. */
export function powerOf(sheet: PowerSheet, aidRange: number | null = null): Power {
  const { attack, spell } = sheet;
  const inner = attack ?? spell;
  const kind = attack ? (attack.kind ?? 'melee') : spell ? 'spell' : 'aid';
  return {
    kind,
    range: inner?.range ?? sheet.range ?? (kind === 'melee' ? 1 : kind === 'aid' ? aidRange : null),
    maxTargets: inner?.maxTargets ?? sheet.maxTargets ?? (spell ? LIMITS.actors : 1),
    radius: inner?.radius ?? sheet.radius ?? null,
    damage: inner?.damage ?? null,
    damageType: inner?.damageType ?? null,
    save: spell?.save ?? null,
    heal: sheet.heal ?? null,
    restoreMp: sheet.restoreMp ?? null,
    status: inner?.status ?? sheet.status ?? null,
    cures: sheet.cures ?? [],
  };
}

/** Bare hands. Their damage is a house rule. */
export const UNARMED: Power = powerOf({ attack: { damage: '0' } });
