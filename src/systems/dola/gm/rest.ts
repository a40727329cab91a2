import type { TypeOf } from '../../../core/data/codec.js';
import { replaced } from '../../../core/data/lists.js';
import { actorIds, amount, list, name, oneOf, struct, variant } from '../../../core/data/shapes.js';
import { checkOutOfCombat } from '../../../core/rules/readiness.js';
import { restingActors } from '../../../core/rules/rest.js';
import { clearModifiers } from '../../../core/rules/status.js';
import type { RuleInput } from '../../../core/system/command.js';
import { recordDeed } from '../character/deeds.js';
import { endPreparation } from '../character/preparation.js';
import { wearDown } from '../equipment/durability.js';
import { requireItem } from '../equipment/inventory.js';
import { changeMp, gainHp, updateDefeat } from '../healing/hit-points.js';
import { type Item, itemWith } from '../model/content/item.js';
import type { Rules } from '../model/house-rules.js';
import { refuse } from '../model/messages.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { removeStatus } from '../statuses/statuses.js';

// prettier-ignore
const activityCodec = oneOf(
  'sleep', 'quiet', 'light', 'eat', 'drink', 'read', 'tendWounds', 'talk', 'watch',
  'strenuous', 'fight', 'cast', 'adventure',
);

/**
 * A way to spend time during a rest.
 * @useDeclaredType
 */
export type Activity = TypeOf<typeof activityCodec>;

const restCodec = variant(
  'rest',
  {},
  {
    /** The kind of rest. The default is `short`. */
    kind: oneOf('short', 'long'),
    /** Those who rest. The default is the party, or everyone in a game without one. */
    who: actorIds,
    /** How the time was spent, in order. Without a log the rest is undisturbed. */
    log: list(
      struct({
        /** `strenuous`, `fight`, `cast` and `adventure` interrupt a rest. All others but `sleep` are light. */
        activity: activityCodec,
        /** How long it went on. */
        minutes: amount,
      }),
    ),
    /** Emergency repairs (應急修復), on a short rest. */
    repair: list(
      struct({
        /** The resting actor who has the item. */
        actor: name,
        /** The id of the item. */
        equipment: name,
      }),
    ),
  },
);

/** 休息: a short or a long rest, with any emergency repairs. */
export interface RestCommand extends TypeOf<typeof restCodec> {}

type Log = NonNullable<RestCommand['log']>;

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

/** The most minutes in one stretch of a log without exertion, of which at most `light` are spent awake. */
function longestStretch(log: Log, light: number): number {
  let longest = 0;
  let awakeBefore = 0;
  log.forEach((first, start) => {
    let [asleep, awake] = [0, 0];
    for (const { activity, minutes } of log.slice(start)) {
      if (activity === 'sleep') asleep += minutes;
      else if ((awake += minutes) > light) break;
    }
    // A stretch may begin and end in the middle of a waking activity.
    longest = Math.max(longest, asleep + Math.min(awakeBefore + awake, light));
    awakeBefore = first.activity === 'sleep' ? 0 : awakeBefore + first.minutes;
  });
  return longest;
}

/** 長時間休息 takes eight hours in one stretch, up to two of them awake. More than an hour of exertion starts it again. */
function checkLongRest(log: Log, rules: Rules): void {
  const { longRestMinutes: needed, longRestLightMinutes: light, longRestStrenuousMinutes: strenuous } = rules;
  const attempts: Log[number][][] = [[]];
  let exertion = 0;
  for (const entry of log.filter(({ minutes }) => minutes > 0)) {
    const attempt = attempts.at(-1)!;
    if (!STRENUOUS.includes(entry.activity)) attempt.push(entry);
    // Exertion before the rest has begun, or begun again, interrupts nothing.
    else if (attempt.length > 0) exertion += entry.minutes;
    if (exertion <= strenuous) continue;
    attempts.push([]);
    exertion = 0;
  }
  const stretches = attempts.map((attempt) => longestStretch(attempt, light));
  if (stretches.some((minutes) => minutes >= needed)) return;
  const minutes = stretches.at(-1)!;
  if (attempts.length > 1) refuse('longRestInterrupted', { minutes, needed, strenuous }, ['log']);
  refuse('longRestUnfinished', { minutes, needed, light }, ['log']);
}

const restored = (item: Item) => (item.hp === item.maxHp ? item : itemWith(item, { hp: item.maxHp }));

/** 應急修復: an item gives up durability, and has all its HP again. */
function repair(table: Table, actor: MutableActor, id: string, index: number): void {
  const path = ['repair', index, 'equipment'];
  const item = requireItem(actor, id, path);
  if (item.hp === item.maxHp) refuse('nothingToRepair', { item: id }, path);
  if ((item.durability ?? Infinity) <= table.state.rules.repairWear) refuse('tooWornToRepair', { item: id }, path);
  actor.items = replaced(actor.items, item, restored(item));
  table.events?.push({ type: 'itemRepaired', actor: actor.id, item: id, amount: item.maxHp - item.hp });
  wearDown(table, actor, id, 'repair');
  updateDefeat(table, actor);
}

function recover(table: Table, actor: MutableActor, kind: 'short' | 'long'): void {
  table.events?.push({ type: 'rested', actor: actor.id, kind });
  endPreparation(table, actor);
  for (const { id, turns, until } of actor.statuses) {
    const isShort = until === 'shortRest' || (until === null && turns !== null);
    if (isShort || (until === 'longRest' && kind === 'long')) removeStatus(table, actor, id);
  }
  clearModifiers(table, actor);
  recordDeed(table, actor, 'shortRest');
  if (kind === 'short') return;
  gainHp(table, actor, Infinity, true);
  actor.items = actor.items.map(restored);
  changeMp(table, actor, Infinity);
  recordDeed(table, actor, 'longRest');
}

function rest(table: Table, { kind = 'short', who, log, repair: repairs = [] }: RuleInput<RestCommand>): void {
  const { rules } = table.state;
  checkOutOfCombat(table.state);
  if (log) (kind === 'short' ? checkShortRest : checkLongRest)(log, rules);
  if (kind === 'long' && repairs.length > 0) refuse('repairNeedsShortRest', {}, ['repair']);
  const resting = restingActors(table, who);
  for (const actor of resting) recover(table, actor, kind);
  repairs.forEach(({ actor: id, equipment }, i) => {
    const actor = table.actor(id);
    if (!resting.includes(actor)) refuse('notResting', { actor: id }, ['repair', i, 'actor']);
    repair(table, actor, equipment, i);
  });
}

export const restCommand: Definition<RestCommand> = {
  codec: restCodec,
  description: 'A short or a long rest, with any emergency repairs.',
  rule: rest,
};
