import { sum } from '../../../core/chance/chance.js';
import { isStanding } from '../../../core/model/actor.js';
import { netOf } from '../../../core/model/modifier.js';
import { statusesCuredBy } from '../character/status-effects.js';
import { bestTrait, NO_TRAIT } from '../character/traits.js';
import { bonusForFirstOnly } from '../combat/attack.js';
import { damageOf } from '../combat/response.js';
import type { Actor } from '../model/actor.js';
import type { Rules } from '../model/house-rules.js';
import { MAX_OPEN, type State } from '../model/state.js';
import { modifiersOn, targetsPenalty } from '../rolls/modifiers.js';
import { type Choice, shortlist, type Situation } from './choice.js';
import { cureGain } from './curing.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';
import type { Forecast } from './forecast/forecast.js';
import { defeatChance, hitLoss, lossFrom, masterLoss, sideWorth, statusShare } from './forecast/harm.js';

/** The chance that a response fails against an attack's total. */
export const failChance = (rules: Rules, response: Forecast, total: number): number =>
  response.below(rules.tie === 'attacker' ? total + 1 : total);

/** What an attack can expect against a target. */
interface Prospect {
  /** The worth that the target loses. */
  loss: number;
  /** The chance that the target is defeated. */
  defeat: number;
  /** The chance that the response is higher than the attack. */
  beaten: number;
}

/** One way in which a target can meet an attack, and what a hit then costs it. */
interface Answer {
  readonly response: Forecast | undefined;
  readonly loss: number;
  readonly defeat: number;
}

function answersTo(attack: Forecast, target: Fighter, isCritical: boolean): Answer[] {
  const share = statusShare(target, attack.inflicts);
  const damage = damageOf(target.abilities.state.rules, isCritical, false);
  return (target.responses.length > 0 ? target.responses : [undefined]).map((response) => {
    const trait = response?.trait ?? NO_TRAIT;
    return { response, loss: hitLoss(target, trait, damage, share), defeat: defeatChance(target, trait, damage) };
  });
}

/** What an attack with a further modifier can expect, if its target answers each total with the trait that risks least. */
function findProspect(attack: Forecast, modifier: number, target: Fighter): Prospect {
  const { rules } = target.abilities.state;
  const plain = answersTo(attack, target, false);
  let critical: Answer[] | undefined;
  let loss = 0;
  let defeat = 0;
  let beaten = 0;
  for (const outcome of attack.sums.outcomes) {
    const total = outcome.sum + attack.bonus + modifier;
    const answers = outcome.critical ? (critical ??= answersTo(attack, target, true)) : plain;
    let best = answers[0]!;
    let fails = NaN;
    for (const answer of answers) {
      const chance = answer.response ? failChance(rules, answer.response, total) : 1;
      if (chance * answer.loss >= fails * best.loss) continue;
      best = answer;
      fails = chance;
    }
    loss += outcome.chance * fails * best.loss;
    defeat += outcome.chance * fails * best.defeat;
    if (best.response) beaten += outcome.chance * (1 - best.response.below(total + 1));
  }
  return { loss, defeat, beaten };
}

/** The three numbers of a {@link Prospect} are kept flat, since most of a decision's time goes on fetching them. */
const PROSPECT_SIZE = 3;
const NO_PROSPECTS: readonly number[] = [];

/** The prospects of an attack against a fighter, with one target, two, and so on up to at least `targets`. */
function prospectsOf(attack: Forecast, target: Fighter, targets: number): readonly number[] {
  target.prospects ??= new Map();
  let known = target.prospects.get(attack.kind) ?? NO_PROSPECTS;
  while (known.length < PROSPECT_SIZE * targets) {
    const { state } = target.abilities;
    const count = known.length / PROSPECT_SIZE + 1;
    // An item bonus that counts against the first target only is left out, so such attacks are a little undervalued.
    const penalty = targetsPenalty(count, state.rules) + bonusForFirstOnly(state, attack.roll.modifiers, count);
    const { loss, defeat, beaten } = findProspect(attack, -penalty, target);
    // Unlike `push`, this keeps no spare room, which adds up over thousands of fighters.
    target.prospects.set(attack.kind, (known = known.concat([loss, defeat, beaten])));
  }
  return known;
}

/** A foe, with what bears on attacking it beyond its own dice. */
export interface Target {
  readonly id: string;
  readonly fighter: Fighter;
  /** What its defeat costs its master. */
  readonly masterLoss: number;
  /** What it gains from a hit, which wakes a sleeper. */
  readonly relief: number;
  /** Less than 1 if the attacks that it has yet to answer may well defeat it. */
  readonly weight: number;
}

export function targetOf(state: State, foe: Actor, weight = 1): Target {
  const woken = statusesCuredBy(state, foe, 'hit');
  const relief = woken.length > 0 ? cureGain(state, foe, woken) : 0;
  return { id: foe.id, fighter: fighterOf(state, foe), masterLoss: masterLoss(state, foe), relief, weight };
}

const LEAST_WEIGHT = 0.05;

/** How much of another hit on a foe is still needed, once the open attacks on it have been answered. */
function weightOf(state: State, foe: Actor): number {
  const { responses, dice } = fighterOf(state, foe);
  const traits = responses.filter(({ trait }) => trait !== NO_TRAIT).map(({ trait }) => dice[trait]! - 1);
  let left = foe.life === null ? (traits.length > 0 ? sum(traits) + 1 : Math.min(...dice)) : dice[foe.life]!;
  for (const { actor, total, critical } of state.attacks) {
    if (actor !== foe.id) continue;
    const hits = Math.min(1, ...responses.map((response) => failChance(state.rules, response, total)));
    left -= hits * damageOf(state.rules, critical, false);
  }
  return Math.max(LEAST_WEIGHT, Math.min(1, left));
}

/** What an attacker loses if a response beats its attack, which is nothing unless a house rule says so. */
export const stakeLoss = (attacker: Fighter, trait: number): number => {
  const { rules } = attacker.abilities.state;
  return rules.failedAttackCosts ? lossFrom(attacker, trait, damageOf(rules, false, false)) : 0;
};

/** What an attack gains against one of its targets. `stake` is its {@link stakeLoss}. */
export function valueAgainst(attack: Forecast, stake: number, target: Target, targets = 1): number {
  const known = prospectsOf(attack, target.fighter, targets);
  const at = PROSPECT_SIZE * (targets - 1);
  const loss = known[at]!;
  const defeat = known[at + 1]!;
  const beaten = known[at + 2]!;
  const relief = Math.max(0, 1 - beaten - defeat) * target.relief;
  return target.weight * (loss + defeat * target.masterLoss) - relief - beaten * stake;
}

/** About the total that a foe responds with. */
function roughDefence(state: State, foe: Actor): number {
  const trait = bestTrait(foe);
  const bonuses = (['defend', 'dodge'] as const).map((how) => netOf(modifiersOn(state, foe, trait, how)));
  return 3.5 * (foe.dice[trait] ?? 0) + Math.max(...bonuses);
}

/** Some foes, and what an attack gains against them together. */
interface Aim {
  readonly targets: readonly Target[];
  readonly value: number;
}

/** The `count` foes against whom an attack on that many gains most, best first. */
function bestAim(attack: Forecast, stake: number, foes: readonly Target[], count: number): Aim {
  const targets: Target[] = [];
  const values: number[] = [];
  for (const foe of foes) {
    const value = valueAgainst(attack, stake, foe, count);
    let at = values.length;
    for (; at > 0 && value > values[at - 1]!; at--) {
      if (at === count) continue;
      values[at] = values[at - 1]!;
      targets[at] = targets[at - 1]!;
    }
    if (at === count) continue;
    values[at] = value;
    targets[at] = foe;
  }
  let value = 0;
  for (const part of values) value += part;
  return { targets, value };
}

/** An actor's best attack, on as many targets as pay for their penalty. */
export function bestAttack(
  situation: Situation,
  self: Actor,
  fighter = fighterOf(situation.state, self),
): Choice | undefined {
  const { state } = situation;
  const isFoe = (other: Actor) => other.side !== self.side && isStanding(other) && situation.sees(self, other);
  const foes = shortlist(situation, isFoe, (foe) => roughDefence(state, foe)).map((foe) =>
    targetOf(state, foe, state.attacks.some(({ actor }) => actor === foe.id) ? weightOf(state, foe) : 1),
  );
  const room = MAX_OPEN - state.attacks.length;
  const total = sideWorth(state, self);
  let best: { attack: Forecast; aim: Aim; value: number } | undefined;
  for (const attack of fighter.attacks) {
    const stake = stakeLoss(fighter, attack.trait);
    let previous = -Infinity;
    for (let count = 1; count <= Math.min(foes.length, room); count++) {
      const aim = bestAim(attack, stake, foes, count);
      if (aim.value <= previous) break;
      previous = aim.value;
      const value = aim.value - fighter.costOf(attack, total);
      if (!best || value > best.value) best = { attack, aim, value };
    }
  }
  if (!best) return undefined;
  let targets = best.aim.targets.map(({ id }) => id);
  // Where more targets are no harder, those who were not weighed are attacked too.
  if (targets.length === foes.length && targetsPenalty(room, state.rules) === 0) {
    targets = [
      ...new Set([
        ...targets,
        ...state.actors
          .filter(isFoe)
          .sort(situation.ties)
          .map(({ id }) => id),
      ]),
    ].slice(0, room);
  }
  return { command: best.attack.fill({ type: 'attack', actor: self.id, targets } as const), value: best.value };
}
