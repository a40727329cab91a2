import { NONE } from '../../../core/data/json.js';
import { replaced } from '../../../core/data/lists.js';
import { inScope, type Modifier } from '../../../core/model/modifier.js';
import { recordDeed } from '../character/deeds.js';
import { endPreparation } from '../character/preparation.js';
import { type ActiveEffect, type EffectOfType, effectsOn, hpOf, type StatContext } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import { copyItem, type Item } from '../model/content/item.js';
import type { MutableActor, Table } from '../model/table.js';
import { clampAmount, type DamageKind, damageLabels } from '../rolls/amounts.js';

/** An actor is defeated exactly while it has no HP at all. `attackers` are those who dealt the damage. */
export function updateDefeat(table: Table, actor: MutableActor, attackers: readonly Actor[] = NONE): void {
  const defeated = actor.hp === 0 && hpOf(actor) === 0;
  if (defeated === actor.defeated) return;
  actor.defeated = defeated;
  table.events?.push({ type: defeated ? 'defeated' : 'revived', actor: actor.id });
  if (!defeated) return;
  endPreparation(table, actor);
  recordDeed(table, actor, 'fall', attackers);
  if (actor.drops.length === 0) return;
  table.events?.push({ type: 'itemsDropped', actor: actor.id, items: actor.drops.map(({ id }) => id) });
}

function setItemHp(actor: MutableActor, item: Item, hp: number): void {
  const copy = copyItem(item);
  copy.hp = hp;
  actor.items = replaced(actor.items, item, copy);
}

/** Damage to one target, before its resistances. */
export interface Damage {
  /** What was rolled. */
  readonly amount: number;
  readonly kind: DamageKind;
  readonly damageType: string | null;
  /** Whether the target saved. */
  readonly halved?: boolean;
  readonly attacker?: Actor;
}

/** Takes HP from the equipment's pools in sheet order, and then from the actor's own. */
export function loseHp(
  table: Table,
  actor: MutableActor,
  damage: number,
  cause?: Damage,
  modifiers: readonly Modifier[] = NONE,
): void {
  const halved = cause?.halved ?? false;
  const attackers = cause?.attacker ? [cause.attacker] : NONE;
  const absorbed: { item: string; amount: number }[] = [];
  let left = damage;
  for (const item of actor.items) {
    const amount = item.equipped ? Math.min(item.hp, left) : 0;
    if (amount === 0) continue;
    setItemHp(actor, item, item.hp - amount);
    absorbed.push({ item: item.id, amount });
    left -= amount;
  }
  const own = Math.min(actor.hp, left);
  const amount = damage - left + own;
  actor.hp -= own;
  table.events?.push({ type: 'damaged', actor: actor.id, halved, amount, hp: hpOf(actor), modifiers, absorbed });
  if (amount > 0) recordDeed(table, actor, 'takeDamage', attackers);
  updateDefeat(table, actor, attackers);
}

/** The HP that damage costs a target with these effects: halved for a save, then as the effects change it. */
export function damageAfter(
  { rules }: StatContext,
  effects: readonly ActiveEffect<EffectOfType<'damageTaken'>>[],
  { amount: rolled, kind, damageType, halved }: Damage,
  modifiers?: Modifier[],
): number {
  let damage = halved ? Math.floor((rules.halfDamage === 'up' ? rolled + 1 : rolled) / 2) : rolled;
  if (effects.length === 0) return damage;
  const labels = damageLabels(kind, damageType);
  for (const { source, name, level, effect } of effects) {
    if (damage === 0 || !inScope(effect, labels)) continue;
    const scaled = Math.floor((damage * (effect.percent ?? 100)) / 100) + (effect.value ?? 0) * level;
    const value = clampAmount(scaled) - damage;
    modifiers?.push({ source, name, value });
    damage += value;
  }
  return damage;
}

/** Deals damage, after the target's resistances. */
export function takeDamage(table: Table, actor: MutableActor, cause: Damage): void {
  const modifiers = table.events && [];
  const damage = damageAfter(table.state, effectsOn(table.state, actor, 'damageTaken'), cause, modifiers);
  loseHp(table, actor, damage, cause, modifiers);
}

/** Restores the actor's own HP first, and then, if `pools`, those of its equipment in sheet order. */
export function gainHp(
  table: Table,
  actor: MutableActor,
  healing: number,
  pools = table.state.rules.healEquipment,
): void {
  let amount = Math.min(healing, actor.sheet.hp - actor.hp);
  actor.hp += amount;
  for (const item of pools ? actor.items : NONE) {
    const restored = item.equipped ? Math.min(item.maxHp - item.hp, healing - amount) : 0;
    if (restored > 0) setItemHp(actor, item, item.hp + restored);
    amount += restored;
  }
  table.events?.push({ type: 'healed', actor: actor.id, amount, hp: hpOf(actor) });
  updateDefeat(table, actor);
}

/** Adds MP or takes it, as far as there is room. */
export function changeMp(table: Table, actor: MutableActor, change: number): void {
  const mp = Math.max(0, Math.min(actor.mp + change, actor.sheet.mp));
  table.events?.push({ type: 'mpChanged', actor: actor.id, amount: mp - actor.mp, mp });
  actor.mp = mp;
}
