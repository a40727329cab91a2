import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { variant } from '../../../core/data/shapes.js';
import { closeCombat } from '../../../core/rules/combat.js';
import { clearJustApplied, hasJustApplied } from '../character/durations.js';
import { endPreparation } from '../character/preparation.js';
import type { Definition, Table } from '../model/table.js';

const endCombatCodec = variant('endCombat', {});

/** The GM ends the combat. */
export interface EndCombatCommand extends TypeOf<typeof endCombatCodec> {}

export function endCombat(table: Table): void {
  const { state } = table;
  closeCombat(table);
  state.order = NONE;
  state.turn = 0;
  state.turnEnded = NONE;
  state.actors.forEach((before, index) => {
    if (!before.moved && !before.acted && !before.away && before.preparing === null && !hasJustApplied(before)) return;
    const actor = table.actorAt(index);
    actor.moved = actor.acted = actor.away = false;
    clearJustApplied(actor);
    endPreparation(table, actor);
  });
}

export const endCombatCommand: Definition<EndCombatCommand> = {
  codec: endCombatCodec,
  description: 'The GM ends the combat.',
  rule(table) {
    // A host may call it after the combat has ended by itself.
    if (table.state.inCombat || table.state.round === 0) endCombat(table);
  },
  inGame: endCombat,
};
