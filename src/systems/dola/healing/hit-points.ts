import { NONE } from '../../../core/data/json.js';
import { inScope, type Modifier } from '../../../core/model/modifier.js';
import { bounded, damageLabels, type Harm } from '../rolls/amounts.js';
import { record } from '../character/features.js';
import { copyItem, type Item } from '../model/item.js';
import { endPreparation } from '../character/preparation.js';
import type { Live, Table } from '../model/state.js';
import { effectsOn, hpOf } from '../character/stats.js';

/** An actor is defeated exactly while it has no HP at all. */
export function updateDefeat(table: Table, actor: Live): void {
  const defeated = actor.hp === 0 && hpOf(actor) === 0;
  if (defeated === actor.defeated) return;
  actor.defeated = defeated;
  table.events?.push({ type: defeated ? 'defeated' : 'revived', actor: actor.id });
  if (!defeated) return;
  endPreparation(table, actor);
  record(table, actor, 'fall');
  if (actor.drops.length === 0) return;
  table.events?.push({ type: 'itemsDropped', actor: actor.id, items: actor.drops.map(({ id }) => id) });
}

function withHp(items: readonly Item[], index: number, hp: number): readonly Item[] {
  const copy = items.slice();
  const item = (copy[index] = copyItem(items[index]!));
  item.hp = hp;
  return copy;
}

/** Takes HP from the equipment's pools in sheet order, and then from the actor's own. */
export function loseHp(
  table: Table,
  actor: Live,
  damage: number,
  halved = false,
  modifiers: readonly Modifier[] = NONE,
): void {
  const absorbed: { item: string; amount: number }[] | undefined = table.events && [];
  let left = damage;
  for (let i = 0; i < actor.items.length && left > 0; i++) {
    const { id, equipped, hp } = actor.items[i]!;
    if (!equipped || hp === 0) continue;
    const amount = Math.min(hp, left);
    actor.items = withHp(actor.items, i, hp - amount);
    absorbed?.push({ item: id, amount });
    left -= amount;
  }
  const own = Math.min(actor.hp, left);
  const amount = damage - left + own;
  actor.hp -= own;
  table.events?.push({
    type: 'damaged',
    actor: actor.id,
    halved,
    amount,
    hp: hpOf(actor),
    modifiers,
    absorbed: absorbed!,
  });
  if (amount > 0) record(table, actor, 'takeDamage');
  updateDefeat(table, actor);
}

/** Deals damage: halved for a save, then as the target's effects change it. */
export function takeDamage(
  table: Table,
  actor: Live,
  rolled: number,
  kind: Harm,
  damageType: string | null,
  halved: boolean,
): void {
  const roundsUp = table.state.rules.halfDamage === 'up';
  let damage = halved ? Math.floor((roundsUp ? rolled + 1 : rolled) / 2) : rolled;
  const effects = effectsOn(table.state, actor, 'damageTaken');
  if (effects.length === 0) return loseHp(table, actor, damage, halved);
  const labels = damageLabels(kind, damageType);
  const modifiers: Modifier[] = [];
  for (const { source, name, level, effect } of effects) {
    if (damage === 0 || !inScope(effect, labels)) continue;
    const scaled = Math.floor((damage * (effect.percent ?? 100)) / 100) + (effect.value ?? 0) * level;
    const value = bounded(scaled) - damage;
    modifiers.push({ source, name, value });
    damage += value;
  }
  loseHp(table, actor, damage, halved, modifiers);
}

/** Restores the actor's own HP first, and then, if `pools`, those of its equipment in sheet order. */
export function gainHp(table: Table, actor: Live, healing: number, pools = table.state.rules.healEquipment): void {
  let amount = Math.min(healing, actor.sheet.hp - actor.hp);
  actor.hp += amount;
  for (let i = 0; pools && i < actor.items.length && amount < healing; i++) {
    const { equipped, hp, maxHp } = actor.items[i]!;
    if (!equipped || hp === maxHp) continue;
    const restored = Math.min(maxHp - hp, healing - amount);
    actor.items = withHp(actor.items, i, hp + restored);
    amount += restored;
  }
  table.events?.push({ type: 'healed', actor: actor.id, amount, hp: hpOf(actor) });
  updateDefeat(table, actor);
}

/** Adds MP or takes it, as far as there is room. */
export function changeMp(table: Table, actor: Live, change: number): void {
  const mp = Math.max(0, Math.min(actor.mp + change, actor.sheet.mp));
  table.events?.push({ type: 'mpChanged', actor: actor.id, amount: mp - actor.mp, mp });
  actor.mp = mp;
}
