import { sum } from '../../../core/chance/chance.js';
import { isStanding } from '../../../core/model/actor.js';
import { hpOf, maxHpOf } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';
import { extentOf } from './forecast/options.js';
import { type Profile, profileOf } from './forecast/profile.js';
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

/** A status counts for at most this many turns. */
const MOST_TURNS = 3;
/** This many foes, or allies, stand for them all. */
const FEW = 4;

/** The HP that it could give back with all its MP on one skill, and with its items. */
function healingOf({ mp }: Actor, { options }: Profile): { bySkill: number; byItems: number } {
  let bySkill = 0;
  let byItems = 0;
  for (const option of options) {
    if (option.source === 'item') byItems += option.heal;
    else bySkill = Math.max(bySkill, option.heal * (option.mp > 0 ? Math.floor(mp / option.mp) : MOST_TURNS));
  }
  return { bySkill, byItems };
}

/** The first few who stand on a side, or on the others. */
function fewOf(state: State, side: string, isOwn: boolean): { profile: Profile }[] {
  const found: { profile: Profile }[] = [];
  for (const other of state.actors) {
    if ((other.side === side) !== isOwn || !isStanding(other)) continue;
    if (found.push({ profile: profileOf(state, other) }) === FEW) break;
  }
  return found;
}

/** How much a standing actor adds to its side: how long it lasts, by how hard it hits. */
export function strength(actor: Actor, state: State): number {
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
