import type { Codec, TypeOf } from '../../../../core/data/codec.js';
import { amount, name, named, prose, refine, struct } from '../../../../core/data/shapes.js';
import { notBothKinds, powerCodec, powerFields, powerOf } from './power.js';

const idField = {
  /** Names the skill in commands and events. */
  id: name,
};

const skillFields = {
  /** What players call it. */
  name,
  /** For the players and the GM. The rules do not read it. */
  description: prose,
  /** The MP that it costs, paid when it is used. */
  mp: amount,
  /** How many `prepare` actions must come before its use. */
  prepare: amount,
};

const written = struct(idField, { ...skillFields, ...powerFields });

/** A skill (技能), as users write it. */
export interface SkillSheet extends TypeOf<typeof written> {}

export const skillSheetCodec: Codec<SkillSheet> = named('SkillSheet', 'A skill.', refine(written, notBothKinds));

const inPlay = struct({
  ...idField,
  ...skillFields,
  /** What it does. */
  power: powerCodec,
});

/** A skill in play. */
export interface Skill extends TypeOf<typeof inPlay> {}

export const skillCodec: Codec<Skill> = named('Skill', 'A skill in play.', inPlay);

export const skillOf = (sheet: SkillSheet): Skill => ({
  id: sheet.id,
  name: sheet.name ?? sheet.id,
  description: sheet.description ?? '',
  mp: sheet.mp ?? 0,
  prepare: sheet.prepare ?? 0,
  power: powerOf(sheet),
});
