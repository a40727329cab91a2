import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { name, variant } from '../../../core/data/shapes.js';
import { checkOutOfCombat } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { setDice } from '../character/damage.js';
import { checkCanRoll } from '../character/readiness.js';
import { traitToRoll } from '../character/traits.js';
import { actorField } from '../model/fields.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';

const allEven = (faces: readonly number[]) => +faces.every((face) => face % 2 === 0);

const codec = variant('advance', {
  ...actorField,
  /** The trait that may rise. */
  trait: name,
});

/** Base Risus's advancement: rolls a trait's rating, which rises by one if every die is even. */
export interface AdvanceCommand extends TypeOf<typeof codec> {}

export const advanceCommand: Definition<AdvanceCommand> = {
  codec,
  description: "Base Risus's roll to raise a trait.",
  rule: advance,
};

function advance(table: Table, input: RuleInput<AdvanceCommand>): void {
  const { chance, state } = table;
  const max = state.rules.advancementCap ?? refuse('ruleOff', { rule: 'advancementCap' });
  checkOutOfCombat(state);
  const actor = table.actor(input.actor);
  checkCanRoll(state, actor);
  const index = traitToRoll(actor, input.trait);
  const trait = actor.traits[index]!;
  if (trait.dice >= max) refuse('atCap', { trait: trait.name, max }, ['trait']);

  const success = chance.roll(actor, 'advancement', { count: trait.dice, sides: 6, read: allEven }) === 1;
  const { dice, faces } = chance;
  const total = faces.filter((face) => face % 2 === 0).length;
  table.events?.push({
    type: 'advancementRolled',
    actor: actor.id,
    trait: trait.name,
    dice,
    faces,
    adjusted: faces,
    modifiers: NONE,
    total,
    success,
  });
  if (!success) return;
  actor.traits = actor.traits.with(index, { ...trait, dice: trait.dice + 1 });
  setDice(actor, index, actor.dice[index]! + 1);
}
