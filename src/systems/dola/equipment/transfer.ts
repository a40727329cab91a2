import type { TypeOf } from '../../../core/data/codec.js';
import { raiseAll } from '../../../core/data/failure.js';
import { refuseCore } from '../../../core/data/messages.js';
import { integer, name, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import { checkNotDefeated } from '../../../core/rules/readiness.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkRange } from '../character/range.js';
import { asAction, checkCanAct, checkInFight } from '../character/readiness.js';
import { additionProblems } from '../character/sheets/limits.js';
import type { Actor } from '../model/actor.js';
import { actorField } from '../model/command-fields.js';
import { asFirstWritten, isWorn, type Item } from '../model/content/item.js';
import { refuse } from '../model/messages.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { addItems, afterEquipmentChange, removeItems, requireItem } from './inventory.js';

const itemField = {
  /** The id of the item. */
  item: name,
};

const quantityField = {
  /** How many. The default is 1. */
  quantity: integer(1),
};

/** 防具無法更換: what is worn stays on during combat. */
function checkRemovable({ state }: Table, item: Item): void {
  if (state.inCombat && isWorn(item)) refuse('armourInCombat', { item: item.id });
}

function adjacentActor(table: Table, actor: Actor, id: string): MutableActor {
  const target = table.actor(id);
  if (target === actor) refuseCore('selfTarget', { actor: actor.id }, ['target']);
  checkRange(table.state, actor, target, 1);
  return target;
}

const transferFields = (actor: Actor, { id, name }: Item, quantity: number, target: Actor) => ({
  actor: actor.id,
  item: id,
  name,
  quantity,
  target: target.id,
});

const giveCodec = variant(
  'give',
  {
    ...actorField,
    /** The adjacent actor who gets it. Only the GM may name one of another side. */
    target: name,
    ...itemField,
  },
  quantityField,
);

/** 把道具給予其他人. The item keeps its HP, durability and stones, and arrives unequipped. */
export interface GiveCommand extends TypeOf<typeof giveCodec> {}

function give(table: Table, input: RuleInput<GiveCommand>): void {
  const { quantity = 1 } = input;
  const actor = table.actor(input.actor);
  checkCanAct(table.state, actor);
  const item = requireItem(actor, input.item);
  const target = adjacentActor(table, actor, input.target);
  checkInFight(table.state, target);
  checkRemovable(table, item);
  raiseAll(additionProblems(target, { item }));
  actor.items = removeItems(actor.items, item, quantity);
  table.events?.push({ type: 'itemGiven', ...transferFields(actor, item, quantity, target) });
  // `sword-2` would tell another side that the giver had a second sword.
  addItems(table, target, target.side === actor.side ? item : asFirstWritten(item), quantity);
  afterEquipmentChange(table, actor);
}

export const giveCommand: Definition<GiveCommand> = {
  codec: giveCodec,
  description: 'An actor hands an item to one beside it.',
  // Otherwise a player could load a foe with items, and learn its CON from the refusal.
  controller: ({ actors }, { actor, target }) =>
    findActor(actors, actor)?.side === findActor(actors, target)?.side ? actor : null,
  ...asAction(give),
};

const pickUpCodec = variant(
  'pickUp',
  {
    ...actorField,
    /** The adjacent, defeated actor who dropped it. */
    target: name,
    ...itemField,
  },
  quantityField,
);

/** 敵人掉落: takes what a defeated actor has dropped. */
export interface PickUpCommand extends TypeOf<typeof pickUpCodec> {}

function pickUp(table: Table, input: RuleInput<PickUpCommand>): void {
  const { quantity = 1 } = input;
  const actor = table.actor(input.actor);
  checkCanAct(table.state, actor);
  const target = adjacentActor(table, actor, input.target);
  if (!target.defeated) refuse('notDefeated', { target: target.id }, ['target']);
  const item = target.drops.find(({ id }) => id === input.item);
  if (!item) refuse('notDropped', { target: target.id, item: input.item }, ['item']);
  raiseAll(additionProblems(actor, { item }));
  target.drops = removeItems(target.drops, item, quantity);
  table.events?.push({ type: 'itemPickedUp', ...transferFields(actor, item, quantity, target) });
  addItems(table, actor, item, quantity);
}

export const pickUpCommand: Definition<PickUpCommand> = {
  codec: pickUpCodec,
  description: 'An actor takes what a defeated one beside it has dropped.',
  controller: actorsOwner(),
  ...asAction(pickUp),
};

const discardCodec = variant('discard', { ...actorField, ...itemField }, quantityField);

/** Throws an item away, so that it is gone. It takes no action. */
export interface DiscardCommand extends TypeOf<typeof discardCodec> {}

function discard(table: Table, input: RuleInput<DiscardCommand>): void {
  const { quantity = 1 } = input;
  const actor = table.actor(input.actor);
  checkNotDefeated(actor);
  const item = requireItem(actor, input.item);
  checkRemovable(table, item);
  actor.items = removeItems(actor.items, item, quantity);
  table.events?.push({ type: 'itemDiscarded', actor: actor.id, item: item.id, quantity });
  afterEquipmentChange(table, actor);
}

export const discardCommand: Definition<DiscardCommand> = {
  codec: discardCodec,
  description: 'An actor throws an item away.',
  controller: actorsOwner(),
  rule: discard,
};
