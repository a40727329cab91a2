import { isContested, isStanding } from '../../../core/model/actor.js';
import { settleAllocations } from '../character/allocation.js';
import { canRoll } from '../character/readiness.js';
import type { State } from '../model/state.js';
import type { Table } from '../model/table.js';
import { closeAttack, hitUndefended } from './response.js';
import { endCombat } from './turn.js';

/** After every command: resolves what leaves nobody a choice, so that each open prompt can be answered. */
export function settle(table: Table): void {
  const { state } = table;
  for (let i = 0; i < state.attacks.length; i++) {
    const attack = state.attacks[i]!;
    const target = table.read(attack.actor);
    if (canRoll(state, target)) continue;
    closeAttack(table, attack);
    if (isStanding(target)) hitUndefended(table, attack, table.actor(target.id));
    // The hit may have woken its target, or defeated another actor.
    i = -1;
  }
  if (state.allocations.length > 0) settleAllocations(table);
  // An open counterattack or summon stands although its maker is defeated, and may yet change who wins.
  if (state.inCombat && !isContested(state.actors) && state.attacks.length === 0 && !awaitsSummon(state)) {
    endCombat(table);
  }
}

const awaitsSummon = ({ allocations }: State) => allocations.some(({ summon }) => summon !== null);
