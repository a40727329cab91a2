import type { TypeOf } from '../../../core/data/codec.js';
import { checkRoom } from '../../../core/data/lists.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import { checkOutOfCombat } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { actorField } from '../model/command-fields.js';
import { type Skill, skillOf, skillSheetCodec } from '../model/content/skill.js';
import { refuse } from '../model/messages.js';
import { formulaProblems } from '../model/notation.js';
import type { Actor } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { checkCanAct } from './readiness.js';
import { additionProblems } from './sheets/limits.js';
import { forbiddenBy, type StatContext } from './stats.js';

/** Every skill that an actor can use: those that it has learned, then those of its equipment. Of two with one id, the first counts. */
export function skillsOf({ sheet, items }: Actor): readonly Skill[] {
  const granting = items.filter(({ equipped, skills }) => equipped && skills.length > 0);
  if (granting.length === 0) return sheet.skills;
  const byId = new Map<string, Skill>();
  for (const { skills } of [sheet, ...granting]) {
    for (const skill of skills) if (!byId.has(skill.id)) byId.set(skill.id, skill);
  }
  return [...byId.values()];
}

/** A skill that an actor has learned, or else that its equipment grants. */
export function findSkill({ sheet, items }: Actor, id: string): Skill | undefined {
  for (const skill of sheet.skills) if (skill.id === id) return skill;
  for (const { equipped, skills } of items) if (equipped) for (const skill of skills) if (skill.id === id) return skill;
  return undefined;
}

/** The skill that an actor is about to use or to prepare. */
export function usableSkill(context: StatContext, actor: Actor, id: string): Skill {
  checkCanAct(context, actor, id);
  const cause = forbiddenBy(context, actor, 'skills');
  if (cause !== undefined) refuse('cannotUseSkills', { actor: actor.id, cause });
  return findSkill(actor, id) ?? refuse('unknownSkill', { actor: actor.id, skill: id }, ['skill']);
}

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
  checkInput: ({ actor, skill }, { actors }) => [
    ...formulaProblems(skill, ['skill']),
    ...additionProblems(findActor(actors, actor), { skill: skillOf(skill) }),
  ],
  rule: learn,
};
