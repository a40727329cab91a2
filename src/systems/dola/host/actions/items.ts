import { LIMITS } from '../../../../core/data/limits.js';
import { actionCost, quantityUpTo, sharedPool } from '../../../../core/system/actions/common-drafts.js';
import {
  type ActionDraft,
  candidateOf,
  groupsOf,
  type OptionFieldDraft,
} from '../../../../core/system/actions/draft.js';
import { inRange } from '../../character/range.js';
import { capacityOf } from '../../character/stats.js';
import type { EnhanceCommand } from '../../equipment/enhance.js';
import type { EquipCommand } from '../../equipment/equip.js';
import type { DiscardCommand, GiveCommand, PickUpCommand } from '../../equipment/transfer.js';
import { type Actor, notices } from '../../model/actor.js';
import { handsFor, type Item, weightOf } from '../../model/content/item.js';
import { type Context, hiddenNoticedBy, within } from './powers.js';

const oneOf = (items: readonly Item[]): OptionFieldDraft => ({
  kind: 'option',
  of: 'item',
  pool: items.map(candidateOf),
});
const nameOf = (item: Item) => ({ of: 'item', ...candidateOf(item) });
const quantityOf = (item: Item) => quantityUpTo(item.quantity);

/** One thing to hold, to put on or to take off. Any other change depends on all its parts, and so is unchecked. */
export function equip(actor: Actor, context: Context): ActionDraft<EquipCommand>[] {
  const equipment = actor.items.filter(({ slot }) => slot !== null);
  if (equipment.length === 0) return [];
  const [held, worn] = [true, false].map((isHeld) => equipment.filter(({ slot }) => handsFor(slot) > 0 === isHeld));
  const off = (items: readonly Item[]) => oneOf(items.filter(({ equipped }) => !equipped));
  const any = (items: readonly Item[], max: number) => ({ max, optional: true, unchecked: true, ...oneOf(items) });
  const drafts: ActionDraft<EquipCommand>[] = [
    { fields: { hands: { ...off(held!), max: 1 } }, listed: true },
    { fields: { wear: { ...off(worn!), max: 1 } }, listed: true },
    { fields: { remove: { ...oneOf(equipment.filter(({ equipped }) => equipped)), max: LIMITS.entries } } },
    { fixed: { hands: [] }, fields: { wear: any(worn!, LIMITS.entries), remove: any(equipment, LIMITS.entries) } },
    {
      fields: { hands: any(held!, 2), wear: any(worn!, LIMITS.entries), remove: any(equipment, LIMITS.entries) },
      ignores: ['nothingToChange'],
    },
  ];
  return drafts.map((draft) => ({ ...draft, cost: actionCost(context) }));
}

/** How many of an item fit depends on who takes it, so neighbours with room for the same number share an action. */
export function give(actor: Actor, context: Context): ActionDraft<GiveCommand>[] {
  const { state, once, forGm } = context;
  const near = within(actor, context, 1);
  // Pools are shared between givers, so they hold nobody who is out of reach.
  const takers = near.filter((other) => (forGm || other.side === actor.side) && inRange(state, actor, other, 1));
  const isListed = (other: Actor) => other.side === actor.side && notices(actor, other);
  const sharedAs = `give ${hiddenNoticedBy(actor, context)}`;
  const roomOf = (other: Actor) => once(`room ${other.id}`, () => capacityOf(state, other) - weightOf(other.items));
  const groupsFor = ({ weight, quantity }: Item) =>
    groupsOf(takers, (other) =>
      roomOf(other) < weight ? 0 : Math.min(quantity, Math.floor(roomOf(other) / weight) || quantity),
    ).map((group) => sharedPool(context, group));
  return actor.items.flatMap((item) => {
    const key = JSON.stringify([item.weight, item.quantity, actor.side, near === context.actors || actor.id]);
    return once(`takers ${key}`, () => groupsFor(item)).map((pool) => {
      const target = {
        kind: 'actor',
        pool,
        isListed,
        othersOnly: true,
        sharedAs: `${sharedAs} ${roomOf(pool[0]!) < item.weight}`,
      } as const;
      return {
        names: { item: nameOf(item) },
        fields: { target, quantity: quantityOf(item) },
        cost: actionCost(context),
        listed: true,
      };
    });
  });
}

/** Those who dropped the same things share actions. */
export function pickUp(actor: Actor, context: Context): ActionDraft<PickUpCommand>[] {
  const near = within(actor, context, 1);
  const groups = context.once(`drops ${JSON.stringify(near === context.actors || actor.id)}`, () =>
    groupsOf(
      near.filter(({ defeated, drops }) => defeated && drops.length > 0),
      ({ drops }) => JSON.stringify(drops.map(({ id, name, quantity, weight }) => [id, name, quantity, weight])),
    ),
  );
  const [isListed, sharedAs] = [(other: Actor) => notices(actor, other), `pickUp ${hiddenNoticedBy(actor, context)}`];
  return groups.flatMap((pool) =>
    pool[0]!.drops.map((item) => ({
      names: { item: nameOf(item) },
      fields: { target: { kind: 'actor', pool, isListed, sharedAs }, quantity: quantityOf(item) },
      cost: actionCost(context),
      listed: true,
    })),
  );
}

export const discard = (actor: Actor): ActionDraft<DiscardCommand>[] =>
  actor.items.map((item) => ({ names: { item: nameOf(item) }, fields: { quantity: quantityOf(item) } }));

export function enhance(actor: Actor, { state, forGm }: Context): ActionDraft<EnhanceCommand>[] {
  const townLevel = { kind: 'number', min: state.rules.enhanceTownLevel, max: LIMITS.number } as const;
  return actor.items
    .filter(({ stone }) => stone !== null)
    .flatMap((stone) => {
      const equipment = oneOf(actor.items.filter((item) => item.slot !== null && item !== stone));
      const draft = { names: { stone: nameOf(stone) }, cost: { item: 1 } };
      return [
        { ...draft, fields: { equipment }, listed: true },
        ...(forGm ? [{ ...draft, fields: { equipment, townLevel } }] : []),
      ];
    });
}
