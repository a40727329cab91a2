import { MAX_PROBLEMS } from '../../../../core/data/codec.js';
import { type Failure, type Path, within } from '../../../../core/data/failure.js';
import { itemOf, type ItemSheet } from '../../model/content/item.js';
import { type HouseRules, resolveRules, type Rules } from '../../model/house-rules.js';
import { failure } from '../../model/messages.js';
import { formulaProblems } from '../../model/notation.js';
import { actorOf, type Sheet } from '../../model/sheet.js';
import type { State } from '../../model/state.js';
import { limitProblems } from './limits.js';

const aboveMaximum = (current: number | undefined, max: number | null, path: Path): Failure[] =>
  current !== undefined && current > (max ?? 0) ? [failure('moreThanFull', { max: max ?? 0 }, path)] : [];

/** What is wrong with a new item, at `path`, that its codec cannot tell. */
export function itemProblems(sheet: ItemSheet, rules: Rules, path: Path): Failure[] {
  const item = itemOf(sheet, rules);
  return [
    ...aboveMaximum(sheet.currentHp, item.maxHp, [...path, 'currentHp']),
    ...aboveMaximum(sheet.currentDurability, item.maxDurability, [...path, 'currentDurability']),
  ];
}

/** What is wrong with a new sheet that has passed its codec. It is not run on a stored game. */
export function sheetProblems(sheet: Sheet, houseRules: HouseRules): Failure[] {
  const rules = resolveRules(houseRules);
  const actor = actorOf(sheet, rules);
  const tooLarge = limitProblems(actor);
  if (tooLarge.length > 0) return tooLarge;
  return [
    ...aboveMaximum(sheet.currentHp, actor.sheet.hp, ['currentHp']),
    ...aboveMaximum(sheet.currentMp, actor.sheet.mp, ['currentMp']),
    ...(sheet.preparing && !actor.preparing ? [failure('cannotPrepare', {}, ['preparing'])] : []),
    ...(['equipment', 'items', 'drops'] as const).flatMap(
      (field) => sheet[field]?.flatMap((item, i) => itemProblems(item, rules, [field, i])) ?? [],
    ),
    ...formulaProblems(sheet),
  ].slice(0, MAX_PROBLEMS);
}

/** {@link sheetProblems} for a command that has a `sheet`. */
export const sheetInputProblems = ({ sheet }: { readonly sheet: Sheet }, { rules }: State): Failure[] =>
  sheetProblems(sheet, rules).map((problem) => within(['sheet'], problem));
