import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { actorIds, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import { type Modifier, netOf } from '../../../core/model/modifier.js';
import { checkInCombat } from '../../../core/rules/readiness.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkInFight, spendAction } from '../character/readiness.js';
import { isStatusDefined } from '../character/status-effects.js';
import { NO_TRAIT } from '../character/traits.js';
import { combatRollFields, type RollOptions, teamProblems } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { spendTeamActions, stakeOf } from '../classic/teams.js';
import { isCritical, sumIn } from '../dice/reading.js';
import { type Roll, eventOfRoll } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import { actorField, secretField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import { type Attack, MAX_OPEN, type State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { addPenalty, targetsPenalty } from '../rolls/modifiers.js';
import { planRoll } from '../rolls/plan.js';
import { rollSum } from '../rolls/rolling.js';

/** The field that says whom an attack is aimed at. */
export const targetsField = {
  /** The ids of the actors to attack. Each one past the first makes the roll harder. */
  targets: actorIds,
};

const codec = variant('attack', { ...actorField, ...targetsField }, { ...combatRollFields, ...secretField });

/** 攻擊: rolled when it is declared, once for all its targets. Each must then respond. */
export interface AttackCommand extends TypeOf<typeof codec> {}

export const attackCommand: Definition<AttackCommand> = {
  codec,
  description: 'Rolls an attack, to which each target must then respond.',
  controller: actorsOwner('team', 'inappropriate'),
  checkInput: teamProblems,
  rule: attack,
  inGame(table, command) {
    checkInCombat(table.state);
    attack(table, command);
  },
};

function attack(table: Table, input: RuleInput<AttackCommand>): void {
  const actor = table.actor(input.actor);
  spendAction(table.state, actor);
  checkTargets(table, actor, input.targets);
  const roll = planRoll(table, actor, input, 'attack');
  spendTeamActions(table.state, roll);
  rollAttack(table, roll, input, input.targets, false);
  payPump(table, roll);
}

export function checkTargets(table: Table, actor: Actor, targets: readonly string[]): void {
  if (table.state.attacks.length + targets.length > MAX_OPEN) refuse('promptOpen', {});
  for (const id of targets) {
    const target = table.read(id);
    if (target === actor) refuseCore('selfTarget', { actor: id }, ['targets']);
    if (target.defeated) refuseCore('targetDefeated', { target: id }, ['targets']);
    checkInFight(table.state, target);
  }
}

/** Rolls an attack or a counterattack, and opens a prompt for each target. */
export function rollAttack(
  table: Table,
  roll: Roll,
  options: RollOptions & { readonly secret?: boolean },
  targets: readonly string[],
  isCounter: boolean,
): void {
  const { state } = table;
  const stake = stakeOf(state, roll, options);
  const inflicts = inflictedBy(state, roll.actor, roll.trait);
  const { actor, modifiers } = roll;
  addPenalty(modifiers, 'targets', targetsPenalty(targets.length, state.rules));
  const reading = rollSum(table, roll);
  const firstOnly = bonusForFirstOnly(state, modifiers, targets.length);
  const laterTotal = firstOnly === 0 ? null : roll.total - firstOnly;
  table.events?.push(eventOfRoll('attacked', roll, { targets: [...targets], isCounter, laterTotal }));
  if (reading === null) return missAll(table, actor, targets);
  const inappropriate = options.inappropriate === true;
  openAttacks(table, actor, targets, {
    reading,
    modifiers,
    isCounter,
    inappropriate,
    inflicts,
    stake,
    secret: options.secret,
  });
}

export function missAll(table: Table, actor: Actor, targets: readonly string[]): void {
  for (const target of targets) table.events?.push({ type: 'missed', actor: target, by: actor.id });
}

interface RolledAttack extends Pick<Attack, 'isCounter' | 'inappropriate' | 'inflicts' | 'stake'> {
  readonly reading: number;
  readonly modifiers: readonly Modifier[];
  readonly secret?: boolean;
}

/** The penalty that seats are shown in the attack on each target: for the targets in sight, and that one if it is hidden. */
export function shownPenalties({ actors, rules }: State, targets: readonly string[]): number[] {
  const hidden = targets.map((id) => targets.length > 1 && findActor(actors, id)?.hidden === true);
  const inSight = hidden.filter((isHidden) => !isHidden).length;
  return hidden.map((isHidden) => targetsPenalty(isHidden ? inSight + 1 : inSight, rules));
}

/** Opens a prompt for each target of an attack that has been rolled. */
export function openAttacks({ state }: Table, actor: Actor, targets: readonly string[], rolled: RolledAttack): void {
  const { reading, modifiers, isCounter, inappropriate, inflicts, stake } = rolled;
  const total = sumIn(reading) + netOf(modifiers);
  const firstOnly = bonusForFirstOnly(state, modifiers, targets.length);
  const penalties = shownPenalties(state, targets);
  const opened = targets.map((target, i): Attack => ({
    actor: target,
    by: actor.id,
    total: i === 0 ? total : total - firstOnly,
    shown: sumIn(reading) - penalties[i]!,
    critical: isCritical(reading),
    isCounter,
    inappropriate,
    inflicts,
    stake,
    helps: NONE,
  }));
  const added = rolled.secret ? opened.map((open): Attack => ({ ...open, secret: true })) : opened;
  state.attacks = state.attacks.length === 0 ? added : state.attacks.concat(added);
}

/** The item bonus that, by house rule, only the first of several targets has to beat. */
export function bonusForFirstOnly({ rules }: State, modifiers: readonly Modifier[], targets: number): number {
  if (targets < 2 || rules.itemBonusTargets === 'all') return 0;
  return netOf(modifiers.filter(({ source }) => source === 'item' || source === 'conjured'));
}

/** The statuses that a hit applies: its trait's, then those of the attacker's items. */
export function inflictedBy(state: State, actor: Actor, trait: number): readonly string[] {
  const own = trait === NO_TRAIT ? null : actor.traits[trait]!.inflicts;
  let statuses: readonly string[] = own === null ? NONE : [own];
  for (const { inflicts, stowed } of actor.items) {
    if (inflicts !== undefined && !stowed && !statuses.includes(inflicts)) statuses = [...statuses, inflicts];
  }
  // A status that is not defined must refuse the attack, not the response to it.
  for (const status of statuses) if (!isStatusDefined(state, status)) refuseCore('unknownStatus', { status });
  return statuses;
}

/** Whether {@link inflictedBy} would let an attack with this trait go ahead. */
export function canAttackWith(state: State, actor: Actor, trait: number): boolean {
  for (const { inflicts, stowed } of actor.items) if (!stowed && !isStatusDefined(state, inflicts)) return false;
  return trait === NO_TRAIT || isStatusDefined(state, actor.traits[trait]!.inflicts);
}
