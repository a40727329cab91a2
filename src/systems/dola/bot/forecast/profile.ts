import { NONE } from '../../../../core/data/json.js';
import { effectsOn, forbiddenBy, isActive, movementOf, type StatContext } from '../../character/stats.js';
import { type Actor, copyActor } from '../../model/actor.js';
import type { Item } from '../../model/content/item.js';
import type { HeldModifier, HeldStatus } from '../../model/content/status.js';
import { type Forecast, forecastOf } from './forecast.js';
import { mostVaried, type Option, optionsOf } from './options.js';
import { Subject } from './subject.js';

/** The most options of one actor from which its threat is estimated. */
const MAX_ATTACKS = 6;

interface Matchup {
  /** By the index of the option. */
  readonly forecasts: (Forecast | undefined)[];
  rates: readonly number[] | undefined;
  /** The last threat to this target alone that was worked out, and the MP that it had. */
  lastThreat: { readonly mp: number; readonly threat: number } | undefined;
}

/** What follows from an actor's sheet, equipment, statuses and features, but not from its HP, MP or position. */
export class Profile extends Subject {
  readonly canAct: boolean;
  /** What it may spend on a move, which is 0 if it may not move. */
  readonly movement: number;
  /** How many effects and items a roll of it reads. */
  readonly size: number;
  /** Whether each feature applies. */
  readonly active: readonly boolean[];
  /** The last threat that was worked out for it, which the next turn nearly always needs again. */
  lastThreat: { readonly mp: number; readonly targets: readonly Profile[]; readonly threat: number } | undefined =
    undefined;
  private knownOptions: readonly Option[] | undefined = undefined;
  private knownAttacks: readonly Option[] | undefined = undefined;
  private readonly matchups = new WeakMap<Profile, Matchup>();

  constructor(context: StatContext, actor: Actor) {
    // The state may be a draft that goes on changing.
    super({ rules: context.rules, inCombat: context.inCombat }, copyActor(actor));
    this.canAct = forbiddenBy(context, actor, 'action') === undefined;
    this.movement = forbiddenBy(context, actor, 'move') === undefined ? movementOf(context, actor) : 0;
    this.size = effectsOn(context, actor).length + actor.items.length + actor.statuses.length;
    this.active = actor.features.map((feature) => isActive(feature, context, actor));
  }

  get options(): readonly Option[] {
    return (this.knownOptions ??= optionsOf(this.context, this.actor));
  }

  /** The options that deal damage and use up no item, the strongest first. */
  get attacks(): readonly Option[] {
    return (this.knownAttacks ??= mostVaried(
      this.options.filter(({ power, source }) => power.damage !== null && source !== 'item'),
      MAX_ATTACKS,
    ));
  }

  /** What has been worked out of it against a target. */
  against(target: Profile): Matchup {
    let matchup = this.matchups.get(target);
    if (!matchup) {
      matchup = { forecasts: this.options.map(() => undefined), rates: undefined, lastThreat: undefined };
      this.matchups.set(target, matchup);
    }
    return matchup;
  }

  forecast(option: Option, target: Profile): Forecast {
    return (this.against(target).forecasts[this.options.indexOf(option)] ??= forecastOf(this, option, target));
  }

  /** The `rate` of each of its attacks against a target. */
  ratesAgainst(target: Profile): readonly number[] {
    return (this.against(target).rates ??= this.attacks.map((option) => this.forecast(option, target).rate));
  }
}

function isSameList<A>(a: readonly A[], b: readonly A[], isSame: (a: A, b: A) => boolean): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !isSame(a[i]!, b[i]!)) return false;
  return true;
}

const isSameContent = (a: readonly unknown[], b: readonly unknown[]) => a === b || a.length + b.length === 0;

const isSameItem = (a: Item, b: Item) =>
  a.id === b.id &&
  a.equipped === b.equipped &&
  a.attack === b.attack &&
  a.use === b.use &&
  a.bonuses === b.bonuses &&
  a.stones === b.stones &&
  a.effects === b.effects &&
  a.skills === b.skills;

const isSameStatus = (a: HeldStatus, b: HeldStatus) =>
  a.id === b.id && a.level === b.level && isSameContent(a.effects, b.effects) && isSameContent(a.triggers, b.triggers);

const isSameModifier = (a: HeldModifier, b: HeldModifier) =>
  a.value === b.value && a.on === b.on && a.unless === b.unless;

function describes(
  { actor: known, context: { rules, inCombat }, active }: Profile,
  context: StatContext,
  actor: Actor,
) {
  if (rules !== context.rules || inCombat !== context.inCombat || known.side !== actor.side) return false;
  if (!isSameList(known.statuses, actor.statuses, isSameStatus) || !isSameList(known.items, actor.items, isSameItem))
    return false;
  if (!isSameList(known.modifiers, actor.modifiers, isSameModifier)) return false;
  if (known.features.length !== actor.features.length) return false;
  for (let i = 0; i < active.length; i++) {
    const feature = actor.features[i]!;
    const { effects, triggers } = known.features[i]!;
    if (effects !== feature.effects || triggers !== feature.triggers) return false;
    if (active[i] !== isActive(feature, context, actor)) return false;
  }
  return true;
}

const MAX_PROFILES_A_SHEET = 64;
const profiles = new WeakMap<Actor['sheet'], Profile[]>();

/** An actor's profile. It is worked out once for all turns and trials in which the actor has the same things. */
export function profileOf(context: StatContext, actor: Actor): Profile {
  const known = profiles.get(actor.sheet);
  for (const profile of known ?? NONE) if (describes(profile, context, actor)) return profile;
  const profile = new Profile(context, actor);
  if (known && known.length < MAX_PROFILES_A_SHEET) known.push(profile);
  else profiles.set(actor.sheet, [profile]);
  return profile;
}
