import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { list, name, named, refine, repeats, variant } from '../../../core/data/shapes.js';
import { netOf } from '../../../core/model/modifier.js';
import { findStatus } from '../../../core/rules/status.js';
import type { RuleInput } from '../../../core/system/command.js';
import { offerHealing } from '../character/allocation.js';
import { hasHealableDice, isDefeatedSummon } from '../character/damage.js';
import { canRoll, checkInFight, ownSideOnly, spendAction } from '../character/readiness.js';
import { isCuredBy } from '../character/status-effects.js';
import { bestTrait, checkTag, hasTag, nameOfTrait } from '../character/traits.js';
import { boostFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { sumIn } from '../dice/reading.js';
import { type Roll, eventOfRoll, wasteHelpOutsideCombat } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import { actorField } from '../model/fields.js';
import type { Rules } from '../model/house-rules.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { rollStatusCheck } from '../rolls/check.js';
import { planRoll } from '../rolls/plan.js';
import { rollSuccesses, rollSum } from '../rolls/rolling.js';
import { applyStatus, removeStatus } from '../statuses/statuses.js';

/** The field of a healing that names statuses. */
export const cureField = {
  /** The ids of statuses to cure. Each takes one success, in order, before any goes to dice. */
  cure: named(
    'Cures',
    'The ids of different statuses.',
    refine(list(name), (ids) => repeats(ids, (i) => [i])),
  ),
};

const codec = variant(
  'heal',
  {
    ...actorField,
    /** A trait with the tag `heal`. */
    trait: name,
    /** The id of the actor to heal. */
    target: name,
  },
  { ...boostFields, ...cureField },
);

/** 治癒: each success cures a status or gives back a die. */
export interface HealCommand extends TypeOf<typeof codec> {}

export const healCommand: Definition<HealCommand> = {
  codec,
  description: 'Rolls for successes, each of which cures a status or gives back a die.',
  // Whether another side's status can be cured is its secret, which a refusal would tell.
  controller: (state, command) => (command.cure?.length ? ownSideOnly(state, command) : command.actor),
  rule: heal,
};

function heal(table: Table, input: RuleInput<HealCommand>): void {
  const [healer, target] = [table.actor(input.actor), table.actor(input.target)];
  spendAction(table.state, healer);
  checkHealable(table.state, target, input.cure);
  const roll = planRoll(table, healer, input, 'heal');
  checkTag(healer, roll.trait, 'heal');

  const counted = table.state.rules.healing === 'successes';
  const successes = Math.min(roll.strength, counted ? rollSuccesses(table, roll) : rollHealingSum(table, roll));
  table.events?.push(eventOfRoll('healRolled', roll, { target: target.id, counted, successes }));
  if (successes === 0 || !isNeeded(table.state, healer, target, input.cure)) wasteHelpOutsideCombat(table.state, roll);
  applyHealing(table, target, successes, input.cure);
  rollExhaustion(table, roll);
  payPump(table, roll);
}

/** Whether a healing is known to have something to do. Another side's lost dice are its secret. */
const isNeeded = (state: State, healer: Actor, target: Actor, cure: readonly string[] = NONE) =>
  cure.length > 0 || (healer.side === target.side && hasHealableDice(state, target));

/** By house rule, healing is the total divided by a number. */
export const healingFromTotal = (total: number, rules: Rules): number =>
  Math.max(0, Math.floor(total / rules.healingDivisor));

function rollHealingSum(table: Table, roll: Roll): number {
  const reading = rollSum(table, roll);
  return reading === null ? 0 : healingFromTotal(sumIn(reading) + netOf(roll.modifiers), table.state.rules);
}

/** Refuses a target that cannot be healed, or a status that healing cannot cure. */
export function checkHealable(state: State, target: Actor, cure: readonly string[] = NONE): void {
  checkInFight(state, target);
  if (isDefeatedSummon(target)) refuse('summonFallen', { target: target.id }, ['target']);
  cure.forEach((id, i) => {
    const status = findStatus(target, id) ?? refuseCore('statusNotHeld', { actor: target.id, status: id }, ['cure', i]);
    if (status.environmental) refuse('environmental', { status: id }, ['cure', i]);
    if (!isCuredBy(state, status, 'healing')) refuse('notHealable', { status: id }, ['cure', i]);
  });
}

/** Spends successes on the named statuses in order, and the rest on dice. */
export function applyHealing(
  table: Table,
  target: MutableActor,
  successes: number,
  cure: readonly string[] = NONE,
): void {
  // Another part of the same action may have ended one already.
  for (const id of cure.slice(0, successes)) if (findStatus(target, id)) removeStatus(table, target, id);
  if (successes > cure.length) offerHealing(table, target, successes - cure.length);
}

const WILLPOWER = ['will', 'mental'];

/** The check that follows a healer's next healing with this trait, if any does. Each spell since a rest makes it harder. */
export function exhaustionCheck({ exhaustionStep }: Rules, healer: Actor, skill: number) {
  if (exhaustionStep === 0 || !hasTag(healer, skill, 'spell')) return undefined;
  return { trait: bestTrait(healer, WILLPOWER), difficulty: exhaustionStep * (healer.spells + 1) };
}

/** 耗竭: each failure of the check adds a level. */
export function rollExhaustion(table: Table, roll: Roll): void {
  const healer = roll.actor;
  const check = exhaustionCheck(table.state.rules, healer, roll.trait);
  if (!check || roll.fizzled || !canRoll(table.state, healer)) return;
  healer.spells++;
  const passes = rollStatusCheck(table, healer, nameOfTrait(healer, check.trait), 'exhaustion', check.difficulty);
  if (!passes) applyStatus(table, healer, 'exhaustion', {});
}
