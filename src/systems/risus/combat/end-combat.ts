import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { variant } from '../../../core/data/shapes.js';
import { closeCombat } from '../../../core/rules/combat.js';
import { revive } from '../character/damage.js';
import type { Actor } from '../model/actor.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { startDurations } from '../statuses/statuses.js';

const endCombatCodec = variant('endCombat', {});

/** Ends the combat. Attacks that are still open are dropped, and defeated actors who were healed are revived. */
export interface EndCombatCommand extends TypeOf<typeof endCombatCodec> {}

export const endCombatCommand: Definition<EndCombatCommand> = {
  codec: endCombatCodec,
  description: 'Ends the combat.',
  rule(table) {
    // A host may call it after the combat has ended by itself.
    if (table.state.inCombat || table.state.round === 0) endCombat(table);
  },
  inGame: endCombat,
};

export function endCombat(table: Table): void {
  const { state } = table;
  closeCombat(table);
  state.sides = NONE;
  state.turn = null;
  state.attacks = NONE;
  state.allocations = state.allocations.map((open) =>
    open.summon ? { ...open, summon: { ...open.summon, readyAt: 0 } } : open,
  );
  state.actors.forEach((actor, i) => {
    if (hasCombatState(actor)) leaveCombat(table, table.actorAt(i));
  });
}

/** Whether the end of a combat may change an actor. The others stay shared with the state before. */
function hasCombatState(actor: Actor): boolean {
  const { spent, away, avenging, defeated, readyAt, mourning, helps, conjured, statuses, modifiers } = actor;
  const entries = mourning.length + helps.length + conjured.length + statuses.length + modifiers.length;
  return spent || away || avenging || defeated || readyAt > 0 || entries > 0;
}

function leaveCombat(table: Table, actor: MutableActor): void {
  actor.spent = actor.away = actor.avenging = false;
  actor.readyAt = 0;
  actor.mourning = actor.helps = NONE;
  if (actor.conjured.length > 0) actor.conjured = actor.conjured.map((item) => ({ ...item, readyAt: 0 }));
  startDurations(actor);
  revive(table, actor);
}
