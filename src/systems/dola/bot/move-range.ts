import { reaches } from '../character/range.js';
import { distance, type Position } from '../model/map/grid.js';
import type { Reach } from '../movement/pathfinder.js';
import { reachOf } from '../movement/routes.js';
import { walkStraight } from './approach.js';
import type { Situation } from './situation.js';

/** The cells from which the bot can still act in this turn. It takes the cheapest to be the best. */
export class MoveRange {
  /** What it can still spend on a move. */
  readonly movement: number;
  private cells: readonly Reach[] | undefined;

  constructor(protected readonly situation: Situation) {
    const { actor, profile } = situation.self;
    this.movement = actor.moved || actor.position === null ? 0 : profile.movement;
  }

  /** The best cell that its move takes it to from which a goal is within range and sight, if there is one. */
  cellFor(goal: Position | null, range: number): Position | null {
    const { state, self } = this.situation;
    const { grid } = state.rules;
    if (goal === null || this.movement === 0) return null;
    if (distance(grid, self.actor.position, goal) > range + this.movement) return null;
    return this.bestCellFor(goal, range);
  }

  /** The worth that it gives up by moving to a cell before its action, and so not after it. */
  costOf(_cell: Position): number {
    return 0;
  }

  /** Where it goes when it has no target in this turn, given the `step` toward one. */
  insteadOf(step: Position | null): Position | null {
    return step;
  }

  protected bestCellFor(goal: Position, range: number): Position | null {
    const { state, self } = this.situation;
    const straight = walkStraight(state, self.actor, goal, range, this.movement);
    if (straight && reaches(state, straight, goal, range)) return straight;
    return this.firstFor(goal, range, (this.cells ??= reachOf(state, self.actor)));
  }

  protected firstFor(goal: Position, range: number, cells: readonly { position: Position }[]): Position | null {
    const { state, effort } = this.situation;
    for (const { position } of cells) {
      const gap = distance(state.rules.grid, position, goal);
      if (!effort.onSight(state, gap > range ? 0 : gap)) break;
      if (gap <= range && reaches(state, position, goal, range)) return position;
    }
    return null;
  }
}
