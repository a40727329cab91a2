import { hasDefinedStatus } from '../../character/range.js';
import { maxHpOf } from '../../character/stats.js';
import { findDefinition } from '../../model/content/status.js';
import { type Forecast, MIN_SHARE } from '../forecast/forecast.js';
import type { Option } from '../forecast/options.js';
import { type Fighter, priceOf, type Situation } from '../situation.js';
import { cureWorth, LATER, statusWorth } from './changes.js';
import { mpWorth, type Valued } from './mp.js';

/** Healing is worth its full price once this share of the HP is missing, and less before. */
const URGENT = 0.7;

/** What a fighter's next turn is worth to the bot. */
const turnWorth = ({ threat, opponents }: Fighter) => -opponents.price * threat;

function healingWorth({ state }: Situation, target: Fighter, heal: number): number {
  const { actor, hp } = target;
  const full = maxHpOf(actor);
  const gain = Math.min(heal, state.rules.healEquipment ? full - hp : actor.sheet.hp - actor.hp);
  if (gain <= 0) return 0;
  const urgency = Math.min(1, (1 - hp / full) / URGENT);
  return urgency * gain * priceOf(target, gain) + (actor.defeated ? turnWorth(target) : 0);
}

/** What the skills that some more MP would pay for are worth. */
function restoringWorth(situation: Situation, target: Fighter, restored: number): number {
  const { mp, sheet } = target.actor;
  if (target.camp !== situation.allies || mp === sheet.mp) return 0;
  const valued: Valued[] = [];
  for (const option of target.profile.options) {
    if (option.power.restoreMp !== null || !hasDefinedStatus(situation.state, option.power)) continue;
    for (const other of situation.fighters)
      if (!situation.effort.onForecasts(1, target.profile, other.profile)) return 0;
    valued.push({ option, worth: potentialOf(target, option, worthsOf(situation, target, option)) });
  }
  return LATER * (mpWorth(situation, valued, Math.min(mp + restored, sheet.mp)) - mpWorth(situation, valued, mp));
}

/** What all that an option does beside damage is worth, on a target that neither resists nor falls. */
function aidWorth(situation: Situation, { power, heal, restoreMp }: Option, target: Fighter): number {
  let worth = heal > 0 ? healingWorth(situation, target, heal) : 0;
  if (target.actor.defeated && heal === 0) return 0;
  if (restoreMp > 0) worth += restoringWorth(situation, target, restoreMp);
  if (power.cures.length > 0) {
    for (const held of target.actor.statuses)
      if (power.cures.includes(held.id)) worth += cureWorth(situation, target, held);
  }
  if (power.status !== null)
    worth += statusWorth(situation, target, findDefinition(situation.state.definitions, power.status)!);
  return worth;
}

function triggersWorth(
  situation: Situation,
  user: Fighter,
  option: Option,
  target: Fighter,
  forecast: Forecast,
  falls: number,
) {
  const gap = Math.min(situation.gapBetween(user, target), option.power.range ?? Infinity);
  let worth = 0;
  for (const { isOnUser, hp, radius, needsDefeat } of forecast.sideEffects) {
    const { camp, actor, hp: current } = isOnUser ? user : target;
    const gain = Math.max(-current, Math.min(hp, maxHpOf(actor) - (isOnUser ? current : 0)));
    if (gap <= radius) worth += camp.price * gain * (needsDefeat ? falls : 1);
  }
  return worth;
}

/** What the bot gains when an option reaches a target. It is negative if that harms an ally or helps a foe. */
function worthOn(situation: Situation, user: Fighter, option: Option, target: Fighter): number {
  if (target.actor.defeated && option.power.kind !== 'aid') return 0;
  const forecast = user.profile.forecast(option, target.profile);
  let lost = forecast.damage;
  let falls = 0;
  if (forecast.most > target.hp - 1) {
    for (const { hp, chance } of forecast.losses) {
      lost -= chance * Math.max(0, hp - target.hp);
      falls += chance * Math.max(0, Math.min(hp - target.hp + 1, 1));
    }
  }
  const damage = lost > 0 ? -lost * priceOf(target) - falls * turnWorth(target) : 0;
  const lands = Math.max(0, forecast.chance - falls);
  const worth = lands > 0 ? damage + lands * aidWorth(situation, option, target) : damage;
  // A trigger is no reason to use a power on someone, unless that is a foe whom it harms.
  if (forecast.sideEffects.length === 0 || (worth <= 0 && target.camp === user.camp)) return worth;
  return Math.max(
    worth + triggersWorth(situation, user, option, target, forecast, falls),
    Math.min(worth, MIN_SHARE * worth),
  );
}

/** The worth of an option on each of the situation's fighters. Damage is never aimed at an ally, though an area may catch one. */
export function worthsOf(situation: Situation, user: Fighter, option: Option): number[] {
  const { kind, radius, damage } = option.power;
  const { fighters } = situation;
  const worths = new Array<number>(fighters.length);
  for (let i = 0; i < fighters.length; i++) {
    const target = fighters[i]!;
    const isRuledOut =
      radius === null && kind !== 'aid' && (damage === null ? target === user : target.camp === user.camp);
    worths[i] = isRuledOut ? 0 : worthOn(situation, user, option, target);
  }
  return worths;
}

/** How many targets a user names for an option. Off the map, it names all who are in an area. */
export const maxTargetsOf = ({ actor }: Fighter, { power }: Option): number =>
  power.radius !== null && actor.position === null ? Infinity : power.maxTargets;

/** The indices of the highest positive worths, the highest first. */
export function bestOf(worths: readonly number[], max: number): number[] {
  const best: number[] = [];
  for (let i = 0; i < worths.length; i++) {
    if (!(worths[i]! > 0)) continue;
    let at = best.length;
    for (; at > 0 && worths[i]! > worths[best[at - 1]!]!; at--) if (at < max) best[at] = best[at - 1]!;
    if (at < max) best[at] = i;
  }
  return best;
}

/** What an option would be worth if range were no object. An area on a map is taken to catch one target. */
export function potentialOf(user: Fighter, option: Option, worths: readonly number[]): number {
  const isArea = option.power.radius !== null && user.actor.position !== null;
  const max = isArea ? 1 : maxTargetsOf(user, option);
  let potential = 0;
  if (max === 1) for (const worth of worths) potential = Math.max(potential, worth);
  else for (const index of bestOf(worths, max)) potential += worths[index]!;
  return potential;
}
