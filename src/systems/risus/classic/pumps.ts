import { refuseCore } from '../../../core/data/messages.js';
import { loseDice } from '../character/damage.js';
import { NO_TRAIT } from '../character/traits.js';
import { changeStrength, type Roll } from '../dice/roll.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { Table } from '../model/table.js';

/** A pump adds dice to one roll, and the trait then loses as many. */
export function addPump({ rules }: State, roll: Roll, dice: number): void {
  if (!rules.pump) refuse('ruleOff', { rule: 'pump' }, ['pump']);
  if (roll.trait === NO_TRAIT) refuseCore('missing', {}, ['trait']);
  const max = roll.actor.dice[roll.trait]!;
  if (dice > max) refuse('overPump', { max }, ['pump']);
  roll.pump = dice;
  changeStrength(roll, 'pump', roll.actor.traits[roll.trait]!.doublePump ? 2 * dice : dice);
}

/** Takes the dice of a pump, once its roll has had its effect. */
export function payPump(table: Table, roll: Roll): void {
  if (roll.pump > 0 && !roll.fizzled) loseDice(table, roll.actor, roll.trait, roll.pump, 'pump');
}
