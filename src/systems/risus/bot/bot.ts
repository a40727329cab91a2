import { sum } from '../../../core/chance/chance.js';
import { findActor, isStanding } from '../../../core/model/actor.js';
import { isAway } from '../../../core/rules/readiness.js';
import type { BotOptions } from '../../../core/system/system.js';
import { byId, type TieOrder } from '../../../core/system/ties.js';
import { hasAction, hasTurn } from '../character/readiness.js';
import { statusWith } from '../character/status-effects.js';
import type { RisusCommand } from '../commands/index.js';
import type { Actor, TraitInPlay } from '../model/actor.js';
import type { State } from '../model/state.js';
import { isSummonOf } from '../summoning/dismissal.js';
import { bestAction } from './acting.js';
import { allocate } from './allocating.js';
import { MOST_ACTORS, shortlist, type Situation } from './choice.js';
import { gift, isWorthGiving } from './items.js';
import { answerTo } from './responding.js';
import { isLiability } from './summoning.js';

const always = () => true;

/** A player's actor names no hidden actor of another's. */
const seatSees = ({ owner }: Actor, other: Actor) => !other.hidden || owner === null || other.owner === owner;

/** The command that is expected to gain most for its side. docs/bots.md says how it chooses. */
export function bot(state: State, options?: undefined, ties?: TieOrder): RisusCommand;
export function bot(state: State, options: BotOptions): RisusCommand | undefined;
export function bot(state: State, options?: BotOptions, ties = byId): RisusCommand | undefined {
  if (!options) return playAll(state, ties);
  const ids = new Set(options.actors);
  const plays = ({ id }: Actor) => ids.has(id);
  const situation = { state, ties, simple: options.simple === true, plays, sees: seatSees };
  return answer(situation) ?? takeTurn(situation, (actor) => plays(actor) && hasTurn(state, actor));
}

/** The next command of whoever is due, on any side. */
function playAll(state: State, ties: TieOrder): RisusCommand {
  // Hidden foes are found once they are all that is left to fight.
  const sees = (self: Actor, other: Actor) =>
    seatSees(self, other) ||
    !state.actors.some((foe) => foe.side !== self.side && isStanding(foe) && seatSees(self, foe));
  const situation = { state, ties, simple: false, plays: always, sees };
  const command = answer(situation) ?? takeTurn(situation, ({ side }) => side === state.turn);
  return command ?? { type: state.inCombat ? 'endTurn' : 'startCombat' };
}

/** Answers an open attack or allocation. A requested check can wait, and is left to its player. */
function answer(situation: Situation): RisusCommand | undefined {
  const { state } = situation;
  if (state.attacks.length > 0) {
    const command = answerAttack(situation);
    if (command) return command;
  }
  for (const allocation of state.allocations) {
    const holder = findActor(state.actors, allocation.actor)!;
    if (situation.plays(holder)) return allocate(state, allocation, holder);
  }
  return undefined;
}

/** Answers the oldest attack on one of the bot's actors. If there is none, they may help their allies with theirs. */
function answerAttack(situation: Situation): RisusCommand | undefined {
  const { actors, attacks } = situation.state;
  const first = findActor(actors, attacks[0]!.actor)!;
  if (situation.plays(first)) return answerTo(situation, attacks[0]!, first);

  const played = actors.filter((actor) => situation.plays(actor));
  const ids = new Set(played.map(({ id }) => id));
  const own = attacks.find(({ actor }) => ids.has(actor));
  if (own) return answerTo(situation, own, findActor(actors, own.actor)!);

  const sides = new Set(played.map(({ side }) => side));
  const allies = new Map(actors.filter(({ side }) => sides.has(side)).map((ally) => [ally.id, ally]));
  let weighed = 0;
  for (const attack of attacks) {
    const ally = allies.get(attack.actor);
    if (!ally) continue;
    allies.delete(ally.id);
    const help = answerTo(situation, attack, ally);
    if (help || ++weighed === MOST_ACTORS) return help;
  }
  return undefined;
}

const mends = ({ tags }: TraitInPlay) => tags.includes('heal') || tags.includes('repair');

/** Healers go first, so that their allies act mended; then companions, who may help a master. */
const priorityOf = ({ traits, master }: Actor) => (traits.some(mends) ? 2 : +(master !== null));

/** Among equals, those with more dice go first. */
function actsBefore(a: Actor, b: Actor, ties: TieOrder): boolean {
  const lead = priorityOf(a) - priorityOf(b) || sum(a.dice) - sum(b.dice);
  return lead > 0 || (lead === 0 && ties(a, b) < 0);
}

/** The next command of those whose turn it is: each one's action. The defeated pass items before and after those, and dismissals come last. */
function takeTurn(situation: Situation, isDue: (actor: Actor) => boolean): RisusCommand | undefined {
  const { state } = situation;
  if (!state.inCombat) return undefined;
  let next: Actor | undefined;
  let hasGivers = false;
  let hasSummons = false;
  let hasBegun = false;
  for (const actor of state.actors) {
    hasSummons ||= actor.kind === 'summon';
    if (!isDue(actor)) continue;
    hasBegun ||= actor.spent;
    hasGivers ||= actor.defeated && actor.items.length > 0;
    if (hasAction(state, actor) && (!next || actsBefore(actor, next, situation.ties))) next = actor;
  }
  const isPresent = (actor: Actor) => isDue(actor) && !isAway(state, actor) && !statusWith(state, actor, 'noResponse');
  const given = hasGivers && (!hasBegun || !next) ? nextGift(situation, isPresent) : undefined;
  if (given) return given;
  if (next) return act(situation, next);
  return hasSummons ? nextDismissal(situation, isPresent) : undefined;
}

/** An attack that would lose more than it gains is left out, unless the side would then do nothing all turn. */
function act(situation: Situation, self: Actor): RisusCommand {
  const best = bestAction(situation, self);
  const waits =
    !best || (best.value < 0 && situation.state.actors.some(({ side, spent }) => spent && side === self.side));
  return waits ? { type: 'wait', actor: self.id } : best.command;
}

/** Of very many defeated actors, only this many are asked for their items. */
const MOST_GIVERS = 4;

function nextGift(situation: Situation, isPresent: (actor: Actor) => boolean): RisusCommand | undefined {
  const canGive = (actor: Actor) => actor.defeated && actor.items.some(isWorthGiving) && isPresent(actor);
  for (const giver of shortlist(situation, canGive, ({ items }) => -items.length).slice(0, MOST_GIVERS)) {
    const command = gift(situation, giver);
    if (command) return command;
  }
  return undefined;
}

function nextDismissal(situation: Situation, isPresent: (actor: Actor) => boolean): RisusCommand | undefined {
  const { state } = situation;
  const canDismiss = (creature: Actor) => {
    const summoner =
      creature.kind === 'summon' && !isAway(state, creature) && findActor(state.actors, creature.master!);
    return !!summoner && isSummonOf(summoner, creature) && isPresent(summoner);
  };
  const creature = shortlist(situation, canDismiss, ({ dice }) => sum(dice)).find((summon) =>
    isLiability(state, summon),
  );
  return creature && { type: 'dismiss', actor: creature.master!, target: creature.id };
}
