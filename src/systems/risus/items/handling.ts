import type { TypeOf } from '../../../core/data/codec.js';
import { refuseCore } from '../../../core/data/messages.js';
import { integer, name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkInFight, ownSideOnly } from '../character/readiness.js';
import { isStatusDefined } from '../character/status-effects.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { addItems, hasPenalty, itemFields, payForHandling, requireItem, takeItems } from './inventory.js';

const quantityField = {
  /** How many of the pile. The default is 1. */
  quantity: integer(1),
};

const giveCodec = variant(
  'give',
  {
    ...itemFields,
    /** The id of the actor who gets it. Only the GM names one of another side. */
    target: name,
  },
  quantityField,
);

/** 遞道具: passes items. In combat it takes the giver's action; the defeated do it freely. */
export interface GiveCommand extends TypeOf<typeof giveCodec> {}

export const giveCommand: Definition<GiveCommand> = {
  codec: giveCodec,
  description: 'Passes items to another actor.',
  controller: ownSideOnly,
  rule(table, { quantity = 1, ...input }) {
    const [actor, target] = [table.actor(input.actor), table.actor(input.target)];
    if (actor === target) refuseCore('selfTarget', { actor: actor.id }, ['target']);
    payForHandling(table.state, actor, true);
    checkInFight(table.state, target);
    const given = takeItems(actor, requireItem(actor, input.item), quantity);
    // An item whose status is not defined would forbid its new carrier's attacks, so it arrives stowed.
    addItems(target, isStatusDefined(table.state, given.inflicts) ? given : { ...given, stowed: true });
    const gift = { actor: actor.id, target: target.id, item: given.name };
    table.events?.push(quantity === 1 ? { type: 'itemGiven', ...gift } : { type: 'itemsGiven', ...gift, quantity });
  },
};

const discardCodec = variant('discard', itemFields, quantityField);

/** Throws items away. It is free on one's own turn, but being rid of a penalty takes the action. */
export interface DiscardCommand extends TypeOf<typeof discardCodec> {}

export const discardCommand: Definition<DiscardCommand> = {
  codec: discardCodec,
  description: 'Throws items away.',
  controller: actorsOwner(),
  rule(table, { actor, item, quantity = 1 }) {
    const carrier = table.actor(actor);
    const pile = requireItem(carrier, item);
    payForHandling(table.state, carrier, hasPenalty(pile));
    takeItems(carrier, pile, quantity);
    table.events?.push({ type: 'itemDiscarded', actor, item, quantity });
  },
};

const stowCodec = variant('stow', itemFields);

/** Packs an item away, so that it gives no bonus and inflicts nothing. It costs what `discard` does. */
export interface StowCommand extends TypeOf<typeof stowCodec> {}

export const stowCommand: Definition<StowCommand> = {
  codec: stowCodec,
  description: 'Packs an item away, so that it gives no bonus and inflicts nothing.',
  controller: actorsOwner(),
  rule: (table, input) => setStowed(table, input, true),
};

const unstowCodec = variant('unstow', itemFields);

/** Takes a stowed item out again. In combat it takes the action. */
export interface UnstowCommand extends TypeOf<typeof unstowCodec> {}

export const unstowCommand: Definition<UnstowCommand> = {
  codec: unstowCodec,
  description: 'Takes a stowed item out again.',
  controller: actorsOwner(),
  rule: (table, input) => setStowed(table, input, false),
};

function setStowed(table: Table, { actor, item }: RuleInput<StowCommand>, stows: boolean): void {
  const carrier = table.actor(actor);
  // Refuses an item that is not there at all.
  requireItem(carrier, item);
  const index = carrier.items.findIndex(({ name, stowed = false }) => name === item && stowed !== stows);
  if (index < 0) refuse(stows ? 'alreadyStowed' : 'notStowed', { item }, ['item']);
  payForHandling(table.state, carrier, !stows || hasPenalty(carrier.items[index]!));
  const { stowed, ...pile } = carrier.items[index]!;
  carrier.items = carrier.items.with(index, stows ? { ...pile, stowed: true } : pile);
  table.events?.push({ type: stows ? 'itemStowed' : 'itemUnstowed', actor, item });
}
