import { refuseCore } from '../../../core/data/messages.js';
import { distance } from '../model/grid.js';
import { refuse } from '../model/messages.js';
import type { Power, Skill } from '../model/power.js';
import type { Actor, State } from '../model/state.js';
import { forbiddenBy, type Setting } from './stats.js';

export function checkStanding(actor: Actor): void {
  if (actor.defeated) refuseCore('actorDefeated', { actor: actor.id });
}

/** Refuses an action to whoever is down, is forbidden to act, or is preparing anything but `skill`. */
export function checkAble(setting: Setting, actor: Actor, skill?: string): void {
  checkStanding(actor);
  const cause = forbiddenBy(setting, actor, 'action');
  if (cause !== undefined) refuse('cannotAct', { actor: actor.id, cause });
  const { preparing } = actor;
  if (preparing !== null && preparing.skill !== skill) {
    refuse('busyPreparing', { actor: actor.id, skill: preparing.skill });
  }
}

export const inRange = ({ rules }: State, actor: Actor, target: Actor, range: number | null): boolean =>
  range === null || distance(rules.grid, actor.position, target.position) <= range;

/** Whether a power is meant for foes. */
export const isHostile = (power: Power): boolean => power.kind !== 'aid' || power.status?.kind === 'debuff';

/** Whether someone is a natural target: in range, and a standing foe for what is `hostile` or a friend for the rest. */
export const suits = (state: State, actor: Actor, other: Actor, power: Power, hostile: boolean): boolean =>
  (other.side === actor.side ? !hostile : hostile && !other.defeated) && inRange(state, actor, other, power.range);

export function checkRange(state: State, actor: Actor, target: Actor, range: number | null): void {
  if (!inRange(state, actor, target, range)) refuse('outOfRange', { target: target.id, range: range! });
}

/** A skill that an actor has learned, or else that its equipment grants. */
export function findSkill({ sheet, items }: Actor, id: string): Skill | undefined {
  for (let i = 0; i < sheet.skills.length; i++) if (sheet.skills[i]!.id === id) return sheet.skills[i];
  for (const { equipped, skills } of items) if (equipped) for (const skill of skills) if (skill.id === id) return skill;
  return undefined;
}

/** Every skill that an actor can use. Of two with the same id, the first counts. */
export function skillsOf(actor: Actor): readonly Skill[] {
  let { skills } = actor.sheet;
  for (let i = 0; i < actor.items.length; i++) {
    const item = actor.items[i]!;
    if (item.equipped && item.skills.length > 0) skills = withGranted(skills, item.skills);
  }
  return skills;
}

const withGranted = (known: readonly Skill[], granted: readonly Skill[]) =>
  known.concat(granted.filter((skill) => known.every(({ id }) => id !== skill.id)));

/** The skill that an actor is about to use or to prepare. */
export function readySkill(setting: Setting, actor: Actor, id: string): Skill {
  checkAble(setting, actor, id);
  const cause = forbiddenBy(setting, actor, 'skills');
  if (cause !== undefined) refuse('cannotUseSkills', { actor: actor.id, cause });
  return findSkill(actor, id) ?? refuse('unknownSkill', { actor: actor.id, skill: id }, ['skill']);
}
