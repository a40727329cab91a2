import { replaced } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { clearModifiers } from '../../../core/rules/status.js';
import type { Activity, Order } from '../model/commands.js';
import { wearDown } from '../equipment/equipment.js';
import { record } from '../character/features.js';
import { changeMp, gainHp, updateDefeat } from '../healing/hit-points.js';
import type { Rules } from '../model/house-rules.js';
import { itemIn } from '../equipment/inventory.js';
import { changed, type Item } from '../model/item.js';
import { refuse } from '../model/messages.js';
import { endPreparation } from '../character/preparation.js';
import type { Live, Table } from '../model/state.js';
import { removeStatus } from '../statuses/statuses.js';

type Log = NonNullable<Order<'rest'>['log']>;

const STRENUOUS: readonly Activity[] = ['strenuous', 'fight', 'cast', 'adventure'];

/** 短時間休息 takes an unbroken hour of anything that is not strenuous. */
function checkShortRest(log: Log, { shortRestMinutes: needed }: Rules): void {
  let run = 0;
  let longest = 0;
  for (const { activity, minutes } of log) {
    if (!STRENUOUS.includes(activity)) longest = Math.max(longest, (run += minutes));
    else if (minutes > 0) run = 0;
  }
  if (longest < needed) refuse('shortRestUnfinished', { minutes: longest, needed }, ['log']);
}

/** 長時間休息 takes eight hours, up to two of them awake. More than an hour of exertion starts it again. */
function checkLongRest(log: Log, rules: Rules): void {
  const { longRestMinutes: needed, longRestLightMinutes: light, longRestStrenuousMinutes: strenuous } = rules;
  let [asleep, awake, exertion, restarted] = [0, 0, 0, false];
  const counted = () => asleep + Math.min(awake, light);
  for (const { activity, minutes } of log) {
    if (activity === 'sleep') asleep += minutes;
    else if (!STRENUOUS.includes(activity)) awake += minutes;
    // Exertion before the rest has begun, or begun again, interrupts nothing.
    else if (asleep + awake > 0) exertion += minutes;
    if (exertion > strenuous) [asleep, awake, exertion, restarted] = [0, 0, 0, true];
    if (counted() >= needed) return;
  }
  if (restarted) refuse('longRestInterrupted', { minutes: counted(), needed, strenuous }, ['log']);
  refuse('longRestUnfinished', { minutes: counted(), needed, light }, ['log']);
}

const restored = (item: Item) => (item.hp === item.maxHp ? item : changed(item, { hp: item.maxHp }));

/** 應急修復: an item gives up durability, and has all its HP again. */
function repair(table: Table, actor: Live, id: string, index: number): void {
  const path = ['repair', index, 'equipment'];
  const item = itemIn(actor, id, path);
  if (item.hp === item.maxHp) refuse('nothingToRepair', { item: id }, path);
  if ((item.durability ?? Infinity) <= table.state.rules.repairWear) refuse('tooWornToRepair', { item: id }, path);
  const whole = restored(item);
  actor.items = replaced(actor.items, item, whole);
  table.events?.push({ type: 'itemRepaired', actor: actor.id, item: id, amount: item.maxHp - item.hp });
  wearDown(table, actor, whole, 'repair');
  updateDefeat(table, actor);
}

function recover(table: Table, actor: Live, kind: 'short' | 'long'): void {
  table.events?.push({ type: 'rested', actor: actor.id, kind });
  endPreparation(table, actor);
  for (const { id, turns, until } of actor.statuses) {
    const isShort = until === 'shortRest' || (until === null && turns !== null);
    if (isShort || (until === 'longRest' && kind === 'long')) removeStatus(table, actor, id);
  }
  clearModifiers(table, actor);
  record(table, actor, 'shortRest');
  if (kind === 'short') return;
  gainHp(table, actor, Infinity, true);
  actor.items = actor.items.map(restored);
  changeMp(table, actor, Infinity);
  record(table, actor, 'longRest');
}

/** 休息. Without a log it is undisturbed. */
export function rest(table: Table, { kind = 'short', who, log, repair: repairs = [] }: Order<'rest'>): void {
  const { inCombat, actors, rules } = table.state;
  if (inCombat) refuseCore('inCombat', {});
  if (log) (kind === 'short' ? checkShortRest : checkLongRest)(log, rules);
  if (kind === 'long' && repairs.length > 0) refuse('repairNeedsShortRest', {}, ['repair']);
  const resting = (who ?? actors.map(({ id }) => id)).map((id) => table.actor(id));
  for (const actor of resting) recover(table, actor, kind);
  repairs.forEach(({ actor: id, equipment }, i) => {
    const actor = table.actor(id);
    if (!resting.includes(actor)) refuse('notResting', { actor: id }, ['repair', i, 'actor']);
    repair(table, actor, equipment, i);
  });
}
