import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { actorIds, variant } from '../../../core/data/shapes.js';
import { isContested } from '../../../core/model/actor.js';
import { nextRound, openCombat } from '../../../core/rules/combat.js';
import type { RuleInput } from '../../../core/system/command.js';
import { secretField } from '../model/command-fields.js';
import type { Definition, Table } from '../model/table.js';
import { resolveTriggers } from '../statuses/triggers.js';
import { endCombat } from './end-combat.js';
import { rollInitiative } from './initiative.js';
import { setParticipants } from './participants.js';
import { passTurn } from './turn.js';

const startCombatCodec = variant(
  'startCombat',
  {},
  {
    /** Those in the fight. The default is everyone who has not withdrawn. */
    who: actorIds,
    ...secretField,
  },
);

/** 戰鬥流程: the GM begins a combat, and initiative is rolled. */
export interface StartCombatCommand extends TypeOf<typeof startCombatCodec> {}

/** Rolls initiative, and begins round 1. */
export function startRounds(table: Table): void {
  table.state.order = NONE;
  rollInitiative(table);
  resolveTriggers(table);
  if (!isContested(table.state.actors)) return endCombat(table);
  nextRound(table);
  passTurn(table, 0);
}

function openCombatWith(table: Table, { who }: RuleInput<StartCombatCommand>): void {
  if (who) setParticipants(table, who);
  openCombat(table);
}

export const startCombatCommand: Definition<StartCombatCommand> = {
  codec: startCombatCodec,
  description: 'The GM begins a combat, and initiative is rolled.',
  rule(table, input) {
    openCombatWith(table, input);
    table.state.order = NONE;
    nextRound(table);
  },
  inGame(table, command) {
    openCombatWith(table, command);
    startRounds(table);
  },
};
