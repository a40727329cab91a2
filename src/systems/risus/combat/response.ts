import { isStanding } from '../../../core/model/actor.js';
import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { giveUpAction } from '../character/readiness.js';
import { stakeOf, strike } from './attack.js';
import type { Order, RisusCommand } from '../model/commands.js';
import { harmedTrait, loseDice } from '../character/damage.js';
import type { Rules } from '../model/house-rules.js';
import { refuse } from '../model/messages.js';
import { addHelps } from '../rolls/modifiers.js';
import { plan } from '../rolls/plan.js';
import { isCritical, isFumble } from '../rolls/reading.js';
import { payPump, rollAgainst } from '../rolls/roll.js';
import type { Attack, Live, Stake, State, Table } from '../model/state.js';
import { endAll, inflict } from '../character/status.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';

/** The oldest open attack on an actor, or the oldest from one opponent. */
export function attackOn({ attacks }: State, actor: string, opponent: string | undefined): Attack {
  for (const attack of attacks) {
    if (attack.actor === actor && (opponent === undefined || attack.by === opponent)) return attack;
  }
  return refuse('noAttack', { actor });
}

export function close({ state }: Table, attack: Attack): void {
  state.attacks = state.attacks.length === 1 ? NONE : state.attacks.filter((open) => open !== attack);
}

/** 應對階段: answers one attack. It costs no action. */
export function respond(table: Table, order: Order<'respond'>): void {
  const actor = table.actor(order.actor);
  const attack = attackOn(table.state, actor.id, order.opponent);
  const attacker = table.actor(attack.by);
  close(table, attack);
  if (order.with === 'cover') return cover(table, attack, order);
  if (order.by !== undefined) refuse('notForResponse', { response: order.with }, ['by']);
  if (order.with === 'counter') counter(table, attack, actor, attacker, order);
  else resist(table, attack, actor, attacker, order, order.with);
}

/** 防禦 and 迴避: a roll against the attack's total. Failing it costs dice of the trait that was rolled. */
function resist(
  table: Table,
  attack: Attack,
  actor: Live,
  attacker: Live,
  order: Order<'respond'>,
  how: 'defend' | 'dodge',
): void {
  const { rules } = table.state;
  const roll = plan(table, actor, order, how);
  const stake = stakeOf(table.state, roll, order);
  addHelps(roll.modifiers, attack.helps, how);
  const margin = rollAgainst(table, roll, attack.total);
  // Written out like the attack's event, for speed.
  table.events?.push({
    type: 'responded',
    actor: actor.id,
    trait: roll.traitName,
    dice: roll.dice,
    faces: roll.faces,
    adjusted: roll.adjusted,
    diceModifiers: roll.diceModifiers,
    modifiers: roll.modifiers,
    total: roll.total,
    critical: isCritical(roll.reading),
    fumble: isFumble(roll.reading),
    fizzled: roll.fizzled,
    with: how,
    by: attack.by,
  });

  const inappropriate = order.inappropriate === true;
  if (margin < 0 || (margin === 0 && rules.tie === 'attacker')) {
    const victim = stake.volunteered ? table.actor(stake.actor) : actor;
    const damage = damageOf(rules, attack.critical, attack.inappropriate && !inappropriate);
    land(table, attack, victim, indexOfTrait(victim, stake.trait), share(stake, actor, damage));
  } else {
    table.events?.push({ type: 'missed', actor: actor.id, by: attack.by });
    if (margin > 0 && rules.failedAttackCosts) {
      backfire(table, attack.stake, attacker, damageOf(rules, false, inappropriate && !attack.inappropriate));
    }
  }
  payPump(table, roll);
}

/** 反擊: strikes back with undamaged dice, and takes the attack undefended. */
function counter(table: Table, attack: Attack, actor: Live, attacker: Live, order: Order<'respond'>): void {
  if (attack.isCounter) refuse('counterOfCounter', {}, ['with']);
  if (!isStanding(attacker)) refuse('attackerDown', {}, ['with']);
  const roll = plan(table, actor, order, 'attack');
  strike(table, roll, order, [attacker.id], true);
  landUndefended(table, attack, actor);
  payPump(table, roll);
}

/** 援護防禦: the companion takes the hit undefended, at double damage, and gives up its action. */
function cover(table: Table, attack: Attack, order: Order<'respond'>): void {
  const { actor, by = refuseCore('missing', {}, ['by']) } = order;
  const extra = Object.keys(order).find((field) => !COVER_FIELDS.includes(field));
  if (extra !== undefined) refuse('notForResponse', { response: 'cover' }, [extra]);
  const companion = table.actor(by);
  if (companion.master !== actor) refuse('notOwnCompanion', { actor, by }, ['by']);
  giveUpAction(table.state, companion);
  table.events?.push({ type: 'covered', actor: by, target: actor });
  landUndefended(table, attack, companion, table.state.rules.coverMultiplier);
}

const COVER_FIELDS = ['type', 'actor', 'with', 'by', 'opponent'];

/** An attack that nobody rolled against lands on a random trait. */
export function landUndefended(table: Table, attack: Attack, victim: Live, times = 1): void {
  land(table, attack, victim, NO_TRAIT, times * damageOf(table.state.rules, attack.critical, false));
}

/** What a hit costs. `isOutlandish` is for an inappropriate trait that beats an appropriate one. */
function damageOf(rules: Rules, critical: boolean, isOutlandish: boolean): number {
  const base = isOutlandish ? (rules.inappropriateDamage ?? rules.damage) : rules.damage;
  return critical ? base + rules.criticalDamage : base;
}

/** A team's volunteer takes double, and the leader's next roll is doubled. */
function share(stake: Stake, leader: Live, damage: number): number {
  if (!stake.volunteered) return damage;
  leader.avenging = true;
  return 2 * damage;
}

function land(table: Table, attack: Attack, victim: Live, rolled: number, damage: number): void {
  table.events?.push({ type: 'hit', actor: victim.id, by: attack.by });
  loseDice(table, victim, harmedTrait(table, victim, rolled), damage, 'attack');
  endAll(table, victim, 'hit');
  for (const status of attack.inflicts) {
    if (!victim.defeated) inflict(table, victim, status, { total: attack.total }, attack.by);
  }
}

/** Where a failed attack costs dice, one target's defence can fell the attacker before another counters. */
export const linksTargets = ({ rules }: State, commands: readonly RisusCommand[]): boolean =>
  rules.failedAttackCosts && commands.some((command) => command.type === 'respond' && command.with === 'counter');

/** In base Risus the lower roller loses dice, the attacker too. */
function backfire(table: Table, stake: Stake, leader: Live, damage: number): void {
  const loser = table.actor(stake.actor);
  if (loser.defeated) return;
  const trait = harmedTrait(table, loser, indexOfTrait(loser, stake.trait));
  loseDice(table, loser, trait, share(stake, leader, damage), 'attack');
}
