import { type BaseActor, isContested } from '../../../core/model/actor.js';
import { inRange, isAimedAtCell, isDefined, isHostile, isNaturalTarget } from '../character/range.js';
import { isAway } from '../character/readiness.js';
import { skillsOf } from '../character/skills.js';
import { forbiddenBy, movementOf } from '../character/stats.js';
import { actorsOnTurn } from '../combat/turn.js';
import { itemUse } from '../combat/use-item.js';
import type { DolaCommand } from '../commands/index.js';
import { canCarry } from '../equipment/inventory.js';
import { handsFor, isWorn } from '../model/content/item.js';
import { type Power, UNARMED } from '../model/content/power.js';
import { type Actor, notices, type State } from '../model/state.js';
import { reachOf } from '../movement/routes.js';

/** A surprise attack is made in combat, where a feature may forbid it. */
function canSurprise({ rules }: State, actor: Actor, isSkill: boolean): boolean {
  const allows = (what: 'action' | 'skills') => forbiddenBy({ rules, inCombat: true }, actor, what) === undefined;
  return allows('action') && (!isSkill || allows('skills'));
}

/** Each target alone, and as many at once as the power takes. */
function aimsOf(state: State, actor: Actor, power: Power, isSkill = false): string[][] {
  if (!state.inCombat && power.kind !== 'aid' && !canSurprise(state, actor, isSkill)) return [];
  if (!isDefined(state, power) || isAimedAtCell(actor, power)) return [];
  const hostile = isHostile(state, power);
  const ids = state.actors
    .filter((other) => isNaturalTarget(state, actor, other, power, hostile) && notices(actor, other))
    .map(({ id }) => id);
  const singles = ids.map((id) => [id]);
  return Math.min(ids.length, power.maxTargets) > 1 ? [...singles, ids.slice(0, power.maxTargets)] : singles;
}

function addMoves(found: DolaCommand[], state: State, actor: Actor): void {
  for (const { position } of reachOf(state, actor)) found.push({ type: 'move', actor: actor.id, to: position });
  if (actor.position === null && forbiddenBy(state, actor, 'move') === undefined && movementOf(state, actor) > 0) {
    found.push({ type: 'move', actor: actor.id });
  }
}

function addSkills(found: DolaCommand[], state: State, actor: Actor): void {
  for (const { id: skill, mp, prepare, power } of skillsOf(actor)) {
    if (mp > actor.mp || (actor.preparing !== null && actor.preparing.skill !== skill)) continue;
    if ((actor.preparing?.rounds ?? 0) < prepare) found.push({ type: 'prepare', actor: actor.id, skill });
    else {
      for (const targets of aimsOf(state, actor, power, true)) {
        found.push({ type: 'useSkill', actor: actor.id, skill, targets });
      }
    }
  }
}

function addItems(found: DolaCommand[], state: State, actor: Actor): void {
  const { id } = actor;
  const beside = state.actors.filter(
    (other) => other !== actor && notices(actor, other) && inRange(state, actor, other, 1),
  );
  for (const targets of aimsOf(state, actor, UNARMED))
    found.push({ type: 'attack', actor: id, unarmed: true, targets });
  for (const item of actor.items) {
    if (item.equipped && item.attack) {
      for (const targets of aimsOf(state, actor, item.attack)) {
        found.push({ type: 'attack', actor: id, using: item.id, targets });
      }
    }
    if (item.use) {
      for (const targets of aimsOf(state, actor, item.use)) found.push(itemUse(id, item.id, targets));
    }
    if (!item.equipped && handsFor(item.slot) > 0) found.push({ type: 'equip', actor: id, hands: [item.id] });
    else if (!item.equipped && item.slot !== null && !state.inCombat) {
      found.push({ type: 'equip', actor: id, wear: [item.id] });
    }
    for (const other of isWorn(item) ? [] : beside) {
      if (other.side === actor.side && !isAway(state, other) && canCarry(state, other, item, 1)) {
        found.push({ type: 'give', actor: id, target: other.id, item: item.id });
      }
    }
  }
  for (const other of beside) {
    for (const item of other.defeated ? other.drops : []) {
      if (canCarry(state, actor, item, 1)) found.push({ type: 'pickUp', actor: id, target: other.id, item: item.id });
    }
  }
}

function addEnhancements(found: DolaCommand[], actor: Actor): void {
  for (const stone of actor.items.filter((item) => item.stone !== null)) {
    for (const item of actor.items.filter((other) => other.slot !== null && other !== stone)) {
      found.push({ type: 'enhance', actor: actor.id, equipment: item.id, stone: stone.id });
    }
  }
}

function addActions(found: DolaCommand[], state: State, actor: Actor): void {
  if (actor.acted || forbiddenBy(state, actor, 'action') !== undefined) return;
  if (forbiddenBy(state, actor, 'skills') === undefined) addSkills(found, state, actor);
  if (actor.preparing !== null) return;
  addItems(found, state, actor);
  if (!state.inCombat && state.townLevel >= state.rules.enhanceTownLevel) addEnhancements(found, actor);
}

/** Legal commands. Those that need words or numbers from someone, such as checks, are not listed. */
export function choices(state: State, plays: (actor: BaseActor) => boolean): DolaCommand[] {
  const found: DolaCommand[] = [];
  const players = (state.inCombat ? actorsOnTurn(state) : state.actors).filter((actor) => plays(actor));
  for (const actor of players.filter(({ defeated }) => !defeated)) {
    addActions(found, state, actor);
    if (state.inCombat && !actor.moved) addMoves(found, state, actor);
  }
  for (const actor of state.actors) {
    if (actor.preparing !== null && plays(actor)) found.push({ type: 'cancelPreparation', actor: actor.id });
  }
  if (state.inCombat) {
    if (players.length > 0) found.push({ type: 'endTurn', actor: players[0]!.id });
    found.push({ type: 'endCombat' });
  } else {
    if (isContested(state.actors)) found.push({ type: 'startCombat' });
    found.push({ type: 'rest', kind: 'short' }, { type: 'rest', kind: 'long' });
  }
  return found;
}
