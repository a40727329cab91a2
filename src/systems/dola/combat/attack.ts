import type { TypeOf } from '../../../core/data/codec.js';
import { actorIds, flag, name, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { inRange } from '../character/range.js';
import { checkCanAct } from '../character/readiness.js';
import { requireItem } from '../equipment/inventory.js';
import type { Actor } from '../model/actor.js';
import { actorField, circumstanceFields, freeField, secretField } from '../model/command-fields.js';
import { isWeaponInHand, type Item } from '../model/content/item.js';
import { UNARMED } from '../model/content/power.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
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
    /** The id of an equipped weapon. The default is the first one in hand that reaches, or bare hands if there is none. */
    using: name,
    /** Attacks with bare hands, whatever they hold. */
    unarmed: flag,
    ...freeField,
    ...circumstanceFields,
    ...secretField,
  },
);

/** 攻擊: a melee or ranged attack. */
export interface AttackCommand extends TypeOf<typeof attackCodec> {}

/** The weapon that an attack uses, or `null` for bare hands. */
function weaponFor(table: Table, actor: Actor, { using, unarmed, targets }: RuleInput<AttackCommand>): Item | null {
  if (unarmed) return using === undefined ? null : refuse('weaponAndUnarmed', {}, ['unarmed']);
  if (using !== undefined) return requireItem(actor, using, ['using']);
  return defaultWeapon(
    table.state,
    actor,
    targets.map((id) => table.read(id)),
  );
}

/** The first weapon in hand that reaches all targets. If none does, the first is taken, and refused for that. */
export function defaultWeapon(state: State, actor: Actor, targets: readonly Actor[]): Item | null {
  const inHand = actor.items.filter(isWeaponInHand);
  const reachesAll = ({ attack }: Item) =>
    targets.length <= attack!.maxTargets && targets.every((target) => inRange(state, actor, target, attack!.range));
  return inHand.find(reachesAll) ?? inHand[0] ?? null;
}

function attack(table: Table, input: RuleInput<AttackCommand>): void {
  const actor = table.actor(input.actor);
  checkCanAct(table.state, actor);
  const weapon = weaponFor(table, actor, input);
  const power = weapon === null ? UNARMED : (weapon.attack ?? refuse('notAWeapon', { item: weapon.id }, ['using']));
  if (weapon?.equipped === false) refuse('notEquipped', { item: weapon.id }, ['using']);
  const targets = chooseTargets(table, actor, power, input.targets);
  resolvePower(table, { actor, power, targets, at: null, weapon, wears: weapon, isPaid: false, circumstances: input });
}

export const attackCommand: Definition<AttackCommand> = {
  codec: attackCodec,
  description: 'An actor attacks with a weapon or unarmed.',
  // Whatever its weapon, an attack is no aid and covers no area.
  ...asPowerAction(attack, () => UNARMED),
};
