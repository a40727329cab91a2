import type { TypeOf } from '../../../core/data/codec.js';
import { raiseAll } from '../../../core/data/failure.js';
import { name, variant } from '../../../core/data/shapes.js';
import { checkNotDefeated } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { recordDeed } from '../character/deeds.js';
import { actorField } from '../model/command-fields.js';
import { formulaProblems, notationCodec } from '../model/notation.js';
import type { Definition, Table } from '../model/table.js';
import { rollHealing } from '../rolls/amounts.js';
import { gainHp } from './hit-points.js';

const healCodec = variant(
  'heal',
  {
    ...actorField,
    /** The HP to restore. */
    amount: notationCodec,
  },
  {
    /** The actor who is healed. The default is the healer. */
    target: name,
  },
);

/** Healing from a source that the host keeps track of. It is a stand-alone rule, and no command. */
export interface HealInput extends RuleInput<TypeOf<typeof healCodec>> {}

function heal(table: Table, input: HealInput): void {
  const actor = table.actor(input.actor);
  const target = table.actor(input.target ?? input.actor);
  checkNotDefeated(actor);
  raiseAll(formulaProblems(input));
  gainHp(table, target, rollHealing(table, actor, input.amount, 'hp'));
  recordDeed(table, actor, 'heal', [target]);
}

export const healRule: Definition<TypeOf<typeof healCodec>> = { codec: healCodec, rule: heal };
