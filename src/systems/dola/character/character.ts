import { parse } from '../../../core/data/codec.js';
import { attempt, type Failure, mustBoth, raiseAll, type Result } from '../../../core/data/failure.js';
import { ATTRIBUTES } from '../model/attributes.js';
import { type HouseRules, houseRulesCodec, type Rules, rulesOf } from '../model/house-rules.js';
import { weightOf } from '../model/item.js';
import { dolaFailure } from '../model/messages.js';
import { actorOf, type Sheet, sheetCodec } from '../model/sheet.js';
import { capacityOf } from './stats.js';

declare const legal: unique symbol;

/** A sheet that keeps to the budgets of creation. Only {@link createCharacter} makes one. */
export type Character = Sheet & { readonly [legal]: true };

function breaches(sheet: Sheet, rules: Rules): Failure[] {
  const { baseAttribute: min, attributePoints, startingSkills } = rules;
  const actor = actorOf(sheet, rules);
  const { attributes, skills, movement } = actor.sheet;
  const problems = ATTRIBUTES.filter((attribute) => attributes[attribute] < min).map((attribute) =>
    dolaFailure('attributeTooLow', { attribute, min }, ['attributes', attribute]),
  );
  const spent = ATTRIBUTES.reduce((points, attribute) => points + Math.max(0, attributes[attribute] - min), 0);
  if (spent > attributePoints) {
    problems.push(dolaFailure('tooManyPoints', { spent, max: attributePoints }, ['attributes']));
  }
  if (skills.length > startingSkills) {
    problems.push(dolaFailure('tooManySkills', { count: skills.length, max: startingSkills }, ['skills']));
  }
  if (movement > rules.movement) problems.push(dolaFailure('tooFast', { max: rules.movement }, ['movement']));
  const load = weightOf(actor.items);
  const capacity = capacityOf({ rules, inCombat: false }, actor);
  if (load > capacity) {
    problems.push(dolaFailure('overweight', { load, capacity }, [sheet.equipment ? 'equipment' : 'items']));
  }
  return problems;
}

/** 創造角色: checks a player's sheet against the budgets of attributes, skills, movement and load, and reports every breach. */
export const createCharacter = (sheet: Sheet, rules: HouseRules = {}): Result<Character> =>
  attempt(() => {
    const [checked, house] = mustBoth(parse(sheetCodec, sheet), parse(houseRulesCodec, rules, ['rules']));
    raiseAll(breaches(checked, rulesOf(house)));
    return checked as Character;
  });
