import type { Failure } from '../../../core/data/failure.js';
import { characterCreator } from '../../../core/system/character.js';
import { ATTRIBUTES } from '../model/attributes.js';
import { weightOf } from '../model/content/item.js';
import { type HouseRules, houseRulesCodec, resolveRules } from '../model/house-rules.js';
import { failure } from '../model/messages.js';
import { actorOf, type Sheet, sheetCodec } from '../model/sheet.js';
import { capacityOf } from './stats.js';

declare const legal: unique symbol;

/** A sheet that keeps to the budgets of creation. Only {@link createCharacter} makes one. */
export type Character = Sheet & { readonly [legal]: true };

function breaches(sheet: Sheet, houseRules: HouseRules): Failure[] {
  const rules = resolveRules(houseRules);
  const { baseAttribute: min, attributePoints, startingSkills } = rules;
  const actor = actorOf(sheet, rules);
  const { attributes, skills, movement } = actor.sheet;
  const problems = ATTRIBUTES.filter((attribute) => attributes[attribute] < min).map((attribute) =>
    failure('attributeTooLow', { attribute, min }, ['attributes', attribute]),
  );
  const spent = ATTRIBUTES.reduce((points, attribute) => points + Math.max(0, attributes[attribute] - min), 0);
  if (spent > attributePoints) {
    problems.push(failure('tooManyPoints', { spent, max: attributePoints }, ['attributes']));
  }
  if (skills.length > startingSkills) {
    problems.push(failure('tooManySkills', { count: skills.length, max: startingSkills }, ['skills']));
  }
  if (movement > rules.movement) problems.push(failure('tooFast', { max: rules.movement }, ['movement']));
  const load = weightOf(actor.items);
  const capacity = capacityOf({ rules, inCombat: false }, actor);
  if (load > capacity) {
    problems.push(failure('overweight', { load, capacity }, [sheet.equipment ? 'equipment' : 'items']));
  }
  return problems;
}

/** 創造角色: checks a player's sheet against the budgets of attributes, skills, movement and load, and reports every breach. */
export const createCharacter = /* @__PURE__ */ characterCreator<Sheet, HouseRules, Character>(
  { sheet: sheetCodec, rules: houseRulesCodec },
  breaches,
);
