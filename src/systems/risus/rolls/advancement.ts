import { NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkAble } from '../character/readiness.js';
import type { Order } from '../model/commands.js';
import { setDice } from '../character/damage.js';
import { refuse } from '../model/messages.js';
import type { Table } from '../model/state.js';
import { traitToRoll } from '../character/traits.js';

const allEven = (faces: readonly number[]) => +faces.every((face) => face % 2 === 0);

/** Base Risus's advancement: roll a trait's rating, and it rises by one if every die is even. */
export function advance(table: Table, order: Order<'advance'>): void {
  const { chance, state } = table;
  const max = state.rules.advancementCap ?? refuse('ruleOff', { rule: 'advancementCap' });
  if (state.inCombat) refuseCore('inCombat', {});
  const actor = table.actor(order.actor);
  checkAble(state, actor);
  const index = traitToRoll(actor, order.trait);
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
