import { sum } from '../../../core/chance/chance.js';
import { LIMITS } from '../../../core/data/limits.js';
import { findActor, isContested, isStanding } from '../../../core/model/actor.js';
import { type Room, roomFor } from '../character/allocation.js';
import { hasHealableDice, isFallenSummon } from '../character/damage.js';
import { canRoll, hasAction, hasTurn, isAway } from '../character/readiness.js';
import { curable, statusWith } from '../character/status-effects.js';
import { indexOfTrait } from '../character/traits.js';
import { canAttackWith } from '../combat/attack.js';
import { hasHelped } from '../combat/help.js';
import { possibleCovers } from '../combat/response.js';
import { hasOpenPrompt } from '../combat/turn.js';
import type { RisusCommand } from '../commands/index.js';
import { itemNamed } from '../items/inventory.js';
import { statusesCuredBy } from '../items/use-item.js';
import type { Actor } from '../model/actor.js';
import { type Attack, MAX_OPEN, type State } from '../model/state.js';
import { isInOpenAttack, isSummonOf } from '../summoning/dismissal.js';
import { isHeldUp } from './prompts.js';

/** While a prompt holds up the table, only answers are listed, though others may still act. */
export function choices(state: State, plays: (actor: Actor) => boolean): RisusCommand[] {
  const isOpen = hasOpenPrompt(state);
  const found = isOpen ? [...responses(state, plays), ...allocations(state, plays)] : [];
  if (isHeldUp(state)) return found;
  for (const actor of state.actors) {
    if (!plays(actor) || !hasTurn(state, actor)) continue;
    if (hasAction(state, actor)) addActions(found, state, actor);
    if (!isAway(state, actor) && !statusWith(state, actor, 'noResponse')) addFreeActions(found, state, actor);
  }
  if (isOpen) return found;
  if (state.inCombat) found.push({ type: 'endTurn' });
  else if (isContested(state.actors)) found.push({ type: 'startCombat' }, { type: 'rest' });
  else found.push({ type: 'rest' });
  return found;
}

/** The ways for an actor to roll: each trait, or the plain roll if it has none. */
function rollsOf({ traits, life }: Actor): { trait?: string }[] {
  const rolls = traits.filter((_, i) => i !== life).map(({ name }) => ({ trait: name }));
  return rolls.length > 0 ? rolls : [{}];
}

/** The rolls that can attack: a status that is not defined yet cannot be inflicted. */
const attacksOf = (state: State, actor: Actor) =>
  rollsOf(actor).filter(({ trait = null }) => canAttackWith(state, actor, indexOfTrait(actor, trait)));

const tagged = (actor: Actor, tag: string) =>
  actor.traits.filter(({ tags }) => tags.includes(tag)).map(({ name }) => name);

function responses(state: State, plays: (actor: Actor) => boolean): RisusCommand[] {
  // A response without an `opponent` answers the oldest attack, so each target's others wait their turn.
  const oldest = new Map<string, Attack>();
  for (const attack of state.attacks) if (!oldest.has(attack.actor)) oldest.set(attack.actor, attack);
  const found: RisusCommand[] = [];
  for (const attack of oldest.values()) {
    const target = findActor(state.actors, attack.actor)!;
    if (plays(target)) addResponses(found, state, attack, target);
    if (attack.helps.length >= LIMITS.entries || !canRoll(state, target)) continue;
    for (const ally of state.actors) {
      if (ally.side !== target.side || ally === target || ally.master === target.id) continue;
      if (!plays(ally) || !hasAction(state, ally)) continue;
      for (const { trait } of rollsOf(ally)) {
        for (const how of RESISTING) {
          found.push(withTrait({ type: 'help', actor: ally.id, target: target.id, with: how }, trait));
        }
      }
    }
  }
  return found;
}

const RESISTING = ['defend', 'dodge'] as const;

/** Leaves `trait` out altogether for a plain roll, as JSON would. */
function withTrait<C extends RisusCommand & { trait?: string }>(command: C, trait: string | undefined): C {
  if (trait !== undefined) command.trait = trait;
  return command;
}

function addResponses(found: RisusCommand[], state: State, attack: Attack, target: Actor): void {
  const actor = target.id;
  const covers = possibleCovers(state, target).map(({ id }): RisusCommand => ({
    type: 'respond',
    actor,
    with: 'cover',
    by: id,
  }));
  if (!canRoll(state, target)) return void found.push(...covers, { type: 'respond', actor, with: 'none' });
  for (const { trait } of rollsOf(target)) {
    for (const how of RESISTING) found.push(withTrait({ type: 'respond', actor, with: how }, trait));
  }
  if (!attack.isCounter && isStanding(findActor(state.actors, attack.by)!)) {
    for (const { trait } of attacksOf(state, target)) {
      found.push(withTrait({ type: 'respond', actor, with: 'counter' }, trait));
    }
  }
  found.push(...covers);
}

/** A menu lists no more ways to allocate than this; any legal one is accepted. */
const MAX_WAYS = 64;

function allocations(state: State, plays: (actor: Actor) => boolean): RisusCommand[] {
  return state.allocations
    .filter(({ actor }, i, all) => all.findIndex((open) => open.actor === actor) === i)
    .filter(({ actor }) => plays(findActor(state.actors, actor)!))
    .flatMap((open) =>
      waysOf(roomFor(state, open)).map((dice) => ({ type: 'allocate', actor: open.actor, dice }) as const),
    );
}

function waysOf({ names, room, dice }: Room): Record<string, number>[] {
  const ways: Record<string, number>[] = [];
  const share = (i: number, left: number, spare: number, shares: [string, number][]): void => {
    if (left === 0) return void ways.push(Object.fromEntries(shares));
    const after = spare - room[i]!;
    for (let n = Math.min(left, room[i]!); n >= Math.max(0, left - after) && ways.length < MAX_WAYS; n--) {
      share(i + 1, left - n, after, n === 0 ? shares : [...shares, [names[i]!, n]]);
    }
  };
  share(0, dice, sum(room), []);
  return ways;
}

function addActions(found: RisusCommand[], state: State, self: Actor): void {
  const actor = self.id;
  const attacks = state.inCombat && state.attacks.length < MAX_OPEN ? attacksOf(state, self) : [];
  const healing = tagged(self, 'heal');
  for (const other of state.actors) {
    if (isAway(state, other)) continue;
    if (other.side === self.side) addCare(found, state, self, other, healing);
    else if (!other.defeated) {
      for (const { trait } of attacks) found.push(withTrait({ type: 'attack', actor, targets: [other.id] }, trait));
    }
  }
  const hasRoom =
    state.actors.length + state.allocations.length < LIMITS.actors && self.conjured.length < LIMITS.entries;
  for (const trait of hasRoom ? tagged(self, 'summon') : []) {
    for (const { name, kind, traits = [] } of self.card.summons ?? []) {
      if (kind === 'item' || traits.length > 0) found.push({ type: 'summon', actor, trait, summon: name });
    }
  }
  if (state.inCombat) found.push({ type: 'wait', actor });
}

/** What an actor can do for an ally, or for itself. */
function addCare(found: RisusCommand[], state: State, self: Actor, ally: Actor, healing: readonly string[]): void {
  const [actor, target] = [self.id, ally.id];
  if (healing.length > 0 && !isFallenSummon(ally)) {
    const isHurt = hasHealableDice(state, ally);
    const cure = curable(state, ally, 'healing').map(({ id }) => id);
    for (const trait of healing) {
      if (isHurt) found.push({ type: 'heal', actor, trait, target });
      if (cure.length > 0) found.push({ type: 'heal', actor, trait, target, cure });
    }
  }
  if (self.master === target && !ally.defeated && !hasHelped(self, ally) && ally.helps.length < LIMITS.entries) {
    for (const { trait } of rollsOf(self)) found.push(withTrait({ type: 'help', actor, target }, trait));
  }
  if (ally.statuses.length === 0) return;
  if (curable(state, ally, 'repair').length > 0) {
    for (const trait of tagged(self, 'repair')) found.push({ type: 'repair', actor, trait, target });
  }
  if (curable(state, ally, 'puttingOut').length > 0) {
    for (const { trait } of rollsOf(self)) found.push(withTrait({ type: 'putOut', actor, target }, trait));
  }
  if (ally !== self && curable(state, ally, 'waking').length > 0) found.push({ type: 'wake', actor, target });
  for (const item of itemNames(self)) {
    if (statusesCuredBy(itemNamed(self, item), ally).length > 0) found.push({ type: 'useItem', actor, item, target });
  }
}

const itemNames = ({ items }: Actor) => new Set(items.map(({ name }) => name));

/** Dismissing and, for the defeated, passing items. Anyone may give, but a menu of every gift would drown the rest. */
function addFreeActions(found: RisusCommand[], state: State, self: Actor): void {
  const actor = self.id;
  for (const item of new Set(self.conjured.map(({ name }) => name))) found.push({ type: 'dismiss', actor, item });
  for (const other of state.actors) {
    if (isSummonOf(self, other) && !isInOpenAttack(state, other))
      found.push({ type: 'dismiss', actor, target: other.id });
    if (self.defeated && other.side === self.side && isStanding(other) && other.items.length < LIMITS.entries) {
      for (const item of itemNames(self)) found.push({ type: 'give', actor, target: other.id, item });
    }
  }
}
