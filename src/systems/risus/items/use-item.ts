import type { TypeOf } from '../../../core/data/codec.js';
import { name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { offerHealing } from '../character/allocation.js';
import { hasHealableDice, isDefeatedSummon } from '../character/damage.js';
import { checkInFight, spendAction } from '../character/readiness.js';
import type { Actor, Status } from '../model/actor.js';
import type { Item } from '../model/content/item.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { lowerStatus } from '../statuses/statuses.js';
import { itemFields, requireItem, takeItems } from './inventory.js';

const codec = variant('useItem', itemFields, {
  /** The id of the actor that it is used on. The default is the user. */
  target: name,
});

/** 道具: takes an action. The item takes one level off each status that it `cures`, and gives back the dice that it `heals`. */
export interface UseItemCommand extends TypeOf<typeof codec> {}

export const useItemCommand: Definition<UseItemCommand> = {
  codec,
  description: 'Uses an item that cures statuses or gives back dice.',
  controller: actorsOwner(),
  rule: useItem,
};

/** The statuses of a target that an item takes a level off. */
export const statusesCuredByItem = (item: Item, target: Actor): readonly Status[] =>
  target.statuses.filter(({ id }) => item.cures?.includes(id));

function useItem(table: Table, input: RuleInput<UseItemCommand>): void {
  const { state } = table;
  const [actor, target] = [table.actor(input.actor), table.actor(input.target ?? input.actor)];
  spendAction(state, actor);
  checkInFight(state, target);
  const item = requireItem(actor, input.item);
  const statuses = statusesCuredByItem(item, target);
  // Whether another side's actor has lost dice is its secret, which a refusal would tell.
  const heals =
    item.heals !== undefined &&
    !isDefeatedSummon(target) &&
    (target.side !== actor.side || hasHealableDice(state, target));
  if (statuses.length === 0 && !heals) refuse('nothingToCure', { target: target.id }, ['item']);
  table.events?.push({ type: 'itemUsed', actor: actor.id, target: target.id, item: item.name });
  for (const status of statuses) lowerStatus(table, target, status);
  if (heals) offerHealing(table, target, item.heals);
  if (!item.reusable) takeItems(actor, item, 1);
}
