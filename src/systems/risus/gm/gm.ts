import type { TypeOf } from '../../../core/data/codec.js';
import {
  addModifier,
  type addModifierOrder,
  putDefinition,
  type removeStatusOrder,
} from '../../../core/rules/status.js';
import { graceOf } from '../character/readiness.js';
import type { Order } from '../model/commands.js';
import { reconsider, setDice } from '../character/damage.js';
import { refuse } from '../model/messages.js';
import type { Table } from '../model/state.js';
import { endStatus, inflict } from '../character/status.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';

export function applyStatus(table: Table, { target, status, ...how }: Order<'applyStatus'>): void {
  inflict(table, table.actor(target), status, how);
}

export function removeStatus(table: Table, { target, status }: TypeOf<typeof removeStatusOrder>): void {
  endStatus(table, table.actor(target), status);
}

/** Adds a status to the game, or changes one. Actors that have it feel the new effects at once. */
export function defineStatus(table: Table, { status }: Order<'defineStatus'>): void {
  table.state.statuses = putDefinition(table, table.state.statuses, status);
}

/** 加持, or the price of a 大失敗. */
export function addTimedModifier(table: Table, { target, ...timed }: TypeOf<typeof addModifierOrder>): void {
  const actor = table.actor(target);
  const { turns } = timed;
  addModifier(table, actor, turns === undefined ? timed : { ...timed, turns: turns + graceOf(table.state, actor) });
}

/** Adds dice to traits, or takes them away. Unlike healing, it puts the defeated back into a fight. */
export function adjust(table: Table, order: Order<'adjust'>): void {
  const actor = table.actor(order.target);
  for (const [trait, amount] of Object.entries(order.dice)) {
    const index = indexOfTrait(actor, trait);
    if (index === NO_TRAIT) refuse('unknownTrait', { actor: actor.id, trait }, ['dice', trait]);
    const left = actor.dice[index]! + amount;
    const max = actor.traits[index]!.dice;
    if (left < 0 || left > max) refuse('outOfRange', { trait, dice: left, max }, ['dice', trait]);
    setDice(actor, index, left);
    table.events?.push({ type: 'adjusted', actor: actor.id, trait, amount, left });
  }
  reconsider(table, actor);
}
