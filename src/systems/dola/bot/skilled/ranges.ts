import type { Actor } from '../../model/actor.js';
import { mapOf } from '../../model/map/terrain.js';
import type { State } from '../../model/state.js';
import { extentOf } from '../forecast/options.js';
import type { Profile } from '../forecast/profile.js';
import type { Fighter, Situation } from '../situation.js';

// Whoever outranges every foe can shoot and step back for ever. So a skilled side guards its longest range, and
// attacks the foes' first. These weights were tuned by playing generated fights. They are estimates, not rules.

/** What a foe counts for with each cell that its range is shorter than the foes' longest, and the least that it does. */
const SHORTER_FOE = 0.45;
const LEAST_FOE = 0.05;

/** A longer range, or one without a limit, counts as this. */
const LONGEST = 100;

/** An attack with less than this share of the strongest one's damage is not worth keeping a distance for. */
const LEAST_SHARE = 0.2;

/** How far an actor with some MP can strike. With none, it is how far it can go on striking. */
export function rangeOf({ attacks }: Profile, mp = 0): number {
  let range = 1;
  let strongest = 0;
  for (const attack of attacks) {
    if (attack.mp > mp || attack.damage < LEAST_SHARE * (strongest ||= attack.damage)) continue;
    range = Math.max(range, extentOf(attack));
  }
  return Math.min(range, LONGEST);
}

/** Whether an actor can go on striking a foe and stepping back, with no answer but what the foe's MP buy. */
export const outranges = (own: Profile, foe: Profile): boolean =>
  rangeOf(own) > rangeOf(foe) && own.movement >= foe.movement;

/** Whether an actor has room to go on stepping back. In the midst of terrain it is taken to have none. */
export const hasRoom = ({ terrain }: State, { position }: Actor): boolean =>
  position !== null && (terrain.length === 0 || !mapOf(terrain).bounds.has(...position));

/** The longest range that any of some fighters can go on striking at. */
function longestRange(fighters: readonly Fighter[]): number {
  let longest = 1;
  for (const { profile } of fighters) longest = Math.max(longest, rangeOf(profile));
  return longest;
}

/** Whether a fighter strikes from a distance, and no ally from a greater one. */
export function isMarksman({ profile, camp }: Fighter): boolean {
  const range = rangeOf(profile);
  return range > 1 && range === longestRange(camp.standing);
}

/** Sets each foe's `weight`, if the side has a marksman with room. */
export function weighByRange({ state, allies, foes }: Situation): void {
  if (!allies.standing.some((ally) => hasRoom(state, ally.actor) && isMarksman(ally))) return;
  const longest = longestRange(foes.standing);
  for (const foe of foes.standing) foe.weight = Math.max(LEAST_FOE, SHORTER_FOE ** (longest - rangeOf(foe.profile)));
}
