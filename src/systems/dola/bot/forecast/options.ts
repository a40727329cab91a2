import { byContent, byId, compareText } from '../../../../core/system/ties.js';
import { skillsOf } from '../../character/skills.js';
import { forbiddenBy, type StatContext } from '../../character/stats.js';
import { damageNotation } from '../../combat/powers.js';
import type { Actor } from '../../model/actor.js';
import { type Power, UNARMED } from '../../model/content/power.js';
import { meanAmount } from './dice.js';

/** One way to spend an action on a power. */
export interface Option {
  readonly source: 'weapon' | 'unarmed' | 'skill' | 'item';
  /** The id of the item or the skill. */
  readonly id: string;
  readonly power: Power;
  readonly mp: number;
  readonly prepare: number;
  /** The means of its formulas. */
  readonly damage: number;
  readonly heal: number;
  readonly restoreMp: number;
}

const strengthOf = ({ damage, heal, restoreMp, prepare }: Option) => (damage + heal + restoreMp) / (prepare + 1);

/** Ids decide only between options that do the same. One that uses up an item comes after one that does not. */
const byEffect = (a: Option, b: Option) =>
  compareText(b.source, a.source) || a.prepare - b.prepare || byContent(a.power, b.power) || byId(a, b);

/** Options that are alike but for their strength have the same key. */
const kindOf = ({ source, mp, power: { kind, damageType, save, range, status, heal, cures } }: Option) =>
  JSON.stringify([source, Math.clz32(mp), kind, damageType, save, range === 1, status === null, heal === null, cures]);

/** At most `max` of some options, in their order: the first of each kind, then the second of each, and so on. */
export function mostVaried(options: readonly Option[], max: number): readonly Option[] {
  if (options.length <= max) return options;
  const counts = new Map<string, number>();
  const ranked = options.map((option) => {
    const kind = kindOf(option);
    const rank = counts.get(kind) ?? 0;
    counts.set(kind, rank + 1);
    return { option, rank: option.source === 'unarmed' ? -1 : rank };
  });
  const kept = ranked.sort((a, b) => a.rank - b.rank).slice(0, max);
  return options.filter((option) => kept.some((entry) => entry.option === option));
}

/** The most options of one actor that are weighed. */
const MAX_OPTIONS = 24;

/** An actor's options, whatever MP it has, the strongest first. */
export function optionsOf(context: StatContext, actor: Actor): readonly Option[] {
  const options: Option[] = [];
  const mean = (notation: string | null) => meanAmount(context, actor, notation);
  const add = (source: Option['source'], id: string, power: Power, mp = 0, prepare = 0) => {
    const damage = mean(damageNotation(context, power));
    options.push({ source, id, power, mp, prepare, damage, heal: mean(power.heal), restoreMp: mean(power.restoreMp) });
  };
  for (const { id, attack, equipped } of actor.items) if (attack && equipped) add('weapon', id, attack);
  add('unarmed', '', UNARMED);
  if (forbiddenBy(context, actor, 'skills') === undefined)
    for (const { id, power, mp, prepare } of skillsOf(actor)) add('skill', id, power, mp, prepare);
  for (const { id, use } of actor.items) if (use) add('item', id, use);
  options.sort((a, b) => strengthOf(b) - strengthOf(a) || a.mp - b.mp || byEffect(a, b));
  return mostVaried(options, MAX_OPTIONS);
}

/** How far from its user an option can have an effect. */
export const extentOf = ({ power: { range, radius } }: Option): number => (range ?? Infinity) + (radius ?? 0);
