import { LIMITS } from '../../../core/data/limits.js';
import { findActor, isStanding } from '../../../core/model/actor.js';
import { isAway } from '../../../core/rules/readiness.js';
import { isDefeatedSummon } from '../character/damage.js';
import { hasAction } from '../character/readiness.js';
import { hasHelped } from '../combat/help.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';
import { bestAttack } from './attacking.js';
import { better, type Choice, shortlist, type Situation } from './choice.js';
import { bestCure } from './curing.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';
import { scratchActor } from './forecast/forecast.js';
import { bestHealing, Patient } from './healing.js';
import { bestHandling, bestRemedy, isRemedy } from './items.js';
import { bestSummoning } from './summoning.js';

/** After this round whatever is not an attack counts for less and less, or two healers could fight for ever. */
const PATIENCE = 10;

function isHurt({ dice, traits }: Actor): boolean {
  for (let i = 0; i < dice.length; i++) if (dice[i]! < traits[i]!.dice) return true;
  return false;
}

const fewestDice = ({ dice }: Actor) => Math.min(...dice);

/** The best that an actor can do for the dice and the statuses of its side. */
function bestCare(situation: Situation, self: Actor, fighter: Fighter): Choice | undefined {
  const { state } = situation;
  const heals = fighter.rolls('heal').length > 0;
  const hasRemedy = self.items.some(isRemedy);
  const needsCare = (ally: Actor) =>
    ally.side === self.side &&
    (ally.statuses.length > 0 || ((heals || hasRemedy) && isHurt(ally))) &&
    (isStanding(ally) || canGetUp(state, ally)) &&
    situation.sees(self, ally);
  const allies = shortlist(situation, needsCare, fewestDice);
  if (allies.length === 0) return undefined;
  let best: Choice | undefined;
  for (const ally of allies) if (ally.statuses.length > 0) best = better(best, bestCure(state, self, ally));
  if (!heals && !hasRemedy) return best;
  const patients = allies.map((ally) => new Patient(state, ally));
  if (heals) best = better(best, bestHealing(state, self, patients));
  return hasRemedy ? better(best, bestRemedy(state, self, patients)) : best;
}

const canGetUp = (state: State, ally: Actor) =>
  state.rules.healedRejoin && !isAway(state, ally) && !isDefeatedSummon(ally);

/** A companion's help with its master's attack. `toBeat` is the value of what it would do otherwise. */
function helpMaster(situation: Situation, self: Actor, fighter: Fighter, toBeat: number): Choice | undefined {
  const { state } = situation;
  const master = self.master === null ? undefined : findActor(state.actors, self.master);
  if (!master || master.side !== self.side || !hasAction(state, master) || !situation.sees(self, master))
    return undefined;
  if (hasHelped(self, master) || master.helps.length >= LIMITS.entries) return undefined;
  const [roll] = fighter.rolls('help');
  const unhelped = roll && bestAttack(situation, master);
  // Help seldom doubles an attack's value.
  if (!unhelped || Math.abs(unhelped.value) <= toBeat) return undefined;
  const successes = roll.meanSuccesses;
  const value = Math.max(1, Math.round(successes));
  const helped = scratchActor(master);
  helped.helps = [...master.helps, { by: self.id, with: null, value }];
  const gain = ((bestAttack(situation, helped)!.value - unhelped.value) * successes) / value;
  return { command: roll.fill({ type: 'help', actor: self.id, target: master.id } as const), value: gain };
}

/** The best use of an actor's action. Only an attack is given although it gains nothing. */
export function bestAction(situation: Situation, self: Actor): Choice | undefined {
  const { state } = situation;
  const fighter = fighterOf(state, self);
  const attack = bestAttack(situation, self, fighter);
  // In a long fight even an attack that risks more than it gains is progress.
  const toBeat = state.round > PATIENCE ? Math.abs(attack?.value ?? 0) : Math.max(0, attack?.value ?? 0);
  let other = better(bestCare(situation, self, fighter), bestSummoning(state, self, fighter));
  other = better(better(other, bestHandling(state, self)), helpMaster(situation, self, fighter, toBeat));
  if (!other) return attack;
  const value = other.value * Math.min(1, (PATIENCE / state.round) ** 2);
  return value > toBeat ? { command: other.command, value } : attack;
}
