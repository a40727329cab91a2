import type { Failure } from '../../../../core/data/failure.js';
import { characterCreator } from '../../../../core/system/character.js';
import { ATTRIBUTES } from '../../model/attributes.js';
import { type HouseRules, houseRulesCodec, resolveRules } from '../../model/house-rules.js';
import { failure } from '../../model/messages.js';
import { actorOf, type Sheet, sheetCodec } from '../../model/sheet.js';
import { budgetsUnder } from './budget.js';
import { sheetProblems } from './check-sheet.js';

declare const legal: unique symbol;

/** A sheet that keeps to the budgets of creation. Only {@link createCharacter} makes one. */
export type Character = Sheet & { readonly [legal]: true };

function breaches(sheet: Sheet, houseRules: HouseRules): Failure[] {
  const rules = resolveRules(houseRules);
  const min = rules.baseAttribute;
  const actor = actorOf(sheet, rules);
  const { attributes, skills, hp, mp, movement, load } = budgetsUnder(actor, rules);
  const tooLow = ATTRIBUTES.filter((attribute) => actor.sheet.attributes[attribute] < min);
  return [
    ...tooLow.map((attribute) => failure('attributeTooLow', { attribute, min }, ['attributes', attribute])),
    attributes.left < 0 && failure('tooManyPoints', { spent: attributes.spent, max: attributes.max }, ['attributes']),
    skills.left < 0 && failure('tooManySkills', { count: skills.spent, max: skills.max }, ['skills']),
    actor.sheet.npc && failure('npcCharacter', {}, ['npc']),
    hp.left < 0 && failure('tooMuchHp', { max: hp.max }, ['hp']),
    mp.left < 0 && failure('tooMuchMp', { max: mp.max }, ['mp']),
    movement.left < 0 && failure('tooFast', { max: movement.max }, ['movement']),
    load.left < 0 &&
      failure('overweight', { load: load.spent, capacity: load.max }, [sheet.equipment ? 'equipment' : 'items']),
    ...sheetProblems(sheet, houseRules),
  ].filter((problem) => problem !== false);
}

/**
 * 創造角色: checks a player's sheet against the budgets of creation, and reports every breach. The book prices no skill,
 * item, feature or status, so what those do is left for the GM to approve, as are the side, the owner and secrecy.
 */
export const createCharacter = characterCreator<Sheet, HouseRules, Character>(
  { sheet: sheetCodec, rules: houseRulesCodec },
  breaches,
);
