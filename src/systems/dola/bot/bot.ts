import { findActor, isStanding } from '../../../core/model/actor.js';
import { findStatus } from '../../../core/rules/status.js';
import { inRange, isAimedAtCell, isDefined, isHostile, isNaturalTarget } from '../character/range.js';
import { whoseTurn } from '../character/readiness.js';
import { findSkill, skillsOf } from '../character/skills.js';
import { forbiddenBy, hpOf, maxHpOf } from '../character/stats.js';
import { itemUse } from '../combat/use-item.js';
import type { DolaCommand } from '../commands/index.js';
import { handsFor } from '../model/content/item.js';
import { type Power, UNARMED } from '../model/content/power.js';
import type { Skill } from '../model/content/skill.js';
import { distance } from '../model/map/grid.js';
import type { Actor, State } from '../model/state.js';
import { approach } from './approach.js';

/** How much a power would do for, or against, someone it suits: the more the better, and 0 for nothing. */
function appeal(other: Actor, power: Power, hostile: boolean): number {
  const hp = hpOf(other);
  if (power.damage !== null) return 1 / hp;
  if (power.heal !== null && !hostile) return other.hp < other.sheet.hp && 3 * hp <= maxHpOf(other) ? 1 / (1 + hp) : 0;
  if (power.status !== null)
    return findStatus(other, typeof power.status === 'string' ? power.status : power.status.id) ? 0 : hp;
  if (hostile) return 0;
  return (power.restoreMp !== null && 4 * other.mp < other.sheet.mp) || needsCure(other, power) ? hp : 0;
}

const needsCure = (actor: Actor, { cures }: Power) => actor.statuses.some(({ id }) => cures.includes(id));

function bestTarget(state: State, actor: Actor, power: Power): Actor | null {
  let best: Actor | null = null;
  let most = 0;
  if (!isDefined(state, power)) return null;
  const hostile = isHostile(state, power);
  for (const other of state.actors) {
    const wish = isNaturalTarget(state, actor, other, power, hostile) ? appeal(other, power, hostile) : 0;
    if (wish <= most || (isAimedAtCell(actor, power) && other.position === null)) continue;
    best = other;
    most = wish;
  }
  return best;
}

/** The best target first, and then as many others as the power takes. */
function targetsFor(state: State, actor: Actor, power: Power, best: Actor): string[] {
  const targets = [best.id];
  const hostile = isHostile(state, power);
  for (const other of state.actors) {
    if (targets.length >= power.maxTargets) break;
    if (other !== best && isNaturalTarget(state, actor, other, power, hostile) && appeal(other, power, hostile) > 0) {
      targets.push(other.id);
    }
  }
  return targets;
}

function withSkill(state: State, actor: Actor, { id, prepare, power }: Skill): DolaCommand | null {
  const ready = (actor.preparing?.rounds ?? 0) >= prepare;
  if (!ready && actor.preparing !== null) return { type: 'prepare', actor: actor.id, skill: id };
  const best = bestTarget(state, actor, power);
  if (best === null) return null;
  if (!ready) return { type: 'prepare', actor: actor.id, skill: id };
  if (isAimedAtCell(actor, power)) return { type: 'useSkill', actor: actor.id, skill: id, at: best.position! };
  return { type: 'useSkill', actor: actor.id, skill: id, targets: targetsFor(state, actor, power, best) };
}

type Aim = 'damage' | 'healing' | 'support';

const aimOf = (power: Power): Aim => (power.damage !== null ? 'damage' : power.heal !== null ? 'healing' : 'support');

function withPowers(state: State, actor: Actor, skills: readonly Skill[], aim: Aim): DolaCommand | null {
  for (const skill of skills) {
    const command = skill.mp <= actor.mp && aimOf(skill.power) === aim ? withSkill(state, actor, skill) : null;
    if (command !== null) return command;
  }
  for (const { id, use } of actor.items) {
    const best = use !== null && aimOf(use) === aim ? bestTarget(state, actor, use) : null;
    if (best !== null && isAimedAtCell(actor, use!))
      return { type: 'useItem', actor: actor.id, item: id, at: best.position! };
    if (best !== null) return itemUse(actor.id, id, targetsFor(state, actor, use!, best));
  }
  return null;
}

function withWeapon(state: State, actor: Actor): DolaCommand | null {
  let armed = false;
  let spare: string | null = null;
  for (const { id, attack, equipped, slot } of actor.items) {
    if (attack === null) continue;
    if (!equipped && handsFor(slot) > 0) spare ??= id;
    armed ||= equipped && attack.range !== 0;
    const best = equipped ? bestTarget(state, actor, attack) : null;
    if (best !== null) {
      return { type: 'attack', actor: actor.id, using: id, targets: targetsFor(state, actor, attack, best) };
    }
  }
  if (armed) return null;
  if (spare !== null && actor.items.every(({ attack, equipped }) => !equipped || attack === null)) {
    return { type: 'equip', actor: actor.id, hands: [spare] };
  }
  const best = bestTarget(state, actor, UNARMED);
  return best && { type: 'attack', actor: actor.id, unarmed: true, targets: [best.id] };
}

/** The longest range at which an actor can do damage. */
function longestRange(actor: Actor, skills: readonly Skill[]): number {
  let reach = 1;
  for (const { mp, power } of skills) {
    if (mp <= actor.mp && power.damage !== null) reach = Math.max(reach, power.range ?? Infinity);
  }
  for (const { attack, equipped } of actor.items) {
    if (equipped && attack !== null) reach = Math.max(reach, attack.range ?? Infinity);
  }
  return reach;
}

function moveCloser(state: State, actor: Actor, skills: readonly Skill[]): DolaCommand | null {
  if (actor.moved || actor.position === null) return null;
  let nearest: Actor | null = null;
  let least = Infinity;
  for (const other of state.actors) {
    if (!isStanding(other) || other.side === actor.side) continue;
    const gap = distance(state.rules.grid, actor.position, other.position);
    if (gap >= least) continue;
    nearest = other;
    least = gap;
  }
  const reach = longestRange(actor, skills);
  const to =
    nearest?.position && !inRange(state, actor, nearest, reach)
      ? approach(state, actor, nearest.position, reach)
      : null;
  return to && { type: 'move', actor: actor.id, to };
}

function play(state: State, actor: Actor): DolaCommand | null {
  if (actor.defeated || actor.acted || forbiddenBy(state, actor, 'action') !== undefined) return null;
  const silenced = forbiddenBy(state, actor, 'skills') !== undefined;
  if (actor.preparing !== null) {
    const skill = findSkill(actor, actor.preparing.skill)!;
    const command =
      silenced || skill.mp > actor.mp ? null : (withSkill(state, actor, skill) ?? moveCloser(state, actor, [skill]));
    return command ?? { type: 'cancelPreparation', actor: actor.id };
  }
  const skills = silenced ? [] : skillsOf(actor);
  return (
    withPowers(state, actor, skills, 'healing') ??
    withPowers(state, actor, skills, 'damage') ??
    withWeapon(state, actor) ??
    moveCloser(state, actor, skills) ??
    withPowers(state, actor, skills, 'support')
  );
}

/** Heals whoever is in danger, or else hits the weakest foe in range, or else closes in and lends support. */
export function bot(state: State): DolaCommand {
  if (!state.inCombat) return { type: 'startCombat' };
  for (const id of whoseTurn(state)) {
    const command = play(state, findActor(state.actors, id)!);
    if (command !== null) return command;
  }
  return { type: 'endTurn' };
}
