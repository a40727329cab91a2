import { actionCost, alliesOf, quantityUpTo, sharedPool } from '../../../../core/system/actions/common-drafts.js';
import { type ActionDraft, type ActorFieldDraft, groupsOf, optionsOf } from '../../../../core/system/actions/draft.js';
import { hasHealableDice } from '../../character/damage.js';
import { hasPenalty, requireItem } from '../../items/inventory.js';
import { statusesCuredByItem, type UseItemCommand } from '../../items/use-item.js';
import type { Actor } from '../../model/actor.js';
import { type Context, isFree, isReady } from './rolls.js';
import { namesOf } from './support.js';

/** The piles that commands can name, which is the first of each name. */
const pilesOf = (actor: Actor) =>
  namesOf(actor.items).map((value) => ({ ...requireItem(actor, value), names: { item: { of: 'item', value } } }));

const handlingCost = (actor: Actor, context: Context, couldImprove = true) =>
  couldImprove && !actor.defeated ? actionCost(context) : {};

/** Each item has its own targets. Without a `target` it is used on its holder. */
export const useItem = (actor: Actor, context: Context): ActionDraft<UseItemCommand>[] =>
  pilesOf(actor).flatMap((item) => {
    const { names, cures, heals, reusable } = item;
    const draft = { names, cost: { ...actionCost(context), ...(!reusable && { item: 1 }) } };
    if (cures === undefined && heals === undefined) return [draft];
    const pool = context.once(`item ${JSON.stringify([cures, heals === undefined])}`, () =>
      heals === undefined
        ? sharedPool(
            context,
            context.actors.filter((other) => statusesCuredByItem(item, other).length > 0),
          )
        : context.actors,
    );
    // Any of that pool has a status to cure, unless the item also heals. Healing is refused only for an unhurt ally.
    const sharedAs = heals === undefined ? 'cures' : `heals ${JSON.stringify([cures, actor.side])}`;
    const alikeBy = (other: Actor) => {
      const isCured = statusesCuredByItem(item, other).length > 0;
      const isHurt = other.side === actor.side ? hasHealableDice(context.state, other) : 'unknown';
      return `${isCured} ${isHurt} ${other.away} ${other.defeated && other.kind}`;
    };
    const target: ActorFieldDraft = {
      kind: 'actor',
      pool,
      isListed: ({ side }) => side === actor.side,
      alikeBy,
      sharedAs,
    };
    return [draft, { ...draft, fields: { target }, listed: isReady(actor, context) }];
  });

/** Anyone may give, but `choices` lists it only for the defeated, who can do nothing else. */
export function give(actor: Actor, context: Context) {
  const allies = alliesOf(actor, context);
  const isListed = ({ side, defeated }: Actor) => side === actor.side && !defeated;
  const target: ActorFieldDraft = {
    kind: 'actor',
    pool: context.forGm ? context.actors : allies,
    isListed,
    othersOnly: true,
    sharedAs: 'give',
  };
  return pilesOf(actor).map(({ names, quantity = 1 }) => ({
    names,
    fields: { target, quantity: quantityUpTo(quantity) },
    cost: handlingCost(actor, context),
    listed: actor.defeated && isFree(context),
  }));
}

export const discard = (actor: Actor, context: Context) =>
  pilesOf(actor).map((pile) => ({
    names: pile.names,
    fields: { quantity: quantityUpTo(pile.quantity ?? 1) },
    cost: handlingCost(actor, context, hasPenalty(pile)),
  }));

/** One action for the items that are free to stow, and one for the others. */
export function stow(actor: Actor, context: Context) {
  const isCostly = (item: string) =>
    hasPenalty(actor.items.find(({ name, stowed }) => name === item && !stowed) ?? { name: item });
  const groups = groupsOf(namesOf(actor.items), isCostly);
  return groups.map((names) => ({
    fields: { item: optionsOf('item', names) },
    cost: handlingCost(actor, context, isCostly(names[0]!)),
  }));
}

export const unstow = (actor: Actor, context: Context) => [
  { fields: { item: optionsOf('item', namesOf(actor.items)) }, cost: handlingCost(actor, context) },
];
