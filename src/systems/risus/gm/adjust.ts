import type { TypeOf } from '../../../core/data/codec.js';
import { integer, name, record, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { setDice, updateDefeat, withHeldDiceTrimmed } from '../character/damage.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';

const codec = variant('adjust', {
  /** The id of the actor whose dice change. */
  target: name,
  /** The dice to add to each trait, by its name. A negative number takes them away. */
  dice: record(integer()),
});

/** The GM adds dice to traits, or takes them away. Unlike healing, it puts the defeated back into a fight. */
export interface AdjustCommand extends TypeOf<typeof codec> {}

export const adjustCommand: Definition<AdjustCommand> = {
  codec,
  description: "Adds dice to an actor's traits, or takes them away.",
  rule: adjust,
};

function adjust(table: Table, input: RuleInput<AdjustCommand>): void {
  const actor = table.actor(input.target);
  for (const [trait, amount] of Object.entries(input.dice)) {
    const index = indexOfTrait(actor, trait);
    if (index === NO_TRAIT) refuse('unknownTrait', { actor: actor.id, trait }, ['dice', trait]);
    const left = actor.dice[index]! + amount;
    const max = actor.traits[index]!.dice;
    if (left < 0 || left > max) refuse('diceOutOfBounds', { trait, dice: left, max }, ['dice', trait]);
    setDice(actor, index, left);
    table.events?.push({ type: 'adjusted', actor: actor.id, trait, amount, left });
  }
  actor.statuses = withHeldDiceTrimmed(actor);
  updateDefeat(table, actor);
}
