import type { TypeOf } from '../../../core/data/codec.js';
import { amount, integer, oneOf, struct } from '../../../core/data/shapes.js';

/** The six attributes (基本屬性). */
export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

/** One of the six attributes. */
export type Attribute = (typeof ATTRIBUTES)[number];

export const attribute = oneOf(...ATTRIBUTES);

/** A value for each attribute. */
export const eachAttribute = <A>(of: (attribute: Attribute) => A): Record<Attribute, A> => ({
  str: of('str'),
  dex: of('dex'),
  con: of('con'),
  int: of('int'),
  wis: of('wis'),
  cha: of('cha'),
});

export const attributes = struct(eachAttribute(() => integer()));
export const someAttributes = struct(
  {},
  eachAttribute(() => amount),
);
export const someBonuses = struct(
  {},
  eachAttribute(() => integer()),
);

/** A number for each of the six attributes. */
export interface Attributes extends TypeOf<typeof attributes> {}

/** `scores[attribute]`, several times faster where the attribute varies. */
export function scoreOf(scores: Attributes, attribute: Attribute): number {
  switch (attribute) {
    case 'str':
      return scores.str;
    case 'dex':
      return scores.dex;
    case 'int':
      return scores.int;
    case 'wis':
      return scores.wis;
    default:
      return scores[attribute];
  }
}
