import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { refuseCore } from '../../../core/data/messages.js';
import { integer, name, named, union, variant } from '../../../core/data/shapes.js';
import { type Modifier, timedFields, type TimedModifier, timingFields } from '../../../core/model/modifier.js';
import { findStatus } from '../../../core/rules/status.js';
import { checkAlly, checkInFight } from '../character/readiness.js';
import { NO_TRAIT } from '../character/traits.js';
import { stakeOf } from '../classic/teams.js';
import type { Roll } from '../dice/roll.js';
import { putOutThreshold, statusesToCure } from '../healing/cures.js';
import { applyHealing, checkHealable, cureField, healingFromTotal } from '../healing/healing.js';
import type { Actor } from '../model/actor.js';
import type { Cure } from '../model/content/status-definition.js';
import { labelField } from '../model/fields.js';
import { RISUS_LIMITS } from '../model/limits.js';
import type { MutableActor, Table } from '../model/table.js';
import { addTimedModifier, applyCure, removeStatus } from '../statuses/statuses.js';
import { completeSummoning, planSummoning, summonedDice, summonField, summonIdField } from '../summoning/summoning.js';
import { checkTargets, inflictedBy, missAll, openAttacks, targetsField } from './attack.js';

const difficultyField = {
  /** The total that this part needs. */
  difficulty: integer(),
};

const targetedPartFields = {
  ...difficultyField,
  /** The id of the actor that it is done for. */
  target: name,
};

/** The codec of {@link Part}. */
export const partCodec = named(
  'Part',
  'One of several things done with one roll.',
  union([
    variant('check', difficultyField, labelField),
    variant('attack', { ...difficultyField, ...targetsField }),
    variant('heal', targetedPartFields, cureField),
    variant('buff', { ...targetedPartFields, ...timedFields }, timingFields),
    variant('summon', { ...difficultyField, ...summonField }, summonIdField),
    variant('repair', targetedPartFields),
    variant('putOut', targetedPartFields),
    variant('wake', targetedPartFields),
  ]),
);

/**
 * One of several things done with one roll.
 * @useDeclaredType
 */
export type Part = TypeOf<typeof partCodec>;

/** How the action's one roll came out for one part. */
export interface PartRoll {
  readonly reading: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  /** The dice that a counted part is worth. */
  readonly dice: number;
}

/** A part that has been checked, and waits for the roll. */
export interface PlannedPart {
  readonly targets: readonly string[];
  /** For a counted part: the dice that its successes, or its total, are worth. */
  readonly diceFrom?: (successes: number, total: number) => number;
  /** What the part needs besides its difficulty. */
  readonly extraCondition?: (rolled: PartRoll) => boolean;
  readonly succeed?: (rolled: PartRoll) => void;
  readonly fail?: () => void;
}

/** Refuses a part that cannot be done, and otherwise says what it does. */
export function planPart(table: Table, roll: Roll, part: Part): PlannedPart {
  switch (part.type) {
    case 'check':
      return { targets: NONE };
    case 'attack':
      return planAttack(table, roll, part.targets);
    case 'heal':
      return planHeal(table, roll, table.actor(part.target), part.cure);
    case 'buff':
      return planBuff(table, table.actor(part.target), part);
    case 'summon':
      return planSummon(table, roll, part);
    case 'repair':
      return planCure(table, table.actor(part.target), 'repair');
    case 'putOut':
      return planPutOut(table, table.actor(part.target));
    case 'wake':
      return planWake(table, roll.actor, table.actor(part.target));
  }
}

function planAttack(table: Table, roll: Roll, targets: readonly string[]): PlannedPart {
  const { actor } = roll;
  checkTargets(table, actor, targets);
  const inflicts = inflictedBy(table.state, actor, roll.trait);
  const stake = stakeOf(table.state, roll, {});
  return {
    targets,
    succeed: ({ reading, modifiers }) =>
      openAttacks(table, actor, targets, {
        reading,
        modifiers,
        isCounter: false,
        inappropriate: false,
        inflicts,
        stake,
      }),
    fail: () => missAll(table, actor, targets),
  };
}

function planHeal(table: Table, roll: Roll, target: MutableActor, cure: readonly string[] | undefined): PlannedPart {
  const { rules } = table.state;
  checkHealable(table.state, target, cure);
  return {
    targets: [target.id],
    diceFrom: (successes, total) =>
      Math.min(roll.strength, rules.healing === 'sum' ? healingFromTotal(total, rules) : successes),
    succeed: ({ dice }) => applyHealing(table, target, dice, cure),
  };
}

function planBuff(table: Table, target: MutableActor, timed: TimedModifier): PlannedPart {
  checkInFight(table.state, target);
  // Every part of one action may be a buff for this target. One with the name of an old one takes its place.
  const isNew = !target.modifiers.some(({ name }) => name === timed.name);
  if (isNew && target.modifiers.length + RISUS_LIMITS.parts > LIMITS.entries)
    refuseCore('tooManyEntries', { max: LIMITS.entries });
  return { targets: [target.id], succeed: () => addTimedModifier(table, target, timed) };
}

function planSummon(table: Table, roll: Roll, part: Extract<Part, { type: 'summon' }>): PlannedPart {
  // The summon is paid for with a die of the trait.
  if (roll.trait === NO_TRAIT) refuseCore('missing', {}, ['trait']);
  const summoning = planSummoning(table, roll.actor, part);
  return {
    targets: NONE,
    diceFrom: (successes) => summonedDice(roll, summoning, successes),
    extraCondition: ({ dice }) => dice > 0,
    succeed: ({ dice }) => completeSummoning(table, roll, summoning, dice),
  };
}

/** Ends the first of the target's statuses that the cure ends. */
function planCure(table: Table, target: MutableActor, cure: Cure): PlannedPart {
  const { id } = statusesToCure(table.state, target, cure)[0]!;
  return { targets: [target.id], succeed: () => findStatus(target, id) && removeStatus(table, target, id) };
}

function planPutOut(table: Table, target: MutableActor): PlannedPart {
  const threshold = putOutThreshold(table.state, statusesToCure(table.state, target, 'puttingOut')[0]!);
  return { ...planCure(table, target, 'puttingOut'), extraCondition: ({ total }) => total > threshold };
}

function planWake(table: Table, actor: Actor, target: MutableActor): PlannedPart {
  statusesToCure(table.state, target, 'waking');
  checkAlly(actor, target);
  return { targets: [target.id], succeed: () => applyCure(table, target, 'waking') };
}
