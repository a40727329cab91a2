import type { Actor } from '../model/actor.js';
import type { Skill } from '../model/content/skill.js';
import { refuse } from '../model/messages.js';
import { checkCanAct } from './readiness.js';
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
