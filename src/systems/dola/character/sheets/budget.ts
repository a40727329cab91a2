import { sum } from '../../../../core/chance/chance.js';
import { budget, type Budget, sheetReader } from '../../../../core/system/character.js';
import type { Actor } from '../../model/actor.js';
import { ATTRIBUTES } from '../../model/attributes.js';
import { weightOf } from '../../model/content/item.js';
import { type HouseRules, houseRulesCodec, resolveRules, type Rules } from '../../model/house-rules.js';
import { actorOf, type Sheet, sheetCodec } from '../../model/sheet.js';
import { capacityOf } from '../stats.js';

/** What a sheet uses of each allowance of character creation. */
export interface Budgets {
  /** The attribute points above the base. */
  readonly attributes: Budget;
  /** The skills of its own. */
  readonly skills: Budget;
  /** Its own HP, without equipment. */
  readonly hp: Budget;
  /** Its MP. */
  readonly mp: Budget;
  /** Its movement. */
  readonly movement: Budget;
  /** The weight of its items, against what its CON carries. */
  readonly load: Budget;
}

export function budgetsUnder(actor: Actor, rules: Rules): Budgets {
  const { attributes, skills, hp, mp, movement } = actor.sheet;
  const points = sum(ATTRIBUTES.map((attribute) => Math.max(0, attributes[attribute] - rules.baseAttribute)));
  return {
    attributes: budget(rules.attributePoints, points),
    skills: budget(rules.startingSkills, skills.length),
    hp: budget(Math.max(rules.maxStartingHp, rules.defaultHp), hp),
    mp: budget(Math.max(rules.maxStartingMp, rules.defaultMp), mp),
    movement: budget(rules.movement, movement),
    load: budget(capacityOf({ rules, inCombat: false }, actor), weightOf(actor.items)),
  };
}

/** What is left of each budget of creation, for a character builder. The sheet may be over any of them. */
export const budgetOf = sheetReader<Sheet, HouseRules, Budgets>(
  { sheet: sheetCodec, rules: houseRulesCodec },
  (sheet, houseRules) => {
    const rules = resolveRules(houseRules);
    return budgetsUnder(actorOf(sheet, rules), rules);
  },
);
