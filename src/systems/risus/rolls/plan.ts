import { NONE } from '../../../core/data/json.js';
import { inScope } from '../../../core/model/modifier.js';
import { definitionOf } from '../character/status-effects.js';
import { NO_TRAIT, traitToRoll } from '../character/traits.js';
import { spendLuckyShot } from '../classic/luck.js';
import type { RollOptions } from '../classic/options.js';
import { addPump } from '../classic/pumps.js';
import { addVengeance, planTeam } from '../classic/teams.js';
import { halveWithoutTools } from '../classic/tools.js';
import { changeDice, dropsHighest, type Purpose, type Roll } from '../dice/roll.js';
import { RISUS_LIMITS } from '../model/limits.js';
import type { State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import { addHelps, labelsOf, modifiersOn } from './modifiers.js';

/** 擠不出特徵: the dice of a roll without a trait. */
const PLAIN_DICE = 2;

/** Works out a roll's dice and modifiers. `diceLabels` are further labels for the effects on its dice. */
export function planRoll(
  table: Table,
  actor: MutableActor,
  options: RollOptions,
  purpose: Purpose,
  labels: readonly string[] = NONE,
  diceLabels: readonly string[] = NONE,
): Roll {
  const { state } = table;
  const trait = traitToRoll(actor, options.trait);
  const strength = trait === NO_TRAIT ? PLAIN_DICE : actor.dice[trait]!;
  // Players would miss what a secret roll used up. An attack takes the action, so they know of it anyway.
  const usesUp = !table.isSecret || purpose === 'attack';
  const roll: Roll = {
    actor,
    purpose,
    trait,
    traitName: options.trait ?? null,
    strength,
    count: strength,
    diceModifiers: NONE,
    modifiers: modifiersOn(state, actor, trait, purpose, labels),
    helps: usesUp ? actor.helps : NONE,
    fizzled: false,
    pump: 0,
    team: NONE,
    dice: '',
    faces: NONE,
    adjusted: NONE,
    reading: 0,
    total: 0,
  };
  if (options.withoutTools) halveWithoutTools(state, roll);
  // 一骰特例. It adds a die to roll, but no strength.
  if (roll.count === 1) changeDice(roll, 'oneDie', null, state.rules.oneDie - 1);
  if (options.pump !== undefined) addPump(state, roll, options.pump);
  if (options.lucky) spendLuckyShot(state, roll);
  if (actor.avenging) {
    addVengeance(roll);
    if (usesUp) actor.avenging = false;
  }
  if (actor.statuses.length > 0) {
    applyStatusEffects(state, roll, labelsOf(actor, trait, purpose, [...labels, ...diceLabels]));
  }
  if (options.team) {
    roll.team = planTeam(table, actor, options.team, (member, trait) => planRoll(table, member, { trait }, 'team'));
  }
  if (actor.helps.length > 0) {
    addHelps(roll.modifiers, actor.helps, purpose);
    if (usesUp) actor.helps = NONE;
  }
  return roll;
}

/** The effects that change a roll's number of dice, or fail it unrolled. */
function applyStatusEffects(state: State, roll: Roll, labels: readonly string[]): void {
  const fewest = dropsHighest(state, roll) ? 2 : 1;
  const most = roll.count + RISUS_LIMITS.addedDice;
  for (const { id, level } of roll.actor.statuses) {
    let { count } = roll;
    for (const effect of definitionOf(state, id).effects) {
      if (effect.type === 'fails' && inScope(effect, labels)) roll.fizzled = true;
      if (effect.type === 'dice' && inScope(effect, labels)) {
        count = Math.min(most, Math.max(fewest, count + effect.value * level));
      }
    }
    changeDice(roll, 'status', id, count - roll.count);
  }
}
