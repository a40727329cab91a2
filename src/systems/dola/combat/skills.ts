import { checkRoom } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkAble, checkStanding, readySkill } from '../character/ability.js';
import { rollHealing } from '../rolls/amounts.js';
import { aim, unleash } from './attack.js';
import type { Order } from '../model/commands.js';
import { record } from '../character/features.js';
import { gainHp } from '../healing/hit-points.js';
import { itemIn, less, refit } from '../equipment/inventory.js';
import type { Item } from '../model/item.js';
import { refuse } from '../model/messages.js';
import { type Power, type Skill, skillOf } from '../model/power.js';
import type { Live, Table } from '../model/state.js';

/** Without a target, an aid is for its user. */
const selfFor = (actor: Live, power: Power, field: string): string =>
  power.kind === 'aid' ? actor.id : refuse('needsTarget', {}, [field]);

function grantedBy(actor: Live, skill: Skill): Item | null {
  for (const item of actor.items) if (item.equipped && item.skills.includes(skill)) return item;
  return null;
}

/** 使用技能. MP is paid, and the targets are chosen, on release. */
export function useSkill(table: Table, order: Order<'useSkill'>): void {
  const actor = table.actor(order.actor);
  const skill = readySkill(table.state, actor, order.skill);
  const { id, mp: cost, prepare: needed, power } = skill;
  const rounds = actor.preparing?.rounds ?? 0;
  if (rounds < needed) refuse('notPrepared', { skill: id, rounds, needed }, ['skill']);
  if (actor.mp < cost) refuse('notEnoughMp', { actor: actor.id, skill: id, cost, mp: actor.mp }, ['skill']);
  const targets = order.targets ?? [selfFor(actor, power, 'targets')];
  const marks = aim(table, actor, power, targets);
  actor.preparing = null;
  actor.mp -= cost;
  table.events?.push({ type: 'skillUsed', actor: actor.id, skill: id, name: skill.name, targets, cost, mp: actor.mp });
  unleash(table, actor, power, marks, grantedBy(actor, skill), order);
  record(table, actor, 'useSkill');
}

/** 使用道具: uses up one of an item, on its holder or on targets in range. */
export function useItem(table: Table, order: Order<'useItem'>): void {
  const actor = table.actor(order.actor);
  checkAble(table.state, actor);
  const item = itemIn(actor, order.item);
  const power = item.use ?? refuse('notUsable', { item: item.id }, ['item']);
  if (order.targets && order.target !== undefined) refuse('targetAndTargets', {}, ['targets']);
  const targets = order.targets ?? [order.target ?? selfFor(actor, power, 'target')];
  const marks = aim(table, actor, power, targets);
  actor.items = less(actor.items, item, 1);
  table.events?.push({
    type: 'itemUsed',
    actor: actor.id,
    item: item.id,
    name: item.name,
    targets,
    left: item.quantity - 1,
  });
  unleash(table, actor, power, marks, null, order);
  if (item.equipped) refit(table, actor);
}

/** Heals by notation, for a source that the host keeps track of. */
export function heal(table: Table, order: Order<'heal'>): void {
  const actor = table.actor(order.actor);
  const target = table.actor(order.target ?? order.actor);
  checkStanding(actor);
  gainHp(table, target, rollHealing(table, actor, order.amount, 'hp'));
  record(table, actor, 'heal');
}

/** 導師教導: the only way to a skill after creation. */
export function learn(table: Table, { actor: id, skill, mentor }: Order<'learn'>): void {
  const actor = table.actor(id);
  const { skills } = actor.sheet;
  if (table.state.inCombat) refuseCore('inCombat', {});
  checkAble(table.state, actor);
  if (skills.some((known) => known.id === skill.id)) refuse('skillKnown', { actor: id, skill: skill.id }, ['skill']);
  checkRoom(skills);
  actor.sheet = { ...actor.sheet, skills: [...skills, skillOf(skill)] };
  table.events?.push({ type: 'skillLearned', actor: id, skill: skill.id, mentor });
}
