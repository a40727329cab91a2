import { sum } from '../../../../core/chance/chance.js';
import { type Mutable, NONE } from '../../../../core/data/json.js';
import { netOf } from '../../../../core/model/modifier.js';
import { ATTACK_ATTRIBUTES, damageNotation, DEFENCE_ATTRIBUTES } from '../../combat/powers.js';
import type { Power } from '../../model/content/power.js';
import type { Trigger } from '../../model/content/status.js';
import { damageBonuses } from '../../rolls/amounts.js';
import { D20Terms, totalToResist } from '../../rolls/d20.js';
import { readingsOf, spreadOf } from './dice.js';
import type { Option } from './options.js';
import type { Subject } from './subject.js';

/** HP that the target loses, and the chance of that. */
export interface Loss {
  readonly hp: number;
  readonly chance: number;
}

/** What a trigger of the user or of the target is expected to add to one use of an option. */
export interface SideEffect {
  readonly isOnUser: boolean;
  /** The HP gained, or lost if negative. */
  readonly hp: number;
  /** It happens only if the two are this near. */
  readonly radius: number;
  /** It happens only if the target falls. */
  readonly needsDefeat: boolean;
}

/** What is expected of one use of an option on one target. */
export interface Forecast {
  /** The chance that the target does not resist. */
  readonly chance: number;
  readonly losses: readonly Loss[];
  /** The mean of the losses, and the largest. */
  readonly damage: number;
  readonly most: number;
  readonly sideEffects: readonly SideEffect[];
  /** The HP by which it puts the user ahead of a target that has plenty. */
  readonly rate: number;
}

/** The rolls of the user and of the target, or `null` if the power cannot be resisted. */
function opposedRolls(user: Subject, { kind, save, damageType }: Power, target: Subject) {
  const { context } = user;
  if (kind === 'melee' || kind === 'ranged') {
    return {
      active: new D20Terms(context, user.actor, 'attack', ATTACK_ATTRIBUTES[kind], kind, damageType).asOpposed(),
      passive: new D20Terms(context, target.actor, 'defence', DEFENCE_ATTRIBUTES[kind], kind, damageType).asOpposed(),
    };
  }
  if (save === null) return null;
  const spell = new D20Terms(context, user.actor, 'spell', ATTACK_ATTRIBUTES.spell, null, damageType);
  return {
    active: context.rules.spellTarget === 'flat' ? spell.flat() : spell.asOpposed(),
    passive: new D20Terms(context, target.actor, 'save', save, null, damageType).asOpposed(),
  };
}

/** The chances that the target does not resist, and that the user rolls a natural 20. */
function chancesOf(user: Subject, power: Power, target: Subject): { chance: number; natural20: number } {
  const rolls = opposedRolls(user, power, target);
  if (!rolls) return { chance: 1, natural20: 0 };
  const { active, passive } = rolls;
  const [ours, theirs] = [readingsOf(active.pool), readingsOf(passive.pool)];
  let chance = 0;
  for (let reading = 0; reading < ours.length; reading++) {
    const needed = totalToResist(reading + active.net, user.actor, target.actor) - passive.net;
    for (let i = Math.min(needed, theirs.length) - 1; i >= 0; i--) chance += ours[reading]! * theirs[i]!;
  }
  return { chance: Math.min(1, chance), natural20: ours[20] ?? 0 };
}

function lossesOf(user: Subject, power: Power, target: Subject, chance: number): readonly Loss[] {
  const { context, actor } = user;
  const { kind, damageType } = power;
  const notation = damageNotation(context, power);
  if (notation === null) return [];
  const bonus = netOf(damageBonuses(context, actor, kind, damageType));
  const amounts = spreadOf(context, actor, notation);
  const losses: Mutable<Loss>[] = [];
  const add = (halved: boolean, share: number) => {
    for (const amount of share > 0 ? amounts : NONE) {
      const hp = target.lossFrom(amount + bonus, kind, damageType, halved);
      const same = losses.find((loss) => loss.hp === hp);
      if (same) same.chance += share / amounts.length;
      else if (hp > 0) losses.push({ hp, chance: share / amounts.length });
    }
  };
  add(false, chance);
  if (kind === 'spell') add(true, 1 - chance);
  return losses;
}

/** How often each deed happens, for one use. */
type Deeds = Partial<Record<Trigger['on'], number>>;

/** What the triggers of `owner` do. Those for its allies count as its own gain, and those for its foes as the other's. */
function sideEffectsOf(owner: Subject, other: Subject, isUser: boolean, deeds: Deeds): SideEffect[] {
  return owner.triggers.flatMap((active) => {
    const { on, to, radius = Infinity } = active.trigger;
    const isOwn = to === 'self' || to === 'allies';
    const hp = (deeds[on] ?? 0) * (isOwn ? owner : other).gainFrom(active);
    const needsDefeat = on === 'fall' || on === 'defeatFoe';
    return hp === 0 ? [] : [{ isOnUser: isOwn === isUser, hp, radius: isOwn ? Infinity : radius, needsDefeat }];
  });
}

/** However much an attack costs its user, it keeps this share of its worth, since a fight is won only by attacking. */
export const MIN_SHARE = 0.1;

/** Forecasts one use of an option from the modifiers and resistances that the rules would apply. */
export function forecastOf(user: Subject, { power, source }: Option, target: Subject): Forecast {
  const { chance, natural20 } = chancesOf(user, power, target);
  const losses = lossesOf(user, power, target, chance);
  const isAttack = power.kind === 'melee' || power.kind === 'ranged';
  const hit = isAttack ? chance : Number(power.damage !== null);
  const miss = isAttack ? 1 - chance : 0;
  const heal = power.heal === null ? 0 : chance;
  const takeDamage = sum(losses.map((loss) => loss.chance));
  const useSkill = Number(source === 'skill');
  const sideEffects = [
    ...sideEffectsOf(user, target, true, { hit, miss, heal, useSkill, natural20, defeatFoe: 1 }),
    ...sideEffectsOf(target, user, false, { takeDamage, dodge: miss, fall: 1 }),
  ];
  const damage = sum(losses.map((loss) => loss.hp * loss.chance));
  const usual = sideEffects.filter(({ radius, needsDefeat }) => !needsDefeat && radius >= (power.range ?? Infinity));
  const lead = sum(usual.map(({ isOnUser, hp }) => (isOnUser ? hp : -hp)));
  const most = Math.max(0, ...losses.map(({ hp }) => hp));
  return { chance, losses, damage, most, sideEffects, rate: Math.max(damage + lead, MIN_SHARE * damage) };
}
