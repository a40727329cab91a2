import type { TypeOf } from '../../../core/data/codec.js';
import { sameJson } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkPresent, checkReach, checkTurn, spendAction } from '../character/readiness.js';
import type { Actor, Status } from '../model/actor.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { Item } from '../model/sheet.js';
import type { ActorDraft, Definition, Table } from '../model/table.js';
import { lowerStatus } from '../statuses/statuses.js';

/** The first of an actor's items with this name. */
export const itemNamed = (actor: Actor, name: string): Item =>
  actor.items.find((item) => item.name === name) ?? refuse('unknownItem', { actor: actor.id, item: name }, ['item']);

/** The statuses of a target that an item removes. */
export const statusesCuredBy = (item: Item, target: Actor): readonly Status[] =>
  target.statuses.filter(({ id }) => item.cures?.includes(id));

function recount(actor: ActorDraft, item: Item, change: number): void {
  const index = actor.items.indexOf(item);
  const quantity = (item.quantity ?? 1) + change;
  actor.items = quantity === 0 ? actor.items.toSpliced(index, 1) : actor.items.with(index, { ...item, quantity });
}

const itemFields = {
  ...actorField,
  /** The name of an item that the actor carries. */
  item: name,
};

const useItemCodec = variant('useItem', itemFields, {
  /** The id of the actor that it is used on. The default is the user. */
  target: name,
});

/** 道具: takes an action, and one level off each status that the item names. */
export interface UseItemCommand extends TypeOf<typeof useItemCodec> {}

export const useItemCommand: Definition<UseItemCommand> = {
  codec: useItemCodec,
  description: 'Uses an item on the statuses that it cures.',
  controller: actorsOwner(),
  rule: useItem,
};

function useItem(table: Table, input: RuleInput<UseItemCommand>): void {
  const [actor, target] = [table.actor(input.actor), table.actor(input.target ?? input.actor)];
  spendAction(table.state, actor);
  checkReach(table.state, target);
  const item = itemNamed(actor, input.item);
  const statuses = statusesCuredBy(item, target);
  if (statuses.length === 0) refuse('nothingToCure', { target: target.id }, ['item']);
  table.events?.push({ type: 'itemUsed', actor: actor.id, target: target.id, item: item.name });
  for (const status of statuses) lowerStatus(table, target, status);
  if (!item.reusable) recount(actor, item, -1);
}

const giveCodec = variant('give', {
  ...itemFields,
  /** The id of the actor who gets it. */
  target: name,
});

/** 遞道具: passes one of an item on one's own turn. It takes no action, and the defeated can do it. */
export interface GiveCommand extends TypeOf<typeof giveCodec> {}

export const giveCommand: Definition<GiveCommand> = {
  codec: giveCodec,
  description: 'Passes an item.',
  controller: actorsOwner(),
  rule: give,
};

function give(table: Table, input: RuleInput<GiveCommand>): void {
  const [actor, target] = [table.actor(input.actor), table.actor(input.target)];
  if (actor === target) refuseCore('selfTarget', { actor: actor.id }, ['target']);
  checkPresent(table.state, actor);
  checkTurn(table.state, actor);
  checkReach(table.state, target);
  const item = itemNamed(actor, input.item);
  checkRoom(target.items);
  recount(actor, item, -1);

  const { quantity, ...one } = item;
  const pile = target.items.find(({ quantity = 1, ...other }) => quantity < LIMITS.number && sameJson(other, one));
  if (pile) recount(target, pile, 1);
  else target.items = [...target.items, one];
  table.events?.push({ type: 'itemGiven', actor: actor.id, target: target.id, item: item.name });
}
