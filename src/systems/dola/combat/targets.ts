import { refuseCore } from '../../../core/data/messages.js';
import { checkRange } from '../character/range.js';
import type { Power } from '../model/content/power.js';
import { refuse } from '../model/messages.js';
import type { Actor } from '../model/state.js';
import type { Table } from '../model/table.js';
import type { TargetResult } from './powers.js';

/** The targets of a power, if all are legal. */
export function chooseTargets(table: Table, actor: Actor, power: Power, ids: readonly string[]): TargetResult[] {
  if (ids.length > power.maxTargets) refuse('tooManyTargets', { max: power.maxTargets }, ['targets']);
  return ids.map((id) => {
    const target = table.actor(id);
    if (power.kind !== 'aid' && target === actor) refuseCore('selfTarget', { actor: actor.id });
    if (power.kind !== 'aid' && target.defeated) refuseCore('targetDefeated', { target: target.id });
    checkRange(table.state, actor, target, power.range);
    return { actor: target, resisted: false, fumbled: false };
  });
}

/** Without a target, an aid is for its user. */
export const defaultTarget = (actor: Actor, power: Power, field: string): string =>
  power.kind === 'aid' ? actor.id : refuse('needsTarget', {}, [field]);
