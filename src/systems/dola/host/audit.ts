import type { Failure, Path } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { coreFailure } from '../../../core/data/messages.js';
import { isStanding } from '../../../core/model/actor.js';
import { findSkill } from '../character/skills.js';
import { hpOf } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import { canEquip, type Item } from '../model/content/item.js';
import type { Power } from '../model/content/power.js';
import { fitsTerrainLimits, forgetMap, TERRAIN_LIMITS } from '../model/map/terrain.js';
import { failure } from '../model/messages.js';
import type { State } from '../model/state.js';

/** Only attacks and spells deal damage, and an attack always does. */
const isConsistentPower = (power: Power | null) =>
  power === null || power.kind === 'spell' || (power.kind === 'aid') === (power.damage === null);

const isConsistentItem = (item: Item, items: readonly Item[]) =>
  item.id !== 'hp' &&
  item.id !== 'mp' &&
  item.hp <= item.maxHp &&
  (item.durability === null) === (item.maxDurability === null) &&
  (item.durability ?? 0) <= (item.maxDurability ?? 0) &&
  (item.slot === null ? item.durability === null : item.quantity === 1) &&
  (!item.equipped || canEquip(item, items)) &&
  (item.attack === null || item.attack.kind === 'melee' || item.attack.kind === 'ranged') &&
  isConsistentPower(item.attack) &&
  isConsistentPower(item.use) &&
  item.skills.every(({ power }) => isConsistentPower(power));

function inconsistentFields(actor: Actor, inCombat: boolean): Path[] {
  const faults: Path[] = [];
  if (actor.hp > actor.sheet.hp) faults.push(['hp']);
  if (actor.mp > actor.sheet.mp) faults.push(['mp']);
  if (actor.defeated !== (hpOf(actor) === 0)) faults.push(['defeated']);
  if (!inCombat && (actor.moved || actor.acted)) faults.push([actor.moved ? 'moved' : 'acted']);
  if (actor.preparing && (actor.defeated || !findSkill(actor, actor.preparing.skill))) faults.push(['preparing']);
  actor.sheet.skills.forEach(({ power }, i) => isConsistentPower(power) || faults.push(['sheet', 'skills', i]));
  actor.features.forEach(({ count, secretCount = 0 }, i) => secretCount <= count || faults.push(['features', i]));
  for (const list of ['items', 'drops'] as const) {
    actor[list].forEach((item, i) => isConsistentItem(item, actor[list]) || faults.push([list, i]));
  }
  return faults;
}

/** What is wrong with a well-formed scene from outside. Its host keeps the order of turns, so it may have none. */
export function auditScene(state: State): Failure[] {
  const { actors, order, inCombat } = state;
  const problems: Failure[] = [];
  const contradicts = (path: Path) => problems.push(coreFailure('inconsistent', {}, path));
  const known = new Set(actors.map(({ id }) => id));
  const placed = new Set<string>();
  order.forEach((place, i) =>
    place.actors.forEach((actor, j) => {
      const path = ['order', i, 'actors', j];
      if (!known.has(actor)) problems.push(coreFailure('unknownActor', { actor }, path));
      else if (placed.has(actor)) problems.push(coreFailure('repeated', { name: actor }, path));
      placed.add(actor);
    }),
  );
  if (state.turn > 0 && (!inCombat || state.turn >= order.length)) contradicts(['turn']);
  const onTurn = new Set(inCombat ? order[state.turn]?.actors : NONE);
  if (state.turnEnded.some((id) => !onTurn.has(id))) contradicts(['turnEnded']);
  if (!fitsTerrainLimits(state.terrain)) problems.push(failure('mapTooLarge', TERRAIN_LIMITS, ['terrain']));
  if (!Object.isFrozen(state.terrain)) forgetMap(state.terrain);
  if (inCombat && state.round === 0) contradicts(['round']);

  actors.forEach((actor, i) =>
    inconsistentFields(actor, inCombat).forEach((path) => contradicts(['actors', i, ...path])),
  );
  return problems;
}

/** What is wrong with a well-formed state of a game from outside. */
export function audit(state: State): Failure[] {
  const placed = new Set(state.order.flatMap(({ actors }) => actors));
  const lacksPlace =
    state.order.length === 0 || state.actors.some((actor) => isStanding(actor) && !placed.has(actor.id));
  return [...auditScene(state), ...(state.inCombat && lacksPlace ? [coreFailure('inconsistent', {}, ['order'])] : [])];
}
