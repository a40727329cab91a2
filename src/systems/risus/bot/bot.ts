import { LIMITS } from '../../../core/data/limits.js';
import { findActor, isStanding } from '../../../core/model/actor.js';
import { roomFor } from '../character/allocation.js';
import { healableDice } from '../character/damage.js';
import { canRoll, hasAction } from '../character/readiness.js';
import { curable, statusWith } from '../character/status-effects.js';
import { bestTrait, hasTag, nameOfTrait, NO_TRAIT } from '../character/traits.js';
import { canAttackWith } from '../combat/attack.js';
import { possibleCovers } from '../combat/response.js';
import type { RisusCommand } from '../commands/index.js';
import { statusesCuredBy } from '../items/use-item.js';
import type { Actor } from '../model/actor.js';
import type { Allocation, Attack, State } from '../model/state.js';

/** Plays each side plainly but sensibly. It never pumps, counters or attacks several targets. */
export function bot(state: State): RisusCommand {
  if (state.attacks.length > 0) return answer(state, state.attacks[0]!);
  if (state.allocations.length > 0) return share(state, state.allocations[0]!);
  if (!state.inCombat) return { type: 'startCombat' };
  for (const actor of state.actors) {
    if (!actor.spent && actor.side === state.turn && hasAction(state, actor)) {
      return tend(state, actor) ?? heal(state, actor) ?? summon(state, actor) ?? attack(state, actor);
    }
  }
  return { type: 'endTurn' };
}

/** The trait with the most dice, and one that will not fizzle if there is any. */
function fightingTrait(state: State, actor: Actor): number {
  const best = bestTrait(actor);
  if (best === NO_TRAIT || !statusWith(state, actor, 'fails')) return best;
  return bestWhere(actor, (i) => !hasTag(actor, i, 'spell'));
}

/** The trait with the most dice among those that pass a test. */
function bestWhere({ dice, life }: Actor, passes: (trait: number) => boolean): number {
  return dice.reduce((best, left, i) => (i !== life && left > (dice[best] ?? 0) && passes(i) ? i : best), NO_TRAIT);
}

/** Defends or dodges, whichever its items favour. A companion covers when the hit would likely be the last. */
function answer(state: State, attack: Attack): RisusCommand {
  const target = findActor(state.actors, attack.actor)!;
  if (!canRoll(state, target)) {
    const [guard] = possibleCovers(state, target);
    return { type: 'respond', actor: target.id, ...(guard ? { with: 'cover', by: guard.id } : { with: 'none' }) };
  }
  const trait = fightingTrait(state, target);
  const dice = trait === NO_TRAIT ? 1 : target.dice[trait]!;
  const left = target.life === null ? dice : target.dice[target.life]!;
  if (left <= (attack.critical ? 2 : 1) && attack.total > 3.5 * Math.max(2, dice)) {
    const [guard] = possibleCovers(state, target);
    if (guard) return { type: 'respond', actor: target.id, with: 'cover', by: guard.id };
  }
  let edge = 0;
  for (const { bonuses } of target.items) edge += (bonuses?.dodge ?? 0) - (bonuses?.defend ?? 0);
  return { type: 'respond', actor: target.id, with: edge > 0 ? 'dodge' : 'defend', trait: nameOfTrait(target, trait) };
}

/** Healed dice go to the emptiest traits. A summon's go to as few as possible, since any empty trait defeats it. */
function share(state: State, allocation: Allocation): RisusCommand {
  const { names, room, dice } = roomFor(state, allocation);
  const holder = findActor(state.actors, allocation.actor)!;
  const shares = room.map(() => 0);
  const need = (i: number) => (allocation.summon ? room[i]! : -(holder.dice[i]! + shares[i]!));
  for (let left = dice; left > 0; left--) {
    let best = -1;
    for (let i = 0; i < room.length; i++) if (shares[i]! < room[i]! && (best < 0 || need(i) > need(best))) best = i;
    shares[best]!++;
  }
  const entries = names.map((name, i) => [name, shares[i]!] as const).filter(([, n]) => n > 0);
  return { type: 'allocate', actor: holder.id, dice: Object.fromEntries(entries) };
}

/** Sees to its own statuses: an item if it has one, or beating out its fire. */
function tend(state: State, actor: Actor): RisusCommand | undefined {
  if (actor.statuses.length === 0) return undefined;
  const item = actor.items.find((item) => statusesCuredBy(item, actor).length > 0);
  if (item && actor.items.find(({ name }) => name === item.name) === item) {
    return { type: 'useItem', actor: actor.id, item: item.name };
  }
  if (curable(state, actor, 'puttingOut').length === 0) return undefined;
  return { type: 'putOut', actor: actor.id, target: actor.id, trait: nameOfTrait(actor, fightingTrait(state, actor)) };
}

const HEAL = ['heal'];
const SUMMON = ['summon'];

/** Whether a skill is worth a roll: it is there, and neither deafness nor exhaustion ruins it. */
function isSound(state: State, actor: Actor, trait: number): boolean {
  if (trait === NO_TRAIT) return false;
  if (actor.statuses.length === 0 || !(hasTag(actor, trait, 'spell') || hasTag(actor, trait, 'summon'))) return true;
  return !statusWith(state, actor, 'fails') && !actor.statuses.some(({ id }) => id === 'exhaustion');
}

/** Heals the first standing ally with a status to cure or two dice to regain. */
function heal(state: State, actor: Actor): RisusCommand | undefined {
  const skill = bestTrait(actor, HEAL);
  if (!isSound(state, actor, skill)) return undefined;
  for (const ally of state.actors) {
    if (ally.side !== actor.side || !isStanding(ally)) continue;
    const statuses = curable(state, ally, 'healing');
    let lost = 0;
    for (let i = 0; i < ally.dice.length; i++) lost += healableDice(state, ally, i);
    if (lost < 2 && statuses.length === 0) continue;
    const cure = statuses.map(({ id }) => id);
    return { type: 'heal', actor: actor.id, trait: actor.traits[skill]!.name, target: ally.id, cure };
  }
  return undefined;
}

/** Summons while it has nothing out, and the skill can bear both costs. */
function summon(state: State, actor: Actor): RisusCommand | undefined {
  const { summons } = actor.card;
  if (summons === undefined || actor.conjured.length > 0 || state.actors.length >= LIMITS.actors) return undefined;
  const skill = bestTrait(actor, SUMMON);
  if (!isSound(state, actor, skill)) return undefined;
  if (actor.dice[skill]! <= state.rules.summonCost + state.rules.summonLossCost) return undefined;
  for (const other of state.actors) {
    if (other.master === actor.id && other.kind === 'summon' && !other.defeated) return undefined;
  }
  const listed = summons.find(({ kind, traits }) => kind === 'item' || (traits !== undefined && traits.length > 0));
  return listed && { type: 'summon', actor: actor.id, trait: actor.traits[skill]!.name, summon: listed.name };
}

/** Attacks the foe whose best trait is weakest, or waits if every attack would inflict a status that is not defined. */
function attack(state: State, actor: Actor): RisusCommand {
  let target: Actor | undefined;
  let weakest = Infinity;
  for (const foe of state.actors) {
    if (foe.side === actor.side || !isStanding(foe)) continue;
    let best = 0;
    for (const dice of foe.dice) if (dice > best) best = dice;
    if (best >= weakest) continue;
    weakest = best;
    target = foe;
  }
  let trait = fightingTrait(state, actor);
  if (!canAttackWith(state, actor, trait)) trait = bestWhere(actor, (i) => canAttackWith(state, actor, i));
  if (!target || !canAttackWith(state, actor, trait)) return { type: 'wait', actor: actor.id };
  return { type: 'attack', actor: actor.id, trait: nameOfTrait(actor, trait), targets: [target.id] };
}
