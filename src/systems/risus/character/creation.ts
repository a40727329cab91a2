import { sum } from '../../../core/chance/chance.js';
import type { Failure, Path } from '../../../core/data/failure.js';
import { repeats } from '../../../core/data/shapes.js';
import { characterCreator } from '../../../core/system/character.js';
import { type HouseRules, houseRulesCodec, resolveRules, type Rules } from '../model/house-rules.js';
import { failure } from '../model/messages.js';
import { type Item, type Sheet, sheetCodec, type Trait } from '../model/sheet.js';
import { hpClashes } from './actor.js';

declare const legal: unique symbol;

/** A sheet that keeps to the budgets of creation. Only {@link createCharacter} makes one. */
export type Character = Sheet & { readonly [legal]: true };

/** Checks a player's sheet against the rules of creation, and reports every breach. */
export const createCharacter = /* @__PURE__ */ characterCreator<Sheet, HouseRules, Character>(
  { sheet: sheetCodec, rules: houseRulesCodec },
  (sheet, house) => {
    const rules = resolveRules(house);
    return [traitProblems, diceProblems, companionProblems, itemProblems].flatMap((of) => of(sheet, rules));
  },
);

const when = (isBroken: boolean, problem: () => Failure): Failure[] => (isBroken ? [problem()] : []);
const isOver = (count: number, max: number | null) => max !== null && count > max;
const BARE_MAGIC = /^(魔法|魔術|魔术|magic)$/i;

function needsUse({ name, use = '' }: Trait | Item, rules: Rules, path: Path): Failure[] {
  return when(rules.requireUse && use.trim() === '', () => failure('needsUse', { name }, [...path, 'use']));
}

function problemsOfTrait(trait: Trait, rules: Rules, path: Path): Failure[] {
  const { name, dice } = trait;
  const isBare = BARE_MAGIC.test(name.normalize('NFKC').trim());
  return [
    ...when(dice > rules.traitCap, () =>
      failure('overCap', { trait: name, dice, max: rules.traitCap }, [...path, 'dice']),
    ),
    ...when(rules.banBareMagic && isBare, () => failure('bareMagic', { trait: name }, [...path, 'name'])),
    ...when(trait.doublePump === true && !rules.pump, () =>
      failure('ruleOff', { rule: 'pump' }, [...path, 'doublePump']),
    ),
    ...needsUse(trait, rules, path),
  ];
}

function traitProblems(sheet: Sheet, rules: Rules): Failure[] {
  const { traits = [], pets = [], summons = [] } = sheet;
  const ofEach = (list: readonly Trait[] = [], path: Path) =>
    list.flatMap((trait, i) => problemsOfTrait(trait, rules, [...path, 'traits', i]));
  return [
    ...when(isOver(traits.length, rules.maxTraits), () =>
      failure('tooManyTraits', { max: rules.maxTraits! }, ['traits']),
    ),
    ...hpClashes(sheet, rules, []),
    ...ofEach(traits, []),
    ...pets.flatMap((pet, i) => ofEach(pet.traits, ['pets', i])),
    // A summon's dice come from its roll, so its traits need no `use`.
    ...summons.flatMap((summon, i) => ofEach(summon.traits, ['summons', i]).filter(({ code }) => code !== 'needsUse')),
  ];
}

function diceProblems({ traits = [], pets = [], luckyShots = 0, hook, tale }: Sheet, rules: Rules): Failure[] {
  const sellsLuck = rules.luckyShotsPerDie > 0;
  const all = [...traits, ...pets.flatMap((pet) => pet.traits ?? [])];
  const luck = sellsLuck ? Math.ceil(luckyShots / rules.luckyShotsPerDie) : 0;
  const dice = luck + sum(all.map((trait) => (trait.doublePump ? 2 * trait.dice : trait.dice)));
  const max = rules.creationDice + (hook?.trim() ? rules.hookDice : 0) + (tale?.trim() ? rules.taleDice : 0);
  return [
    ...when(luckyShots > 0 && !sellsLuck, () => failure('ruleOff', { rule: 'luckyShotsPerDie' }, ['luckyShots'])),
    ...when(dice > max, () => failure('overBudget', { dice, max }, ['traits'])),
  ];
}

function companionProblems({ id, pets = [], summons = [] }: Sheet, { maxPets, maxSummons }: Rules): Failure[] {
  return [
    ...repeats([id, ...pets.map((pet) => pet.id)], (i) => ['pets', i - 1, 'id']),
    ...when(isOver(pets.length, maxPets), () => failure('tooManyPets', { max: maxPets! }, ['pets'])),
    ...when(summons.length > maxSummons, () => failure('tooManySummons', { max: maxSummons }, ['summons'])),
    ...summons.flatMap(({ name, kind, traits = [] }, i) =>
      when(kind !== 'item' && traits.length === 0, () =>
        failure('summonNeedsTraits', { summon: name }, ['summons', i, 'traits']),
      ),
    ),
  ];
}

function itemProblems({ items = [] }: Sheet, rules: Rules): Failure[] {
  const bonusesOf = (item: Item) => Object.values(item.bonuses ?? {});
  const bonus = sum(items.map((item) => (item.quantity ?? 1) * sum(bonusesOf(item).filter((value) => value > 0))));
  return [
    ...items.flatMap((item, i) => [
      ...when(
        bonusesOf(item).some((value) => value < 0),
        () => failure('negativeBonus', { item: item.name }, ['items', i, 'bonuses']),
      ),
      ...(bonusesOf(item).some((value) => value !== 0) ? needsUse(item, rules, ['items', i]) : []),
    ]),
    ...when(bonus > rules.itemBonus, () => failure('overItemBonus', { bonus, max: rules.itemBonus }, ['items'])),
  ];
}
