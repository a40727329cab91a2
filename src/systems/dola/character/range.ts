import type { Actor } from '../model/actor.js';
import type { Power } from '../model/content/power.js';
import { findDefinition } from '../model/content/status.js';
import { distance, type Position } from '../model/map/grid.js';
import { isInSight } from '../model/map/sight.js';
import { mapOf } from '../model/map/terrain.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';

/** Whether a cell is within a range of another, with no wall between. `null` is no limit, or off the map. */
export const reaches = (
  { rules, terrain }: Pick<State, 'rules' | 'terrain'>,
  from: Position | null,
  to: Position | null,
  range: number | null,
): boolean => (range === null || distance(rules.grid, from, to) <= range) && isInSight(rules.grid, terrain, from, to);

/** Whether a target is within range and sight. */
export const inRange = (state: State, actor: Actor, target: Actor, range: number | null): boolean =>
  reaches(state, actor.position, target.position, range);

const isBeyond = (
  { rules }: State,
  from: Position | null,
  to: Position | null,
  range: number | null,
): range is number => range !== null && distance(rules.grid, from, to) > range;

export function checkRange(state: State, actor: Actor, { id: target, position }: Actor, range: number | null): void {
  if (reaches(state, actor.position, position, range)) return;
  if (isBeyond(state, actor.position, position, range)) refuse('outOfRange', { target, range });
  refuse('noLineOfSight', { target });
}

/** Refuses the centre of an area that is a wall, or is out of range or sight. */
export function checkCentre(state: State, actor: Actor, at: Position, range: number | null): void {
  const [x, y] = at;
  if (isBeyond(state, actor.position, at, range)) refuse('cellOutOfRange', { x, y, range }, ['at']);
  if (mapOf(state.terrain).isWall(x, y)) refuse('cellIsWall', { x, y }, ['at']);
  if (!reaches(state, actor.position, at, null)) refuse('cellOutOfSight', { x, y }, ['at']);
}

/** Whether an actor must aim a power `at` a cell. One without a position names those in an area itself. */
export const isAimedAtCell = ({ position }: Actor, { radius }: Power): boolean => radius !== null && position !== null;

/** Everyone whom a power with a radius reaches from a centre, in sheet order. An attack or a spell skips defeated actors. */
export const actorsInArea = (state: State, power: Power, at: Position): Actor[] =>
  state.actors.filter(
    ({ position, defeated }) =>
      position !== null && (power.kind === 'aid' || !defeated) && reaches(state, at, position, power.radius),
  );

/** Whether a power names no status that is still to be defined. One that does is refused. */
export const hasDefinedStatus = ({ definitions }: State, { status }: Power): boolean =>
  status === null || findDefinition(definitions, status) !== undefined;

/** Whether a power is meant for foes. */
export const isHostile = ({ definitions }: State, { kind, status }: Power): boolean =>
  kind !== 'aid' || (status !== null && findDefinition(definitions, status)?.kind === 'debuff');
