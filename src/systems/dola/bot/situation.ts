import { isStanding } from '../../../core/model/actor.js';
import { lowestBy, type TieOrder, tieOrderOf } from '../../../core/system/ties.js';
import { inRange } from '../character/range.js';
import { hpOf } from '../character/stats.js';
import { type Actor, notices } from '../model/actor.js';
import { distance } from '../model/map/grid.js';
import type { State } from '../model/state.js';
import type { Effort } from './effort.js';
import { type Profile, profileOf } from './forecast/profile.js';
import { usualThreatOf } from './worth/threat.js';

/** The bot's allies, itself included, or all its foes. Worth is counted in the allies' HP. */
class Camp {
  /** Those who are standing. */
  readonly standing: Fighter[] = [];
  hp = 0;
  threat = 0;
  /** What the bot gains when the camp gains 1 HP. It is negative for foes. */
  price = 1;
}

/** An actor that the bot weighs. */
export interface Fighter {
  readonly actor: Actor;
  readonly profile: Profile;
  readonly camp: Camp;
  readonly opponents: Camp;
  readonly hp: number;
  /** The damage that it is expected to deal in a turn. */
  threat: number;
  /** How much more than usual its HP count, which only skilled play changes. */
  weight: number;
}

/** The most allies, and the most foes, that one decision weighs. */
export const MAX_FIGHTERS = 10;

/** A profile of a greater size is far past real play. */
const LARGE_PROFILE = 150;

/** No plan looks further ahead. */
const MAX_TURNS = 20;

/** Added to each camp's threat, so that prices stay finite when one can do no harm. */
const MIN_THREAT = 0.1;

/** Whether an actor has any attack that can hurt another. */
const canHurt = (profile: Profile, target: Profile): boolean => profile.ratesAgainst(target).some((rate) => rate > 0);

/** The lowest-ranked of too many actors. A few are all weighed, and need no ranking. */
const lowest = (actors: readonly Actor[], max: number, rankOf: (actor: Actor) => number): readonly Actor[] =>
  actors.length > MAX_FIGHTERS ? lowestBy(actors, max, rankOf) : actors;

/** Of a crowd, the actor itself, the allies who are near and hurt, and the foes who are near, in sight and can be hurt. */
function shortlist(state: State, self: Actor, actors: readonly Actor[], effort: Effort): Actor[] {
  const gap = (other: Actor) => distance(state.rules.grid, self.position, other.position);
  const health = ({ hp, sheet }: Actor) => hp / sheet.hp;
  const allyRank = (ally: Actor) => (ally === self ? -1 : gap(ally) + 4 * health(ally));
  const allies = lowest(
    actors.filter(({ side }) => side === self.side),
    MAX_FIGHTERS,
    allyRank,
  );
  const foes = lowest(
    actors.filter(({ side }) => side !== self.side),
    Infinity,
    (foe) => gap(foe) + health(foe),
  );
  const own = profileOf(state, self);
  const targets = new Set<Actor>();
  for (const foe of foes) {
    if (targets.size === MAX_FIGHTERS || !effort.onSight(state, gap(foe))) break;
    if (!inRange(state, self, foe, null)) continue;
    const profile = profileOf(state, foe);
    if (effort.onForecasts(1, own, profile) && canHurt(own, profile)) targets.add(foe);
  }
  return allies.concat(
    foes.length > MAX_FIGHTERS
      ? [...new Set([...targets, ...foes.slice(0, MAX_FIGHTERS)])].slice(0, MAX_FIGHTERS)
      : foes,
  );
}

/** The fight as one actor sees it when it decides. */
export class Situation {
  readonly self: Fighter;
  /** Its allies, fallen or not, and its standing foes, in the order of ties. */
  readonly fighters: Fighter[] = [];
  /** The others whom it notices: those past {@link MAX_FIGHTERS}, those away, and fallen foes. */
  readonly bystanders: Actor[] = [];
  readonly allies = new Camp();
  readonly foes = new Camp();
  /** The turns that its side is expected to need to win, this one included. */
  readonly turnsLeft: number;

  constructor(
    readonly state: State,
    actor: Actor,
    readonly effort: Effort,
    readonly ties: TieOrder,
  ) {
    const { allies, foes, fighters, bystanders } = this;
    const { actors } = state;
    const isWeighed = (other: Actor) => isStanding(other) || (other.side === actor.side && !other.away);
    let weighed: Actor[] = [];
    for (const index of tieOrderOf(actors, ties)) {
      const other = actors[index]!;
      if (notices(actor, other) && isWeighed(other)) weighed.push(other);
    }
    for (const other of actors) if (!isWeighed(other) && notices(actor, other)) bystanders.push(other);
    const few = weighed.length > MAX_FIGHTERS ? shortlist(state, actor, weighed, effort) : weighed;
    if (few.length < weighed.length) {
      const listed = new Set(few);
      for (const other of actors)
        if (isWeighed(other) && notices(actor, other) && !listed.has(other)) bystanders.push(other);
      weighed = weighed.filter((other) => listed.has(other));
    }
    for (const other of weighed) {
      const camp = other.side === actor.side ? allies : foes;
      const opponents = camp === allies ? foes : allies;
      const profile = profileOf(state, other);
      const fighter = { actor: other, profile, camp, opponents, hp: hpOf(other), threat: 0, weight: 1 };
      fighters.push(fighter);
      if (!other.defeated) camp.standing.push(fighter);
    }
    for (const fighter of fighters) {
      const {
        profile,
        opponents: { standing },
      } = fighter;
      // Among the very largest sheets, one opponent stands for all.
      const targets = profile.size > LARGE_PROFILE ? standing.slice(0, 1) : standing;
      fighter.threat = usualThreatOf(profile, fighter.actor.mp, targets);
      fighter.camp.hp += fighter.hp;
      if (!fighter.actor.defeated) fighter.camp.threat += fighter.threat;
    }
    this.self = fighters.find((fighter) => fighter.actor === actor)!;
    // Each HP that the foes lose shortens the fight, and so saves the allies what they would lose in that time.
    foes.price = -(foes.threat + MIN_THREAT) / (allies.threat + MIN_THREAT);
    this.turnsLeft = Math.max(1, Math.min(foes.hp / (allies.threat + MIN_THREAT), MAX_TURNS));
  }

  gapBetween(a: Fighter, b: Fighter): number {
    return distance(this.state.rules.grid, a.actor.position, b.actor.position);
  }

  /** How far a fighter is from its nearest opponent. */
  gapToOpponents(fighter: Fighter): number {
    let gap = Infinity;
    for (const other of fighter.opponents.standing) gap = Math.min(gap, this.gapBetween(fighter, other));
    return gap;
  }
}

/**
 * What the bot gains when a fighter gains 1 HP, on its way to `gain` more. Half of it is the camp's price, and half
 * follows the fighter's threat for each HP, so that the dangerous and the nearly defeated come first.
 */
export function priceOf({ camp, hp, threat, actor, weight }: Fighter, gain = 0): number {
  const total = camp.threat + (actor.defeated ? threat : 0) + MIN_THREAT;
  const share = (threat + MIN_THREAT / camp.standing.length) / total;
  return (weight * camp.price * (1 + (share * (camp.hp + gain)) / (hp + gain))) / 2;
}

/** The turns that pass, across open ground, before the one in which something `gap` away is within `extent`. */
export const turnsToReach = (gap: number, extent: number, movement: number): number =>
  gap <= extent ? 0 : Math.min(Math.ceil((gap - extent) / movement) - 1, 2 * MAX_TURNS);
