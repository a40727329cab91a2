import type { TypeOf } from '../../../core/data/codec.js';
import { name, variant } from '../../../core/data/shapes.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { actorField } from '../model/command-fields.js';
import { refuse } from '../model/messages.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { clearJustApplied } from './durations.js';
import { asAction } from './readiness.js';
import { usableSkill } from './skills.js';

const prepareCodec = variant('prepare', {
  ...actorField,
  /** The id of the skill. */
  skill: name,
});

/** 多回合行動: one more round of preparing a skill. */
export interface PrepareCommand extends TypeOf<typeof prepareCodec> {}

function prepare(table: Table, input: RuleInput<PrepareCommand>): void {
  const actor = table.actor(input.actor);
  const { id: skill, prepare: needed } = usableSkill(table.state, actor, input.skill);
  const rounds = (actor.preparing?.rounds ?? 0) + 1;
  if (rounds > needed) refuse('alreadyPrepared', { skill }, ['skill']);
  actor.preparing = { skill, rounds };
  table.events?.push({ type: 'prepared', actor: actor.id, skill, rounds, needed });
}

export const prepareCommand: Definition<PrepareCommand> = {
  codec: prepareCodec,
  description: 'An actor spends its action on preparing a skill.',
  controller: actorsOwner(),
  ...asAction(prepare),
};

/** Loses whatever an actor has prepared. */
export function endPreparation(table: Table, actor: MutableActor): void {
  if (actor.preparing === null) return;
  table.events?.push({ type: 'preparationEnded', actor: actor.id, skill: actor.preparing.skill });
  actor.preparing = null;
}

const cancelPreparationCodec = variant('cancelPreparation', actorField);

/** 中斷準備: gives up a preparation. It is free at any time. */
export interface CancelPreparationCommand extends TypeOf<typeof cancelPreparationCodec> {}

function cancelPreparation(table: Table, input: RuleInput<CancelPreparationCommand>): void {
  const actor = table.actor(input.actor);
  if (actor.preparing === null) refuse('notPreparing', { actor: actor.id });
  endPreparation(table, actor);
  // An action spent this turn can only have gone into preparing. What came after it now comes before the action.
  actor.acted = false;
  clearJustApplied(actor);
}

export const cancelPreparationCommand: Definition<CancelPreparationCommand> = {
  codec: cancelPreparationCodec,
  description: 'An actor gives up a preparation, and has its action again.',
  controller: actorsOwner(),
  rule: cancelPreparation,
};
