import { NONE } from '../../../core/data/json.js';
import type { Actor } from '../model/actor.js';
import type { Feature } from '../model/content/feature.js';
import type { HeldStatus, Trigger } from '../model/content/status.js';
import { refuse } from '../model/messages.js';
import type { MutableActor, Table } from '../model/table.js';
import { type EffectSource, isActive } from './stats.js';

/** A trigger that was set off. It takes effect once the action that set it off is resolved. */
export interface PendingTrigger extends EffectSource {
  readonly actor: MutableActor;
  readonly trigger: Trigger;
  /** The other parties to the deed. */
  readonly others: readonly Actor[];
}

/** What the running command has set off. It is no part of the state, since no command ends with any of it left. */
interface Progress {
  pending: PendingTrigger[];
  effects: number;
}

/** The most triggers and ongoing effects in one command. A trigger counts once for each actor that it reaches. */
export const MAX_EFFECTS = 10_000;

/** What a trigger counts for each actor that it looks at. Skipping one is far less work than affecting it. */
export const PASSED_OVER = 1 / 20;

const progress = new WeakMap<Table, Progress>();

function progressOf(table: Table): Progress {
  let current = progress.get(table);
  if (!current) progress.set(table, (current = { pending: [], effects: 0 }));
  return current;
}

/** Whether an actor has a trigger for this, whether or not the condition of its feature is met. */
export function hasTrigger({ statuses, features }: Actor, on: Trigger['on']): boolean {
  for (const { triggers } of statuses) for (const trigger of triggers) if (trigger.on === on) return true;
  for (const { triggers, held } of features) for (const trigger of triggers) if (held && trigger.on === on) return true;
  return false;
}

/** The most that an actor's triggers can count toward {@link MAX_EFFECTS} when it attacks or is attacked, among `actors`. */
export function mostEffectsOf({ statuses, features }: Actor, actors: number): number {
  if (statuses.length + features.length === 0) return 0;
  let count = 0;
  for (const { triggers } of [...statuses, ...features])
    for (const { on, to } of triggers)
      if (on !== 'turnStart') count += to === 'allies' || to === 'foes' ? 1 + actors * (1 + PASSED_OVER) : 2;
  return count;
}

/** Sets off an actor's triggers for a deed or the start of its turn: those of its statuses, then of its features. */
export function queueTriggers(
  table: Table,
  actor: MutableActor,
  on: Trigger['on'],
  others: readonly Actor[] = NONE,
): void {
  const queue = (source: EffectSource['source'], { id, triggers }: HeldStatus | Feature, level: number) => {
    for (const trigger of triggers) {
      if (trigger.on === on) progressOf(table).pending.push({ actor, source, name: id, level, trigger, others });
    }
  };
  for (const status of actor.statuses) queue('status', status, status.level);
  for (const feature of actor.features) if (isActive(feature, table.state, actor)) queue('feature', feature, 1);
}

/** Empties the queue, and gives what was in it. */
export function takeTriggers(table: Table): readonly PendingTrigger[] {
  return progress.get(table)?.pending.splice(0) ?? NONE;
}

/** Refuses a command that sets off more than {@link MAX_EFFECTS}. */
export function countEffects(table: Table, count: number): void {
  if ((progressOf(table).effects += count) > MAX_EFFECTS) refuse('tooManyEffectsAtOnce', { max: MAX_EFFECTS });
}

/** Starts the count again, for the next command on the same table. */
export const resetEffectCount = (table: Table): void => void progress.delete(table);
