import type { TypeOf } from '../../../core/data/codec.js';
import { integer, variant } from '../../../core/data/shapes.js';
import { netOf } from '../../../core/model/modifier.js';
import { takeRequest } from '../../../core/rules/check-requests.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkCanRoll } from '../character/readiness.js';
import { teamProblems, teamRollFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { dropsHighest, type Roll, eventOfRoll, wasteHelp } from '../dice/roll.js';
import type { Status } from '../model/actor.js';
import type { RisusEvent } from '../model/events.js';
import { actorField, labelField, secretField } from '../model/fields.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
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

/** 檢定: a total at or above the difficulty succeeds. It takes no action, and answers a `requestCheck` if one is open. */
export interface CheckCommand extends TypeOf<typeof codec> {}

export const checkCommand: Definition<CheckCommand> = {
  codec,
  description: 'Rolls a trait against a difficulty.',
  controller: actorsOwner('team', 'difficulty'),
  checkInput: teamProblems,
  rule: check,
};

function check(table: Table, input: RuleInput<CheckCommand>): void {
  const actor = table.actor(input.actor);
  const request = takeRequest(table, actor, input);
  checkCanRoll(table.state, actor, { mayBeAway: request !== undefined });
  const label = request?.label ?? input.label ?? null;
  const { difficulty = null } = input;
  // The GM says what a requested check is for, so a player's own label brings no bonus to it.
  const roll = planRoll(table, actor, input, 'check', labelsFrom(request ? request.label : label));
  if (!request && difficulty === null) wasteHelp(roll);
  // A request's difficulty stays out of the event, which the actor's seat gets.
  rollCheck(table, roll, request ? request.difficulty : difficulty, { label, status: null, difficulty });
}

/** Plans the check that a status calls for. The status's id is the roll's label. */
function planStatusCheck(table: Table, actor: MutableActor, status: string, trait?: string): Roll {
  const labels = status === 'nausea' || status === 'exhaustion' ? [status] : labelsFrom(status);
  return planRoll(table, actor, { trait }, 'check', labels);
}

/** Rolls the check that a status calls for, and returns whether it succeeds. */
export function rollStatusCheck(
  table: Table,
  actor: MutableActor,
  trait: string | undefined,
  status: string,
  difficulty: number,
): boolean {
  const roll = planStatusCheck(table, actor, status, trait);
  return rollCheck(table, roll, difficulty, { label: null, status, difficulty }) === true;
}

/** Rolls the plain check that ends a status. Its best roll always succeeds, whatever the penalties. */
export function rollRecovery(table: Table, actor: MutableActor, { id, power }: Status): boolean {
  const roll = planStatusCheck(table, actor, id);
  const best = 6 * (dropsHighest(table.state, roll) ? roll.count - 1 : roll.count);
  const difficulty = best < power ? power : Math.min(power, best + netOf(roll.modifiers));
  return rollCheck(table, roll, difficulty, { label: null, status: id, difficulty }) === true;
}

type CheckFields = Pick<Extract<RisusEvent, { type: 'checked' }>, 'label' | 'status' | 'difficulty'>;

function rollCheck(table: Table, roll: Roll, difficulty: number | null, fields: CheckFields): boolean | null {
  const reaches = rollAgainst(table, roll, difficulty ?? -Infinity) >= 0;
  const success = difficulty === null && reaches ? null : reaches;
  table.events?.push(eventOfRoll('checked', roll, { ...fields, success }));
  payPump(table, roll);
  return success;
}
