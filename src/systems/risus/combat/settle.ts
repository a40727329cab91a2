import { isContested, isStanding } from '../../../core/model/actor.js';
import { settleAllocations } from '../character/allocation.js';
import { canRoll } from '../character/readiness.js';
import type { State } from '../model/state.js';
import type { Table } from '../model/table.js';
import { endCombat } from './end-combat.js';
import { hitUndefended, possibleCovers } from './response.js';

/** After every command: resolves what leaves nobody a choice, so that each open prompt can be answered. */
export function settle(table: Table): void {
  const { state } = table;
  // A hit may wake its target or defeat another actor, which changes who can answer the rest.
  while (state.attacks.length > 0 && closeUnanswerable(table));
  if (state.allocations.length > 0) settleAllocations(table);
  // An open counterattack or summon stands although its maker is defeated, and may yet change who wins.
  if (state.inCombat && !isContested(state.actors) && state.attacks.length === 0 && !awaitsSummon(state)) {
    endCombat(table);
  }
}

/** This many open attacks are first checked one by one, which is quicker and nearly always enough. */
const FEW = 8;

/** An attack hits at once if its target can neither roll nor be covered, and is dropped if the target is out. Returns whether any did. */
function closeUnanswerable(table: Table): boolean {
  const { state } = table;
  if (state.attacks.length <= FEW && state.attacks.every(({ actor }) => canRoll(state, table.read(actor))))
    return false;
  // One search of the actors for each target, however many attacks wait for it, until a hit changes the answers.
  const canAnswer = new Set<string>();
  const open = state.attacks.filter((attack) => {
    if (canAnswer.has(attack.actor)) return true;
    const target = table.read(attack.actor);
    if (canRoll(state, target) || (isStanding(target) && possibleCovers(state, target).length > 0)) {
      return canAnswer.add(target.id);
    }
    if (isStanding(target)) hitUndefended(table, attack, table.actor(target.id));
    return false;
  });
  if (open.length === state.attacks.length) return false;
  state.attacks = open;
  return true;
}

const awaitsSummon = ({ allocations }: State) => allocations.some(({ summon }) => summon !== null);
