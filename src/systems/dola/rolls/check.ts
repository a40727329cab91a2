import type { TypeOf } from '../../../core/data/codec.js';
import { integer, name, prose, variant } from '../../../core/data/shapes.js';
import { ownLabel } from '../../../core/model/modifier.js';
import { type CheckRequest, takeRequest } from '../../../core/rules/check-requests.js';
import { checkNotDefeated } from '../../../core/rules/readiness.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { recordDeed } from '../character/deeds.js';
import { asAction, checkCanAct } from '../character/readiness.js';
import { attributeCodec } from '../model/attributes.js';
import { actorField, isCalledFor, ROLL_FIELDS, rollFields, secretField } from '../model/command-fields.js';
import { refuse } from '../model/messages.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { D20, RULE_LABELS, totalToPass } from './d20.js';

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

type CheckInput = RuleInput<CheckCommand>;

/** A check that players can roll as often as they like is no deed, or they could roll until they earn a feature. */
function rollCheck(
  table: Table,
  actor: MutableActor,
  input: CheckInput,
  isDeed: boolean,
  request?: CheckRequest,
): void {
  const label = request?.label ?? input.label ?? null;
  const difficulty = request?.difficulty ?? input.difficulty;
  // The GM says what a requested check is for, or a player could pick the label that has a bonus.
  const d20 = new D20(table, actor, 'check', input.attribute, ownLabel(request ? request.label : label, RULE_LABELS));
  const total = d20.withCircumstances(input.advantage, input.disadvantage, input.bonus).countsAsDeed(isDeed).roll();
  const success = difficulty === undefined ? null : total >= totalToPass(difficulty, actor);
  table.events?.push(
    d20.event('checked', {
      label,
      difficulty: input.difficulty ?? null,
      success,
    }),
  );
  if (success !== null) recordDeed(table, actor, success ? 'passCheck' : 'failCheck');
}

function check(table: Table, input: CheckInput): void {
  const actor = table.actor(input.actor);
  checkNotDefeated(actor);
  const request = takeRequest(table, actor, input);
  rollCheck(table, actor, input, request !== undefined || isCalledFor(input), request);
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
  const { attribute, description } = input;
  const actor = table.actor(input.actor);
  checkCanAct(table.state, actor);
  const stated = input.difficulty ?? input.advantage ?? input.disadvantage ?? input.bonus;
  if (attribute === undefined && stated !== undefined) refuse('needsAttribute', {}, ['attribute']);
  table.events?.push({ type: 'improvised', actor: actor.id, description });
  if (attribute === undefined) return;
  const check = { ...input, attribute };
  rollCheck(table, actor, check, table.state.inCombat || isCalledFor(check));
}

export const improviseCommand: Definition<ImproviseCommand> = {
  codec: improviseCodec,
  description: 'An actor spends its action on something that the GM judges.',
  controller: actorsOwner('difficulty', ...ROLL_FIELDS),
  ...asAction(improvise),
};
