import type { TypeOf } from '../../../core/data/codec.js';
import { refuseCore } from '../../../core/data/messages.js';
import { flag, name, variant } from '../../../core/data/shapes.js';
import { ownLabel } from '../../../core/model/modifier.js';
import { checkNotDefeated } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { recordDeed } from '../character/deeds.js';
import { attributeCodec } from '../model/attributes.js';
import { actorField, rollFields, secretField } from '../model/command-fields.js';
import type { Definition, Table } from '../model/table.js';
import { attributeField, labelField } from './check.js';
import { D20, RULE_LABELS, totalToResist } from './d20.js';

const contestCodec = variant(
  'contest',
  {
    ...actorField,
    /** The actor who rolls against it. */
    opponent: name,
    ...attributeField,
  },
  {
    /** The opponent's attribute. The default is the same one. */
    against: attributeCodec,
    ...labelField,
    ...rollFields,
    /** Gives the opponent advantage. */
    opponentAdvantage: flag,
    /** Gives the opponent disadvantage. */
    opponentDisadvantage: flag,
    ...secretField,
  },
);

/** 對抗: two actors roll against each other. Only the GM calls for one, or players could work out a foe's numbers. */
export interface ContestCommand extends TypeOf<typeof contestCodec> {}

function contest(table: Table, input: RuleInput<ContestCommand>): void {
  const { attribute, against = attribute } = input;
  const actor = table.actor(input.actor);
  const opponent = table.actor(input.opponent);
  if (actor === opponent) refuseCore('selfTarget', { actor: actor.id }, ['opponent']);
  checkNotDefeated(actor);
  checkNotDefeated(opponent);
  const label = ownLabel(input.label, RULE_LABELS);
  const ours = new D20(table, actor, 'contest', attribute, label);
  const total = ours.withCircumstances(input.advantage, input.disadvantage, input.bonus).opposed([opponent]).roll();
  const theirs = new D20(table, opponent, 'contest', against, label);
  theirs.withCircumstances(input.opponentAdvantage, input.opponentDisadvantage).opposed([actor]);
  const resisted = theirs.rollAgainst(totalToResist(total, actor, opponent));
  table.events?.push(ours.event('contestRolled', { opponent: opponent.id, success: !resisted }));
  table.events?.push(theirs.event('contestRolled', { opponent: actor.id, success: resisted }));
  const [winner, loser] = resisted ? [opponent, actor] : [actor, opponent];
  recordDeed(table, winner, 'passCheck', [loser]);
  recordDeed(table, loser, 'failCheck', [winner]);
}

export const contestCommand: Definition<ContestCommand> = {
  codec: contestCodec,
  description: 'Two actors roll against each other.',
  rule: contest,
};
