import { hasAction } from '../character/readiness.js';
import type { Purpose } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';
import type { Forecast } from './forecast/forecast.js';
import { fragilityOf } from './forecast/worth.js';

// These weights were tuned by playing generated fights. They are estimates, not rules. Totals are counted in tens.

const OFFENCE_POWER = 0.76;
const ENDURANCE_POWER = 0.69;
const RESPONSE_POWER = 1.53;
/** How much more an attack counts if it inflicts a status. */
const INFLICTING = 1.68;
/** The endurance of its last die, and the share that counts of a trait that the bot would not fight with. */
const LAST_DIE = 0.45;
const SPARE_TRAIT = 0.5;
/** The share of its strength that it loses if any hit on a random trait would defeat it. */
const FRAGILITY = 0.5;
/** What a healing and a summoning count for. A healer who lasts longer heals more often. */
const HEALING = 2.1;
const HEALER_POWER = 0.34;
const SUMMONING = 0.26;
/** What it counts for just by standing, and for each die that could be healed. */
const STANDING = 0.26;
const MISSING_DIE = 0.04;
/** What an item counts for with each die that it heals, or status that it cures. */
const REMEDY = 0.5;
const MOST_REMEDIES = 6;
/** One whom acid or fire would defeat in this many turns has half its strength. */
const HALVING_TURNS = 2.4;
/** What is left of the strength of one who cannot act. */
const IDLE = 0.6;
/** What an unused action counts for, in its side's turn and before that. */
const ACTION_POWER = 1.4;
const ACTION_NOW = 1;
const ACTION_NEXT = 0.4;

const DIE = 0.35;

const totalOf = ({ mean }: Forecast) => Math.max(0.1, mean / 10);

const bestPower = (rolls: readonly Forecast[]) =>
  Math.max(0.01, ...rolls.map((roll) => totalOf(roll) ** 2 * (roll.inflicts.length > 0 ? INFLICTING : 1)));

/** How long it lasts with some responses: each hit that it can take, by the total that this hit must beat. */
function enduranceOf({ abilities, dice }: Fighter, responses: readonly Forecast[]): number {
  const { life } = abilities.actor;
  if (life !== null) return (dice[life]! - 1) * bestPower(responses) ** (RESPONSE_POWER / 2);
  let endurance = 0;
  for (const response of responses) {
    for (let lost = 0; lost < (dice[response.trait] ?? 0) - 1; lost++)
      endurance += Math.max(0.1, totalOf(response) - DIE * lost) ** RESPONSE_POWER;
  }
  return endurance;
}

/** The parts of a strength that follow from a fighter alone. */
interface Parts {
  readonly lasting: number;
  readonly action: number;
}

function partsOf(fighter: Fighter, isAdvised: boolean): Parts {
  const { abilities, dice } = fighter;
  const spareRolls = (purpose: Purpose) => (isAdvised ? fighter.spareRolls(purpose) : []);
  const offence = bestPower([...fighter.rolls('attack'), ...spareRolls('attack')]);
  const spare = abilities.canRespond ? enduranceOf(fighter, spareRolls('defend')) : 0;
  const endurance = LAST_DIE + enduranceOf(fighter, fighter.responses) + SPARE_TRAIT * spare;
  const missing = abilities.actor.traits.reduce((total, trait, i) => total + trait.dice - dice[i]!, 0);
  const { fragility, turnsLeft } = fragilityOf(fighter);
  const strength =
    offence ** OFFENCE_POWER * endurance ** ENDURANCE_POWER * (1 - FRAGILITY * fragility) +
    HEALING * bestPower(fighter.rolls('heal')) * endurance ** HEALER_POWER +
    SUMMONING * bestPower(fighter.rolls('summon')) +
    STANDING +
    MISSING_DIE * missing;
  const lasting = strength / (1 + HALVING_TURNS / turnsLeft);
  return abilities.canAct ? { lasting, action: offence ** ACTION_POWER } : { lasting: IDLE * lasting, action: 0 };
}

const known = { plain: new WeakMap<Fighter, Parts>(), advised: new WeakMap<Fighter, Parts>() };

/** How much a standing actor adds to its side, for `advise`. Unlike the bot's worth, it counts who has yet to act. */
export function strength(actor: Actor, state: State, isAdvised: boolean): number {
  const fighter = fighterOf(state, actor);
  const cache = isAdvised ? known.advised : known.plain;
  let parts = cache.get(fighter);
  if (!parts) cache.set(fighter, (parts = partsOf(fighter, isAdvised)));
  const readiness = actor.side === state.turn ? ACTION_NOW * +hasAction(state, actor) : ACTION_NEXT * +!actor.spent;
  let remedies = 0;
  for (const { heals = 0, cures, quantity = 1 } of actor.items) remedies += quantity * (heals + (cures ? 1 : 0));
  return parts.lasting + readiness * parts.action + REMEDY * Math.min(remedies, MOST_REMEDIES);
}
