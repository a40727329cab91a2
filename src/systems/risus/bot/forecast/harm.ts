import { sum } from '../../../../core/chance/chance.js';
import { findActor, isStanding } from '../../../../core/model/actor.js';
import { findStatus } from '../../../../core/rules/status.js';
import { statusInPlay } from '../../character/actor.js';
import { definitionOf } from '../../character/status-effects.js';
import { indexOfTrait, NO_TRAIT } from '../../character/traits.js';
import type { Actor, Status } from '../../model/actor.js';
import { RISUS_LIMITS } from '../../model/limits.js';
import type { State } from '../../model/state.js';
import { fighterOf } from './cache.js';
import type { Fighter } from './fighter.js';
import { scratchActor } from './forecast.js';

/** The worth that a fighter loses with some dice. `rolled` is the trait that it rolled, if any. */
export function lossFrom(fighter: Fighter, rolled: number, damage: number): number {
  const trait = fighter.abilities.actor.life ?? rolled;
  if (trait !== NO_TRAIT) return fighter.worth - fighter.changed(trait, -damage).worth;
  return fighter.noted(damage) ?? fighter.note(damage, randomLoss(fighter, damage));
}

function randomLoss(fighter: Fighter, damage: number): number {
  const traits = fighter.ranked.slice(-MOST_RANDOM);
  return traits.reduce((total, trait) => total + lossFrom(fighter, trait, damage), 0) / traits.length;
}

/** Of more traits than this, the emptiest stand for the rest. */
const MOST_RANDOM = 8;

/** The chance that losing some dice defeats a fighter. */
export function defeatChance({ abilities, dice }: Fighter, rolled: number, damage: number): number {
  const trait = abilities.actor.life ?? rolled;
  if (trait !== NO_TRAIT) return +(dice[trait]! <= damage);
  let fatal = 0;
  for (const left of dice) fatal += +(left <= damage);
  return fatal / dice.length;
}

/** The rest of a fight is taken to last this many turns. */
const HORIZON = 4;

/** The share of the rest of the fight for which a status will last if nobody cures it. */
export function lastingShare(state: State, { id, turns, environmental }: Status): number {
  const endsItself = !environmental && definitionOf(state, id).curedBy?.includes('check');
  return Math.min(turns ?? HORIZON, endsItself ? HORIZON / 2 : HORIZON) / HORIZON;
}

function worthWith(fighter: Fighter, statuses: readonly Status[]): number {
  const { state, actor } = fighter.abilities;
  const changed = scratchActor(actor);
  changed.dice = fighter.dice;
  changed.statuses = statuses;
  return fighterOf(state, changed).worth;
}

/** The share of a fighter's worth that it loses to some new statuses. */
export function statusShare(fighter: Fighter, ids: readonly string[]): number {
  if (ids.length === 0) return 0;
  const key = ids.length === 1 ? ids[0] : ids;
  return fighter.noted(key) ?? fighter.note(key, findStatusShare(fighter, ids));
}

function findStatusShare(fighter: Fighter, ids: readonly string[]): number {
  const { state, actor } = fighter.abilities;
  let { statuses } = actor;
  let [lasting, drained] = [0, 0];
  for (const id of ids.toSorted()) {
    const { effects, stacks } = definitionOf(state, id);
    const old = findStatus(actor, id);
    if (old ? !stacks : statuses.length >= RISUS_LIMITS.statuses) continue;
    const added = statusInPlay(state, { id, level: (old?.level ?? 0) + 1 });
    statuses = [...statuses.filter((status) => status !== old), added];
    lasting = Math.max(lasting, lastingShare(state, added));
    for (const effect of effects) if (effect.type === 'drain') drained += effect.dice;
  }
  const kept = 1 - lasting * (1 - worthWith(fighter, statuses) / fighter.worth);
  return 1 - kept * (1 - lossFrom(fighter, NO_TRAIT, drained) / fighter.worth);
}

/** The worth that a hit costs a fighter. `share` is the {@link statusShare} of what the hit inflicts. */
export function hitLoss(fighter: Fighter, rolled: number, damage: number, share: number): number {
  const loss = lossFrom(fighter, rolled, damage);
  return loss + share * (fighter.worth - loss);
}

/** The worth that a companion's defeat would cost its master. */
export function masterLoss(state: State, companion: Actor): number {
  const master = companion.master === null ? undefined : findActor(state.actors, companion.master);
  if (!master || master.defeated) return 0;
  const fighter = fighterOf(state, master);
  if (companion.kind === 'pet') {
    const mourner = scratchActor(master);
    mourner.mourning = [...master.mourning, companion.id];
    return fighter.worth - fighterOf(state, mourner).worth;
  }
  const skill = indexOfTrait(master, companion.paidWith);
  return skill === NO_TRAIT ? 0 : fighter.worth - fighter.changed(skill, -state.rules.summonLossCost).worth;
}

/** The worth that an actor gains from a change that is tried on a copy of it. */
export const gainFrom = (state: State, actor: Actor, changed: Actor): number =>
  fighterOf(state, changed).worth - fighterOf(state, actor).worth;

/** In a side of more actors than this, no pump takes much of the whole. */
const SMALL_SIDE = 4;

/** The worth of an actor's side, as far as it bears on the cost of a pump. */
export function sideWorth(state: State, self: Actor): number {
  if (!state.rules.pump) return Infinity;
  const side = state.actors.filter((ally) => ally === self || (ally.side === self.side && isStanding(ally)));
  return side.length > SMALL_SIDE
    ? Infinity
    : sum(side.map((ally) => fighterOf(state, ally).worth).sort((a, b) => a - b));
}
