import type { TypeOf } from '../../../core/data/codec.js';
import { name, variant } from '../../../core/data/shapes.js';
import { undefinedStatusesOf } from '../character/status-effects.js';
import { addItems } from '../items/inventory.js';
import { itemCodec } from '../model/content/item.js';
import type { Definition } from '../model/table.js';

const codec = variant('grantItem', {
  /** The id of the actor who gets it. */
  target: name,
  /** The item, with its `quantity`. It joins a pile of the same kind. */
  item: itemCodec,
});

/** The GM gives an actor an item, outside the budget of creation. */
export interface GrantItemCommand extends TypeOf<typeof codec> {}

export const grantItemCommand: Definition<GrantItemCommand> = {
  codec,
  description: 'Gives an actor a new item.',
  checkInput: ({ item }, state) => undefinedStatusesOf(state, item, ['item']),
  rule(table, { target, item }) {
    addItems(table.actor(target), item);
    table.events?.push({ type: 'itemGranted', actor: target, item: item.name, quantity: item.quantity ?? 1 });
  },
};
