import { refuseCore } from '../../../core/data/messages.js';
import { NO_TRAIT } from '../character/traits.js';
import { changeStrength, type Roll } from '../dice/roll.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';

/** Without its tools a trait rolls half its dice, rounded up. */
export function halveWithoutTools({ rules }: State, roll: Roll): void {
  if (!rules.tools) refuse('ruleOff', { rule: 'tools' }, ['withoutTools']);
  if (roll.trait === NO_TRAIT) refuseCore('missing', {}, ['trait']);
  changeStrength(roll, 'noTools', -Math.floor(roll.count / 2));
}
