import { isStanding } from '../../../core/model/actor.js';
import type { TieOrder } from '../../../core/system/ties.js';
import { inRange } from '../character/range.js';
import { type Actor, notices } from '../model/actor.js';
import { distance, offsetDistance, type Position, STEPS } from '../model/map/grid.js';
import { Rectangle } from '../model/map/rectangle.js';
import type { State } from '../model/state.js';
import { Pathfinder } from '../movement/pathfinder.js';
import { stepToward } from '../movement/routes.js';
import type { Effort } from './effort.js';
import { extentOf, type Option } from './forecast/options.js';
import { type Profile, profileOf } from './forecast/profile.js';
import { MAX_FIGHTERS } from './situation.js';

/** The longest way that is tried without a search. */
const MAX_STRAIGHT = 64;

/** An actor that finds no place in range of its target waits this near to it. */
const QUEUE_RANGE = 3;

/**
 * Where a move ends on a straight and wholly free way into range of a goal, if there is one. On open ground there
 * nearly always is, and it costs far less than a search.
 */
export function walkStraight(
  state: State,
  actor: Actor,
  goal: Position,
  range: number,
  movement: number,
): Position | null {
  const { grid } = state.rules;
  const from = actor.position!;
  let gap = distance(grid, from, goal);
  if (state.terrain.length > 0 || gap - range > MAX_STRAIGHT) return null;
  const pathfinder = new Pathfinder(state, actor, from, Rectangle.around([from, goal], 1));
  let { 0: x, 1: y } = from;
  let spent = 0;
  let stop: Position | null = null;
  for (; gap > range; gap--) {
    let best: Position | null = null;
    let leastOffset = Infinity;
    for (const step of STEPS[grid]) {
      const dx = goal[0] - x - step[0];
      const dy = goal[1] - y - step[1];
      const offset = Math.abs(dx) + Math.abs(dy);
      if (offset >= leastOffset || offsetDistance(grid, dx, dy) >= gap || !pathfinder.isFree(x + step[0], y + step[1]))
        continue;
      best = step;
      leastOffset = offset;
    }
    if (best === null) return null;
    const cost = pathfinder.stepCost(x, y, (x += best[0]), (y += best[1]));
    if (cost > movement) return null;
    if ((spent += cost) <= movement) stop = [x, y];
  }
  return stop;
}

/** Where a move ends on the cheapest way to use an option on any of some targets, or `null` if there is no way. */
export function approach(
  state: State,
  actor: Actor,
  option: Option,
  targets: Actor[],
  effort: Effort,
  ties: TieOrder,
): Position | null {
  const { movement } = profileOf(state, actor);
  const gap = ({ position }: Actor) => distance(state.rules.grid, actor.position, position);
  const goals = targets
    .filter(({ position }) => position !== null)
    .sort((a, b) => gap(a) - gap(b) || ties(a, b))
    .slice(0, MAX_FIGHTERS)
    .map(({ position }) => position!);
  const range = extentOf(option);
  if (goals.length === 0 || range === 0 || movement === 0 || actor.moved || actor.position === null) return null;
  const search = (within: number) =>
    effort.onSearch(state, distance(state.rules.grid, actor.position, goals[0]!))
      ? stepToward(state, actor, goals, within)
      : null;
  return (
    walkStraight(state, actor, goals[0]!, range, movement) ??
    search(range) ??
    (range < QUEUE_RANGE ? search(QUEUE_RANGE) : null)
  );
}

/** After its action, an actor closes in until it has a target for what it is preparing, or else for its strongest attack. */
export function closeIn(state: State, actor: Actor, profile: Profile, effort: Effort, ties: TieOrder): Position | null {
  const foes: Actor[] = [];
  for (const other of state.actors) {
    if (other.side === actor.side || !isStanding(other) || !notices(actor, other)) continue;
    if (inRange(state, actor, other, 1)) return null;
    foes.push(other);
  }
  const { attacks } = profile;
  for (let i = 0; i < attacks.length; i++) {
    const attack = attacks[i]!;
    if (attack.mp > actor.mp || (actor.preparing !== null && attack.id !== actor.preparing.skill)) continue;
    const targets: Actor[] = [];
    for (const foe of foes) {
      const target = profileOf(state, foe);
      if (effort.onForecasts(1, profile, target) && profile.ratesAgainst(target)[i] === 0) continue;
      const gap = distance(state.rules.grid, actor.position, foe.position);
      if (effort.onSight(state, gap) && inRange(state, actor, foe, extentOf(attack))) return null;
      targets.push(foe);
    }
    if (targets.length > 0) return approach(state, actor, attack, targets, effort, ties);
  }
  return null;
}
