import { sum } from '../../../core/chance/chance.js';
import { NONE } from '../../../core/data/json.js';
import { budget, type Budget, sheetReader } from '../../../core/system/character.js';
import type { Item } from '../model/content/item.js';
import { type HouseRules, houseRulesCodec, resolveRules, type Rules } from '../model/house-rules.js';
import { type Sheet, sheetCodec } from '../model/sheet.js';

/** What a new character may spend, and what a sheet has left of each. */
export interface Budgets {
  /** The dice of its traits, its pets' traits and its lucky shots. */
  readonly dice: Budget;
  /** The bonuses of its items and its pets' items, all added up. */
  readonly itemBonus: Budget;
  /** The summons that it lists. */
  readonly summons: Budget;
  /** Its traits, if a house rule limits them. */
  readonly traits?: Budget;
  /** Its pets, if a house rule limits them. */
  readonly pets?: Budget;
}

function diceBudget({ traits = NONE, pets = NONE, luckyShots = 0, hook, tale }: Sheet, rules: Rules): Budget {
  const all = [...traits, ...pets.flatMap((pet) => pet.traits ?? NONE)];
  const luck = rules.luckyShotsPerDie > 0 ? Math.ceil(luckyShots / rules.luckyShotsPerDie) : 0;
  const max = rules.creationDice + (hook?.trim() ? rules.hookDice : 0) + (tale?.trim() ? rules.taleDice : 0);
  return budget(max, luck + sum(all.map(({ dice, doublePump }) => (doublePump ? 2 * dice : dice))));
}

const bonusOf = ({ quantity = 1, bonuses = {} }: Item) =>
  quantity * sum(Object.values(bonuses).filter((value) => value > 0));

/** The budgets of a sheet that has passed its codec. */
export function budgetsUnder(sheet: Sheet, rules: Rules): Budgets {
  const { traits = NONE, pets = NONE, summons = NONE } = sheet;
  const items = [sheet, ...pets].flatMap((carrier) => carrier.items ?? NONE);
  return {
    dice: diceBudget(sheet, rules),
    itemBonus: budget(rules.itemBonus, sum(items.map(bonusOf))),
    summons: budget(rules.maxSummons, summons.length),
    ...(rules.maxTraits !== null && { traits: budget(rules.maxTraits, traits.length) }),
    ...(rules.maxPets !== null && { pets: budget(rules.maxPets, pets.length) }),
  };
}

/** What a sheet has spent of each budget of creation, and what is left, for a character builder. */
export const budgetOf = sheetReader<Sheet, HouseRules, Budgets>(
  { sheet: sheetCodec, rules: houseRulesCodec },
  (sheet, houseRules) => budgetsUnder(sheet, resolveRules(houseRules)),
);
