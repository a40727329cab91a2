import { sum } from '../../../core/chance/chance.js';
import { NONE, withFields } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { indexOfTrait } from '../character/traits.js';
import type { Actor } from '../model/actor.js';
import type { Summonable } from '../model/sheet.js';
import type { State } from '../model/state.js';
import { isInOpenAttack, isSummonOf } from '../summoning/dismissal.js';
import { summonedDice } from '../summoning/summoning.js';
import { bestCreature } from './allocating.js';
import { better, byContentThenName, type Choice, firstBy } from './choice.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';
import { type Forecast, scratchActor } from './forecast/forecast.js';
import { masterLoss } from './forecast/harm.js';

/** The chance that a summoned creature is defeated before the fight ends. */
const FALLS = 0.6;

/** Of more creatures, or items, than this, only the largest are weighed. */
const MOST_LISTED = 4;

/** Of the numbers of dice that a summon may get, those above this one are weighed in steps. */
const EXACT_DICE = 6;

/** What a summon with some dice adds to a side, where its summoner has become `paid` by paying for it. */
function summonGain(state: State, self: Actor, paid: Fighter, skill: number, listed: Summonable, dice: number): number {
  if (listed.kind !== 'item') {
    const loss = paid.worth - paid.changed(skill, -state.rules.summonLossCost).worth;
    return bestCreature(state, listed.traits!, dice).worth - FALLS * loss;
  }
  const holder = scratchActor(self);
  const { name, on = null } = listed;
  holder.dice = paid.dice;
  holder.conjured = [...self.conjured, { name, bonus: dice, on, paidWith: self.traits[skill]!.name, readyAt: 0 }];
  return fighterOf(state, holder).worth - paid.worth;
}

function summoningValue(state: State, self: Actor, fighter: Fighter, roll: Forecast, listed: Summonable): number {
  const pumped = fighter.changed(roll.trait, -roll.pump);
  const paid = pumped.changed(roll.trait, -state.rules.summonCost);
  if (paid.worth === 0) return 0;
  const step = Math.ceil(self.dice[roll.trait]! / EXACT_DICE);
  const chances = new Map<number, number>();
  for (const { reading, chance } of roll.successes) {
    const dice = summonedDice(roll.roll, { listed, id: '' }, Math.round(reading / step) * step);
    if (dice > 0) chances.set(dice, (chances.get(dice) ?? 0) + chance);
  }
  let value = -fighter.costOf(roll);
  for (const [dice, chance] of chances) {
    value += chance * (summonGain(state, self, paid, roll.trait, listed, dice) - (pumped.worth - paid.worth));
  }
  return value;
}

const sizeOf = ({ traits }: Summonable) =>
  traits?.length ? sum(traits.map(({ dice }) => dice)) : Number.MAX_SAFE_INTEGER;

/** For each list of summons, each fighter's best summoning of a creature and of an item. */
const known = new WeakMap<readonly Summonable[], WeakMap<Fighter, { creature?: Choice; item?: Choice }>>();

function bestOf(state: State, self: Actor, fighter: Fighter, summons: readonly Summonable[]): Choice | undefined {
  let best: Choice | undefined;
  const strongest = fighter.rolls('summon').reduce((a, b) => (b.mean > a.mean ? b : a));
  for (const listed of firstBy(summons, MOST_LISTED, (one) => -sizeOf(one), byContentThenName)) {
    for (const roll of fighter.boostedRolls('summon')) {
      if (roll.trait !== strongest.trait) continue;
      const value = summoningValue(state, self, fighter, roll, listed);
      best = better(best, {
        command: roll.fill({ type: 'summon', actor: self.id, trait: roll.skill, summon: listed.name } as const),
        value,
      });
    }
  }
  return best;
}

/** An actor's best summoning. It never pays a cost that defeats it, or that the defeat of its standing summons would make fatal. */
export function bestSummoning(state: State, self: Actor, fighter: Fighter): Choice | undefined {
  const { summons = NONE } = self.card;
  if (summons.length === 0 || fighter.rolls('summon').length === 0) return undefined;
  let byFighter = known.get(summons);
  if (!byFighter) known.set(summons, (byFighter = new WeakMap()));
  let best = byFighter.get(fighter);
  if (!best) {
    const creatures = summons.filter(({ kind, traits }) => kind !== 'item' && traits?.length);
    const items = summons.filter(({ kind }) => kind === 'item');
    best = { creature: bestOf(state, self, fighter, creatures), item: bestOf(state, self, fighter, items) };
    byFighter.set(fighter, best);
  }
  const hasPlace = state.actors.length + state.allocations.length < LIMITS.actors;
  const choice = better(
    hasPlace ? best.creature : undefined,
    self.conjured.length < LIMITS.entries ? best.item : undefined,
  );
  if (choice?.command.type !== 'summon' || choice.value <= 0) return undefined;
  const { trait, pump = 0 } = choice.command;
  const standing = state.actors.filter((other) => other.paidWith === trait && isSummonOf(self, other)).length;
  const { summonCost, summonLossCost } = state.rules;
  const left = self.dice[indexOfTrait(self, trait)]! - pump - summonCost - standing * summonLossCost;
  // The command is copied, since the caller may change it, and it may have been found for another actor.
  return left > 0 ? { command: withFields(choice.command, { actor: self.id }), value: choice.value } : undefined;
}

/** Whether a summon's likely defeat would cost its summoner more than the summon is worth. */
export const isLiability = (state: State, creature: Actor): boolean =>
  FALLS * masterLoss(state, creature) > fighterOf(state, creature).worth && !isInOpenAttack(state, creature);
