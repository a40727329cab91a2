import { recordDeed } from '../character/deeds.js';
import { armourOf, wearDown } from '../equipment/durability.js';
import { changeMp, gainHp, takeDamage } from '../healing/hit-points.js';
import type { Circumstances } from '../model/command-fields.js';
import type { Item } from '../model/content/item.js';
import { type Power, UNARMED } from '../model/content/power.js';
import type { ActorDraft, Table } from '../model/table.js';
import { rollDamage, rollHealing } from '../rolls/amounts.js';
import { D20, totalToResist } from '../rolls/d20.js';
import { applyStatus, cure } from '../statuses/statuses.js';

/** A target, and how its defence or its save went. */
export interface TargetResult {
  readonly actor: ActorDraft;
  resisted: boolean;
  fumbled: boolean;
}

/** One use of a weapon, a skill or an item. */
export interface PowerUse {
  readonly actor: ActorDraft;
  readonly power: Power;
  readonly targets: readonly TargetResult[];
  /** The item that a fumbled attack wears down. */
  readonly weapon: Item | null;
  readonly circumstances: Circumstances;
}

export const idsOf = (targets: readonly TargetResult[]): string[] => targets.map(({ actor }) => actor.id);

function resist(d20: D20, total: number, { actor, circumstances }: PowerUse, target: TargetResult): void {
  d20.withCircumstances(circumstances.targetAdvantage, circumstances.targetDisadvantage).opposed();
  target.resisted = d20.rollAgainst(totalToResist(total, actor, target.actor), armourOf(target.actor) !== undefined);
  target.fumbled = d20.fumbled;
}

/** 近距離攻擊 is STR against DEX, and 遠距離攻擊 INT against WIS. Tells whether the attacker fumbled. */
function rollAttack(table: Table, use: PowerUse, kind: 'melee' | 'ranged'): boolean {
  const { actor, power, targets, weapon } = use;
  const { advantage, disadvantage, bonus } = use.circumstances;
  const attack = new D20(table, actor, 'attack', kind === 'melee' ? 'str' : 'int', kind, power.damageType);
  const total = attack.withCircumstances(advantage, disadvantage, bonus).opposed().roll();
  table.events?.push({
    type: 'attackRolled',
    kind,
    using: weapon?.id ?? null,
    name: weapon?.name ?? null,
    targets: idsOf(targets),
    ...attack.rollEventFields(),
  });
  for (const target of targets) {
    const defence = new D20(table, target.actor, 'defence', kind === 'melee' ? 'dex' : 'wis', kind, power.damageType);
    resist(defence, total, use, target);
    table.events?.push({ type: 'defenceRolled', by: actor.id, ...defence.rollEventFields() });
    table.events?.push({ type: target.resisted ? 'missed' : 'hit', actor: target.actor.id, by: actor.id });
    recordDeed(table, actor, target.resisted ? 'miss' : 'hit');
    if (target.resisted) recordDeed(table, target.actor, 'dodge');
  }
  return attack.fumbled;
}

/** 法術攻擊 always hits. Each target saves against the caster's one roll of INT. */
function castSpell(table: Table, use: PowerUse): void {
  const { actor, power, targets } = use;
  if (power.save !== null) {
    const { advantage, disadvantage, bonus } = use.circumstances;
    const spell = new D20(table, actor, 'spell', 'int', null, power.damageType);
    spell.withCircumstances(advantage, disadvantage, bonus);
    const total = (table.state.rules.spellTarget === 'flat' ? spell.flat() : spell.opposed()).roll();
    table.events?.push({ type: 'spellRolled', targets: idsOf(targets), ...spell.rollEventFields() });
    for (const target of targets) {
      const save = new D20(table, target.actor, 'save', power.save, null, power.damageType);
      resist(save, total, use, target);
      table.events?.push({ type: 'saveRolled', by: actor.id, success: target.resisted, ...save.rollEventFields() });
    }
  }
  if (power.damage === null) return;
  for (const target of targets) {
    table.events?.push({ type: 'hit', actor: target.actor.id, by: actor.id });
    recordDeed(table, actor, 'hit');
  }
}

/** One damage roll for all: half for a save, and none for a miss. */
function dealDamage(table: Table, { actor, power, targets }: PowerUse, notation: string): void {
  let damage: number | undefined;
  for (const { actor: target, resisted } of targets) {
    if (resisted && power.kind !== 'spell') continue;
    damage ??= rollDamage(table, actor, notation, power.kind, power.damageType);
    takeDamage(table, target, damage, power.kind, power.damageType, resisted);
    if (target.defeated && target.side !== actor.side) recordDeed(table, actor, 'defeatFoe');
  }
}

/** All that a power does beside damage, to those who did not resist it. */
function applyOtherEffects(table: Table, { actor, power, targets }: PowerUse): void {
  const { heal, restoreMp, status, cures } = power;
  if ((heal ?? restoreMp ?? status) === null && cures.length === 0) return;
  const affected = targets.filter(({ resisted }) => !resisted);
  if (affected.length === 0) return;
  const hp = heal === null ? null : rollHealing(table, actor, heal, 'hp');
  const mp = restoreMp === null ? null : rollHealing(table, actor, restoreMp, 'mp');
  for (const { actor: target } of affected) {
    if (hp !== null) gainHp(table, target, hp);
    if (mp !== null) changeMp(table, target, mp);
    cure(table, target, cures);
    if (status !== null) applyStatus(table, target, status);
  }
  if (hp !== null) recordDeed(table, actor, 'heal');
}

/** Resolves a power on its targets. */
export function resolvePower(table: Table, use: PowerUse): void {
  const { actor, power, targets, weapon } = use;
  const { kind } = power;
  if (kind === 'spell') castSpell(table, use);
  const fumbled = (kind === 'melee' || kind === 'ranged') && rollAttack(table, use, kind);
  const damage = power === UNARMED ? table.state.rules.unarmedDamage : power.damage;
  if (damage !== null) dealDamage(table, use, damage);
  applyOtherEffects(table, use);
  // 大失敗: equipment is worn down only once the attack is resolved.
  if (fumbled && weapon !== null) wearDown(table, actor, weapon, 'fumble');
  for (const target of targets) if (target.fumbled) wearDown(table, target.actor, armourOf(target.actor), 'fumble');
}
