import { distance, type Position } from '../../model/map/grid.js';
import { extentOf } from '../forecast/options.js';
import { type Fighter, priceOf, type Situation } from '../situation.js';
import { isMarksman, rangeOf } from './ranges.js';

// These weights were tuned by playing generated fights. They are estimates, not rules.

/** How much an attack that could reach it counts against a cell, if it outranges that attack, and otherwise. */
const AVOIDABLE = 7;
const UNAVOIDABLE = 0.7;
/** How much more it counts for a marksman if it could reach no ally. */
const ONLY_TARGET = 0.8;

// The rest are in turns of its own damage.

/** What it gains if it can attack the best target after its next move, as a marksman and otherwise. */
const MARKSMAN_READY = 0.8;
const READY = 2.5;
/** What one without a range gains beside the best target. */
const ENGAGED = 4;
/** What each cell costs that the nearest foe is beyond its next move, and that the best target is out of range. */
const FROM_NEAREST = 1;
const FROM_BEST = 0.3;
/** What a marksman gains for each cell between it and the reach of those it outranges, and the most cells that count. */
const LEAD = 0.35;
const LONGEST_LEAD = 3;

/** What an attack is expected to cost it, on any cell that is within the foe's move and range. */
interface Danger {
  readonly reach: number;
  readonly loss: number;
}

interface Foe {
  readonly position: Position;
  /** What damage to it is worth, as a share of the same to the best target. */
  readonly share: number;
  readonly dangers: readonly Danger[];
  /** The longest reach of its attacks that are outranged. */
  readonly outranged: number;
}

/** Judges the cells on which an actor could end its turn: by who can strike it there, and whom it can strike next. */
export class Ground {
  private readonly range: number;
  private readonly isMarksman: boolean;
  private readonly foes: readonly Foe[];

  constructor(private readonly situation: Situation) {
    const { self, foes } = situation;
    this.range = rangeOf(self.profile, self.actor.mp);
    this.isMarksman = isMarksman(self);
    const most = Math.min(...foes.standing.map((foe) => priceOf(foe)));
    this.foes = foes.standing.map((foe) => this.foeFrom(foe, priceOf(foe) / most));
  }

  /** What a cell is worth, in turns of the actor's own damage. */
  scoreOf(cell: Position): number {
    const { range, isMarksman, situation } = this;
    const reach = range + situation.self.profile.movement;
    let score = 0;
    let ready = 0;
    let engaged = 0;
    let nearest = Infinity;
    let best = Infinity;
    let lead = LONGEST_LEAD;
    for (const { position, share, dangers, outranged } of this.foes) {
      const gap = distance(situation.state.rules.grid, cell, position);
      let worst = 0;
      for (const danger of dangers) if (gap <= danger.reach) worst = Math.max(worst, danger.loss);
      score -= worst;
      if (gap <= reach) ready = Math.max(ready, share);
      if (gap <= range) engaged = Math.max(engaged, share);
      if (share === 1) best = Math.min(best, gap);
      nearest = Math.min(nearest, gap);
      lead = Math.min(lead, gap - outranged);
    }
    score -= FROM_NEAREST * Math.max(0, nearest - reach) + FROM_BEST * Math.max(0, best - range);
    if (isMarksman) return score + MARKSMAN_READY * ready + LEAD * lead;
    return score + READY * ready + (range === 1 ? ENGAGED * engaged : 0);
  }

  private foeFrom(foe: Fighter, share: number): Foe {
    const { situation } = this;
    const { self, allies, foes } = situation;
    const { attacks, movement } = foe.profile;
    const rates = foe.profile.ratesAgainst(self.profile);
    const price = priceOf(self) / (-foes.price * self.threat);
    let nearestAlly = Infinity;
    for (const ally of allies.standing)
      if (ally !== self) nearestAlly = Math.min(nearestAlly, situation.gapBetween(ally, foe));
    const dangers: Danger[] = [];
    let outranged = -Infinity;
    for (let i = 0; i < attacks.length; i++) {
      const attack = attacks[i]!;
      if (attack.mp > foe.actor.mp || this.range === 1) continue;
      const reach = extentOf(attack) + movement;
      const isAvoidable = extentOf(attack) < this.range && movement <= self.profile.movement;
      if (isAvoidable) outranged = Math.max(outranged, reach);
      const weight =
        (isAvoidable ? AVOIDABLE : UNAVOIDABLE) + (this.isMarksman && nearestAlly > reach ? ONLY_TARGET : 0);
      dangers.push({ reach, loss: (weight * price * rates[i]!) / (attack.prepare + 1) });
    }
    return { position: foe.actor.position!, share, dangers, outranged };
  }
}
