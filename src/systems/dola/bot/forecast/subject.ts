import { sum } from '../../../../core/chance/chance.js';
import { type ActiveEffect, type EffectOfType, effectsOn, isActive, type StatContext } from '../../character/stats.js';
import { damageAfter } from '../../healing/hit-points.js';
import type { Actor } from '../../model/actor.js';
import type { Trigger } from '../../model/content/status.js';
import { clampAmount, type DamageKind } from '../../rolls/amounts.js';
import { meanAmount } from './dice.js';

/** A trigger that applies now, with the means of its formulas at its level. */
export interface ActiveTrigger {
  readonly trigger: Trigger;
  readonly damage: number;
  readonly heal: number;
}

/** The HP that a trigger's status is taken to be worth, and each MP that it restores. */
const TRIGGERED_STATUS = 1;
const TRIGGERED_MP = 0.5;

/** An actor as the user or the target in a forecast, with its resistances and its triggers. */
export class Subject {
  readonly triggers: readonly ActiveTrigger[];
  private readonly resistances: readonly ActiveEffect<EffectOfType<'damageTaken'>>[];
  private knownUpkeep: number | undefined = undefined;

  constructor(
    readonly context: StatContext,
    readonly actor: Actor,
  ) {
    this.resistances = effectsOn(context, actor, 'damageTaken');
    const features = actor.features.filter((feature) => isActive(feature, context, actor));
    this.triggers = [...actor.statuses, ...features.map(({ triggers }) => ({ triggers, level: 1 }))].flatMap(
      ({ triggers, level }) =>
        triggers.map((trigger) => ({
          trigger,
          damage: level * this.mean(trigger.damage),
          heal: level * (this.mean(trigger.heal) + TRIGGERED_MP * this.mean(trigger.restoreMp)),
        })),
    );
  }

  /** The HP that it gains as each of its turns begins, or loses if negative. */
  get upkeep(): number {
    return (this.knownUpkeep ??= sum([
      ...effectsOn(this.context, this.actor, 'regeneration').map(
        ({ effect, level }) => level * this.mean(effect.amount),
      ),
      ...effectsOn(this.context, this.actor, 'ongoingDamage').map(
        ({ effect, level }) => -this.lossFrom(level * this.mean(effect.amount), 'ongoing', effect.damageType ?? null),
      ),
      ...this.triggers
        .filter(({ trigger }) => trigger.on === 'turnStart' && trigger.to === 'self')
        .map((active) => this.gainFrom(active)),
    ]));
  }

  /** The HP that some damage costs it. A fraction counts as a mix of the whole amounts on either side. */
  lossFrom(damage: number, kind: DamageKind, damageType: string | null, halved = false): number {
    const after = (amount: number) => damageAfter(this.context, this.resistances, { amount, kind, damageType, halved });
    const amount = clampAmount(damage);
    const whole = Math.floor(amount);
    const low = after(whole);
    return whole === amount ? low : low + (amount - whole) * (after(whole + 1) - low);
  }

  /** The HP that it gains when a trigger reaches it. A status is taken to help the trigger's own side, and to harm others. */
  gainFrom({ trigger: { to, damageType, status }, damage, heal }: ActiveTrigger): number {
    const fromStatus = status === undefined ? 0 : to === 'self' || to === 'allies' ? 1 : -1;
    return heal + TRIGGERED_STATUS * fromStatus - this.lossFrom(damage, 'trigger', damageType ?? null);
  }

  private mean(notation: string | undefined): number {
    return meanAmount(this.context, this.actor, notation);
  }
}
