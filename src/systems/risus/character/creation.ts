import type { Failure, Path } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { repeats } from '../../../core/data/shapes.js';
import { type Budget, characterCreator } from '../../../core/system/character.js';
import { isStated } from '../model/condition.js';
import type { Item } from '../model/content/item.js';
import { builtInStatuses } from '../model/content/status-definition.js';
import type { Trait } from '../model/content/trait.js';
import { type HouseRules, houseRulesCodec, resolveRules, type Rules } from '../model/house-rules.js';
import { failure } from '../model/messages.js';
import { type Sheet, sheetCodec, type Summonable } from '../model/sheet.js';
import { hpClashes, located, type RulesAndStatuses } from './actor.js';
import { budgetsUnder } from './budget.js';
import { sheetProblems } from './check-sheet.js';
import { undefinedStatus, undefinedStatusesOf } from './status-effects.js';

declare const legal: unique symbol;

/** A sheet that keeps to the budgets of creation. Only {@link createCharacter} makes one. */
export type Character = Sheet & { readonly [legal]: true };

/** Checks a player's sheet against the rules of creation, and reports every breach. */
export const createCharacter = characterCreator<Sheet, HouseRules, Character>(
  { sheet: sheetCodec, rules: houseRulesCodec },
  (sheet, house) => {
    const tooLarge = sheetProblems(sheet);
    if (tooLarge.length > 0) return tooLarge;
    const rules = resolveRules(house);
    const inForce = { rules, statuses: builtInStatuses(rules) };
    const { id, pets = NONE } = sheet;
    return [
      ...actorProblems(sheet, inForce, NONE, FROM_PLAY),
      ...pets.flatMap((pet, i) => actorProblems(pet, inForce, ['pets', i], NOT_FOR_PETS)),
      ...repeats([id, ...pets.map((pet) => pet.id)], (i) => ['pets', i - 1, 'id']),
      ...budgetProblems(sheet, rules),
    ];
  },
);

/** The fields that would give a new character something that no budget pays for. */
const FROM_PLAY = [
  'modifiers',
  'conjured',
  'summoned',
  'unallocated',
  'helps',
  'checkRequests',
  'definitions',
] as const;
const NOT_FOR_PETS = [...FROM_PLAY, 'summons', 'luckyShots'] as const;
const BARE_MAGIC = /^(魔法|魔術|魔术|magic)$/i;

const when = (isBroken: boolean, problem: () => Failure): Failure[] => (isBroken ? [problem()] : []);

function actorProblems(
  sheet: Partial<Sheet>,
  inForce: RulesAndStatuses,
  path: Path,
  banned: readonly (typeof NOT_FOR_PETS)[number][],
): Failure[] {
  return [
    ...hpClashes(sheet, inForce.rules, path),
    ...located(sheet.traits, [...path, 'traits']).flatMap(([trait, at]) => [
      ...traitProblems(trait, inForce, at),
      ...missingUse(trait, inForce.rules, at),
    ]),
    ...located(sheet.summons, [...path, 'summons']).flatMap(([summon, at]) => summonProblems(summon, inForce, at)),
    ...located(sheet.items, [...path, 'items']).flatMap(([item, at]) => itemProblems(item, inForce, at)),
    ...located(sheet.statuses, [...path, 'statuses']).flatMap(([{ id }, at]) =>
      undefinedStatus(inForce, id, [...at, 'id']),
    ),
    ...banned.flatMap((field) => when(isStated(sheet[field]), () => failure('notAtCreation', {}, [...path, field]))),
  ];
}

function missingUse({ name, use = '' }: Trait | Item, rules: Rules, path: Path): Failure[] {
  return when(rules.requireUse && use.trim() === '', () => failure('needsUse', { name }, [...path, 'use']));
}

function traitProblems(
  { name, dice, doublePump = false, inflicts }: Trait,
  inForce: RulesAndStatuses,
  path: Path,
): Failure[] {
  const { traitCap, banBareMagic, pump } = inForce.rules;
  const isBare = BARE_MAGIC.test(name.normalize('NFKC').trim());
  return [
    ...when(dice > traitCap, () => failure('overCap', { trait: name, dice, max: traitCap }, [...path, 'dice'])),
    ...when(banBareMagic && isBare, () => failure('bareMagic', { trait: name }, [...path, 'name'])),
    ...when(doublePump && !pump, () => failure('ruleOff', { rule: 'pump' }, [...path, 'doublePump'])),
    ...undefinedStatus(inForce, inflicts, [...path, 'inflicts']),
  ];
}

/** A summon's traits or bonus stand for its effect, so they need no `use`, unless one inflicts a status. */
function summonProblems(summon: Summonable, inForce: RulesAndStatuses, path: Path): Failure[] {
  const { name, kind, traits = NONE } = summon;
  const isUnexplained = traits.some(({ inflicts, use }) => inflicts !== undefined && !use?.trim());
  return [
    ...traits.flatMap((trait, i) => traitProblems(trait, inForce, [...path, 'traits', i])),
    ...(isUnexplained ? missingUse(summon, inForce.rules, path) : NONE),
    ...when(kind !== 'item' && traits.length === 0, () =>
      failure('summonNeedsTraits', { summon: name }, [...path, 'traits']),
    ),
  ];
}

function itemProblems(item: Item, inForce: RulesAndStatuses, path: Path): Failure[] {
  const { name, inflicts, cures = NONE, heals } = item;
  const bonuses = Object.values(item.bonuses ?? {});
  const hasEffect = bonuses.some((value) => value !== 0) || cures.length > 0 || (inflicts ?? heals) !== undefined;
  return [
    ...when(
      bonuses.some((value) => value < 0),
      () => failure('negativeBonus', { item: name }, [...path, 'bonuses']),
    ),
    ...(hasEffect ? missingUse(item, inForce.rules, path) : NONE),
    ...undefinedStatusesOf(inForce, item, path),
  ];
}

function budgetProblems(sheet: Sheet, rules: Rules): Failure[] {
  const { dice, itemBonus, summons, traits, pets } = budgetsUnder(sheet, rules);
  const over = (allowance: Budget | undefined, problem: (allowance: Budget) => Failure) =>
    allowance && allowance.left < 0 ? [problem(allowance)] : NONE;
  const buysLuck = (sheet.luckyShots ?? 0) > 0;
  return [
    ...over(traits, ({ max }) => failure('tooManyTraits', { max }, ['traits'])),
    ...when(buysLuck && rules.luckyShotsPerDie === 0, () =>
      failure('ruleOff', { rule: 'luckyShotsPerDie' }, ['luckyShots']),
    ),
    ...over(dice, ({ spent, max }) => failure('overBudget', { dice: spent, max }, ['traits'])),
    ...over(pets, ({ max }) => failure('tooManyPets', { max }, ['pets'])),
    ...over(summons, ({ max }) => failure('tooManySummons', { max }, ['summons'])),
    ...over(itemBonus, ({ spent, max }) => failure('overItemBonus', { bonus: spent, max }, ['items'])),
  ];
}
