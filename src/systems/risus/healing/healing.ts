import { refuseCore } from '../../../core/data/messages.js';
import { netOf } from '../../../core/model/modifier.js';
import { findStatus } from '../../../core/rules/status.js';
import { checkReach, isAble, spendAction } from '../character/readiness.js';
import { offerHealing } from '../character/allocation.js';
import { rollCheck } from '../rolls/check.js';
import type { Order } from '../model/commands.js';
import { isCuredBy } from '../character/effects.js';
import type { Rules } from '../model/house-rules.js';
import { refuse } from '../model/messages.js';
import { plan, type Roll } from '../rolls/plan.js';
import { sumIn } from '../rolls/reading.js';
import { payPump, rollSuccesses, rollSum, told } from '../rolls/roll.js';
import type { Actor, Live, State, Table } from '../model/state.js';
import { endStatus, inflict } from '../character/status.js';
import { bestTrait, hasTag, nameOfTrait } from '../character/traits.js';

/** 治癒: each success cures a status or gives back a die. */
export function heal(table: Table, order: Order<'heal'>): void {
  const [healer, target] = [table.actor(order.actor), table.actor(order.target)];
  const { rules } = table.state;
  spendAction(table.state, healer);
  checkPatient(table.state, target, order.cure);
  const roll = plan(table, healer, order, 'heal');
  checkTag(roll, 'heal');

  const counted = rules.healing === 'successes';
  const successes = Math.min(roll.strength, counted ? rollSuccesses(table, roll) : rollShare(table, roll));
  table.events?.push({ type: 'healRolled', ...told(roll), target: target.id, counted, successes });
  mend(table, target, successes, order.cure);
  checkExhaustion(table, roll);
  payPump(table, roll);
}

/** By house rule, healing is a share of the sum. */
export const shareOf = (total: number, rules: Rules): number => Math.max(0, Math.floor(total / rules.healingDivisor));

function rollShare(table: Table, roll: Roll): number {
  const reading = rollSum(table, roll);
  return reading === null ? 0 : shareOf(sumIn(reading) + netOf(roll.modifiers), table.state.rules);
}

export function checkTag(roll: Roll, tag: string): void {
  if (!hasTag(roll.actor, roll.trait, tag)) refuse('needsTag', { trait: roll.traitName!, tag }, ['trait']);
}

/** Refuses a target out of reach, or a status that healing cannot cure. */
export function checkPatient(state: State, target: Actor, cure: readonly string[] = []): void {
  checkReach(state, target);
  cure.forEach((id, i) => {
    const status = findStatus(target, id) ?? refuseCore('statusNotHeld', { actor: target.id, status: id }, ['cure', i]);
    if (status.environmental) refuse('environmental', { status: id }, ['cure', i]);
    if (!isCuredBy(state, status, 'healing')) refuse('notHealable', { status: id }, ['cure', i]);
  });
}

/** Spends successes on the named statuses in order, and the rest on dice. */
export function mend(table: Table, target: Live, successes: number, cure: readonly string[] = []): void {
  for (const id of cure.slice(0, successes)) endStatus(table, target, id);
  if (successes > cure.length) offerHealing(table, target, successes - cure.length);
}

const WILLPOWER = ['will', 'mental'];

/** 耗竭: each healing spell since the last rest makes the check harder, and each failure adds a level. */
export function checkExhaustion(table: Table, roll: Roll): void {
  const healer = roll.actor;
  const { exhaustionStep } = table.state.rules;
  const isSpell = hasTag(healer, roll.trait, 'spell');
  if (exhaustionStep === 0 || roll.fizzled || !isSpell || !isAble(table.state, healer)) return;
  healer.spells++;
  const trait = nameOfTrait(healer, bestTrait(healer, WILLPOWER));
  const difficulty = exhaustionStep * healer.spells;
  if (!rollCheck(table, healer, { trait }, difficulty, 'exhaustion')) inflict(table, healer, 'exhaustion', {});
}
