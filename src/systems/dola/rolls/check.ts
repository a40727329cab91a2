import type { TypeOf } from '../../../core/data/codec.js';
import { integer, name, prose, variant } from '../../../core/data/shapes.js';
import { PARTY } from '../../../core/model/actor.js';
import { ownLabel } from '../../../core/model/modifier.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { recordDeed } from '../character/deeds.js';
import { asAction, checkCanAct, checkStanding } from '../character/readiness.js';
import { attributeCodec } from '../model/attributes.js';
import { actorField, ROLL_FIELDS, rollFields, secretField } from '../model/command-fields.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { D20, RULE_LABELS } from './d20.js';

export const attributeField = {
  /** The attribute that the actor adds to its d20. */
  attribute: attributeCodec,
};

export const labelField = {
  /** What the roll is for. Effects can name it in `on` and `unless`. */
  label: name,
};

const checkFields = {
  /** The total to reach. GM only. */
  difficulty: integer(),
  ...labelField,
  ...rollFields,
  ...secretField,
};

const checkCodec = variant('check', { ...actorField, ...attributeField }, checkFields);

/** 擲骰檢定: 1d20 + an attribute, against a difficulty if there is one. */
export interface CheckCommand extends TypeOf<typeof checkCodec> {}

function check(table: Table, input: RuleInput<CheckCommand>): void {
  const { difficulty = null, label = null } = input;
  const actor = table.actor(input.actor);
  checkStanding(actor);
  const d20 = new D20(table, actor, 'check', input.attribute, ownLabel(label, RULE_LABELS));
  const total = d20.withCircumstances(input.advantage, input.disadvantage, input.bonus).roll();
  // A tie with the difficulty favours the party: its members pass, and others fail.
  const success = difficulty === null ? null : actor.side === PARTY ? total >= difficulty : total > difficulty;
  table.events?.push({ type: 'checked', label, difficulty, success, ...d20.rollEventFields() });
  if (success !== null) recordDeed(table, actor, success ? 'passCheck' : 'failCheck');
}

export const checkCommand: Definition<CheckCommand> = {
  codec: checkCodec,
  description: 'An actor rolls 1d20 + an attribute.',
  controller: actorsOwner('difficulty', ...ROLL_FIELDS),
  rule: check,
};

const improviseCodec = variant(
  'improvise',
  {
    ...actorField,
    /** What the actor tries. */
    description: prose,
  },
  { ...attributeField, ...checkFields },
);

/** An action that the book does not list. The GM judges it, by a check if it names an attribute. */
export interface ImproviseCommand extends TypeOf<typeof improviseCodec> {}

function improvise(table: Table, input: RuleInput<ImproviseCommand>): void {
  const { actor, attribute, description } = input;
  checkCanAct(table.state, table.actor(actor));
  table.events?.push({ type: 'improvised', actor, description });
  if (attribute !== undefined) return check(table, { ...input, attribute });
  const stated = input.difficulty ?? input.advantage ?? input.disadvantage ?? input.bonus;
  if (stated !== undefined) refuse('needsAttribute', {}, ['attribute']);
}

export const improviseCommand: Definition<ImproviseCommand> = {
  codec: improviseCodec,
  description: 'An actor spends its action on something that the GM judges.',
  controller: actorsOwner('difficulty', ...ROLL_FIELDS),
  ...asAction(improvise),
};
