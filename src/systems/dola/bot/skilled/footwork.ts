import { inRange } from '../../character/range.js';
import type { Position } from '../../model/map/grid.js';
import { reachOf } from '../../movement/routes.js';
import { MoveRange } from '../move-range.js';
import { priceOf, type Situation } from '../situation.js';
import { Ground } from './ground.js';
import { isMarksman, outranges, weighByRange } from './ranges.js';

/** How much a marksman minds a worse cell for the sake of a target, and how much once it outranges every foe. */
const CAUTION = 1;
const CAUTION_AHEAD = 6;

/** After this round it walks up to foes who do not come, or two careful sides would wait for ever. */
const PATIENCE = 20;
/** After this round it stands and fights, since it may not outdo what a foe regains. */
const LAST_ROUND = 60;

interface Cell {
  readonly position: Position;
  readonly score: number;
}

/** A move range whose best cells are those that are best to end the turn on. */
class Footwork extends MoveRange {
  private known: readonly Cell[] | undefined = undefined;

  /** Where it is best to go, or `null` if that is where it stands. */
  get best(): Position | null {
    const { position } = this.ranked[0]!;
    return position === this.situation.self.actor.position ? null : position;
  }

  override costOf(cell: Position): number {
    const { self, foes } = this.situation;
    if (!isMarksman(self)) return 0;
    const turns = this.ranked[0]!.score - this.ranked.find(({ position }) => position === cell)!.score;
    const turnWorth = self.threat * Math.max(...foes.standing.map((foe) => -priceOf(foe)));
    const isAhead = foes.standing.every((foe) => outranges(self.profile, foe.profile));
    return (isAhead ? CAUTION_AHEAD : CAUTION) * turns * turnWorth;
  }

  override insteadOf(step: Position | null): Position | null {
    return step === null || this.situation.state.round > PATIENCE ? step : this.best;
  }

  protected override bestCellFor(goal: Position, range: number): Position | null {
    return this.firstFor(goal, range, this.ranked);
  }

  /** The cell that it stands on and those that it can move to, the best first, and the nearest of equal ones. */
  private get ranked(): readonly Cell[] {
    if (this.known) return this.known;
    const { state, self } = this.situation;
    const ground = new Ground(this.situation);
    const cells = [{ position: self.actor.position! }, ...reachOf(state, self.actor)];
    return (this.known = cells
      .map(({ position }) => ({ position, score: ground.scoreOf(position) }))
      .sort((a, b) => b.score - a.score));
  }
}

/**
 * Skilled footwork, for which it weighs the situation's fighters anew. There is none off the map, or for one who sees
 * no foe or can hurt none.
 */
export function footworkIn(situation: Situation): Footwork | undefined {
  const { state, self, foes, fighters } = situation;
  if (state.round > LAST_ROUND || self.threat <= 0) return undefined;
  if (fighters.some(({ actor }) => actor.position === null)) return undefined;
  if (!foes.standing.some((foe) => inRange(state, self.actor, foe.actor, null))) return undefined;
  weighByRange(situation);
  return new Footwork(situation);
}
