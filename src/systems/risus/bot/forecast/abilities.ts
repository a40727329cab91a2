import { NONE, sameJson, withFields } from '../../../../core/data/json.js';
import { findActor } from '../../../../core/model/actor.js';
import { definitionOf, statusWith } from '../../character/status-effects.js';
import { hasTag, NO_TRAIT } from '../../character/traits.js';
import { hasLuckyShot } from '../../classic/luck.js';
import { canAttackWith } from '../../combat/attack.js';
import { type Purpose, PURPOSES } from '../../dice/roll.js';
import { type Actor, copyActor, type Conjured, type Status } from '../../model/actor.js';
import type { Help } from '../../model/condition.js';
import type { Item } from '../../model/content/item.js';
import type { State } from '../../model/state.js';
import type { Table } from '../../model/table.js';
import { Forecast, scratchActor, scratchTable } from './forecast.js';

/** Whether two lists match entry by entry. */
function sameList<A>(a: readonly A[], b: readonly A[], same: (a: A, b: A) => boolean): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !same(a[i]!, b[i]!)) return false;
  return true;
}

const sameStatus = (a: Status, b: Status) => a.id === b.id && a.level === b.level;
const sameItem = (a: Item, b: Item) =>
  a.name === b.name &&
  ((a.bonuses === b.bonuses && a.inflicts === b.inflicts && a.stowed === b.stowed) || sameJson(a, b));
const sameConjured = (a: Conjured, b: Conjured) => a.bonus === b.bonus && sameJson(a.on, b.on);
const sameHelp = (a: Help, b: Help) => a.value === b.value && a.with === b.with;

/** Whether two actors with the same traits and dice would roll alike. */
export const rollAlike = (a: Actor, b: Actor): boolean =>
  (a.statuses === b.statuses || sameList(a.statuses, b.statuses, sameStatus)) &&
  (a.items === b.items || sameList(a.items, b.items, sameItem)) &&
  (a.conjured === b.conjured || sameList(a.conjured, b.conjured, sameConjured)) &&
  (a.modifiers === b.modifiers || sameList(a.modifiers, b.modifiers, sameJson)) &&
  (a.helps === b.helps || sameList(a.helps, b.helps, sameHelp)) &&
  a.life === b.life &&
  a.mourning.length === b.mourning.length &&
  a.dismissals === b.dismissals &&
  a.avenging === b.avenging &&
  ((a.card === b.card && a.luckUsed === b.luckUsed) || hasLuckyShot(a) === hasLuckyShot(b));

const mix = (hash: number, value: number) => (hash * 31 + value) & 0xffffff;
const mixName = (hash: number, name: string) => mix(mix(hash, name.charCodeAt(0)), name.charCodeAt(name.length - 1));

/** A number that is the same for actors who {@link rollAlike}, and mostly differs for others. */
export function hashOfRolls({ statuses, items, helps, conjured, modifiers }: Actor): number {
  let hash = mix(conjured.length, modifiers.length);
  for (const { id, level } of statuses) hash = mix(mixName(hash, id), level);
  for (const { name } of items) hash = mixName(hash, name);
  for (const { value } of helps) hash = mix(hash, value);
  return hash;
}

/** An actor's master, if it has one and that one is defeated. */
export function defeatedMaster({ actors }: State, { master }: Actor): Actor | undefined {
  const found = master === null ? undefined : findActor(actors, master);
  return found?.defeated ? found : undefined;
}

/** A GM would not let a trait with one of these tags attack or respond while its actor has another. */
const NOT_FOR_FIGHTING = ['heal', 'repair', 'summon', 'will'];

/** The purposes that need a trait with the tag of the same name. */
const SKILLS: readonly Purpose[] = ['heal', 'repair', 'summon'];

/** A fire that grows is counted as this many times as fast. */
const GROWTH = 2.5;

/** All that an actor's rolls depend on, apart from the dice that it has left. */
export class Abilities {
  /** The first actor that was seen with them. Its `dice` are out of date, and its id may be another's. */
  readonly actor: Actor;
  /** The rules, and as much of the state as the actor's modifiers read. It does not follow the game. */
  readonly state: State;
  readonly canAct: boolean;
  readonly canRespond: boolean;
  readonly hasLuck: boolean;
  readonly hasLostMaster: boolean;
  /** The dice that its statuses take each turn. */
  readonly corrosion: number = 0;
  private readonly table: Table;
  private readonly forecasts = new Map<number, Forecast>();
  private readonly suited = new Map<Purpose, ReadonlySet<number>>();

  constructor(state: State, actor: Actor, master: Actor | undefined) {
    this.actor = copyActor(actor);
    this.hasLostMaster = master !== undefined;
    const actors = master ? [copyActor(master)] : NONE;
    this.table = scratchTable(withFields(state, { inCombat: false, actors, attacks: NONE, allocations: NONE }));
    this.state = this.table.state;
    this.canRespond = !statusWith(state, actor, 'noResponse');
    this.canAct = this.canRespond && !statusWith(state, actor, 'noAction');
    this.hasLuck = state.rules.luckyShotsPerDie > 0 && hasLuckyShot(actor);
    for (const { id, level } of actor.statuses) {
      for (const effect of definitionOf(state, id).effects) {
        if (effect.type === 'corrode') this.corrosion += level * effect.dice * (effect.grows ? GROWTH : 1);
      }
    }
  }

  /** The traits that it would roll for a purpose, with `NO_TRAIT` if it may roll without one. */
  traitsFor(purpose: Purpose): ReadonlySet<number> {
    let traits = this.suited.get(purpose);
    if (!traits) this.suited.set(purpose, (traits = new Set(this.findTraits(purpose))));
    return traits;
  }

  /** The traits that the rules would let it attack or respond with, beside those of {@link traitsFor}. */
  spareTraitsFor(purpose: Purpose): ReadonlySet<number> {
    const usual = this.traitsFor(purpose);
    return new Set(this.rollable.filter((trait) => !usual.has(trait) && this.canFightWith(purpose, trait)));
  }

  private get rollable(): number[] {
    const { traits, life } = this.actor;
    return traits.map((_, trait) => trait).filter((trait) => trait !== life);
  }

  private canFightWith(purpose: Purpose, trait: number): boolean {
    return purpose !== 'attack' || canAttackWith(this.state, this.actor, trait);
  }

  private findTraits(purpose: Purpose): number[] {
    const { actor, rollable } = this;
    if (SKILLS.includes(purpose)) return rollable.filter((trait) => hasTag(actor, trait, purpose));
    const fighting = rollable.filter((trait) => !NOT_FOR_FIGHTING.some((tag) => hasTag(actor, trait, tag)));
    return [...(fighting.length > 0 ? fighting : rollable), NO_TRAIT].filter((trait) =>
      this.canFightWith(purpose, trait),
    );
  }

  /** The roll of a trait that has this many dice left. */
  forecast(purpose: Purpose, trait: number, dice: number, pump = 0, lucky = false): Forecast {
    const key = ((((trait + 1) * 1024 + dice) * 128 + pump) * 2 + +lucky) * 16 + PURPOSES.indexOf(purpose);
    let forecast = this.forecasts.get(key);
    if (!forecast) {
      const actor = scratchActor(this.actor);
      actor.dice = actor.dice.map((left, i) => (i === trait ? dice : left));
      this.forecasts.set(key, (forecast = new Forecast(this.table, actor, purpose, trait, pump, lucky)));
    }
    return forecast;
  }
}
