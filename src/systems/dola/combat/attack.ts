import { refuseCore } from '../../../core/data/messages.js';
import { checkAble, checkRange } from '../character/ability.js';
import { rollDamage, rollHealing } from '../rolls/amounts.js';
import type { Circumstances, Order } from '../model/commands.js';
import { D20, toResist } from '../rolls/d20.js';
import { guardOf, wearDown } from '../equipment/equipment.js';
import { record } from '../character/features.js';
import { changeMp, gainHp, takeDamage } from '../healing/hit-points.js';
import { itemIn } from '../equipment/inventory.js';
import type { Item } from '../model/item.js';
import { refuse } from '../model/messages.js';
import { type Power, UNARMED } from '../model/power.js';
import type { Live, Table } from '../model/state.js';
import { afflict, cure } from '../statuses/statuses.js';

/** A target, and how its defence or its save went. */
interface Mark {
  readonly actor: Live;
  resisted: boolean;
  fumbled: boolean;
}

const USING = ['using'];
const idsOf = (marks: readonly Mark[]) => marks.map(({ actor }) => actor.id);

/** The targets of a power, if all are legal. */
export function aim(table: Table, actor: Live, power: Power, ids: readonly string[]): Mark[] {
  if (ids.length > power.maxTargets) refuse('tooManyTargets', { max: power.maxTargets }, ['targets']);
  const marks = new Array<Mark>(ids.length);
  for (let i = 0; i < ids.length; i++) {
    const target = table.actor(ids[i]!);
    if (power.kind !== 'aid' && target === actor) refuseCore('selfTarget', { actor: actor.id });
    if (power.kind !== 'aid' && target.defeated) refuseCore('targetDefeated', { target: target.id });
    checkRange(table.state, actor, target, power.range);
    marks[i] = { actor: target, resisted: false, fumbled: false };
  }
  return marks;
}

/** 近距離攻擊 is STR against DEX, and 遠距離攻擊 INT against WIS. Tells whether the attacker fumbled. */
function strike(
  table: Table,
  actor: Live,
  { kind, damageType }: Power,
  marks: readonly Mark[],
  weapon: Item | null,
  said: Circumstances,
): boolean {
  const melee = kind === 'melee';
  const attack = new D20(table, actor, 'attack', melee ? 'str' : 'int', kind, damageType);
  const total = attack.stated(said.advantage, said.disadvantage, said.bonus).opposed().open();
  table.events?.push(
    attack.told({
      type: 'attackRolled',
      kind: melee ? kind : 'ranged',
      using: weapon?.id ?? null,
      name: weapon?.name ?? null,
      targets: idsOf(marks),
    }),
  );
  for (let i = 0; i < marks.length; i++) {
    const mark = marks[i]!;
    const defence = new D20(table, mark.actor, 'defence', melee ? 'dex' : 'wis', kind, damageType);
    resist(defence, total, actor, mark, said);
    table.events?.push(defence.told({ type: 'defenceRolled', by: actor.id }));
    table.events?.push({ type: mark.resisted ? 'missed' : 'hit', actor: mark.actor.id, by: actor.id });
    record(table, actor, mark.resisted ? 'miss' : 'hit');
    if (mark.resisted) record(table, mark.actor, 'dodge');
  }
  return attack.fumbled;
}

/** 法術攻擊 always hits. Each target saves against the caster's one roll of INT. */
function cast(table: Table, actor: Live, power: Power, marks: readonly Mark[], said: Circumstances): void {
  const { save, damageType } = power;
  if (save !== null) {
    const spell = new D20(table, actor, 'spell', 'int', null, damageType);
    spell.stated(said.advantage, said.disadvantage, said.bonus);
    const total = (table.state.rules.spellTarget === 'flat' ? spell.flat() : spell.opposed()).open();
    table.events?.push(spell.told({ type: 'spellRolled', targets: idsOf(marks) }));
    for (const mark of marks) {
      const roll = new D20(table, mark.actor, 'save', save, null, damageType);
      resist(roll, total, actor, mark, said);
      table.events?.push(roll.told({ type: 'saveRolled', by: actor.id, success: mark.resisted }));
    }
  }
  if (power.damage === null) return;
  for (const mark of marks) {
    table.events?.push({ type: 'hit', actor: mark.actor.id, by: actor.id });
    record(table, actor, 'hit');
  }
}

function resist(roll: D20, total: number, actor: Live, mark: Mark, said: Circumstances): void {
  roll.stated(said.targetAdvantage, said.targetDisadvantage).opposed();
  mark.resisted = roll.against(toResist(total, actor, mark.actor), guardOf(mark.actor) !== undefined);
  mark.fumbled = roll.fumbled;
}

/** One damage roll for all: half for a save, and none for a miss. */
function wound(table: Table, actor: Live, power: Power, notation: string, marks: readonly Mark[]): void {
  let damage: number | undefined;
  for (let i = 0; i < marks.length; i++) {
    const { actor: target, resisted } = marks[i]!;
    if (resisted && power.kind !== 'spell') continue;
    damage ??= rollDamage(table, actor, notation, power.kind, power.damageType);
    takeDamage(table, target, damage, power.kind, power.damageType, resisted);
    if (target.defeated && target.side !== actor.side) record(table, actor, 'defeatFoe');
  }
}

/** All that a power does beside damage, to those who did not resist it. */
function affect(table: Table, actor: Live, power: Power, marks: readonly Mark[]): void {
  const { heal, restoreMp, status, cures } = power;
  const targets = marks.filter(({ resisted }) => !resisted);
  if (targets.length === 0) return;
  const hp = heal === null ? null : rollHealing(table, actor, heal, 'hp');
  const mp = restoreMp === null ? null : rollHealing(table, actor, restoreMp, 'mp');
  for (const { actor: target } of targets) {
    if (hp !== null) gainHp(table, target, hp);
    if (mp !== null) changeMp(table, target, mp);
    cure(table, target, cures);
    if (status !== null) afflict(table, target, status);
  }
  if (hp !== null) record(table, actor, 'heal');
}

/** Resolves a power on its targets. `weapon` is the item that a fumbled attack wears down. */
export function unleash(
  table: Table,
  actor: Live,
  power: Power,
  marks: readonly Mark[],
  weapon: Item | null,
  said: Circumstances,
): void {
  const { kind } = power;
  if (kind === 'spell') cast(table, actor, power, marks, said);
  const fumbled = (kind === 'melee' || kind === 'ranged') && strike(table, actor, power, marks, weapon, said);
  const damage = power === UNARMED ? table.state.rules.unarmedDamage : power.damage;
  if (damage !== null) wound(table, actor, power, damage, marks);
  if ((power.heal ?? power.restoreMp ?? power.status) !== null || power.cures.length > 0) {
    affect(table, actor, power, marks);
  }
  // 大失敗: equipment suffers only once the attack is resolved.
  if (fumbled && weapon !== null) wearDown(table, actor, weapon, 'fumble');
  for (let i = 0; i < marks.length; i++) {
    if (marks[i]!.fumbled) wearDown(table, marks[i]!.actor, guardOf(marks[i]!.actor), 'fumble');
  }
}

/** 攻擊: with an equipped weapon or, without `using`, bare-handed. */
export function attack(table: Table, order: Order<'attack'>): void {
  const { using, targets } = order;
  const actor = table.actor(order.actor);
  checkAble(table.state, actor);
  const weapon = using === undefined ? null : itemIn(actor, using, USING);
  const power = weapon === null ? UNARMED : (weapon.attack ?? refuse('notAWeapon', { item: weapon.id }, USING));
  if (weapon?.equipped === false) refuse('notEquipped', { item: weapon.id }, USING);
  unleash(table, actor, power, aim(table, actor, power, targets), weapon, order);
}
