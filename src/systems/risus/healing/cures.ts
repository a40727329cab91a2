import type { TypeOf } from '../../../core/data/codec.js';
import { name, type Struct, variant } from '../../../core/data/shapes.js';
import { actorsOwner } from '../../../core/system/command.js';
import { checkAlly, checkInFight, ownSideOnly, spendAction } from '../character/readiness.js';
import { statusesCuredBy } from '../character/status-effects.js';
import { checkTag } from '../character/traits.js';
import { boostFields, teamProblems, teamRollFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { spendTeamActions } from '../classic/teams.js';
import { eventOfRoll, wasteHelpOutsideCombat } from '../dice/roll.js';
import type { Actor, Status } from '../model/actor.js';
import type { Cure } from '../model/content/status-definition.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { planRoll } from '../rolls/plan.js';
import { rollAgainst, rollSuccesses } from '../rolls/rolling.js';
import { applyCure, removeStatus } from '../statuses/statuses.js';

// Only the GM repairs another side's actor or puts out its fire: a refusal would tell whether the status can be cured.

const cureFields = {
  ...actorField,
  /** The id of the actor who has the status. */
  target: name,
};

/** The statuses of a target that a cure ends. A target out of reach, or without one, is refused. */
export function statusesToCure(state: State, target: Actor, cure: Cure): readonly Status[] {
  checkInFight(state, target);
  const statuses = statusesCuredBy(state, target, cure);
  return statuses.length > 0 ? statuses : refuse('nothingToCure', { target: target.id }, ['target']);
}

/** Spends an action on a cure. */
function beginCure(table: Table, input: Struct<typeof cureFields>, cure: Cure) {
  const [actor, target] = [table.actor(input.actor), table.actor(input.target)];
  spendAction(table.state, actor);
  if (cure === 'waking') checkAlly(actor, target);
  return { actor, target, statuses: statusesToCure(table.state, target, cure) };
}

const repairCodec = variant(
  'repair',
  {
    ...cureFields,
    /** A trait with the tag `repair`. */
    trait: name,
  },
  boostFields,
);

/** 維修: counted like healing, and each success ends a status that repair cures. */
export interface RepairCommand extends TypeOf<typeof repairCodec> {}

export const repairCommand: Definition<RepairCommand> = {
  codec: repairCodec,
  description: 'Rolls to end a malfunction.',
  controller: ownSideOnly,
  rule(table, input) {
    const { actor, target, statuses } = beginCure(table, input, 'repair');
    const roll = planRoll(table, actor, input, 'repair');
    checkTag(actor, roll.trait, 'repair');
    const successes = Math.min(roll.strength, rollSuccesses(table, roll));
    table.events?.push(eventOfRoll('repairRolled', roll, { target: target.id, success: successes > 0 }));
    if (successes === 0) wasteHelpOutsideCombat(table.state, roll);
    for (const { id } of statuses.slice(0, successes)) removeStatus(table, target, id);
    payPump(table, roll);
  },
};

/** What a total must be strictly above to put out a fire: half the fire's, plus 3. */
export const putOutThreshold = ({ rules }: State, fire: Status): number => fire.power / 2 + rules.putOutMargin;

const putOutCodec = variant('putOut', cureFields, teamRollFields);

/** 撲滅: rolls to put out a fire. */
export interface PutOutCommand extends TypeOf<typeof putOutCodec> {}

export const putOutCommand: Definition<PutOutCommand> = {
  codec: putOutCodec,
  description: 'Rolls to put out a fire.',
  controller: (state, command) => (command.team ? null : ownSideOnly(state, command)),
  checkInput: teamProblems,
  rule(table, input) {
    const { actor, target, statuses } = beginCure(table, input, 'puttingOut');
    const fire = statuses[0]!;
    const roll = planRoll(table, actor, input, 'putOut');
    spendTeamActions(table.state, roll);
    const success = rollAgainst(table, roll, putOutThreshold(table.state, fire)) > 0;
    table.events?.push(eventOfRoll('putOutRolled', roll, { target: target.id, status: fire.id, success }));
    if (success) removeStatus(table, target, fire.id);
    else wasteHelpOutsideCombat(table.state, roll);
    payPump(table, roll);
  },
};

function cureWithoutRoll(table: Table, input: Struct<typeof cureFields>, cure: 'water' | 'waking'): void {
  const { actor, target } = beginCure(table, input, cure);
  table.events?.push({ type: 'tended', actor: actor.id, target: target.id, cure });
  applyCure(table, target, cure);
}

const washCodec = variant('wash', cureFields);

/** 大量清水: ends acid and fire without a roll. Only the GM gives it, who knows whether there is enough water. */
export interface WashCommand extends TypeOf<typeof washCodec> {}

export const washCommand: Definition<WashCommand> = {
  codec: washCodec,
  description: 'Ends acid and fire with plenty of water.',
  rule: (table, input) => cureWithoutRoll(table, input, 'water'),
};

const wakeCodec = variant('wake', cureFields);

/** 叫醒: an ally spends its action, and the sleeper wakes. */
export interface WakeCommand extends TypeOf<typeof wakeCodec> {}

export const wakeCommand: Definition<WakeCommand> = {
  codec: wakeCodec,
  description: 'Wakes an ally.',
  controller: actorsOwner(),
  rule: (table, input) => cureWithoutRoll(table, input, 'waking'),
};
