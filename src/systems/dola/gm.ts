import type { Order } from './commands.js';
import { changeMp, gainHp, loseHp } from './hit-points.js';
import { refuse } from './messages.js';
import { place } from './movement.js';
import type { Table } from './state.js';

/** Adds or takes HP and MP, whatever the actor resists, or puts it on another cell. */
export function adjust(table: Table, { target, hp, mp, position }: Order<'adjust'>): void {
  const actor = table.actor(target);
  if (hp === undefined && mp === undefined && position === undefined) refuse('nothingToChange', {});
  if (position !== undefined) place(table, actor, position);
  if (hp !== undefined && hp < 0) loseHp(table, actor, -hp);
  else if (hp !== undefined) gainHp(table, actor, hp, true);
  if (mp !== undefined) changeMp(table, actor, mp);
}
