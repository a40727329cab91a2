import { diceLabel, sum } from '../../../core/chance/chance.js';
import type { Actor, Status } from '../model/actor.js';
import type { RisusEvent } from '../model/events.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import { indexOfTrait, NO_TRAIT } from './traits.js';

type Cause = Extract<RisusEvent, { type: 'diceLost' }>['cause'];

/** 隨機: one die with a side for each trait, in sheet order. */
function randomTrait(table: Table, actor: Actor): number {
  const sides = actor.traits.length;
  if (sides === 1) return 0;
  const face = table.chance.roll(actor, 'randomTrait', { count: 1, sides, read: sum });
  const trait = actor.traits[face - 1]!.name;
  table.events?.push({ type: 'traitDrawn', actor: actor.id, dice: diceLabel(1, sides), faces: [face], trait });
  return face - 1;
}

/** Where damage goes: on the actor's life if it has one, else on the trait that it rolled, else on a random one. */
export const damagedTrait = (table: Table, actor: Actor, rolled: number): number =>
  actor.life ?? (rolled === NO_TRAIT ? randomTrait(table, actor) : rolled);

export function setDice(actor: MutableActor, trait: number, dice: number): void {
  const all = actor.dice.slice();
  all[trait] = dice;
  actor.dice = all;
}

/** 特徵骰的扣除. Excess damage does not go to another trait. Returns the dice that were lost. */
export function loseDice(
  table: Table,
  actor: MutableActor,
  trait: number,
  dice: number,
  cause: Cause,
  status: string | null = null,
): number {
  const amount = Math.min(dice, actor.dice[trait]!);
  if (amount === 0) return 0;
  const left = actor.dice[trait]! - amount;
  setDice(actor, trait, left);
  table.events?.push({
    type: 'diceLost',
    actor: actor.id,
    cause,
    status,
    trait: actor.traits[trait]!.name,
    amount,
    left,
  });
  if (left === 0) defeat(table, actor);
  return amount;
}

/** 戰敗. A defeated pet gives its master −3, and a defeated summon costs another die of the skill. */
function defeat(table: Table, actor: MutableActor): void {
  if (actor.defeated) return;
  actor.defeated = true;
  table.events?.push({ type: 'defeated', actor: actor.id });
  if (actor.master === null) return;
  const master = table.actor(actor.master);
  if (actor.kind === 'pet') master.mourning = [...master.mourning, actor.id];
  const skill = indexOfTrait(master, actor.paidWith);
  if (skill !== NO_TRAIT) loseDice(table, master, skill, table.state.rules.summonLossCost, 'summon');
}

/** Ends an actor's defeat, if none of its traits is empty. */
export function revive(table: Table, actor: MutableActor): void {
  if (!actor.defeated || actor.dice.includes(0)) return;
  actor.defeated = false;
  table.events?.push({ type: 'revived', actor: actor.id });
  if (actor.master === null) return;
  const master = table.actor(actor.master);
  master.mourning = master.mourning.filter((id) => id !== actor.id);
}

/** Makes an actor defeated or not, as its dice say, after the GM has changed them. */
export function updateDefeat(table: Table, actor: MutableActor): void {
  if (actor.dice.includes(0)) defeat(table, actor);
  else revive(table, actor);
}

/** A defeated summon gets no dice back, except from the GM. */
export const isDefeatedSummon = (actor: Actor): boolean => actor.defeated && actor.kind === 'summon';

/** An actor's statuses, holding no more dice than its traits lack, so that no die is given back twice. */
export function withHeldDiceTrimmed(actor: Actor): readonly Status[] {
  if (actor.statuses.every(({ taken }) => taken.length === 0)) return actor.statuses;
  const missing = new Map(actor.traits.map(({ name, dice }, i) => [name, dice - actor.dice[i]!]));
  const trim = ({ trait, dice }: Status['taken'][number]) => {
    const held = Math.min(dice, missing.get(trait) ?? 0);
    if (held > 0) missing.set(trait, missing.get(trait)! - held);
    return held > 0 ? [{ trait, dice: held }] : [];
  };
  return actor.statuses.map((status) => ({ ...status, taken: status.taken.flatMap(trim) }));
}

/** The trait that paid for each of an actor's summons that still stands, or waits for its dice. */
export function payingTraits({ actors, allocations }: State, actor: Actor): string[] {
  const paid = actor.conjured.map(({ paidWith }) => paidWith);
  for (const { master, paidWith, defeated } of actors)
    if (paidWith !== null && master === actor.id && !defeated) paid.push(paidWith);
  for (const open of allocations) if (open.summon && open.actor === actor.id) paid.push(open.summon.paidWith);
  return paid;
}

/**
 * How many dice a trait can get back: not those that poison holds, nor those paid for a summon that still stands.
 * A caller that asks about every trait gives `paid`, so that the actors are searched once.
 */
export function healableDice(state: State, actor: Actor, trait: number, paid?: readonly string[]): number {
  const { name, dice } = actor.traits[trait]!;
  let missing = dice - actor.dice[trait]!;
  for (const { taken } of actor.statuses) for (const held of taken) if (held.trait === name) missing -= held.dice;
  if (missing <= 0 || isDefeatedSummon(actor)) return 0;
  for (const payer of paid ?? payingTraits(state, actor)) if (payer === name) missing -= state.rules.summonCost;
  return Math.max(0, missing);
}

/** Whether healing could give an actor any die back. */
export const hasHealableDice = (state: State, actor: Actor): boolean =>
  actor.traits.some((_, trait) => healableDice(state, actor, trait) > 0);

/** Gives dice back to a trait, as far as it has room. In combat that does not revive a defeated actor. */
export function restoreDice(
  table: Table,
  actor: MutableActor,
  trait: number,
  dice: number,
  paid?: readonly string[],
): void {
  const amount = Math.min(dice, healableDice(table.state, actor, trait, paid));
  if (amount === 0) return;
  const left = actor.dice[trait]! + amount;
  setDice(actor, trait, left);
  table.events?.push({ type: 'diceRestored', actor: actor.id, trait: actor.traits[trait]!.name, amount, left });
  if (!table.state.inCombat || table.state.rules.healedRejoin) revive(table, actor);
}
