import type { TypeOf } from '../../../core/data/codec.js';
import { integer, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkCanRoll } from '../character/readiness.js';
import { type RollOptions, teamRollFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { rollEventFields } from '../dice/roll.js';
import { actorField, labelField, secretField } from '../model/fields.js';
import type { ActorDraft, Definition, Table } from '../model/table.js';
import { labelsFrom } from './modifiers.js';
import { planRoll } from './plan.js';
import { rollAgainst } from './rolling.js';

const codec = variant('check', actorField, {
  ...teamRollFields,
  /** The total to reach. Only the GM gives it. */
  difficulty: integer(),
  ...labelField,
  ...secretField,
});

/** 檢定: a total at or above the difficulty succeeds. It takes no action, since the GM may call for one at any time. */
export interface CheckCommand extends TypeOf<typeof codec> {}

export const checkCommand: Definition<CheckCommand> = {
  codec,
  description: 'Rolls a trait against a difficulty.',
  controller: actorsOwner('team', 'difficulty'),
  rule: check,
};

function check(table: Table, input: RuleInput<CheckCommand>): void {
  const actor = table.actor(input.actor);
  checkCanRoll(table.state, actor);
  rollCheck(table, actor, input, input.difficulty ?? null, null);
}

/** Rolls a check, perhaps against a status, and gives whether it succeeds. */
export function rollCheck(
  table: Table,
  actor: ActorDraft,
  options: RollOptions & { readonly label?: string },
  difficulty: number | null,
  status: string | null,
): boolean | null {
  const label = options.label ?? null;
  const roll = planRoll(table, actor, options, 'check', labelsFrom(label ?? status));
  const reaches = rollAgainst(table, roll, difficulty ?? -Infinity) >= 0;
  const success = difficulty === null && reaches ? null : reaches;
  table.events?.push({ type: 'checked', ...rollEventFields(roll), label, status, difficulty, success });
  payPump(table, roll);
  return success;
}
