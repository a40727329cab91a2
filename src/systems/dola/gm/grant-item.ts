import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import { itemProblems } from '../character/sheets/check-sheet.js';
import { additionProblems } from '../character/sheets/limits.js';
import { triggerProblems } from '../character/sheets/named-statuses.js';
import { addItems } from '../equipment/inventory.js';
import { targetField } from '../model/command-fields.js';
import { itemOf, itemSheetCodec } from '../model/content/item.js';
import { formulaProblems } from '../model/notation.js';
import type { Definition } from '../model/table.js';

const grantItemCodec = variant('grantItem', {
  ...targetField,
  /** The new item. It arrives unequipped. */
  item: itemSheetCodec,
});

/** The GM gives an actor a new item. */
export interface GrantItemCommand extends TypeOf<typeof grantItemCodec> {}

export const grantItemCommand: Definition<GrantItemCommand> = {
  codec: grantItemCodec,
  description: 'The GM gives an actor a new item.',
  checkInput: ({ target, item }, { actors, rules, definitions }) => [
    ...itemProblems(item, rules, ['item']),
    ...formulaProblems(item, ['item']),
    ...triggerProblems(item, definitions, ['item']),
    ...additionProblems(findActor(actors, target), { item: itemOf(item, rules) }),
  ],
  rule(table, input) {
    const item = itemOf(input.item, table.state.rules);
    addItems(table, table.actor(input.target), item, item.quantity);
  },
};
