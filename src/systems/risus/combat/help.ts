import type { TypeOf } from '../../../core/data/codec.js';
import { withFields } from '../../../core/data/json.js';
import { checkRoom, replaced } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { name, oneOf, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import type { RuleInput } from '../../../core/system/command.js';
import {
  checkAlly,
  checkCanRoll,
  checkInFight,
  giveUpAction,
  hasTurn,
  hostKeepsTurns,
  spendAction,
} from '../character/readiness.js';
import { boostFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { eventOfRoll } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import type { Help } from '../model/condition.js';
import { actorField, traitField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { planRoll } from '../rolls/plan.js';
import { rollSuccesses } from '../rolls/rolling.js';
import { attackOn, opponentField } from './response.js';

const codec = variant(
  'help',
  {
    ...actorField,
    /** The id of an ally under attack, or of the helper's own master. */
    target: name,
  },
  {
    ...traitField,
    ...boostFields,
    /** The response to help with, which hinders the other. Help for an ally under attack needs it. */
    with: oneOf('defend', 'dodge'),
    ...opponentField,
  },
);

/** 輔助: a helper's successes add to another's roll. Dice are never pooled. */
export interface HelpCommand extends TypeOf<typeof codec> {}

export const helpCommand: Definition<HelpCommand> = {
  codec,
  description: "Helps an ally's response, or a master's next roll.",
  // Only the GM rolls again for help that went on a roll with nothing at stake.
  controller: ({ actors }, { actor, target }) =>
    findActor(actors, target)?.helps.some(({ by, wasted }) => by === actor && wasted) ? null : actor,
  rule(table, input) {
    const [helper, target] = [table.actor(input.actor), table.actor(input.target)];
    checkAlly(helper, target);
    if (helper.master === target.id) helpMaster(table, helper, target, input);
    else helpRespond(table, helper, input);
  },
};

/** An ally gives up its coming action to help with one response, which hinders the other. */
function helpRespond(table: Table, helper: MutableActor, input: RuleInput<HelpCommand>): void {
  const { state } = table;
  const attack = attackOn(state, input.target, input.opponent);
  if (input.with === undefined) refuseCore('missing', {}, ['with']);
  checkCanRoll(state, table.read(input.target));
  checkRoom(attack.helps);
  giveUpAction(state, helper);
  const helps = [...attack.helps, rollHelp(table, helper, input)];
  state.attacks = replaced(state.attacks, attack, withFields(attack, { helps }));
}

/** One's own companions help on their own turn, with their master's next roll. */
function helpMaster(table: Table, helper: MutableActor, master: MutableActor, input: RuleInput<HelpCommand>): void {
  const { state } = table;
  const isFoesTurn = hostKeepsTurns(state)
    ? state.turn !== helper.side && state.attacks.some(({ actor }) => actor === master.id)
    : !hasTurn(state, helper);
  if (isFoesTurn) refuse('companionHelpsLater', { actor: helper.id });
  if (master.defeated) refuseCore('targetDefeated', { target: master.id }, ['target']);
  checkInFight(state, master);
  spendAction(state, helper);
  // The controller lets only the GM roll wasted help again.
  master.helps = master.helps.filter(({ by, wasted }) => by !== helper.id || !wasted);
  if (hasHelped(helper, master)) refuse('helpUnused', { actor: helper.id, target: master.id });
  checkRoom(master.helps);
  master.helps = [...master.helps, rollHelp(table, helper, input)];
}

/** Whether a companion's help, even one without a success, still waits for its master's next roll. */
export const hasHelped = (helper: Actor, master: Actor): boolean => master.helps.some(({ by }) => by === helper.id);

function rollHelp(table: Table, helper: MutableActor, input: RuleInput<HelpCommand>): Help {
  const roll = planRoll(table, helper, input, 'help');
  const value = rollSuccesses(table, roll);
  table.events?.push(eventOfRoll('helped', roll, { target: input.target, with: input.with ?? null }));
  payPump(table, roll);
  return { by: helper.id, with: input.with ?? null, value };
}
