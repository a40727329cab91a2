import { findStatus } from '../../../../core/rules/status.js';
import { type Actor, copyActor } from '../../model/actor.js';
import type { HeldStatus, StatusDefinition } from '../../model/content/status.js';
import { statusAsApplied } from '../../statuses/statuses.js';
import { extentOf } from '../forecast/options.js';
import { type Profile, profileOf } from '../forecast/profile.js';
import { type Fighter, priceOf, type Situation, turnsToReach } from '../situation.js';
import { threatOf, threatTo } from './threat.js';

/** What a gain in later turns is worth against one now, since the fight may go another way. */
export const LATER = 0.9;

/** The share of regeneration that is expected to find HP missing. */
const REGENERATION_USED = 0.6;

/** The profile that a fighter would have with some changes, or `null` if the decision has no effort left for it. */
export function profileWith({ state, effort }: Situation, fighter: Fighter, changes: Partial<Actor>): Profile | null {
  const { actor, profile, opponents } = fighter;
  for (const other of opponents.standing) if (!effort.onForecasts(2, profile, other.profile)) return null;
  return profileOf(state, Object.assign(copyActor(actor), changes));
}

/** The HP that a fighter would lose to its opponents in a round with a profile, as one of several targets. */
export function exposureOf({ camp, opponents }: Fighter, profile: Profile): number {
  let damage = 0;
  for (const other of opponents.standing) damage += threatTo(other.profile, other.actor.mp, profile);
  return damage / Math.max(1, camp.standing.length);
}

/** What its triggers on others are worth as each of its turns begins. Someone out of their radius may yet come in. */
function auraWorth(situation: Situation, fighter: Fighter, { triggers }: Profile): number {
  let worth = 0;
  for (const active of triggers) {
    const { on, to, radius = 0 } = active.trigger;
    if (on !== 'turnStart' || to === 'self') continue;
    const camp = to === 'allies' ? fighter.camp : fighter.opponents;
    for (const other of camp.standing) {
      const share = situation.gapBetween(fighter, other) <= radius ? 1 : 0.5 / camp.standing.length;
      if (other !== fighter) worth += share * camp.price * other.profile.gainFrom(active);
    }
  }
  return worth;
}

/** What a fighter is worth to the bot over some turns, if it has a profile. */
function worthOver(situation: Situation, fighter: Fighter, profile: Profile, turns: number): number {
  const { actor, camp, opponents, hp } = fighter;
  const gap = situation.gapToOpponents(fighter);
  const turnsInRange = (extent: number) => Math.max(0, turns - turnsToReach(gap, extent, profile.movement));
  const dealt = profile.canAct
    ? threatOf(profile, actor.mp, opponents.standing, (attack) => turnsInRange(extentOf(attack)))
    : 0;
  // A status on a foe ends with that foe's turn, so the bot has one turn fewer in which to gain from it.
  const turnsExposed = camp === situation.foes ? Math.max(0, turns - 1 / opponents.standing.length) : turns;
  const upkeep = turns * profile.upkeep;
  return (
    -opponents.price * dealt -
    camp.price * turnsExposed * exposureOf(fighter, profile) +
    priceOf(fighter, Number(hp === 0)) * (upkeep > 0 ? REGENERATION_USED * upkeep : Math.max(upkeep, -hp)) +
    turns * auraWorth(situation, fighter, profile)
  );
}

/** What the bot gains if a fighter has other statuses for some turns, as far as the fight and the fighter last. */
function changeWorth(situation: Situation, fighter: Fighter, statuses: HeldStatus[], lasts: number | null): number {
  const { turnsLeft, foes } = situation;
  // The bot's action is the price of the change, and a foe with a small share of the HP falls early.
  const remaining = fighter.camp === foes ? ((turnsLeft - 1) * (1 + fighter.hp / foes.hp)) / 2 : turnsLeft - 1;
  const turns = Math.min(lasts ?? Infinity, remaining);
  const changed = turns > 0 && profileWith(situation, fighter, { statuses });
  if (!changed) return 0;
  return (
    LATER * (worthOver(situation, fighter, changed, turns) - worthOver(situation, fighter, fighter.profile, turns))
  );
}

const without = ({ statuses }: Actor, id: string) => statuses.filter((status) => status.id !== id);

/** What the bot gains by putting a status on a fighter. Renewing one can wait until it has ended. */
export function statusWorth(situation: Situation, fighter: Fighter, status: StatusDefinition): number {
  const { actor } = fighter;
  if (!status.stacks && findStatus(actor, status.id)) return 0;
  const held = statusAsApplied(actor, status);
  return changeWorth(situation, fighter, [...without(actor, status.id), held], held.turns);
}

/** What the bot gains by taking a status off a fighter. */
export function cureWorth(situation: Situation, fighter: Fighter, { id, turns }: HeldStatus): number {
  // The turn in which the bot cures itself counts against the status too.
  const left = turns !== null && fighter === situation.self ? turns - 1 : turns;
  return changeWorth(situation, fighter, without(fighter.actor, id), left);
}
