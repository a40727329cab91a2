import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { variant } from '../../../core/data/shapes.js';
import { nextRound, openCombat } from '../../../core/rules/combat.js';
import { secretField } from '../model/command-fields.js';
import type { Definition, Table } from '../model/table.js';
import { rollInitiative } from './initiative.js';
import { passTurn } from './turn.js';

const startCombatCodec = variant('startCombat', {}, secretField);

/** 戰鬥流程: the GM begins a combat, and initiative is rolled. */
export interface StartCombatCommand extends TypeOf<typeof startCombatCodec> {}

/** Rolls initiative, and begins round 1. */
export function beginRounds(table: Table): void {
  table.state.order = NONE;
  rollInitiative(table);
  nextRound(table);
  passTurn(table, 0);
}

export const startCombatCommand: Definition<StartCombatCommand> = {
  codec: startCombatCodec,
  description: 'The GM begins a combat, and initiative is rolled.',
  rule(table) {
    openCombat(table);
    beginRounds(table);
  },
};
