import { count, list, possessive, quoted, signed } from '../../../../text/en/grammar.js';
import type { PhraseContext } from '../../../../text/context.js';
import { type Aim, namedTargets } from '../../combat/targets.js';
import type { DolaPhrases } from '../types.js';
import { anAttribute, cell, cells, TERRAIN } from './events.js';

function aim(command: Aim, t: PhraseContext): string {
  const targets = namedTargets(command);
  return command.at ? ` at ${cell(command.at)}` : targets ? ` on ${t.actors(targets)}` : '';
}

export const commands: DolaPhrases['commands'] = {
  check: (c) => `Make ${anAttribute(c.attribute)} check${quoted(c.label)}`,
  contest: (c, t) =>
    `Pit ${c.attribute.toUpperCase()} against ${t.actor(c.opponent)}${c.against ? `, who rolls ${c.against.toUpperCase()}` : ''}${quoted(c.label)}`,
  attack: (c, t) =>
    `Attack ${t.actors(c.targets)}${c.using === undefined ? '' : ` with ${t.name('item', c.using, c.actor)}`}`,
  useSkill: (c, t) => `Use ${t.name('skill', c.skill, c.actor)}${aim(c, t)}`,
  useItem: (c, t) => `Use ${t.name('item', c.item, c.actor)}${aim(c, t)}`,
  prepare: (c, t) => `Prepare ${t.name('skill', c.skill, c.actor)}`,
  cancelPreparation: () => 'Stop preparing',
  move: (c) =>
    `Move${c.to ? ` to ${cell(c.to)}` : c.steps ? ` ${count(c.steps, 'step')}` : ''}${c.leaving ? ' away from an enemy' : ''}`,
  improvise: (c) =>
    `Improvise${quoted(c.description)}${c.attribute ? ` with ${c.attribute.toUpperCase()}` : ''}${c.label ? `, label${quoted(c.label)}` : ''}`,
  equip({ actor, hands = [], wear = [], remove = [] }, t) {
    const named = (ids: readonly string[]) => list(ids.map((id) => t.name('item', id, actor)));
    if (hands.length + wear.length > 0)
      return `Equip ${named([...hands, ...wear])}${remove.length > 0 ? `, and put away ${named(remove)}` : ''}`;
    return `Put away ${named(remove) || 'what is held'}`;
  },
  give: (c, t) => `Give ${t.name('item', c.item, c.actor)} to ${t.actor(c.target)}`,
  pickUp: (c, t) => `Pick up ${t.name('item', c.item, c.target)} from ${t.actor(c.target)}`,
  discard: (c, t) => `Discard ${t.name('item', c.item, c.actor)}`,
  enhance: (c, t) => `Enhance ${t.name('item', c.equipment, c.actor)} with ${t.name('item', c.stone, c.actor)}`,
  learn: ({ skill }) => `Learn ${skill.name ?? skill.id}`,

  startCombat: (c, t) => `Start combat${c.who ? ` between ${t.actors(c.who)}` : ''}`,
  endCombat: () => 'End combat',
  endTurn: () => 'End the turn',
  rest: ({ kind = 'short', who }, t) => `${who ? `Let ${t.actors(who)} take` : 'Take'} a ${kind} rest`,
  setTown: (c) => `Set the town level to ${c.level}`,
  defineStatus: ({ status }) => `Define ${status.name ?? status.id}`,
  applyStatus: ({ target, status }, t) =>
    `Apply ${typeof status === 'string' ? t.name('status', status) : (status.name ?? status.id)} to ${t.actor(target)}`,
  removeStatus: (c, t) => `Remove ${t.name('status', c.status, c.target)} from ${t.actor(c.target)}`,
  addModifier: (c, t) => `Give ${t.actor(c.target)} ${signed(c.value)}${quoted(c.name)}`,
  adjust({ target, hp, mp, position }, t) {
    const changes = [
      hp !== undefined && `HP ${signed(hp)}`,
      mp !== undefined && `MP ${signed(mp)}`,
      position !== undefined && (position === null ? 'off the map' : `to ${cell(position)}`),
    ];
    return `Adjust ${t.actor(target)} (${changes.filter(Boolean).join(', ')})`;
  },
  grantItem: ({ target, item }, t) => `Grant ${item.name ?? item.id} to ${t.actor(target)}`,
  grantFeature: ({ target, feature }, t) => `Grant ${feature.name ?? feature.id} to ${t.actor(target)}`,
  removeFeature: (c, t) => `Remove ${t.name('feature', c.feature, c.target)} from ${t.actor(c.target)}`,
  editSheet: (c, t) => `Edit ${possessive(t.actor(c.target))} sheet`,
  withdraw: (c, t) => `Take ${t.actor(c.target)} out of the fight`,
  rejoin: (c, t) => `Bring ${t.actor(c.target)} into the fight`,
  setTurnOrder: (c, t) => `Put ${t.actors(c.order)} first in the order of turns`,
  requestCheck: (c, t) => `Ask ${t.actors(c.who)} for ${anAttribute(c.attribute)} check${quoted(c.label)}`,
  cancelCheck: (c, t) => `Take back the checks asked of ${t.actors(c.who)}`,
  damage: ({ amount, targets, damageType, save }, t) =>
    `Deal${typeof amount === 'number' ? ` ${amount}` : quoted(amount)} damage to ${t.actors(targets)}${damageType ? `, of type${quoted(damageType)}` : ''}${save ? `, with ${anAttribute(save)} save` : ''}`,
  setTerrain: (c) => `Turn ${cells(c.cells)} into ${TERRAIN[c.kind]}`,
  join: (c) => `Add ${c.sheet.name}`,
  leave: (c, t) => `Remove ${t.actor(c.target)}`,
};
