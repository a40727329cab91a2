import { NONE } from '../../../core/data/json.js';
import { byContent, byId } from '../../../core/system/ties.js';
import { healableDice } from '../character/damage.js';
import { definitionOf, statusesCuredBy } from '../character/status-effects.js';
import { exhaustionCheck, healingFromTotal } from '../healing/healing.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';
import { healed } from './allocating.js';
import { better, type Choice, firstBy } from './choice.js';
import { cureGain } from './curing.js';
import type { Outcome } from './forecast/chances.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';
import type { Forecast } from './forecast/forecast.js';
import { statusShare } from './forecast/harm.js';

/** The gain from more dice than this is taken to grow in proportion. */
const MOST_WEIGHED = 6;

/** An ally who may be healed. */
export class Patient {
  /** The dice left in its emptiest trait that can get any back. */
  readonly nearness: number = Infinity;
  private readonly fighter: Fighter;
  private readonly room: readonly number[];
  private readonly missing: number = 0;
  private readonly gains = [0];

  constructor(
    state: State,
    readonly actor: Actor,
  ) {
    this.fighter = fighterOf(state, actor);
    this.room = actor.dice.map((_, trait) => healableDice(state, actor, trait));
    for (let trait = 0; trait < this.room.length; trait++) {
      this.missing += this.room[trait]!;
      if (this.room[trait]! > 0) this.nearness = Math.min(this.nearness, actor.dice[trait]!);
    }
  }

  /** The worth that it gains from some healed dice. */
  gainFrom(dice: number): number {
    const used = Math.min(dice, this.missing);
    if (used > MOST_WEIGHED) return (this.gainFrom(MOST_WEIGHED) * used) / MOST_WEIGHED;
    return (this.gains[used] ??= healed(this.fighter, this.room, used).worth - this.fighter.worth);
  }
}

/** A way to heal one patient. */
export interface Treatment extends Choice {
  readonly patient: Patient;
  /** Whether it ends a status too. */
  readonly cures: boolean;
}

/** The ally nearest defeat is healed first, unless it would gain less than this share of what another would. */
const LEAST_SHARE = 0.1;

/** The treatment to give, at the value of the best. */
export function mostUrgent(treatments: readonly Treatment[]): Choice | undefined {
  const best = treatments.reduce<Choice | undefined>(better, undefined) as Treatment | undefined;
  if (!best || best.cures) return best;
  let urgent = best;
  for (const other of treatments) {
    const nearer = urgent.patient.nearness - other.patient.nearness;
    if (other.value >= LEAST_SHARE * best.value && (nearer > 0 || (nearer === 0 && other.value > urgent.value)))
      urgent = other;
  }
  return { command: urgent.command, value: best.value };
}

/** The successes of a healing roll, before its strength caps them. */
function successesOf({ rules }: State, roll: Forecast): readonly Outcome[] {
  if (rules.healing === 'successes') return roll.successes;
  return roll.sums.outcomes.map(({ sum, chance }) => ({ reading: healingFromTotal(sum + roll.bonus, rules), chance }));
}

const EXHAUSTION = ['exhaustion'];

/** The worth that a healer can expect to lose to exhaustion. */
function exhaustionLoss(state: State, healer: Actor, fighter: Fighter, skill: number): number {
  const check = exhaustionCheck(state.rules, healer, skill);
  if (!check) return 0;
  const roll = fighter.abilities.forecast('check', check.trait, healer.dice[check.trait] ?? 0);
  return roll.below(check.difficulty) * statusShare(fighter, EXHAUSTION) * fighter.worth;
}

/** Of more statuses than this, one healing names the most lasting. */
const MOST_CURES = 4;

/** The statuses that healing would do well to end, best first. One that only hinders together with another counts too. */
function curesFor(state: State, ally: Actor): readonly { id: string; gain: number }[] {
  const statuses = statusesCuredBy(state, ally, 'healing');
  if (statuses.length === 0) return NONE;
  const weighed = firstBy(
    statuses,
    MOST_CURES,
    ({ turns }) => -(turns ?? Number.MAX_SAFE_INTEGER),
    (a, b) => byContent(definitionOf(state, a.id), definitionOf(state, b.id)) || byId(a, b),
  );
  const cures = weighed.map((status) => ({ id: status.id, gain: cureGain(state, ally, [status]) }));
  const useful = cures.filter(({ gain }) => gain >= 0).sort((a, b) => b.gain - a.gain);
  if (useful.some(({ gain }) => gain > 0)) return useful.filter(({ gain }) => gain > 0);
  const together = weighed.length > 1 ? cureGain(state, ally, weighed) : 0;
  return together > 0 ? useful.map(({ id }) => ({ id, gain: together / weighed.length })) : NONE;
}

/** An actor's best healing roll. */
export function bestHealing(state: State, self: Actor, patients: readonly Patient[]): Choice | undefined {
  const fighter = fighterOf(state, self);
  const rolls = fighter.boostedRolls('heal');
  const costs = rolls.map((roll) => fighter.costOf(roll) + exhaustionLoss(state, self, fighter, roll.trait));
  const outcomes = rolls.map((roll) => successesOf(state, roll));
  const treatments: Treatment[] = [];
  for (const patient of patients) {
    const cures = curesFor(state, patient.actor);
    let best: Forecast | undefined;
    let value = 0;
    rolls.forEach((roll, i) => {
      let gain = -costs[i]!;
      for (const { reading, chance } of outcomes[i]!) {
        const successes = Math.min(reading, roll.roll.strength);
        for (let cured = 0; cured < Math.min(successes, cures.length); cured++) gain += chance * cures[cured]!.gain;
        if (successes > cures.length) gain += chance * patient.gainFrom(successes - cures.length);
      }
      if (gain <= value) return;
      best = roll;
      value = gain;
    });
    if (!best) continue;
    const cure = cures.length > 0 && { cure: cures.map(({ id }) => id) };
    const command = best.fill({
      type: 'heal',
      actor: self.id,
      trait: best.skill,
      target: patient.actor.id,
      ...cure,
    } as const);
    treatments.push({ command, value, patient, cures: cures.length > 0 });
  }
  return mostUrgent(treatments);
}
