import type { TypeOf } from '../../../core/data/codec.js';
import { actorIds, name, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { checkCanAct } from '../character/readiness.js';
import { requireItem } from '../equipment/inventory.js';
import { actorField, circumstanceFields, secretField } from '../model/command-fields.js';
import { UNARMED } from '../model/content/power.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { resolvePower } from './powers.js';
import { asPowerAction } from './surprise.js';
import { chooseTargets } from './targets.js';

const attackCodec = variant(
  'attack',
  {
    ...actorField,
    /** The actors who are attacked. */
    targets: actorIds,
  },
  {
    /** The id of an equipped weapon. Without one the attack is unarmed. */
    using: name,
    ...circumstanceFields,
    ...secretField,
  },
);

/** 攻擊: a melee or ranged attack. */
export interface AttackCommand extends TypeOf<typeof attackCodec> {}

function attack(table: Table, input: RuleInput<AttackCommand>): void {
  const actor = table.actor(input.actor);
  checkCanAct(table.state, actor);
  const weapon = input.using === undefined ? null : requireItem(actor, input.using, ['using']);
  const power = weapon === null ? UNARMED : (weapon.attack ?? refuse('notAWeapon', { item: weapon.id }, ['using']));
  if (weapon?.equipped === false) refuse('notEquipped', { item: weapon.id }, ['using']);
  const targets = chooseTargets(table, actor, power, input.targets);
  resolvePower(table, { actor, power, targets, weapon, circumstances: input });
}

export const attackCommand: Definition<AttackCommand> = {
  codec: attackCodec,
  description: 'An actor attacks with a weapon or unarmed.',
  ...asPowerAction(attack, () => true),
};
