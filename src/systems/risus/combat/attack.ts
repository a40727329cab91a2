import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { type Modifier, netOf } from '../../../core/model/modifier.js';
import { checkReach, spendAction } from '../character/readiness.js';
import type { Order, RollOrder } from '../model/commands.js';
import { isDefined } from '../character/effects.js';
import { refuse } from '../model/messages.js';
import { addPenalty, targetsPenalty } from '../rolls/modifiers.js';
import { plan, type Roll, spendTeam } from '../rolls/plan.js';
import { isCritical, isFumble, sumIn } from '../rolls/reading.js';
import { payPump, rollSum } from '../rolls/roll.js';
import { type Actor, type Attack, MAX_OPEN, type Stake, type State, type Table } from '../model/state.js';
import { NO_TRAIT } from '../character/traits.js';

/** 攻擊: rolled when it is declared, once for all its targets. Each must then respond. */
export function attack(table: Table, order: Order<'attack'>): void {
  const actor = table.actor(order.actor);
  spendAction(table.state, actor);
  checkTargets(table, actor, order.targets);
  const roll = plan(table, actor, order, 'attack');
  spendTeam(table.state, roll);
  strike(table, roll, order, order.targets, false);
  payPump(table, roll);
}

export function checkTargets(table: Table, actor: Actor, targets: readonly string[]): void {
  if (table.state.attacks.length + targets.length > MAX_OPEN) refuse('promptOpen', {});
  for (const id of targets) {
    const target = table.read(id);
    if (target === actor) refuseCore('selfTarget', { actor: id }, ['targets']);
    if (target.defeated) refuseCore('targetDefeated', { target: id }, ['targets']);
    checkReach(table.state, target);
  }
}

/** Rolls an attack or a counterattack, and opens a prompt for each target. */
export function strike(
  table: Table,
  roll: Roll,
  order: RollOrder,
  targets: readonly string[],
  isCounter: boolean,
): void {
  const { state } = table;
  const stake = stakeOf(state, roll, order);
  const inflicts = inflictedBy(state, roll.actor, roll.trait);
  addPenalty(roll.modifiers, 'targets', targetsPenalty(targets.length, state.rules));
  const reading = rollSum(table, roll);
  const withheld = withheldFromLater(state, roll.modifiers, targets);
  // Written out, since a spread would take as long as the rest of the command.
  table.events?.push({
    type: 'attacked',
    actor: roll.actor.id,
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
    targets,
    isCounter,
    laterTotal: withheld === 0 ? null : roll.total - withheld,
  });
  if (reading === null) return missAll(table, roll.actor, targets);
  const inappropriate = order.inappropriate === true;
  launch(table, roll.actor, targets, { reading, modifiers: roll.modifiers, isCounter, inappropriate, inflicts, stake });
}

export function missAll(table: Table, actor: Actor, targets: readonly string[]): void {
  for (const target of targets) table.events?.push({ type: 'missed', actor: target, by: actor.id });
}

/** An attack as it was rolled. */
interface Blow extends Pick<Attack, 'isCounter' | 'inappropriate' | 'inflicts' | 'stake'> {
  readonly reading: number;
  readonly modifiers: readonly Modifier[];
}

/** Opens a prompt for each target of a blow. */
export function launch({ state }: Table, actor: Actor, targets: readonly string[], blow: Blow): void {
  const { reading, modifiers, isCounter, inappropriate, inflicts, stake } = blow;
  const total = sumIn(reading) + netOf(modifiers);
  const withheld = withheldFromLater(state, modifiers, targets);
  const before = state.attacks;
  const attacks = new Array<Attack>(before.length + targets.length);
  for (let i = 0; i < before.length; i++) attacks[i] = before[i]!;
  for (let i = 0; i < targets.length; i++) {
    attacks[before.length + i] = {
      actor: targets[i]!,
      by: actor.id,
      total: i === 0 ? total : total - withheld,
      shown: sumIn(reading) - targetsPenalty(targets.length, state.rules),
      critical: isCritical(reading),
      isCounter,
      inappropriate,
      inflicts,
      stake,
      helps: NONE,
    };
  }
  state.attacks = attacks;
}

/** The item bonus that, by house rule, only the first of several targets has to beat. */
function withheldFromLater({ rules }: State, modifiers: readonly Modifier[], targets: readonly string[]): number {
  if (targets.length < 2 || rules.itemBonusTargets === 'all') return 0;
  return netOf(modifiers.filter(({ source }) => source === 'item' || source === 'conjured'));
}

/** The statuses that a hit brings: its trait's, then those of the attacker's items. */
export function inflictedBy(state: State, actor: Actor, trait: number): readonly string[] {
  const own = trait === NO_TRAIT ? null : actor.traits[trait]!.inflicts;
  let statuses: readonly string[] = own === null ? NONE : [own];
  for (const { inflicts } of actor.items) {
    if (inflicts !== undefined && !statuses.includes(inflicts)) statuses = [...statuses, inflicts];
  }
  // A status that is not defined must refuse the attack, not the response to it.
  for (const status of statuses) if (!isDefined(state, status)) refuseCore('unknownStatus', { status });
  return statuses;
}

/** Whether {@link inflictedBy} would let an attack with this trait go ahead. */
export function canStrike(state: State, actor: Actor, trait: number): boolean {
  for (const { inflicts } of actor.items) if (!isDefined(state, inflicts)) return false;
  return trait === NO_TRAIT || isDefined(state, actor.traits[trait]!.inflicts);
}

/** Who pays if a roll in combat loses: its roller or, in a team, a volunteer. */
export function stakeOf({ rules }: State, roll: Roll, { volunteer, inappropriate }: RollOrder): Stake {
  if (inappropriate && rules.inappropriateDamage === null) {
    refuse('ruleOff', { rule: 'inappropriateDamage' }, ['inappropriate']);
  }
  if (volunteer === undefined) return { actor: roll.actor.id, trait: roll.traitName, volunteered: false };
  if (roll.team.length === 0) refuseCore('missing', {}, ['team']);
  const member = [roll, ...roll.team].find(({ actor }) => actor.id === volunteer);
  if (!member) refuse('notInTeam', { actor: volunteer }, ['volunteer']);
  return { actor: volunteer, trait: member.traitName, volunteered: true };
}
