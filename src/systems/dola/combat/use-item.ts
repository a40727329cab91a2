import type { TypeOf } from '../../../core/data/codec.js';
import { actorIds, name, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { checkCanAct } from '../character/readiness.js';
import { afterEquipmentChange, removeItems, requireItem } from '../equipment/inventory.js';
import { actorField, atField, circumstanceFields, secretField } from '../model/command-fields.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { idsOf, resolvePower } from './powers.js';
import { asPowerAction } from './surprise.js';
import { aimPower } from './targets.js';

const useItemCodec = variant(
  'useItem',
  {
    ...actorField,
    /** The id of the item. */
    item: name,
  },
  {
    /** The actor that it is used on. Without one, an aid is for its user. */
    target: name,
    /** Several actors, in place of `target`. */
    targets: actorIds,
    ...atField,
    ...circumstanceFields,
    ...secretField,
  },
);

/** 使用道具: uses up one of an item. */
export interface UseItemCommand extends TypeOf<typeof useItemCodec> {}

/** The command that uses an item. One target goes in `target`, as in every system. */
export const itemUse = (actor: string, item: string, targets: readonly string[]): UseItemCommand =>
  targets.length === 1
    ? { type: 'useItem', actor, item, target: targets[0]! }
    : { type: 'useItem', actor, item, targets };

function useItem(table: Table, input: RuleInput<UseItemCommand>): void {
  const actor = table.actor(input.actor);
  checkCanAct(table.state, actor);
  const item = requireItem(actor, input.item);
  const { id, name, quantity } = item;
  const power = item.use ?? refuse('notUsable', { item: id }, ['item']);
  if (input.targets && input.target !== undefined) refuse('targetAndTargets', {}, ['targets']);
  const { targets, at } = aimPower(table, actor, power, input, 'target');
  actor.items = removeItems(actor.items, item, 1);
  table.events?.push({
    type: 'itemUsed',
    actor: actor.id,
    item: id,
    name,
    targets: idsOf(targets),
    at: at && [...at],
    left: quantity - 1,
  });
  resolvePower(table, { actor, power, targets, at, weapon: null, wears: null, isPaid: true, circumstances: input });
  if (item.equipped) afterEquipmentChange(table, actor);
}

export const useItemCommand: Definition<UseItemCommand> = {
  codec: useItemCodec,
  description: 'An actor uses up one of an item.',
  ...asPowerAction(useItem, (actor, { item }) => requireItem(actor, item).use),
};
