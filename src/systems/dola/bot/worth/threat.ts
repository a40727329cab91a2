import type { Option } from '../forecast/options.js';
import type { Profile } from '../forecast/profile.js';

/** The turns over which MP are spread when a threat is estimated. */
const USUAL_TURNS = 3;

/** An area is taken to catch this many of its user's foes. */
const TARGETS_IN_AREA = 1.5;

/**
 * The damage that an actor with some MP is expected to deal in a turn, to targets taken at random, if it may act.
 * `weigh` scales each attack.
 */
export function threatOf(
  profile: Profile,
  mp: number,
  targets: readonly { readonly profile: Profile }[],
  weigh?: (attack: Option) => number,
): number {
  const { attacks } = profile;
  const rates = targets.map((target) => profile.ratesAgainst(target.profile));
  const totals: number[] = [];
  let free = 0;
  for (let i = 0; i < attacks.length; i++) {
    const attack = attacks[i]!;
    const count = Math.min(attack.power.radius === null ? attack.power.maxTargets : TARGETS_IN_AREA, targets.length);
    let total = 0;
    for (const against of rates) total += against[i]! / targets.length;
    total *= (count / (attack.prepare + 1)) * (weigh ? weigh(attack) : 1);
    totals.push(total);
    if (attack.mp === 0) free = Math.max(free, total);
  }
  let threat = free;
  for (let i = 0; i < attacks.length; i++) {
    const { mp: cost, prepare } = attacks[i]!;
    const share = cost === 0 ? 0 : Math.min(1, (Math.floor(mp / cost) * (prepare + 1)) / USUAL_TURNS);
    threat = Math.max(threat, free + share * (totals[i]! - free));
  }
  return threat;
}

/** {@link threatOf} to one target, remembered from one decision to the next. */
export function threatTo(profile: Profile, mp: number, target: Profile): number {
  const matchup = profile.against(target);
  if (matchup.lastThreat?.mp !== mp) matchup.lastThreat = { mp, threat: threatOf(profile, mp, [{ profile: target }]) };
  return matchup.lastThreat.threat;
}

/** {@link threatOf} with every attack at its full weight, remembered from one decision to the next. */
export function usualThreatOf(profile: Profile, mp: number, targets: readonly { readonly profile: Profile }[]): number {
  const last = profile.lastThreat;
  if (last?.mp === mp && last.targets.length === targets.length) {
    let same = 0;
    while (same < targets.length && last.targets[same] === targets[same]!.profile) same++;
    if (same === targets.length) return last.threat;
  }
  const threat = threatOf(profile, mp, targets);
  profile.lastThreat = { mp, targets: targets.map((target) => target.profile), threat };
  return threat;
}
