import { reaches } from '../character/range.js';
import { distance, type Position } from '../model/map/grid.js';
import type { Reach } from '../movement/pathfinder.js';
import { reachOf } from '../movement/routes.js';
import { walkStraight } from './approach.js';
import type { Situation } from './situation.js';

/** The cells from which the bot can still act in this turn. */
export class MoveRange {
  /** What it can still spend on a move. */
  readonly movement: number;
  private cells: readonly Reach[] | undefined;

  constructor(private readonly situation: Situation) {
    const { actor, profile } = situation.self;
    this.movement = actor.moved || actor.position === null ? 0 : profile.movement;
  }

  /** The cheapest cell that its move takes it to from which a goal is within range and sight, if there is one. */
  cellFor(goal: Position | null, range: number): Position | null {
    const { state, self, effort } = this.situation;
    const { grid } = state.rules;
    if (goal === null || this.movement === 0) return null;
    if (distance(grid, self.actor.position, goal) > range + this.movement) return null;
    const straight = walkStraight(state, self.actor, goal, range, this.movement);
    if (straight && reaches(state, straight, goal, range)) return straight;
    for (const { position } of (this.cells ??= reachOf(state, self.actor))) {
      const gap = distance(grid, position, goal);
      if (!effort.onSight(state, gap > range ? 0 : gap)) break;
      if (gap <= range && reaches(state, position, goal, range)) return position;
    }
    return null;
  }
}
