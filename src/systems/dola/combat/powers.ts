import { recordDeed, withoutDeeds } from '../character/deeds.js';
import type { StatContext } from '../character/stats.js';
import { armourOf, wearDown } from '../equipment/durability.js';
import { takeDamage } from '../healing/hit-points.js';
import { type Actor, notices } from '../model/actor.js';
import { type Circumstances, isCalledFor } from '../model/command-fields.js';
import type { Deed } from '../model/content/deed.js';
import type { Item } from '../model/content/item.js';
import { type Power, UNARMED } from '../model/content/power.js';
import type { StatusDefinition } from '../model/content/status.js';
import type { Position } from '../model/map/grid.js';
import type { MutableActor, Table } from '../model/table.js';
import { rollDamage, rollHealing } from '../rolls/amounts.js';
import { D20, totalToResist } from '../rolls/d20.js';
import { requireDefinition, restoreAndApply } from '../statuses/statuses.js';

/** A target, and how its defence or its save went. */
export interface TargetResult {
  readonly actor: MutableActor;
  resisted: boolean;
  fumbled: boolean;
}

/** One use of a weapon, a skill or an item. */
export interface PowerUse {
  readonly actor: MutableActor;
  readonly power: Power;
  readonly targets: readonly TargetResult[];
  /** The centre of its area, if it has one. */
  readonly at: Position | null;
  /** The weapon, or the item that grants the skill. */
  readonly weapon: Item | null;
  /** The item that a fumbled attack wears down. */
  readonly wears: Item | null;
  /** Whether it took MP or used up an item. */
  readonly isPaid: boolean;
  readonly circumstances: Circumstances;
}

export const idsOf = (targets: readonly TargetResult[]): string[] => targets.map(({ actor }) => actor.id);

export const unresisted = (actor: MutableActor): TargetResult => ({ actor, resisted: false, fumbled: false });

/** Whether a target counts in the user's deeds. The user does not, nor does a hidden actor in an area, whom the count would reveal. */
const countsFor = ({ actor, at }: PowerUse, target: Actor) =>
  target !== actor && (at === null || notices(actor, target));

/**
 * Whether a player could repeat a use at will: outside combat, at no cost, and attacking no other side.
 * Such practice is no deed, stacks no status and revives no foe to defeat again, or it would earn features and bonuses.
 */
export const isPractice = ({ state }: Table, use: PowerUse): boolean =>
  !state.inCombat &&
  !use.isPaid &&
  !isCalledFor(use.circumstances) &&
  (use.power.kind === 'aid' || othersOf(use).every(({ side }) => side === use.actor.side));

/** The targets, as the other parties to the user's deeds. */
export const othersOf = (use: PowerUse, targets = use.targets): Actor[] =>
  targets.map(({ actor }) => actor).filter((target) => countsFor(use, target));

function recordDeedOn(table: Table, use: PowerUse, deed: Deed, target: Actor): void {
  if (countsFor(use, target)) recordDeed(table, use.actor, deed, [target]);
}

function resist(d20: D20, total: number, { actor, circumstances }: PowerUse, target: TargetResult): void {
  d20.withCircumstances(circumstances.targetAdvantage, circumstances.targetDisadvantage).opposed([actor]);
  target.resisted = d20.rollAgainst(totalToResist(total, actor, target.actor), armourOf(target.actor) !== undefined);
  target.fumbled = d20.fumbled;
}

/** 近距離攻擊 is STR against DEX, and 遠距離攻擊 INT against WIS. 法術攻擊 is INT against the spell's `save`. */
export const ATTACK_ATTRIBUTES = { melee: 'str', ranged: 'int', spell: 'int' } as const;
export const DEFENCE_ATTRIBUTES = { melee: 'dex', ranged: 'wis' } as const;

/** The notation of a power's damage, if it deals any. */
export const damageNotation = ({ rules }: StatContext, power: Power): string | null =>
  power === UNARMED ? rules.unarmedDamage : power.damage;

/** Returns whether the attacker fumbled. */
function rollAttack(table: Table, use: PowerUse, kind: 'melee' | 'ranged'): boolean {
  const { actor, power, targets, weapon } = use;
  const { advantage, disadvantage, bonus } = use.circumstances;
  const attack = new D20(table, actor, 'attack', ATTACK_ATTRIBUTES[kind], kind, power.damageType);
  // The other parties to a natural 20 are those whom it hits, and to a fumble all targets. Triggers read the list later.
  const others: Actor[] = [];
  const total = attack.withCircumstances(advantage, disadvantage, bonus).opposed(others).roll();
  table.events?.push(
    attack.event('attackRolled', {
      kind,
      using: weapon?.id ?? null,
      name: weapon?.name ?? null,
      targets: idsOf(targets),
    }),
  );
  for (const target of targets) {
    const defence = new D20(table, target.actor, 'defence', DEFENCE_ATTRIBUTES[kind], kind, power.damageType);
    resist(defence, total, use, target);
    table.events?.push(defence.event('defenceRolled', { by: actor.id }));
    table.events?.push({ type: target.resisted ? 'missed' : 'hit', actor: target.actor.id, by: actor.id });
    recordDeedOn(table, use, target.resisted ? 'miss' : 'hit', target.actor);
    if (target.resisted) recordDeed(table, target.actor, 'dodge', [actor]);
    if (!target.resisted || attack.fumbled) others.push(target.actor);
  }
  return attack.fumbled;
}

/** 法術攻擊 always hits. Each target saves against the caster's one roll of INT. */
function castSpell(table: Table, use: PowerUse): void {
  const { actor, power, targets } = use;
  if (power.save !== null) {
    const { advantage, disadvantage, bonus } = use.circumstances;
    const spell = new D20(table, actor, 'spell', ATTACK_ATTRIBUTES.spell, null, power.damageType);
    spell.withCircumstances(advantage, disadvantage, bonus);
    const total = (
      table.state.rules.spellTarget === 'flat' ? spell.flat() : spell.opposed(targets.map((target) => target.actor))
    ).roll();
    table.events?.push(spell.event('spellRolled', { targets: idsOf(targets) }));
    for (const target of targets) {
      const save = new D20(table, target.actor, 'save', power.save, null, power.damageType);
      resist(save, total, use, target);
      table.events?.push(save.event('saveRolled', { by: actor.id, success: target.resisted }));
    }
  }
  if (power.damage === null) return;
  for (const target of targets) {
    table.events?.push({ type: 'hit', actor: target.actor.id, by: actor.id });
    recordDeedOn(table, use, 'hit', target.actor);
  }
}

/** One damage roll for all: half for a save, and none for a miss. */
function dealDamage(table: Table, use: PowerUse, notation: string): void {
  const { actor, targets, at } = use;
  const { kind, damageType } = use.power;
  const damaged = kind === 'spell' ? targets : targets.filter(({ resisted }) => !resisted);
  // An area's amounts are always rolled, so that a roll does not reveal someone hidden in it.
  if (damaged.length === 0 && at === null) return;
  const amount = rollDamage(table, actor, notation, kind, damageType);
  for (const { actor: target, resisted } of damaged) {
    takeDamage(table, target, { amount, kind, damageType, halved: resisted, attacker: actor });
    if (target.defeated && target.side !== actor.side) recordDeedOn(table, use, 'defeatFoe', target);
  }
}

/** All that a power does beside damage, to those who did not resist it. */
function applyOtherEffects(table: Table, use: PowerUse, status: StatusDefinition | undefined): void {
  const { actor, targets, at } = use;
  const { heal, restoreMp, cures } = use.power;
  if ((heal ?? restoreMp) === null && !status && cures.length === 0) return;
  const practice = isPractice(table, use);
  const isDefeatedFoe = ({ defeated, side }: Actor) => defeated && side !== actor.side;
  const affected = targets.filter((target) => !target.resisted && !(practice && isDefeatedFoe(target.actor)));
  if (affected.length === 0 && at === null) return;
  const hp = heal === null ? null : rollHealing(table, actor, heal, 'hp');
  const mp = restoreMp === null ? null : rollHealing(table, actor, restoreMp, 'mp');
  const effects = { hp, mp, cures, status, user: actor, level: practice ? 0 : 1 };
  for (const target of affected) restoreAndApply(table, target.actor, effects);
  if (hp !== null) recordDeed(table, actor, 'heal', othersOf(use, affected));
}

/** 大失敗: each fumbled defence or save wears down the target's armour. */
export function wearArmour(table: Table, targets: readonly TargetResult[]): void {
  for (const { actor, fumbled } of targets) if (fumbled) wearDown(table, actor, armourOf(actor)?.id, 'fumble');
}

/** Equipment is worn down only after all else. */
function rollAndApply(table: Table, use: PowerUse): void {
  const { actor, power, targets, wears } = use;
  const { kind } = power;
  const status = power.status === null ? undefined : requireDefinition(table.state, power.status);
  if (kind === 'spell') castSpell(table, use);
  const fumbled = (kind === 'melee' || kind === 'ranged') && rollAttack(table, use, kind);
  const damage = damageNotation(table.state, power);
  if (damage !== null) dealDamage(table, use, damage);
  applyOtherEffects(table, use, status);
  if (fumbled) wearDown(table, actor, wears?.id, 'fumble');
  wearArmour(table, targets);
}

/** Resolves a power on its targets. */
export function resolvePower(table: Table, use: PowerUse): void {
  if (isPractice(table, use)) withoutDeeds(table, use.actor.side, () => rollAndApply(table, use));
  else rollAndApply(table, use);
}
