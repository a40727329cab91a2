import { sum } from '../../../core/chance/chance.js';
import type { TypeOf } from '../../../core/data/codec.js';
import { lookUp, NONE } from '../../../core/data/json.js';
import { amount, name, record, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { refuse } from '../model/messages.js';
import type { Allocation, State } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { actorOf } from './actor.js';
import { healableDice, payingTraits, restoreDice } from './damage.js';

/** The traits that an allocation can go to, how much each can take, and how many dice there are to place. */
export interface Room {
  readonly names: readonly string[];
  readonly room: readonly number[];
  readonly dice: number;
}

export function roomFor(state: State, { actor, dice, summon }: Allocation): Room {
  const holder = findActor(state.actors, actor)!;
  const traits = summon ? summon.traits : holder.traits;
  const paid = summon ? NONE : payingTraits(state, holder);
  const room = traits.map((trait, i) => (summon ? trait.dice : healableDice(state, holder, i, paid)));
  return { names: traits.map(({ name }) => name), room, dice: Math.min(dice, sum(room)) };
}

/** The shares of the only way to allocate, if there is no choice. */
function forcedShares({ room, dice }: Room): readonly number[] | undefined {
  const isForced = dice === sum(room) || room.filter((space) => space > 0).length === 1;
  return isForced ? room.map((space) => Math.min(space, dice)) : undefined;
}

/** Places dice at once if there is one way to, and otherwise opens a prompt. */
export function offerAllocation(table: Table, allocation: Allocation): void {
  const room = roomFor(table.state, allocation);
  const shares = forcedShares(room);
  if (shares) return placeDice(table, allocation, shares);
  table.state.allocations = [...table.state.allocations, allocation];
  const summon = allocation.summon?.name ?? null;
  table.events?.push({ type: 'allocationOpened', actor: allocation.actor, amount: room.dice, summon });
}

/** Healed dice join any that their target has yet to allocate. A surplus is lost. */
export function offerHealing(table: Table, target: MutableActor, dice: number): void {
  const open = table.state.allocations.find(({ actor, summon }) => actor === target.id && summon === null);
  if (open) closeAllocation(table, open);
  offerAllocation(table, { actor: target.id, dice: dice + (open?.dice ?? 0), summon: null });
}

/** Settles each open allocation that other events have left with one way. */
export function settleAllocations(table: Table): void {
  for (const allocation of table.state.allocations) {
    const shares = forcedShares(roomFor(table.state, allocation));
    if (!shares) continue;
    closeAllocation(table, allocation);
    placeDice(table, allocation, shares);
  }
}

const codec = variant('allocate', {
  /** The id of the healed actor, or of the summoner. */
  actor: name,
  /** How many dice go to each trait, by its name. All must be placed. */
  dice: record(amount),
});

/** 分配: shares out the dice of a healing or a summoning. */
export interface AllocateCommand extends TypeOf<typeof codec> {}

export const allocateCommand: Definition<AllocateCommand> = {
  codec,
  description: 'Shares out the dice of a healing or a summoning.',
  controller: actorsOwner(),
  rule: allocate,
};

function allocate(table: Table, input: RuleInput<AllocateCommand>): void {
  const { state } = table;
  const actor = table.read(input.actor).id;
  const given = Object.keys(input.dice);
  const open = state.allocations.filter((allocation) => allocation.actor === actor);
  const fits = (allocation: Allocation) => {
    const { names } = roomFor(state, allocation);
    return given.every((name) => names.includes(name));
  };
  const allocation = open.find(fits) ?? open[0] ?? refuse('noAllocation', { actor });

  const { names, room, dice } = roomFor(state, allocation);
  const unknown = given.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    refuse('unknownTrait', { actor: allocation.summon?.name ?? actor, trait: unknown }, ['dice', unknown]);
  }
  const shares = names.map((name) => lookUp(input.dice, name) ?? 0);
  names.forEach(
    (trait, i) => shares[i]! > room[i]! && refuse('overAllocated', { trait, max: room[i]! }, ['dice', trait]),
  );
  if (sum(shares) !== dice) refuse('wrongAllocation', { dice, given: sum(shares) }, ['dice']);
  closeAllocation(table, allocation);
  placeDice(table, allocation, shares);
}

function closeAllocation({ state }: Table, allocation: Allocation): void {
  state.allocations = state.allocations.filter((open) => open !== allocation);
}

function placeDice(table: Table, { actor, summon }: Allocation, shares: readonly number[]): void {
  const holder = table.actor(actor);
  // The shares are within each trait's room already.
  if (!summon) return shares.forEach((dice, trait) => restoreDice(table, holder, trait, dice, NONE));
  // A trait that gets no die does not exist.
  const traits = summon.traits
    .map(({ name, tags, inflicts, doublePump, use }, i) => ({
      name,
      dice: shares[i]!,
      tags,
      inflicts,
      doublePump,
      use,
    }))
    .filter(({ dice }) => dice > 0);
  const { id, name, paidWith } = summon;
  const creature = table.add(actorOf({ id, name, paidWith, traits }, table.state, 'summon', holder));
  creature.readyAt = summon.readyAt;
  table.events?.push({ type: 'summoned', actor: id, by: actor });
  table.events?.push({ type: 'summonAllocated', actor: id, traits: traits.map(({ name, dice }) => ({ name, dice })) });
}
