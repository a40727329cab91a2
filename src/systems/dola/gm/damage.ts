import type { TypeOf } from '../../../core/data/codec.js';
import { within } from '../../../core/data/failure.js';
import { refuseCore } from '../../../core/data/messages.js';
import { actorIds, amount, either, integer, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { checkFormula } from '../../../dice/formula.js';
import { type TargetResult, unresisted, wearArmour } from '../combat/powers.js';
import { armourOf } from '../equipment/durability.js';
import { takeDamage } from '../healing/hit-points.js';
import { type Attribute, attributeCodec } from '../model/attributes.js';
import { secretField } from '../model/command-fields.js';
import { damageTypeField } from '../model/content/effect.js';
import { refuse } from '../model/messages.js';
import { notationCodec } from '../model/notation.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { amountEvent, rollAmount } from '../rolls/amounts.js';
import { D20, totalToPass } from '../rolls/d20.js';

const damageCodec = variant(
  'damage',
  {
    /** The actors who suffer it. */
    targets: actorIds,
    /** The damage, as a number or as dice notation that is rolled once for all. */
    amount: either(amount, notationCodec, (value) => typeof value === 'string'),
  },
  {
    ...damageTypeField,
    /** The attribute with which a target halves the damage. It needs a `difficulty`. */
    save: attributeCodec,
    /** The total that the save must reach. */
    difficulty: integer(),
    ...secretField,
  },
);

/** The GM deals damage that comes from no actor, such as a trap or a fall. Unlike with `adjust`, resistances apply. */
export interface DamageCommand extends TypeOf<typeof damageCodec> {}

function rollSave(
  table: Table,
  actor: MutableActor,
  save: Attribute,
  difficulty: number,
  damageType: string | null,
): TargetResult {
  const d20 = new D20(table, actor, 'save', save, null, damageType);
  const resisted = d20.rollAgainst(totalToPass(difficulty, actor), armourOf(actor) !== undefined);
  table.events?.push(d20.event('saveRolled', { by: null, success: resisted }));
  return { actor, resisted, fumbled: d20.fumbled };
}

function damage(table: Table, input: RuleInput<DamageCommand>): void {
  const { save, difficulty, damageType = null } = input;
  if ((save === undefined) !== (difficulty === undefined))
    refuse('saveNeedsDifficulty', {}, [save ? 'difficulty' : 'save']);
  const actors = input.targets.map((id) => table.actor(id));
  for (const { id, defeated } of actors) if (defeated) refuseCore('targetDefeated', { target: id });

  const targets = actors.map((actor) =>
    save ? rollSave(table, actor, save, difficulty!, damageType) : unresisted(actor),
  );
  // The event is about a target, so that it is withheld if all are hidden. No player is asked for these dice.
  const shown = actors.find(({ hidden }) => !hidden) ?? actors[0]!;
  const roll = rollAmount(table, shown, 'damage', String(input.amount), { ...shown, owner: null });
  table.events?.push(
    amountEvent(table, 'hazardRolled', shown, roll, {
      damageType,
      targets: [...input.targets],
    }),
  );
  for (const { actor, resisted } of targets)
    takeDamage(table, actor, { amount: roll.total, kind: 'hazard', damageType, halved: resisted });
  wearArmour(table, targets);
}

export const damageCommand: Definition<DamageCommand> = {
  codec: damageCodec,
  description: 'The GM deals the damage of a trap or a fall.',
  checkInput({ amount }) {
    // There is no user, so the formula may name no attribute.
    const checked = checkFormula(String(amount));
    return checked._tag === 'Left' ? [within(['amount'], checked.left)] : [];
  },
  rule: damage,
};
