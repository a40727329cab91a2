import { sum } from '../../../core/chance/chance.js';
import { isStanding } from '../../../core/model/actor.js';
import { hpOf, maxHpOf } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import { distance } from '../model/map/grid.js';
import type { State } from '../model/state.js';
import { extentOf } from './forecast/options.js';
import { type Profile, profileOf } from './forecast/profile.js';
import { hasRoom, outranges, rangeOf } from './skilled/ranges.js';
import { threatOf, usualThreatOf } from './worth/threat.js';

// These weights were fitted to the results of generated fights. They are estimates, not rules.

/** The share of its full HP that an actor counts for just by standing. */
const STANDING = 0.25;
/** What each HP counts for that its skills or its items could heal, and each that its statuses will take or give. */
const HEALING = 0.75;
const ITEMS = 0.5;
const UPKEEP = 0.6;
/** What its threat gains from full MP, from each round of preparation, and from striking at a distance. */
const FULL_MP = 0.1;
const PREPARED = 0.5;
const RANGED = 0.15;
/** What is left of the threat of one who cannot act for now. */
const IDLE = 0.5;
const HP_POWER = 0.9;
const THREAT_POWER = 0.56;

/** What it counts for, of the strength of each foe whom it outranges, and how much the other foes count against that. */
const OUTRANGING = 1.25;
const RIVALS = 1.4;
/** What is left of that if it is within the range of one whom it outranges, and if it is beside a foe. */
const IN_RANGE = 0.35;
const CAUGHT = 0.05;

/** A status counts for at most this many turns. */
const MOST_TURNS = 3;
/** Its items count for at most this many times its own HP, since a fight leaves no time to use more. */
const MOST_FROM_ITEMS = 3;
/** This many foes, or allies, stand for them all. */
const FEW = 4;

/** The HP that it could give back with all its MP on one skill, and with its items. */
function healingOf({ mp, items, sheet }: Actor, { options }: Profile): { bySkill: number; byItems: number } {
  let bySkill = 0;
  let byItems = 0;
  for (const option of options) {
    if (option.source === 'item') byItems += option.heal * (items.find(({ id }) => id === option.id)?.quantity ?? 0);
    else bySkill = Math.max(bySkill, option.heal * (option.mp > 0 ? Math.floor(mp / option.mp) : MOST_TURNS));
  }
  return { bySkill, byItems: Math.min(byItems, MOST_FROM_ITEMS * sheet.hp) };
}

/** The first few who stand on a side, or on the others. */
function fewOf(state: State, side: string, isOwn: boolean): { actor: Actor; profile: Profile }[] {
  const found: { actor: Actor; profile: Profile }[] = [];
  for (const actor of state.actors) {
    if ((actor.side === side) !== isOwn || !isStanding(actor)) continue;
    if (found.push({ actor, profile: profileOf(state, actor) }) === FEW) break;
  }
  return found;
}

/** How long it lasts, by how hard it hits. */
function strengthInPlace(actor: Actor, state: State): number {
  const profile = profileOf(state, actor);
  const foes = fewOf(state, actor.side, false);
  const { bySkill, byItems } = healingOf(actor, profile);
  let turns = actor.statuses.length > 0 ? 0 : MOST_TURNS;
  for (const status of actor.statuses) turns = Math.max(turns, Math.min(status.turns ?? Infinity, MOST_TURNS));
  const hp = Math.max(0, hpOf(actor) + UPKEEP * turns * profile.upkeep) + STANDING * maxHpOf(actor) + HEALING * bySkill;
  const bonus =
    (FULL_MP * actor.mp) / Math.max(1, actor.sheet.mp) +
    PREPARED * (actor.preparing?.rounds ?? 0) +
    (profile.attacks.some((attack) => attack.mp === 0 && extentOf(attack) > 1) ? RANGED : 0);
  const threat = usualThreatOf(profile, actor.mp, foes) * (1 + bonus) * (profile.canAct ? 1 : IDLE);
  const own = hp ** HP_POWER * threat ** THREAT_POWER;
  if (byItems === 0) return own;
  // An item counts the same whoever holds it, or handing it over would look like a gain.
  const allies = fewOf(state, actor.side, true);
  const usual = sum(allies.map((ally) => threatOf(ally.profile, 0, foes))) / allies.length;
  return own + ITEMS * byItems * usual ** THREAT_POWER;
}

/** What an actor with some strength gains from the foes whom it can shoot and step back from, once the others have fallen. */
function outrangingOf(actor: Actor, state: State, own: number): number {
  const profile = profileOf(state, actor);
  if (rangeOf(profile) === 1 || !hasRoom(state, actor)) return 0;
  let outranged = 0;
  let rivals = 0;
  let freedom = 1;
  for (const foe of fewOf(state, actor.side, false)) {
    const isOutranged = outranges(profile, foe.profile);
    if (isOutranged) outranged += strengthInPlace(foe.actor, state);
    else rivals += strengthInPlace(foe.actor, state);
    const gap = distance(state.rules.grid, actor.position, foe.actor.position);
    freedom = Math.min(freedom, gap <= 1 ? CAUGHT : isOutranged && gap <= rangeOf(foe.profile) ? IN_RANGE : 1);
  }
  return (OUTRANGING * freedom * outranged * own) / (own + RIVALS * rivals);
}

/** How much a standing actor adds to its side. Only an advised one makes use of a longer range. */
export function strength(actor: Actor, state: State, isAdvised: boolean): number {
  const own = strengthInPlace(actor, state);
  return isAdvised && own > 0 ? own + outrangingOf(actor, state, own) : own;
}
