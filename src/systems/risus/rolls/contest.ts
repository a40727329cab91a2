import type { TypeOf } from '../../../core/data/codec.js';
import { refuseCore } from '../../../core/data/messages.js';
import { flag, name, variant } from '../../../core/data/shapes.js';
import { netOf } from '../../../core/model/modifier.js';
import type { RuleInput } from '../../../core/system/command.js';
import { damagedTrait, loseDice } from '../character/damage.js';
import { checkCanRoll } from '../character/readiness.js';
import { traitToRoll } from '../character/traits.js';
import { teamProblems, teamRollFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { sumIn } from '../dice/reading.js';
import { type Roll, eventOfRoll } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import { actorField, labelField, secretField } from '../model/fields.js';
import type { Definition, Table } from '../model/table.js';
import { labelsFrom } from './modifiers.js';
import { planRoll } from './plan.js';
import { rollAgainst, rollSum } from './rolling.js';

const codec = variant(
  'contest',
  {
    ...actorField,
    /** The id of the actor who rolls against it. */
    opponent: name,
  },
  {
    ...teamRollFields,
    /** The trait that the opponent rolls. Without one it rolls a plain 2d6. */
    opponentTrait: name,
    ...labelField,
    /** The loser drops a die. */
    stakes: flag,
    ...secretField,
  },
);

/** 競爭: both roll, the higher wins, and a tie decides nothing. */
export interface ContestCommand extends TypeOf<typeof codec> {}

export const contestCommand: Definition<ContestCommand> = {
  codec,
  description: 'Two actors roll against each other.',
  checkInput: teamProblems,
  rule: contest,
};

function contest(table: Table, input: RuleInput<ContestCommand>): void {
  const [actor, opponent] = [table.actor(input.actor), table.actor(input.opponent)];
  if (actor === opponent) refuseCore('selfTarget', { actor: actor.id }, ['opponent']);
  checkCanRoll(table.state, actor);
  checkCanRoll(table.state, opponent);
  traitToRoll(opponent, input.opponentTrait, 'opponentTrait');
  const label = input.label ?? null;
  const first = planRoll(table, actor, input, 'contest', labelsFrom(label));
  const second = planRoll(table, opponent, { trait: input.opponentTrait }, 'contest', labelsFrom(label));

  const reading = rollSum(table, first);
  const reply = rollAgainst(table, second, reading === null ? -Infinity : sumIn(reading) + netOf(first.modifiers));
  const winner = reply === 0 || (first.fizzled && second.fizzled) ? null : reply < 0 ? first : second;
  const report = (roll: Roll, other: Actor) =>
    table.events?.push(
      eventOfRoll('contested', roll, {
        label,
        opponent: other.id,
        success: winner && winner === roll,
      }),
    );
  report(first, opponent);
  report(second, actor);

  if (input.stakes && winner) {
    const loser = winner === first ? second : first;
    loseDice(table, loser.actor, damagedTrait(table, loser.actor, loser.trait), 1, 'contest');
  }
  payPump(table, first);
}
