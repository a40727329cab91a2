import { sum } from '../../../core/chance/chance.js';
import { LIMITS } from '../../../core/data/limits.js';
import { findActor, isStanding } from '../../../core/model/actor.js';
import { type Modifier, netOf } from '../../../core/model/modifier.js';
import { canRoll, hasAction } from '../character/readiness.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import { damageOf } from '../combat/response.js';
import type { RisusCommand } from '../commands/index.js';
import type { Actor } from '../model/actor.js';
import type { Attack, State } from '../model/state.js';
import { addHelps } from '../rolls/modifiers.js';
import { bestAction } from './acting.js';
import { failChance, stakeLoss, type Target, targetOf, valueAgainst } from './attacking.js';
import { better, type Choice, shortlist, type Situation } from './choice.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';
import type { Forecast } from './forecast/forecast.js';
import { defeatChance, hitLoss, masterLoss, sideWorth, statusShare } from './forecast/harm.js';

/** Help and cover must save this share of their target's worth. */
const LEAST_SAVED = 0.02;

/** An ally's best action is seldom worth less than this many attacks on the attacker. */
const LEAST_ACTION = 1.5;

/** The share of a counterattack's value that is counted, since the hit that it accepts is certain. */
const COUNTER = 0.7;

const kindOf = ({ roll }: Forecast) => roll.purpose as 'defend' | 'dodge';

/** A roll against an attack, and what it is expected to gain, which is mostly less than nothing. */
interface Resistance {
  readonly response: Forecast;
  readonly value: number;
}

/** An open attack, as its target's side sees it. */
class Threat {
  readonly state: State;
  readonly fighter: Fighter;
  readonly attacker: Actor;
  /** The attacker as the target of a counterattack, if it is still in the fight. */
  readonly foe: Target | undefined;
  readonly sideWorth: number;
  private readonly share: number;
  private readonly masterLoss: number;
  /** What the attacker's side loses if the response is higher. */
  private readonly stake: number = 0;

  constructor(
    readonly situation: Situation,
    readonly attack: Attack,
    readonly target: Actor,
  ) {
    const state = (this.state = situation.state);
    this.fighter = fighterOf(state, target);
    this.attacker = findActor(state.actors, attack.by)!;
    this.foe = isStanding(this.attacker) ? targetOf(state, this.attacker) : undefined;
    this.sideWorth = sideWorth(state, target);
    this.share = statusShare(this.fighter, attack.inflicts);
    this.masterLoss = masterLoss(state, target);
    if (!state.rules.failedAttackCosts) return;
    const loser = findActor(state.actors, attack.stake.actor)!;
    if (!loser.defeated) this.stake = stakeLoss(fighterOf(state, loser), indexOfTrait(loser, attack.stake.trait));
  }

  /** What the side loses if the target is hit, after it has paid for a roll's pump. */
  lossAfter(roll: Forecast | undefined, rolled: number, damage: number): number {
    const fighter = roll?.pump ? this.fighter.changed(roll.trait, -roll.pump) : this.fighter;
    const loss = hitLoss(fighter, rolled, damage, this.share);
    return this.masterLoss === 0 ? loss : loss + defeatChance(fighter, rolled, damage) * this.masterLoss;
  }

  /** What the side loses if a roll against the attack fails. */
  lossWith(response: Forecast): number {
    const { critical, inappropriate } = this.attack;
    return this.lossAfter(response, response.trait, damageOf(this.state.rules, critical, inappropriate));
  }

  /** What a roll against the attack gains, with `extra` help. */
  valueWith(response: Forecast, extra = 0, loss = this.lossWith(response)): number {
    const { rules } = this.state;
    const { helps } = this.attack;
    let total = this.attack.total - extra;
    if (helps.length > 0) {
      const modifiers: Modifier[] = [];
      addHelps(modifiers, helps, kindOf(response));
      total -= netOf(modifiers);
    }
    const gain = this.stake === 0 ? 0 : this.stake * (1 - response.below(total + 1));
    return gain - failChance(rules, response, total) * loss - this.fighter.costOf(response, this.sideWorth);
  }

  /** The best roll against the attack, if the target can make one. */
  bestResistance(): Resistance | undefined {
    const { fighter } = this;
    // Help with one response hinders the other, so either may be the better.
    const responses =
      this.attack.helps.length > 0
        ? [...fighter.boostedRolls('defend'), ...fighter.boostedRolls('dodge')]
        : fighter.boostedResponses;
    let best: Resistance | undefined;
    for (const response of responses) {
      const value = this.valueWith(response);
      if (!best || value > best.value) best = { response, value };
    }
    return best;
  }
}

/** A counterattack that is better than `toBeat`. */
function bestCounter(threat: Threat, toBeat: number): Choice | undefined {
  const { state, attack, target, fighter, foe } = threat;
  if (threat.situation.simple || attack.isCounter || !foe || !threat.situation.sees(target, threat.attacker))
    return undefined;
  const damage = damageOf(state.rules, attack.critical, false);
  let best: Forecast | undefined;
  let value = toBeat;
  for (const roll of fighter.attacks) {
    const gain = COUNTER * valueAgainst(roll, stakeLoss(fighter, roll.trait), foe);
    const net = gain - fighter.costOf(roll, threat.sideWorth) - threat.lossAfter(roll, NO_TRAIT, damage);
    if (net <= value) continue;
    best = roll;
    value = net;
  }
  return best && { command: best.fill({ type: 'respond', actor: target.id, with: 'counter' } as const), value };
}

/** A quick guess at the least that an ally's coming action is worth. */
function leastActionValue({ foe }: Threat, ally: Fighter): number {
  const [attack] = ally.attacks;
  return foe && attack ? Math.max(0, LEAST_ACTION * valueAgainst(attack, stakeLoss(ally, attack.trait), foe)) : 0;
}

const actionValue = ({ situation }: Threat, ally: Actor) => Math.max(0, bestAction(situation, ally)?.value ?? 0);

/** A cover that is better than `toBeat`. A summon never covers if its defeat would defeat its summoner. */
function bestCover(threat: Threat, allies: readonly Actor[], toBeat: number): Choice | undefined {
  const { state, attack, target } = threat;
  const { rules } = state;
  const damage = rules.coverMultiplier * damageOf(rules, attack.critical, false);
  let best: { guard: Actor; value: number; defeat: number } | undefined;
  for (const guard of allies) {
    if (guard.master !== target.id) continue;
    const fighter = fighterOf(state, guard);
    const defeat = defeatChance(fighter, NO_TRAIT, damage);
    const skill = indexOfTrait(target, guard.paidWith);
    if (defeat > 0 && skill !== NO_TRAIT && target.dice[skill]! <= rules.summonLossCost) continue;
    const loss = hitLoss(fighter, NO_TRAIT, damage, statusShare(fighter, attack.inflicts));
    const value = -loss - defeat * masterLoss(state, guard);
    if (value > (best?.value ?? toBeat)) best = { guard, value, defeat };
  }
  if (!best) return undefined;
  const value = best.value - (1 - best.defeat) * actionValue(threat, best.guard);
  return { command: { type: 'respond', actor: target.id, with: 'cover', by: best.guard.id }, value };
}

/** Help with a response, where that gains more over `toBeat` than the helper's own action would. */
function bestHelp(
  threat: Threat,
  allies: readonly Actor[],
  response: Forecast,
  toBeat: number,
): RisusCommand | undefined {
  const { state, target } = threat;
  let best: { helper: Actor; roll: Forecast; gain: number } | undefined;
  const loss = threat.lossWith(response);
  let toGain = LEAST_SAVED * threat.fighter.worth;
  for (const helper of allies) {
    if (helper.master === target.id || !threat.situation.sees(helper, target)) continue;
    const fighter = fighterOf(state, helper);
    const [roll] = fighter.rolls('help');
    if (!roll) continue;
    const hoped = threat.valueWith(response, Math.ceil(roll.meanSuccesses), loss) - toBeat;
    if (hoped <= toGain) continue;
    const cost = leastActionValue(threat, fighter);
    if (hoped - cost <= toGain) continue;
    let gain = -toBeat;
    for (const { reading, chance } of roll.successes) gain += chance * threat.valueWith(response, reading, loss);
    if (gain - cost <= toGain) continue;
    best = { helper, roll, gain };
    toGain = gain - cost;
  }
  if (!best || best.gain <= actionValue(threat, best.helper)) return undefined;
  return best.roll.fill({ type: 'help', actor: best.helper.id, target: target.id, with: kindOf(response) } as const);
}

/** What the target would do by itself. */
function bestAlone(threat: Threat, resistance: Resistance | undefined): Choice {
  const { state, attack, target } = threat;
  if (!resistance) {
    const value = -threat.lossAfter(undefined, NO_TRAIT, damageOf(state.rules, attack.critical, false));
    return { command: { type: 'respond', actor: target.id, with: 'none' }, value };
  }
  const { response, value } = resistance;
  const command = response.fill({ type: 'respond', actor: target.id, with: kindOf(response) } as const);
  return bestCounter(threat, value) ?? { command, value };
}

/** What the bot's actors do next about the oldest attack on a target: help with the response, or respond. */
export function answerTo(situation: Situation, attack: Attack, target: Actor): RisusCommand | undefined {
  const { state } = situation;
  const threat = new Threat(situation, attack, target);
  const resistance = canRoll(state, target) ? threat.bestResistance() : undefined;
  let best = bestAlone(threat, resistance);
  if (best.value < -LEAST_SAVED * threat.fighter.worth) {
    const isFree = (ally: Actor) =>
      ally !== target && ally.side === target.side && hasAction(state, ally) && situation.plays(ally);
    // Companions come first, since only they can cover.
    const allies = shortlist(situation, isFree, (ally) => (ally.master === target.id ? 0 : sum(ally.dice)));
    best = better(best, bestCover(threat, allies, best.value))!;
    if (resistance && attack.helps.length < LIMITS.entries) {
      const help = bestHelp(threat, allies, resistance.response, best.value);
      if (help) return help;
    }
  }
  return situation.plays(target) ? best.command : undefined;
}
