import type { Codec, TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import {
  amount,
  integer,
  list,
  name,
  type NoFields,
  nullable,
  oneOf,
  prose,
  refine,
  type Struct,
  struct,
} from '../../../core/data/shapes.js';
import { attribute } from './attributes.js';
import { statusCodec } from './effect.js';
import { dolaFailure } from './messages.js';
import { notation } from './notation.js';

const maxTargets = integer(1, LIMITS.actors);
const reach = { range: amount, maxTargets, status: statusCodec };

export const attackSheet = struct({ damage: notation }, { kind: oneOf('melee', 'ranged'), damageType: name, ...reach });

const powerFields = {
  attack: attackSheet,
  spell: struct({}, { damage: notation, save: attribute, damageType: name, ...reach }),
  heal: notation,
  restoreMp: notation,
  cures: list(name),
  ...reach,
};

type PowerSheet = Struct<NoFields, typeof powerFields>;

const oneKind = (sheet: PowerSheet) =>
  sheet.attack && sheet.spell ? [dolaFailure('attackAndSpell', {}, ['spell'])] : [];

export const useSheet = refine(struct({}, powerFields), oneKind);

const written = struct({ id: name }, { name, description: prose, mp: amount, prepare: amount, ...powerFields });

/** A skill (技能): what it costs, how many rounds it takes to prepare, and what it does. */
export interface SkillSheet extends TypeOf<typeof written> {}

/** The codec of {@link SkillSheet}. */
export const skillCodec: Codec<SkillSheet> = refine(written, oneKind);

const inPlay = struct({
  kind: oneOf('melee', 'ranged', 'spell', 'aid'),
  range: nullable(amount),
  maxTargets,
  damage: nullable(notation),
  damageType: nullable(name),
  save: nullable(attribute),
  heal: nullable(notation),
  restoreMp: nullable(notation),
  status: nullable(statusCodec),
  cures: list(name),
});

/** What a weapon, a skill or a used item does to its targets. An `aid` is not resisted. */
export interface Power extends TypeOf<typeof inPlay> {}

export const power: Codec<Power> = inPlay;

/** `range` is for an aid that states none. */
export function powerOf(sheet: PowerSheet, range: number | null = null): Power {
  const { attack, spell } = sheet;
  const blow = attack ?? spell;
  const kind = attack ? (attack.kind ?? 'melee') : spell ? 'spell' : 'aid';
  return {
    kind,
    range: blow?.range ?? sheet.range ?? (kind === 'melee' ? 1 : kind === 'aid' ? range : null),
    maxTargets: blow?.maxTargets ?? sheet.maxTargets ?? (spell ? LIMITS.actors : 1),
    damage: blow?.damage ?? null,
    damageType: blow?.damageType ?? null,
    save: spell?.save ?? null,
    heal: sheet.heal ?? null,
    restoreMp: sheet.restoreMp ?? null,
    status: blow?.status ?? sheet.status ?? null,
    cures: sheet.cures ?? [],
  };
}

/** Bare hands. Their damage is a house rule. */
export const UNARMED: Power = /* @__PURE__ */ powerOf({ attack: { damage: '0' } });

export const skill = struct({ id: name, name, description: prose, mp: amount, prepare: amount, power });

/** A skill in play. */
export interface Skill extends TypeOf<typeof skill> {}

export const skillOf = (sheet: SkillSheet): Skill => ({
  id: sheet.id,
  name: sheet.name ?? sheet.id,
  description: sheet.description ?? '',
  mp: sheet.mp ?? 0,
  prepare: sheet.prepare ?? 0,
  power: powerOf(sheet),
});
