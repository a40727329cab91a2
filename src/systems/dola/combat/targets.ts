import { refuseCore } from '../../../core/data/messages.js';
import { isAway } from '../../../core/rules/readiness.js';
import { actorsInArea, checkCentre, checkRange, isAimedAtCell } from '../character/range.js';
import { checkInFight } from '../character/readiness.js';
import { type Actor, notices } from '../model/actor.js';
import type { Power } from '../model/content/power.js';
import type { Position } from '../model/map/grid.js';
import { refuse } from '../model/messages.js';
import type { Table } from '../model/table.js';
import { joinFight } from './participants.js';
import { type PowerUse, type TargetResult, unresisted } from './powers.js';

/** What a command says of whom it is aimed at. */
export interface Aim {
  readonly target?: string;
  readonly targets?: readonly string[];
  readonly at?: Position;
}

export const namedTargets = ({ target, targets }: Aim): readonly string[] | undefined =>
  targets ?? (target === undefined ? undefined : [target]);

/** The actors that a power is aimed at one by one, if all are legal. */
export function chooseTargets(table: Table, actor: Actor, power: Power, ids: readonly string[]): TargetResult[] {
  if (ids.length > power.maxTargets && power.radius === null)
    refuse('tooManyTargets', { max: power.maxTargets }, ['targets']);
  return ids.map((id) => {
    const target = table.actor(id);
    if (power.kind !== 'aid' && target === actor && power.radius === null)
      refuseCore('selfTarget', { actor: actor.id });
    if (power.kind !== 'aid' && target.defeated) refuseCore('targetDefeated', { target: target.id });
    checkInFight(table.state, target);
    checkRange(table.state, actor, target, power.range);
    return unresisted(target);
  });
}

/** Everyone in an area. An attack or a spell brings those who were out of the fight into it, unless they are hidden. */
function chooseArea(table: Table, actor: Actor, power: Power, at: Position): TargetResult[] {
  checkCentre(table.state, actor, at, power.range);
  return actorsInArea(table.state, power, at).map(({ id }) => {
    const target = table.actor(id);
    if (power.kind !== 'aid' && isAway(table.state, target) && notices(actor, target)) joinFight(table, target);
    return unresisted(target);
  });
}

/**
 * The targets of a skill or an item, and the centre of its area. An aid that is aimed at nothing is for its user, or
 * centred on it. A user without a position names those in an area itself. `field` is where targets were left out.
 */
export function aimPower(
  table: Table,
  actor: Actor,
  power: Power,
  aim: Aim,
  field: string,
): Pick<PowerUse, 'targets' | 'at'> {
  const ids = namedTargets(aim);
  if (power.radius === null && aim.at) refuse('notAnArea', {}, ['at']);
  if (aim.at || isAimedAtCell(actor, power)) {
    const at = aim.at ?? (power.kind === 'aid' ? actor.position : null);
    if (ids || !at) refuse('needsCell', {}, ['at']);
    return { targets: chooseArea(table, actor, power, at), at };
  }
  if (!ids && power.kind !== 'aid') refuse('needsTarget', {}, [field]);
  return { targets: chooseTargets(table, actor, power, ids ?? [actor.id]), at: null };
}
