import { indexOfActor } from '../../../core/model/actor.js';
import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { clearModifiers } from '../../../core/rules/status.js';
import type { Order } from '../model/commands.js';
import { restoreDice } from '../character/damage.js';
import { removeActor } from './roster.js';
import type { Live, Table } from '../model/state.js';
import { endAll, update } from '../character/status.js';

/** 休息: lost dice and lucky shots return, and exhaustion and dismissals are forgotten. A fallen summon fades. */
export function rest(table: Table, { who }: Order<'rest'>): void {
  if (table.state.inCombat) refuseCore('inCombat', {});
  const resting = (who ?? table.state.actors.map(({ id }) => id)).map((id) => table.actor(id));
  for (const actor of resting) {
    if (indexOfActor(table.state.actors, actor.id) < 0) continue;
    if (actor.kind === 'summon' && actor.defeated) removeActor(table, actor);
    else refresh(table, actor);
  }
}

function refresh(table: Table, actor: Live): void {
  table.events?.push({ type: 'rested', actor: actor.id });
  endAll(table, actor, 'rest');
  clearModifiers(table, actor);
  actor.traits.forEach(({ dice }, trait) => restoreDice(table, actor, trait, dice));
  for (const { id } of actor.statuses) update(actor, id, { taken: NONE });
  actor.spells = actor.dismissals = actor.luckUsed = 0;
  actor.mourning = actor.helps = NONE;
  actor.avenging = false;
}
