import type { TypeOf } from '../../../../core/data/codec.js';
import { meta } from '../../../../core/data/meta.js';
import { flag, integer, list, name, named, prose, record, struct } from '../../../../core/data/shapes.js';
import { MAX_DICE } from './trait.js';

/** The codec of {@link Item}. */
export const itemCodec = named(
  'Item',
  'Something that an actor carries (道具).',
  struct(
    {
      /** Commands name the item by it. */
      name,
    },
    {
      /** How it is used, or what it does. */
      use: prose,
      /** How many there are. The default is 1. A pile gives its bonuses once. */
      quantity: integer(1),
      /** What it adds, by kind of roll (`attack`, `defend`, `dodge`, `heal`, `summon`, …) or by a check's label. */
      bonuses: record(integer()),
      /** The id of a status that its carrier's hits apply. */
      inflicts: name,
      /** The ids of the statuses that it cures. Using it takes one level off each. */
      cures: list(name),
      /** How many lost dice using it gives back. */
      heals: integer(1, MAX_DICE),
      /** Using it does not use one up. */
      reusable: flag,
      /** It is packed away, so it gives no bonus and inflicts nothing. */
      stowed: flag,
      /** The host's own data, which the rules keep and never read. */
      meta,
    },
  ),
);

/** 道具: something that an actor carries. */
export interface Item extends TypeOf<typeof itemCodec> {}
