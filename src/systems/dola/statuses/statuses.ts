import { refuseCore } from '../../../core/data/messages.js';
import { addStatus, countDown, findStatus, deleteStatus } from '../../../core/rules/status.js';
import { rollDamage, rollHealing } from '../rolls/amounts.js';
import type { Order } from '../model/commands.js';
import { type Effect, heldOf, type StatusDefinition } from '../model/effect.js';
import { gainHp, takeDamage } from '../healing/hit-points.js';
import { reportLoad } from '../equipment/inventory.js';
import type { Actor, Live, Table } from '../model/state.js';
import { type Active, effectsOn, type Setting } from '../character/stats.js';

/** Puts a status on, or refreshes it. */
export function afflict(table: Table, actor: Live, status: StatusDefinition, turns?: number, level?: number): void {
  addStatus(table, actor, heldOf(status, turns, level), status.stacks ?? false);
  reportLoad(table, actor);
}

/** 異常狀態: puts on a status that is written out, or that `defineStatus` has named. */
export function applyStatus(table: Table, { target, status, turns, level }: Order<'applyStatus'>): void {
  const actor = table.actor(target);
  if (typeof status !== 'string') return afflict(table, actor, status, turns, level);
  const defined = table.state.definitions.find(({ id }) => id === status);
  afflict(table, actor, defined ?? refuseCore('unknownStatus', { status }, ['status']), turns, level);
}

export function removeStatus(table: Table, actor: Live, id: string): void {
  deleteStatus(table, actor, id);
  reportLoad(table, actor);
}

/** Takes off those of these statuses that an actor has. */
export function cure(table: Table, actor: Live, ids: readonly string[]): void {
  for (const id of ids) if (findStatus(actor, id)) removeStatus(table, actor, id);
}

type Tick = Active<Extract<Effect, { readonly amount: string }>>;

const isTick = (active: Active): active is Tick =>
  active.effect.type === 'ongoingDamage' || active.effect.type === 'regeneration';

/** Whether anything happens to an actor as its turn begins. */
export const hasTicks = (setting: Setting, actor: Actor): boolean => effectsOn(setting, actor).some(isTick);

function tick(table: Table, actor: Live, active: Tick): void {
  const { source, name, effect } = active;
  if (source === 'status') table.events?.push({ type: 'statusTicked', actor: actor.id, status: name });
  if (effect.type === 'regeneration') {
    return gainHp(table, actor, rollHealing(table, actor, effect.amount, 'hp', active));
  }
  const type = effect.damageType ?? null;
  takeDamage(table, actor, rollDamage(table, actor, effect.amount, active, type), 'ongoing', type, false);
}

/** Ongoing damage and regeneration, as an actor's turn begins. Tells whether it is still standing. */
export function tickEffects(table: Table, actor: Live): boolean {
  for (const active of effectsOn(table.state, actor)) if (!actor.defeated && isTick(active)) tick(table, actor, active);
  return !actor.defeated;
}

/** Counts a turn off an actor's statuses and timed modifiers, as that turn ends. */
export function ageStatuses(table: Table, actor: Live): void {
  countDown(table, actor, (id) => removeStatus(table, actor, id));
}
