import type { Power } from '../model/content/power.js';
import { distance } from '../model/grid.js';
import { refuse } from '../model/messages.js';
import type { Actor, State } from '../model/state.js';

export const inRange = ({ rules }: State, actor: Actor, target: Actor, range: number | null): boolean =>
  range === null || distance(rules.grid, actor.position, target.position) <= range;

export function checkRange(state: State, actor: Actor, target: Actor, range: number | null): void {
  if (!inRange(state, actor, target, range)) refuse('outOfRange', { target: target.id, range: range! });
}

/** Whether a power is meant for foes. */
export const isHostile = (power: Power): boolean => power.kind !== 'aid' || power.status?.kind === 'debuff';

/** Whether someone is in range, and is a standing foe for what is `hostile` or a friend for the rest. */
export const isNaturalTarget = (state: State, actor: Actor, other: Actor, power: Power, hostile: boolean): boolean =>
  (other.side === actor.side ? !hostile : hostile && !other.defeated) && inRange(state, actor, other, power.range);
