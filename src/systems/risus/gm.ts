import { findActor } from '../../core/actor.js';
import { raiseAll } from '../../core/failure.js';
import type { TimedModifier } from '../../core/modifier.js';
import { addModifier, define } from '../../core/status.js';
import { graceOf } from './action.js';
import { actorOf, hpClashes, indexOfTrait, NO_TRAIT } from './actor.js';
import type { Order } from './commands.js';
import { defeat, revive, setDice } from './harm.js';
import { refuse } from './messages.js';
import { addActor, companionsOf, removeActor } from './roster.js';
import type { Sheet } from './sheet.js';
import type { Actor, Live, Table } from './state.js';
import { inflict } from './status.js';
import { updateSides } from './turn.js';

export function applyStatus(table: Table, { target, status, ...how }: Order<'applyStatus'>): void {
  inflict(table, table.actor(target), status, how);
}

/** Adds a status to the game, or changes one. Actors that have it feel the new effects at once. */
export function defineStatus(table: Table, { status }: Order<'defineStatus'>): void {
  table.state.statuses = define(table, table.state.statuses, status);
}

/** 加持, or the price of a 大失敗. */
export function addTimedModifier(
  table: Table,
  { target, ...timed }: TimedModifier & { readonly target: string },
): void {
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

function reconsider(table: Table, actor: Live): void {
  if (actor.dice.includes(0)) defeat(table, actor);
  else revive(table, actor);
}

/** 人物卡不可擅自修改: only the GM replaces a sheet. Statuses stay, and so do lost dice unless a trait states `current`. */
export function editSheet(table: Table, { target, sheet }: Order<'editSheet'>): void {
  const actor = table.actor(target);
  if (sheet.id !== target) refuse('idChanged', { id: target }, ['sheet', 'id']);
  const pets = sheet.pets ?? [];
  if (actor.master !== null && pets.length > 0) refuse('companionsPets', {}, ['sheet', 'pets']);
  raiseAll(hpClashes(sheet, table.state.rules, ['sheet']));
  const formerOwner = actor.owner;
  rewrite(table, actor, sheet);

  for (const companion of companionsOf(table, actor)) {
    const pet = pets.find(({ id }) => id === companion.id);
    if (companion.kind === 'pet' && !pet) {
      removeActor(table, companion);
      continue;
    }
    if (companion.kind === 'pet') rewrite(table, companion, { ...pet!, side: actor.side, items: companion.items });
    companion.side = actor.side;
    if (companion.owner === formerOwner) companion.owner = actor.owner;
  }
  for (const pet of pets) {
    const existing = findActor(table.state.actors, pet.id);
    if (existing?.master === actor.id && existing.kind === 'pet') continue;
    addActor(table, actorOf({ ...pet, side: actor.side }, table.state.rules, 'pet', actor));
  }
  updateSides(table);
}

function rewrite(table: Table, actor: Live, sheet: Sheet): void {
  const fresh = actorOf(sheet, table.state.rules, actor.kind);
  const dice = fresh.traits.map(
    ({ name, dice }, i) => sheet.traits?.[i]?.current ?? Math.max(0, dice - lostOf(actor, name)),
  );
  const { name, card, traits, life, items } = fresh;
  const { owner = actor.owner, hidden = actor.hidden, revealed = actor.revealed } = sheet;
  const side = actor.master === null ? sheet.side : actor.side;
  const wasEmpty = actor.dice.includes(0);
  Object.assign(actor, {
    name,
    side,
    owner,
    hidden,
    revealed,
    card,
    traits,
    life,
    dice,
    items,
  } satisfies Partial<Actor>);
  table.events?.push({ type: 'sheetEdited', actor: actor.id });
  // One who was healed but is still out stays out.
  if (wasEmpty !== dice.includes(0)) reconsider(table, actor);
}

function lostOf(actor: Actor, trait: string): number {
  const index = indexOfTrait(actor, trait);
  return index === NO_TRAIT ? 0 : actor.traits[index]!.dice - actor.dice[index]!;
}
