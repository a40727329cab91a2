import { NONE } from '../../../core/data/json.js';
import { isContested } from '../../../core/model/actor.js';
import { openCombat } from '../../../core/rules/combat.js';
import { actorsOwner } from '../../../core/system/command.js';
import { spendAction } from '../character/readiness.js';
import { type Circumstances, ROLL_FIELDS } from '../model/command-fields.js';
import { type Actor, notices } from '../model/state.js';
import type { Table } from '../model/table.js';
import { endCombat } from './end-combat.js';
import { beginRounds } from './start-combat.js';

/** 奇襲: an attack outside combat is round 0, and initiative comes after it. With no other side in sight, no combat follows. */
function surprise(table: Table, by: string, targets: readonly string[], attack: () => void): void {
  const attacker = table.read(by);
  const inSight = table.state.actors.filter((other) => notices(attacker, other) || targets.includes(other.id));
  if (!isContested(inSight)) return attack();
  openCombat(table);
  for (const actor of targets) table.events?.push({ type: 'surprised', actor, by });
  attack();
  if (!isContested(table.state.actors)) endCombat(table);
  // The odds of a surprise attack stop at round 0: each roll of initiative would multiply their work by 20.
  else if (!table.chance.isLast) beginRounds(table);
}

interface PowerInput extends Circumstances {
  readonly actor: string;
  readonly target?: string;
  readonly targets?: readonly string[];
}

/** The members of a command's definition for a rule that uses a power. If that is an attack, it may open a combat. */
export const asPowerAction = <Input extends PowerInput>(
  rule: (table: Table, input: Input) => void,
  isAttack: (actor: Actor, input: Input) => boolean,
) => ({
  rule,
  controller: actorsOwner(...ROLL_FIELDS, 'targetAdvantage', 'targetDisadvantage'),
  inGame: (table: Table, input: Input): void => {
    spendAction(table, input.actor);
    if (table.state.inCombat || !isAttack(table.read(input.actor), input)) return rule(table, input);
    const targets = input.targets ?? (input.target === undefined ? NONE : [input.target]);
    surprise(table, input.actor, targets, () => rule(table, input));
  },
});
