import { sum } from '../../../../core/chance/chance.js';
import { lookUp, NONE } from '../../../../core/data/json.js';
import { findStatus } from '../../../../core/rules/status.js';
import { actorOf } from '../../character/actor.js';
import { healableDice, setDice } from '../../character/damage.js';
import { indexOfTrait } from '../../character/traits.js';
import type { Allocation } from '../../model/state.js';
import type { Table } from '../../model/table.js';
import { updateStatus } from '../../statuses/statuses.js';
import { freeId } from '../../summoning/summoning.js';
import type { EventOfType, Handlers, StoredStep } from './step.js';

function setLeft(
  { table }: StoredStep,
  { actor: id, trait, left }: EventOfType<'diceLost' | 'diceRestored' | 'adjusted'>,
): void {
  const actor = table.actor(id);
  setDice(actor, indexOfTrait(actor, trait), left);
}

function removeAllocation({ state }: Table, allocation: Allocation | undefined): void {
  if (allocation) state.allocations = state.allocations.filter((open) => open !== allocation);
}

/** The successes of a healing that no cure took join those that its target has yet to allocate. */
export function offerStoredHealing(
  step: StoredStep,
  actor: string,
  successes: number,
  cure: readonly string[] = NONE,
): void {
  if (successes <= cure.length) return;
  const open = step.table.state.allocations.find((each) => each.actor === actor && each.summon === null);
  removeAllocation(step.table, open);
  step.offered = { actor, dice: successes - cure.length + (open?.dice ?? 0), summon: null };
}

/** Closes the allocation that an `allocate` command is for. */
export function closeStoredAllocation(step: StoredStep, actor: string, traits: readonly string[]): void {
  const { table } = step;
  const fits = (open: Allocation) =>
    traits.every((name) => (open.summon ?? table.read(actor)).traits.some((trait) => trait.name === name));
  step.offered = table.state.allocations.find((open) => open.actor === actor && fits(open));
  removeAllocation(table, step.offered);
}

/** An allocation that was left with no choice ends with no event of its own. */
export function dropSettledAllocations(table: Table): void {
  for (const open of table.state.allocations) {
    if (open.summon) continue;
    // Revision 1 also healed defeated summons, and the dice that a status held.
    const patient = { ...table.read(open.actor), defeated: false, statuses: NONE };
    const room = patient.traits.map((_, trait) => healableDice(table.state, patient, trait)).filter((dice) => dice > 0);
    if (room.length < 2 || open.dice >= sum(room)) removeAllocation(table, open);
  }
}

export const diceHandlers: Handlers = {
  adjusted: setLeft,
  diceRestored: setLeft,
  diceLost(step, event) {
    setLeft(step, event);
    const { trait, amount, status } = event;
    if (status === null || !step.drains?.shift()?.returns) return;
    const actor = step.table.actor(event.actor);
    const { taken } = findStatus(actor, status)!;
    const dice = amount + (taken.find((held) => held.trait === trait)?.dice ?? 0);
    updateStatus(actor, status, { taken: [...taken.filter((held) => held.trait !== trait), { trait, dice }] });
  },
  defeated({ table }, { actor: id }) {
    const actor = table.actor(id);
    if (actor.kind === 'pet' && !actor.defeated) {
      const master = table.actor(actor.master!);
      master.mourning = [...master.mourning, id];
    }
    actor.defeated = true;
  },
  revived({ table }, { actor: id }) {
    const actor = table.actor(id);
    actor.defeated = false;
    const master = actor.master === null ? undefined : table.actor(actor.master);
    if (master) master.mourning = master.mourning.filter((pet) => pet !== id);
  },
  advancementRolled({ table }, { actor: id, trait, success }) {
    if (!success) return;
    const actor = table.actor(id);
    const index = indexOfTrait(actor, trait);
    actor.traits = actor.traits.map((each, i) => (i === index ? { ...each, dice: each.dice + 1 } : each));
    setDice(actor, index, actor.dice[index]! + 1);
  },
  healRolled(step, { target, successes }) {
    if (step.command.type === 'heal') offerStoredHealing(step, target, successes, step.command.cure);
  },
  allocationOpened({ table, offered }) {
    table.state.allocations = [...table.state.allocations, offered!];
  },
  summonRolled(step, { actor, trait, summon, successes }) {
    const { table, command } = step;
    if (successes === 0 || command.type !== 'summon') return;
    const { state } = table;
    const summoner = table.actor(actor);
    const { name, kind, traits = NONE, on = null } = summoner.card.summons!.find((listed) => listed.name === summon)!;
    const cost = { paidWith: trait!, readyAt: state.inCombat ? state.round + 1 : 0 };
    const id = command.id ?? freeId(state, summoner, name);
    if (kind === 'item') summoner.conjured = [...summoner.conjured, { name, bonus: successes, on, ...cost }];
    else step.offered = { actor, dice: successes, summon: { id, name, traits, ...cost } };
  },
  summoned({ table, command, offered }, { by }) {
    const { id, name, paidWith, readyAt, traits: listed } = offered!.summon!;
    const shareOf = ({ name, dice }: (typeof listed)[number]) =>
      command.type === 'allocate' ? (lookUp(command.dice, name) ?? 0) : Math.min(dice, offered!.dice);
    const traits = listed
      .map(({ current, ...trait }) => ({ ...trait, dice: shareOf(trait) }))
      .filter(({ dice }) => dice > 0);
    table.add(actorOf({ id, name, paidWith, traits }, table.state, 'summon', table.read(by))).readyAt = readyAt;
  },
  dismissed({ table }, { actor, item }) {
    const summoner = table.actor(actor);
    summoner.dismissals++;
    const index = summoner.conjured.findIndex(({ name }) => name === item);
    if (index >= 0) summoner.conjured = summoner.conjured.toSpliced(index, 1);
  },
};
