import type { TypeOf } from '../../../core/data/codec.js';
import { actorIds, name, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { recordDeed } from '../character/deeds.js';
import { findSkill, usableSkill } from '../character/skills.js';
import type { Actor } from '../model/actor.js';
import { actorField, atField, circumstanceFields, freeField, secretField } from '../model/command-fields.js';
import { isWeaponInHand, type Item } from '../model/content/item.js';
import type { Skill } from '../model/content/skill.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { idsOf, isPractice, othersOf, resolvePower } from './powers.js';
import { asPowerAction } from './surprise.js';
import { aimPower } from './targets.js';

const useSkillCodec = variant(
  'useSkill',
  {
    ...actorField,
    /** The id of the skill. */
    skill: name,
  },
  {
    /** The actors that it is used on. Without any, an aid is for its user. */
    targets: actorIds,
    ...atField,
    ...freeField,
    ...circumstanceFields,
    ...secretField,
  },
);

/** 使用技能. For a prepared skill, the MP are paid and the targets chosen only now. */
export interface UseSkillCommand extends TypeOf<typeof useSkillCodec> {}

const grantedBy = (actor: Actor, skill: Skill): Item | null =>
  actor.items.find((item) => item.equipped && item.skills.includes(skill)) ?? null;

function useSkill(table: Table, input: RuleInput<UseSkillCommand>): void {
  const actor = table.actor(input.actor);
  const skill = usableSkill(table.state, actor, input.skill);
  const { id, name, mp: cost, prepare: needed, power } = skill;
  const rounds = actor.preparing?.rounds ?? 0;
  if (rounds < needed) refuse('notPrepared', { skill: id, rounds, needed }, ['skill']);
  if (actor.mp < cost) refuse('notEnoughMp', { actor: actor.id, skill: id, cost, mp: actor.mp }, ['skill']);
  const { targets, at } = aimPower(table, actor, power, input, 'targets');
  actor.preparing = null;
  actor.mp -= cost;
  table.events?.push({
    type: 'skillUsed',
    actor: actor.id,
    skill: id,
    name,
    targets: idsOf(targets),
    at: at && [...at],
    cost,
    mp: actor.mp,
  });
  const weapon = grantedBy(actor, skill);
  const wears = weapon ?? actor.items.find((item) => isWeaponInHand(item) && item.attack!.kind === power.kind) ?? null;
  const use = { actor, power, targets, at, weapon, wears, isPaid: cost > 0, circumstances: input };
  resolvePower(table, use);
  if (!isPractice(table, use)) recordDeed(table, actor, 'useSkill', othersOf(use));
}

export const useSkillCommand: Definition<UseSkillCommand> = {
  codec: useSkillCodec,
  description: 'An actor uses a skill.',
  ...asPowerAction(useSkill, (actor, { skill }) => findSkill(actor, skill)?.power),
};
