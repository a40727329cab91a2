import type { TypeOf } from '../../../core/data/codec.js';
import { checkRoom } from '../../../core/data/lists.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import { checkOutOfCombat } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { actorField } from '../model/command-fields.js';
import { skillOf, skillSheetCodec } from '../model/content/skill.js';
import { refuse } from '../model/messages.js';
import { formulaProblems } from '../model/notation.js';
import type { Definition, Table } from '../model/table.js';
import { checkCanAct } from './readiness.js';
import { additionProblems } from './sheets/limits.js';
import { triggerProblems } from './sheets/named-statuses.js';

const learnCodec = variant('learn', {
  ...actorField,
  /** The new skill. */
  skill: skillSheetCodec,
  /** The name of whoever teaches it. */
  mentor: name,
});

/** 導師教導: the only way to a skill after creation. */
export interface LearnCommand extends TypeOf<typeof learnCodec> {}

function learn(table: Table, { actor: id, skill, mentor }: RuleInput<LearnCommand>): void {
  const actor = table.actor(id);
  const { skills } = actor.sheet;
  checkOutOfCombat(table.state);
  checkCanAct(table.state, actor);
  if (skills.some((known) => known.id === skill.id)) refuse('skillKnown', { actor: id, skill: skill.id }, ['skill']);
  checkRoom(skills);
  actor.sheet = { ...actor.sheet, skills: [...skills, skillOf(skill)] };
  table.events?.push({ type: 'skillLearned', actor: id, skill: skill.id, mentor });
}

export const learnCommand: Definition<LearnCommand> = {
  codec: learnCodec,
  description: 'An actor learns a skill from a mentor.',
  checkInput: ({ actor, skill }, { actors, definitions }) => [
    ...triggerProblems(skill, definitions, ['skill']),
    ...formulaProblems(skill, ['skill']),
    ...additionProblems(findActor(actors, actor), { skill: skillOf(skill) }),
  ],
  rule: learn,
};
