import { sameJson, withFields } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { checkRoom } from '../../../core/data/lists.js';
import { name } from '../../../core/data/shapes.js';
import { checkInFightAndAwake, checkTurn, spendAction } from '../character/readiness.js';
import type { Actor } from '../model/actor.js';
import type { Item } from '../model/content/item.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { MutableActor, Table } from '../model/table.js';

/** The fields of a command in which an actor does something with an item. */
export const itemFields = {
  ...actorField,
  /** The name of an item that the actor carries. */
  item: name,
};

/** The first of an actor's items with this name. */
export const requireItem = (actor: Actor, name: string): Item =>
  actor.items.find((item) => item.name === name) ?? refuse('unknownItem', { actor: actor.id, item: name }, ['item']);

const countOf = ({ quantity = 1 }: Item) => quantity;

/** Takes some of a pile from an actor, and returns them as a pile of their own. */
export function takeItems(actor: MutableActor, pile: Item, count: number): Item {
  const left = countOf(pile) - count;
  if (left < 0) refuse('tooFewItems', { actor: actor.id, item: pile.name, count: countOf(pile) }, ['quantity']);
  const index = actor.items.indexOf(pile);
  actor.items =
    left === 0 ? actor.items.toSpliced(index, 1) : actor.items.with(index, withFields(pile, { quantity: left }));
  const { quantity, ...one } = pile;
  return count === 1 ? one : withFields<Item>(one, { quantity: count });
}

const kindOf = ({ quantity, stowed, ...kind }: Item) => kind;

/** Adds items to an actor's pile of their kind, stowed or not, so that two of a kind never give their bonus twice. */
export function addItems(actor: MutableActor, added: Item): void {
  const fits = (pile: Item) =>
    pile.name === added.name &&
    countOf(pile) + countOf(added) <= LIMITS.number &&
    sameJson(kindOf(pile), kindOf(added));
  const index = actor.items.findIndex(fits);
  const pile = actor.items[index];
  if (!pile) checkRoom(actor.items);
  actor.items = pile
    ? actor.items.with(index, withFields(pile, { quantity: countOf(pile) + countOf(added) }))
    : [...actor.items, added];
}

/** Whether an item is a penalty to some roll. */
export const hasPenalty = ({ bonuses = {}, stowed = false }: Item): boolean =>
  !stowed && Object.values(bonuses).some((value) => value < 0);

/** Items are handled on one's own turn. What could improve a roll takes a standing actor's action, and the rest is free. */
export function payForHandling(state: Table['state'], actor: MutableActor, couldImprove: boolean): void {
  if (couldImprove && state.inCombat && !actor.defeated) return spendAction(state, actor);
  checkInFightAndAwake(state, actor);
  checkTurn(state, actor);
}
