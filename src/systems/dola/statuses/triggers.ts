import { NONE } from '../../../core/data/json.js';
import { isAway } from '../../../core/rules/readiness.js';
import { recordDeed } from '../character/deeds.js';
import { inRange } from '../character/range.js';
import { countEffects, PASSED_OVER, type PendingTrigger, takeTriggers } from '../character/trigger-queue.js';
import { takeDamage } from '../healing/hit-points.js';
import { type Actor, notices } from '../model/actor.js';
import { findDefinition } from '../model/content/status.js';
import type { Table } from '../model/table.js';
import { rollDamage, rollHealing } from '../rolls/amounts.js';
import { restoreAndApply } from './statuses.js';

/** Those whom a trigger reaches. It reaches nobody who is defeated, but for the actor whose own fall set it off. */
function targetsOf(table: Table, { actor, trigger, others }: PendingTrigger): readonly Actor[] {
  const { state } = table;
  const { on, to, radius = null } = trigger;
  if (to === 'self') return !actor.defeated || on === 'fall' ? [actor] : NONE;
  const candidates =
    to === 'other' ? others : state.actors.filter(({ side }) => (side === actor.side) === (to === 'allies'));
  countEffects(table, candidates.length * PASSED_OVER);
  return candidates.filter(
    (other) =>
      other !== actor &&
      !other.defeated &&
      !isAway(state, other) &&
      (radius === null || inRange(state, actor, other, radius)),
  );
}

function resolveTrigger(table: Table, pending: PendingTrigger): void {
  const { actor, trigger, source, name } = pending;
  const { damage, damageType = null, heal, restoreMp } = trigger;
  const targets = targetsOf(table, pending).map(({ id }) => table.actor(id));
  countEffects(table, Math.max(1, targets.length));
  if (targets.length === 0) return;
  // If the actor were seen to roll, its player would learn that someone hidden is near.
  const roller = targets.some((target) => notices(actor, target)) ? actor : targets[0]!;
  const nameIf = (kind: string) => (roller === actor && source === kind ? name : null);
  table.events?.push({
    type: 'triggered',
    actor: roller.id,
    targets: targets.map(({ id }) => id),
    feature: nameIf('feature'),
    status: nameIf('status'),
  });

  const amount = damage === undefined ? null : rollDamage(table, actor, damage, pending, damageType, roller);
  for (const target of amount === null ? NONE : targets) {
    takeDamage(table, target, { amount: amount!, kind: 'trigger', damageType });
    if (target.defeated && target.side !== actor.side && notices(actor, target)) recordDeed(table, actor, 'defeatFoe');
  }
  const hp = heal === undefined ? null : rollHealing(table, actor, heal, 'hp', pending, roller);
  const mp = restoreMp === undefined ? null : rollHealing(table, actor, restoreMp, 'mp', pending, roller);
  // An id that is not defined does nothing: a refusal here would keep the turn before from ending.
  const status = trigger.status === undefined ? undefined : findDefinition(table.state.definitions, trigger.status);
  for (const target of targets) restoreAndApply(table, target, { hp, mp, status });
}

/** Resolves the triggers that were set off, in that order. What they do sets off no further trigger. */
export function resolveTriggers(table: Table): void {
  const pending = takeTriggers(table);
  if (pending.length === 0) return;
  for (const trigger of pending) resolveTrigger(table, trigger);
  takeTriggers(table);
}
