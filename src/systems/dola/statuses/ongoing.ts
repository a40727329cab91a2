import { type ActiveEffect, effectsOn } from '../character/stats.js';
import { countEffects } from '../character/trigger-queue.js';
import { gainHp, takeDamage } from '../healing/hit-points.js';
import type { Effect } from '../model/content/effect.js';
import type { MutableActor, Table } from '../model/table.js';
import { rollDamage, rollHealing } from '../rolls/amounts.js';

type OngoingEffect = ActiveEffect<Extract<Effect, { readonly amount: string }>>;

const isOngoing = (active: ActiveEffect): active is OngoingEffect =>
  active.effect.type === 'ongoingDamage' || active.effect.type === 'regeneration';

function applyOngoingEffect(table: Table, actor: MutableActor, active: OngoingEffect): void {
  const { source, name, effect } = active;
  countEffects(table, 1);
  if (source === 'status') table.events?.push({ type: 'statusTicked', actor: actor.id, status: name });
  if (effect.type === 'regeneration') {
    return gainHp(table, actor, rollHealing(table, actor, effect.amount, 'hp', active));
  }
  const damageType = effect.damageType ?? null;
  const amount = rollDamage(table, actor, effect.amount, active, damageType);
  takeDamage(table, actor, { amount, kind: 'ongoing', damageType });
}

/** Ongoing damage and regeneration, as an actor's turn begins. */
export function applyOngoingEffects(table: Table, id: string): void {
  for (const active of effectsOn(table.state, table.read(id))) {
    if (isOngoing(active) && !table.read(id).defeated) applyOngoingEffect(table, table.actor(id), active);
  }
}
