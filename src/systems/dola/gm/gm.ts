import type { TypeOf } from '../../../core/data/codec.js';
import { addModifier, type addModifierOrder, putDefinition } from '../../../core/rules/status.js';
import type { Order } from '../model/commands.js';
import { changeMp, gainHp, loseHp } from '../healing/hit-points.js';
import { receive } from '../equipment/inventory.js';
import { itemOf } from '../model/item.js';
import { refuse } from '../model/messages.js';
import { place } from '../movement/movement.js';
import type { Table } from '../model/state.js';

/** Adds or takes HP and MP, whatever the actor resists, or puts it on another cell. */
export function adjust(table: Table, { target, hp, mp, position }: Order<'adjust'>): void {
  const actor = table.actor(target);
  if (hp === undefined && mp === undefined && position === undefined) refuse('nothingToChange', {});
  if (position !== undefined) place(table, actor, position);
  if (hp !== undefined && hp < 0) loseHp(table, actor, -hp);
  else if (hp !== undefined) gainHp(table, actor, hp, true);
  if (mp !== undefined) changeMp(table, actor, mp);
}

/** Names a status, so that `applyStatus` can take its id. */
export function defineStatus(table: Table, { status }: Order<'defineStatus'>): void {
  table.state.definitions = putDefinition(table, table.state.definitions, status);
}

export function addTimedModifier(table: Table, { target, ...timed }: TypeOf<typeof addModifierOrder>): void {
  addModifier(table, table.actor(target), timed);
}

export function grantItem(table: Table, order: Order<'grantItem'>): void {
  const item = itemOf(order.item, table.state.rules);
  receive(table, table.actor(order.target), item, item.quantity);
}
