// Fighters are kept from one decision to the next, and shared by actors who roll alike. No result depends on what is kept.
import { type Actor, copyActor } from '../../model/actor.js';
import type { State } from '../../model/state.js';
import { Abilities, defeatedMaster, hashOfRolls, rollAlike } from './abilities.js';
import { Family, type Fighter } from './fighter.js';

/** Past these sizes the cache starts again. A fighter with its share of the forecasts takes about 3 kB. */
const MOST_FIGHTERS = 12_000;
const MOST_FAMILIES_A_HASH = 50;

/** The families of all actors with the same traits, by {@link hashOfRolls}. */
type Families = Map<number, Family[]>;

/** An actor as it was last asked about. */
interface Latest {
  readonly actor: Actor;
  readonly family: Family;
  fighter: Fighter;
}

let fighterCount = 0;
const countFighter = () => void fighterCount++;

/** The fighters under one game's rules and statuses. All the trials of a simulation share them. */
class GameCache {
  /** By the actor's index. Most of a fight's actors are as they were one command before. */
  readonly latest: (Latest | undefined)[] = [];
  private readonly byList = new WeakMap<Actor['traits'], Families>();
  private readonly byContent = new Map<string, Families>();

  constructor(readonly rules: State['rules']) {}

  familyOf(state: State, actor: Actor, master: Actor | undefined): Family {
    const byHash = this.familiesWith(actor.traits);
    const hash = hashOfRolls(actor);
    let families = byHash.get(hash);
    if (!families || families.length > MOST_FAMILIES_A_HASH) byHash.set(hash, (families = []));
    for (const family of families) {
      const { abilities } = family;
      if (abilities.hasLostMaster === !!master && rollAlike(abilities.actor, actor)) return family;
    }
    const family = new Family(new Abilities(state, actor, master), countFighter);
    byHash.set(hash, families.concat(family));
    return family;
  }

  private familiesWith(traits: Actor['traits']): Families {
    let families = this.byList.get(traits);
    if (families) return families;
    const content = JSON.stringify(traits);
    families = this.byContent.get(content) ?? new Map<number, Family[]>();
    this.byContent.set(content, families);
    this.byList.set(traits, families);
    return families;
  }
}

/** A cache is freed with its game. A game and its frozen copy from `stateOf` have one each. */
let caches = new WeakMap<State['statuses'], GameCache>();

function cacheOf({ rules, statuses }: State): GameCache {
  if (fighterCount > MOST_FIGHTERS) [caches, fighterCount] = [new WeakMap(), 0];
  let cache = caches.get(statuses);
  if (cache?.rules !== rules) caches.set(statuses, (cache = new GameCache(rules)));
  return cache;
}

function sameDice(a: readonly number[], b: readonly number[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The fighter that an actor is now. The actor need not be in the state, so it may have a change tried on it. */
export function fighterOf(state: State, actor: Actor): Fighter {
  const cache = cacheOf(state);
  const master = defeatedMaster(state, actor);
  const index = state.actors.indexOf(actor);
  const latest = index < 0 ? undefined : cache.latest[index];
  if (
    latest?.actor.traits === actor.traits &&
    latest.family.abilities.hasLostMaster === !!master &&
    rollAlike(latest.actor, actor)
  ) {
    if (!sameDice(latest.fighter.dice, actor.dice)) latest.fighter = latest.family.fighter(actor.dice);
    return latest.fighter;
  }
  const family = cache.familyOf(state, actor, master);
  const fighter = family.fighter(actor.dice);
  if (index >= 0) cache.latest[index] = { actor: copyActor(actor), family, fighter };
  return fighter;
}
