import type { TypeOf } from '../../../core/data/codec.js';
import { replaced } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { actorIds, amount, list, name, oneOf, struct, variant } from '../../../core/data/shapes.js';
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
import type { ActorDraft, Definition, Table } from '../model/table.js';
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
    /** Those who rest. The default is everyone. */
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

const restored = (item: Item) => (item.hp === item.maxHp ? item : itemWith(item, { hp: item.maxHp }));

/** 應急修復: an item gives up durability, and has all its HP again. */
function repair(table: Table, actor: ActorDraft, id: string, index: number): void {
  const path = ['repair', index, 'equipment'];
  const item = requireItem(actor, id, path);
  if (item.hp === item.maxHp) refuse('nothingToRepair', { item: id }, path);
  if ((item.durability ?? Infinity) <= table.state.rules.repairWear) refuse('tooWornToRepair', { item: id }, path);
  const whole = restored(item);
  actor.items = replaced(actor.items, item, whole);
  table.events?.push({ type: 'itemRepaired', actor: actor.id, item: id, amount: item.maxHp - item.hp });
  wearDown(table, actor, whole, 'repair');
  updateDefeat(table, actor);
}

function recover(table: Table, actor: ActorDraft, kind: 'short' | 'long'): void {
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

export const restCommand: Definition<RestCommand> = {
  codec: restCodec,
  description: 'A short or a long rest, with any emergency repairs.',
  rule: rest,
};
