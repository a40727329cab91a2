import { indexOfActor } from '../../core/actor.js';
import { NONE } from '../../core/json.js';
import { refuseCore } from '../../core/messages.js';
import { clearModifiers } from '../../core/status.js';
import { checkAble } from './action.js';
import { traitToRoll } from './actor.js';
import type { Order } from './commands.js';
import { restoreDice, setDice } from './harm.js';
import { refuse } from './messages.js';
import { removeActor } from './roster.js';
import type { Live, Table } from './state.js';
import { endAll, update } from './status.js';

/** 休息: lost dice and lucky shots return, and exhaustion and dismissals are forgotten. A fallen summon fades. */
export function rest(table: Table, { who }: Order<'rest'>): void {
  if (table.state.inCombat) refuseCore('inCombat', {});
  const resting = (who ?? table.state.actors.map(({ id }) => id)).map((id) => table.actor(id));
  for (const actor of resting) {
    if (indexOfActor(table.state.actors, actor.id) < 0) continue;
    if (actor.kind === 'summon' && actor.defeated) removeActor(table, actor);
    else refresh(table, actor);
  }
}

function refresh(table: Table, actor: Live): void {
  table.events?.push({ type: 'rested', actor: actor.id });
  endAll(table, actor, 'rest');
  clearModifiers(table, actor);
  actor.traits.forEach(({ dice }, trait) => restoreDice(table, actor, trait, dice));
  for (const { id } of actor.statuses) update(actor, id, { taken: NONE });
  actor.spells = actor.dismissals = actor.luckUsed = 0;
  actor.mourning = actor.helps = NONE;
  actor.avenging = false;
}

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
