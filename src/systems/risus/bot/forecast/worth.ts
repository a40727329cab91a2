import { NO_TRAIT } from '../../character/traits.js';
import type { Purpose } from '../../dice/roll.js';
import type { Abilities } from './abilities.js';
import type { Forecast } from './forecast.js';

/** What {@link worthOf} reads of a fighter who has a die in every trait. */
interface Standing {
  readonly abilities: Abilities;
  readonly dice: readonly number[];
  readonly ranked: readonly number[];
  readonly responses: readonly Forecast[];
  rolls(purpose: Purpose): readonly Forecast[];
}

// These weights are estimates, not rules.

/** How much more an attack counts if it inflicts a status. */
const INFLICTING = 1.3;
/** How much a healing or a summoning counts, beside an attack with the same total. */
const SUPPORT = 0.5;
/** What is left of the offence of one who cannot act. */
const IDLE = 0.1;
/** The share of its worth that an actor loses if any hit on a random trait would defeat it. */
const FRAGILITY = 0.2;
/** One whom acid or fire would defeat in this many turns has half its worth. */
const HALVING_TURNS = 6;

const DIE = 3.5;

/** The square of a mean total did best against other powers. Even a hopeless roll counts a little, since its actor must still be defeated. */
const powerOf = (mean: number) => Math.max(1, mean) ** 2;

function bestPower(rolls: readonly Forecast[]): number {
  let best = 0;
  for (const { mean, inflicts } of rolls) best = Math.max(best, powerOf(mean) * (inflicts.length > 0 ? INFLICTING : 1));
  return best;
}

/** How much it does in a turn. */
function offenceOf(fighter: Standing): number {
  const support = Math.max(bestPower(fighter.rolls('heal')), bestPower(fighter.rolls('summon')));
  const offence = Math.max(1, bestPower(fighter.rolls('attack'))) + SUPPORT * support;
  return fighter.abilities.canAct ? offence : IDLE * offence;
}

/** How long it lasts: each hit that it can take, by the power of the response that this hit must beat. */
function enduranceOf({ abilities, dice, ranked, responses }: Standing): number {
  const { life } = abilities.actor;
  if (life !== null || responses.every(({ trait }) => trait === NO_TRAIT)) {
    return dice[life ?? ranked.at(-1)!]! * Math.max(1, bestPower(responses));
  }
  let endurance = 0;
  let last = 0;
  for (const { trait, mean, roll } of responses) {
    if (trait === NO_TRAIT) continue;
    for (let lost = 0; lost < dice[trait]! - 1; lost++) endurance += powerOf(mean - DIE * lost);
    last = Math.max(last, powerOf(abilities.forecast(roll.purpose, trait, 1).mean));
  }
  return endurance + last;
}

/** How near a hit on a random trait comes to defeating it, from 0 to 1, and the turns in which acid or fire would. */
export function fragilityOf({ abilities, dice, ranked }: Standing): { fragility: number; turnsLeft: number } {
  const { life } = abilities.actor;
  const exposed = life === null ? ranked : [life];
  let fragility = 0;
  for (const trait of exposed) fragility += 1 / dice[trait]! ** 2 / exposed.length;
  // About how many dice it can lose at random: all of one trait's, and fewer for each of several.
  return { fragility, turnsLeft: Math.sqrt(exposed.length / fragility) / abilities.corrosion };
}

/**
 * How much an actor adds to its side's strength. By Lanchester's square law, the strengths of those who fight
 * together add up if each is the square root of offence times endurance.
 */
export function worthOf(fighter: Standing): number {
  const { fragility, turnsLeft } = fragilityOf(fighter);
  const strength = Math.sqrt(offenceOf(fighter) * enduranceOf(fighter));
  return (strength * (1 - FRAGILITY * fragility)) / (1 + HALVING_TURNS / turnsLeft);
}
