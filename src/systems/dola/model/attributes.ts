import type { TypeOf } from '../../../core/data/codec.js';
import { amount, integer, named, oneOf, struct } from '../../../core/data/shapes.js';

/** The six attributes (基本屬性). */
export const ATTRIBUTES = Object.freeze(['str', 'dex', 'con', 'int', 'wis', 'cha'] as const);

/** One of the six attributes. */
export type Attribute = (typeof ATTRIBUTES)[number];

export const attributeCodec = named('Attribute', 'One of the six attributes.', oneOf(...ATTRIBUTES));

/** A value for each attribute. */
export const eachAttribute = <A>(of: (attribute: Attribute) => A) => ({
  /** Strength: melee attacks. */
  str: of('str'),
  /** Dexterity: initiative, and dodging melee attacks. */
  dex: of('dex'),
  /** Constitution: the weight that can be carried. */
  con: of('con'),
  /** Intelligence: ranged attacks and spells. */
  int: of('int'),
  /** Wisdom: dodging ranged attacks. */
  wis: of('wis'),
  /** Charisma: persuading and deceiving. */
  cha: of('cha'),
});

export const attributesCodec = named(
  'Attributes',
  'A number for each attribute.',
  struct(eachAttribute(() => integer())),
);

/** A number for each of the six attributes. */
export interface Attributes extends TypeOf<typeof attributesCodec> {}

export const someAttributes = struct(
  {},
  eachAttribute(() => amount),
);

export const someBonuses = named(
  'Bonuses',
  'What is added to some attributes.',
  struct(
    {},
    eachAttribute(() => integer()),
  ),
);
