import { refuseCore } from '../../../core/data/messages.js';
import { netOf } from '../../../core/model/modifier.js';
import { checkAble } from '../character/readiness.js';
import type { Order, RollOrder } from '../model/commands.js';
import { harmedTrait, loseDice } from '../character/damage.js';
import { plan } from './plan.js';
import { sumIn } from './reading.js';
import { payPump, rollAgainst, rollSum, told } from './roll.js';
import type { Live, Table } from '../model/state.js';
import { traitToRoll } from '../character/traits.js';

/** 檢定: a total at or above the difficulty succeeds. It takes no action, since the GM may call for one at any time. */
export function check(table: Table, order: Order<'check'>): void {
  const actor = table.actor(order.actor);
  checkAble(table.state, actor);
  rollCheck(table, actor, order, order.difficulty ?? null, null);
}

/** Rolls a check, perhaps against a status, and gives whether it succeeds. */
export function rollCheck(
  table: Table,
  actor: Live,
  order: RollOrder & { readonly label?: string },
  difficulty: number | null,
  status: string | null,
): boolean | null {
  const roll = plan(table, actor, order, 'check', order.label ?? status ?? undefined);
  const reaches = rollAgainst(table, roll, difficulty ?? -Infinity) >= 0;
  const success = difficulty === null && reaches ? null : reaches;
  table.events?.push({ type: 'checked', ...told(roll), label: order.label ?? null, status, difficulty, success });
  payPump(table, roll);
  return success;
}

/** 競爭: both roll, the higher wins, and a tie decides nothing. With `stakes` the loser drops a die. */
export function contest(table: Table, order: Order<'contest'>): void {
  const [actor, opponent] = [table.actor(order.actor), table.actor(order.opponent)];
  if (actor === opponent) refuseCore('selfTarget', { actor: actor.id }, ['opponent']);
  checkAble(table.state, actor);
  checkAble(table.state, opponent);
  traitToRoll(opponent, order.opponentTrait, 'opponentTrait');
  const first = plan(table, actor, order, 'contest', order.label);
  const second = plan(table, opponent, { trait: order.opponentTrait }, 'contest', order.label);

  const reading = rollSum(table, first);
  const reply = rollAgainst(table, second, reading === null ? -Infinity : sumIn(reading) + netOf(first.modifiers));
  const wins = reply === 0 || (first.fizzled && second.fizzled) ? null : reply < 0;
  const label = order.label ?? null;
  table.events?.push({ type: 'contested', ...told(first), label, opponent: opponent.id, success: wins });
  table.events?.push({
    type: 'contested',
    ...told(second),
    label,
    opponent: actor.id,
    success: wins === null ? null : !wins,
  });

  if (order.stakes && wins !== null) {
    const loser = wins ? second : first;
    loseDice(table, loser.actor, harmedTrait(table, loser.actor, loser.trait), 1, 'contest');
  }
  payPump(table, first);
}
