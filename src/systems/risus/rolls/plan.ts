import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { inScope, type Modifier } from '../../../core/model/modifier.js';
import { checkAble, checkAlly, spendAction } from '../character/readiness.js';
import type { RollOrder } from '../model/commands.js';
import { definitionOf } from '../character/effects.js';
import { refuse } from '../model/messages.js';
import { addHelps, labelsOf, modifiersOn, ownLabel, type Purpose } from './modifiers.js';
import type { Live, State, Table } from '../model/state.js';
import { NO_TRAIT, traitToRoll } from '../character/traits.js';

/** One roll of one trait. It is planned whole, and refused if need be, before any die is cast. */
export interface Roll {
  readonly actor: Live;
  readonly purpose: Purpose;
  readonly trait: number;
  readonly traitName: string | null;
  /** The dice of the trait and its boosts, which cap the successes of healing and summoning. */
  strength: number;
  /** The dice to cast, and why that is not what the trait has left. */
  count: number;
  diceModifiers: readonly Modifier[];
  readonly modifiers: Modifier[];
  /** Whether it fails without dice. */
  fizzled: boolean;
  pump: number;
  team: readonly Roll[];
  /** How it fell, once it is cast. For events only. */
  dice: string;
  faces: readonly number[];
  adjusted: readonly number[];
  reading: number;
  total: number;
}

/** 擠不出特徵: the dice of a roll without a trait. */
const PLAIN_DICE = 2;

/** By house rule a roll without a trait keeps the lower of its two dice. Of more, it keeps all but the highest. */
export const dropsHighest = ({ rules }: State, roll: Roll): boolean =>
  roll.trait === NO_TRAIT && rules.noTrait === 'lower';

/** Works out a roll's dice and modifiers. `also` are further labels for the effects on its dice. */
export function plan(
  table: Table,
  actor: Live,
  order: RollOrder,
  purpose: Purpose,
  label?: string,
  also: readonly string[] = NONE,
): Roll {
  const { state } = table;
  const trait = traitToRoll(actor, order.trait);
  const labels = ownLabel(label);
  const strength = trait === NO_TRAIT ? PLAIN_DICE : actor.dice[trait]!;
  const roll: Roll = {
    actor,
    purpose,
    trait,
    traitName: order.trait ?? null,
    strength,
    count: strength,
    diceModifiers: NONE,
    modifiers: modifiersOn(state, actor, trait, purpose, labels),
    fizzled: false,
    pump: 0,
    team: NONE,
    dice: '',
    faces: NONE,
    adjusted: NONE,
    reading: 0,
    total: 0,
  };
  if (order.withoutTools) dropTools(state, roll);
  // 一骰特例. It adds a die to roll, but no strength.
  if (roll.count === 1) changeDice(roll, 'oneDie', null, state.rules.oneDie - 1);
  if (order.pump !== undefined) pump(state, roll, order.pump);
  if (order.lucky) luckyShot(state, roll);
  if (actor.avenging) avenge(roll);
  if (actor.statuses.length > 0) feelStatuses(state, roll, labelsOf(actor, trait, purpose, [...labels, ...also]));
  if (order.team) roll.team = planTeam(table, actor, order.team);
  if (actor.helps.length > 0) {
    addHelps(roll.modifiers, actor.helps, purpose);
    actor.helps = NONE;
  }
  return roll;
}

function changeDice(roll: Roll, source: string, name: string | null, value: number): void {
  if (value === 0) return;
  roll.count += value;
  roll.diceModifiers = [...roll.diceModifiers, { source, name, value }];
}

function boost(roll: Roll, source: string, value: number): void {
  roll.strength += value;
  changeDice(roll, source, null, value);
}

function feelStatuses(state: State, roll: Roll, labels: readonly string[]): void {
  const fewest = dropsHighest(state, roll) ? 2 : 1;
  for (const { id, level } of roll.actor.statuses) {
    for (const effect of definitionOf(state, id).effects) {
      if (effect.type === 'fails' && inScope(effect, labels)) roll.fizzled = true;
      if (effect.type === 'dice' && inScope(effect, labels)) {
        const count = Math.min(MAX_CAST, Math.max(fewest, roll.count + effect.value * level));
        changeDice(roll, 'status', id, count - roll.count);
      }
    }
  }
}

/** More than any trait, pump and doubling can reach, so that only stacked statuses meet it. */
const MAX_CAST = 1000;

function dropTools({ rules }: State, roll: Roll): void {
  if (!rules.tools) refuse('ruleOff', { rule: 'tools' }, ['withoutTools']);
  if (roll.trait === NO_TRAIT) refuseCore('missing', {}, ['trait']);
  boost(roll, 'noTools', -Math.floor(roll.count / 2));
}

function pump({ rules }: State, roll: Roll, dice: number): void {
  if (!rules.pump) refuse('ruleOff', { rule: 'pump' }, ['pump']);
  if (roll.trait === NO_TRAIT) refuseCore('missing', {}, ['trait']);
  const max = roll.actor.dice[roll.trait]!;
  if (dice > max) refuse('overPump', { max }, ['pump']);
  roll.pump = dice;
  boost(roll, 'pump', roll.actor.traits[roll.trait]!.doublePump ? 2 * dice : dice);
}

function luckyShot({ rules }: State, roll: Roll): void {
  const { actor } = roll;
  if (rules.luckyShotsPerDie === 0) refuse('ruleOff', { rule: 'luckyShotsPerDie' }, ['lucky']);
  if (actor.luckUsed >= (actor.card.luckyShots ?? 0)) refuse('noLuckLeft', { actor: actor.id }, ['lucky']);
  actor.luckUsed++;
  boost(roll, 'luck', 1);
}

function avenge(roll: Roll): void {
  roll.actor.avenging = false;
  boost(roll, 'vengeance', roll.count);
}

/** A team that joins in an action spends its own actions on it. */
export function spendTeam(state: State, { team }: Roll): void {
  for (const member of team) spendAction(state, member.actor);
}

function planTeam(table: Table, leader: Live, team: NonNullable<RollOrder['team']>): Roll[] {
  if (!table.state.rules.teams) refuse('ruleOff', { rule: 'teams' }, ['team']);
  return team.map(({ actor, trait }) => {
    const member = table.actor(actor);
    checkAlly(member, leader);
    checkAble(table.state, member);
    return plan(table, member, { trait }, 'team');
  });
}
