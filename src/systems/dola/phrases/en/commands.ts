import { count, list, possessive, signed } from '../../../../text/en/grammar.js';
import type { DolaPhrases } from '../types.js';
import { aim, anAttribute, cell, cells, some, TERRAIN } from './events.js';

export const commands: DolaPhrases['commands'] = {
  check: (c) => `Make ${anAttribute(c.attribute)} check${c.label ? ` (${c.label})` : ''}`,
  contest: (c, t) => `Pit ${c.attribute.toUpperCase()} against ${t.actor(c.opponent)}`,
  attack: (c, t) =>
    `Attack ${t.actors(c.targets)}${c.using === undefined ? (c.unarmed ? ' unarmed' : '') : ` with ${t.name('item', c.using, c.actor)}`}`,
  useSkill: (c, t) => `Use ${t.name('skill', c.skill, c.actor)}${aim(c, c.targets ?? [c.actor], t)}`,
  prepare: (c, t) => `Prepare ${t.name('skill', c.skill, c.actor)}`,
  cancelPreparation: () => 'Stop preparing',
  move: (c) => `Move${c.to ? ` to ${cell(c.to)}` : c.steps ? ` ${count(c.steps, 'step')}` : ''}`,
  improvise: (c) => `Improvise: ${c.description}`,
  useItem: (c, t) => `Use ${some(c, t)}${aim(c, c.targets ?? [c.target ?? c.actor], t)}`,
  equip({ actor, hands = [], wear = [], remove = [] }, t) {
    const named = (ids: readonly string[]) => list(ids.map((id) => t.name('item', id, actor)));
    if (hands.length + wear.length > 0) return `Equip ${named([...hands, ...wear])}`;
    return `Put away ${named(remove) || 'what is held'}`;
  },
  give: (c, t) => `Give ${some(c, t)} to ${t.actor(c.target)}`,
  pickUp: (c, t) => `Pick up ${some(c, t, c.target)} from ${t.actor(c.target)}`,
  discard: (c, t) => `Discard ${some(c, t)}`,
  enhance: (c, t) => `Enhance ${t.name('item', c.equipment, c.actor)} with ${t.name('item', c.stone, c.actor)}`,
  learn: ({ skill }) => `Learn ${skill.name ?? skill.id}`,

  startCombat: () => 'Start combat',
  endCombat: () => 'End combat',
  endTurn: () => 'End the turn',
  rest: ({ kind = 'short' }) => `Take a ${kind} rest`,
  setTown: (c) => `Set the town level to ${c.level}`,
  defineStatus: ({ status }) => `Define ${status.name ?? status.id}`,
  applyStatus: ({ target, status }, t) =>
    `Apply ${typeof status === 'string' ? t.name('status', status) : (status.name ?? status.id)} to ${t.actor(target)}`,
  removeStatus: (c, t) => `Remove ${t.name('status', c.status, c.target)} from ${t.actor(c.target)}`,
  addModifier: (c, t) => `Give ${t.actor(c.target)} ${signed(c.value)} (${c.name})`,
  adjust: (c, t) => `Adjust ${t.actor(c.target)}`,
  grantItem: ({ target, item }, t) => `Grant ${item.name ?? item.id} to ${t.actor(target)}`,
  grantFeature: ({ target, feature }, t) => `Grant ${feature.name ?? feature.id} to ${t.actor(target)}`,
  removeFeature: (c, t) => `Remove ${t.name('feature', c.feature, c.target)} from ${t.actor(c.target)}`,
  editSheet: (c, t) => `Edit ${possessive(t.actor(c.target))} sheet`,
  withdraw: (c, t) => `Take ${t.actor(c.target)} out of the fight`,
  rejoin: (c, t) => `Bring ${t.actor(c.target)} into the fight`,
  setTurnOrder: (c, t) => `Put ${t.actors(c.order)} first in the order of turns`,
  requestCheck: (c, t) =>
    `Ask ${t.actors(c.who)} for ${anAttribute(c.attribute)} check${c.label ? ` (${c.label})` : ''}`,
  cancelCheck: (c, t) => `Take back the checks asked of ${t.actors(c.who)}`,
  damage: (c, t) => `Deal ${c.amount} damage to ${t.actors(c.targets)}`,
  setTerrain: (c) => `Turn ${cells(c.cells)} into ${TERRAIN[c.kind]}`,
  join: (c) => `Add ${c.sheet.name}`,
  leave: (c, t) => `Remove ${t.actor(c.target)}`,
};
