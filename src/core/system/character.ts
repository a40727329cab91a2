import { parse } from '../data/codec.js';
import { attempt, type Failure, mustBoth, raiseAll, type Result } from '../data/failure.js';
import type { CodecOf } from './system.js';

/** Makes a `createCharacter`. It checks a sheet and house rules against their codecs, and then reports all `breaches`. */
export const characterCreator =
  <Sheet, Rules extends object, Character extends Sheet = Sheet>(
    codecs: { readonly sheet: CodecOf<Sheet>; readonly rules: CodecOf<Rules> },
    breaches: (sheet: Sheet, rules: Rules) => readonly Failure[],
  ) =>
  (sheet: Sheet, rules: Rules = {} as Rules): Result<Character> =>
    attempt(() => {
      const [checked, house] = mustBoth(parse(codecs.sheet, sheet), parse(codecs.rules, rules, ['rules']));
      raiseAll(breaches(checked, house));
      return checked as Character;
    });

/** One allowance of character creation. */
export interface Budget {
  /** What the rules allow. */
  readonly max: number;
  /** What the sheet uses. */
  readonly spent: number;
  /** What is left, which is negative for a sheet that is over it. */
  readonly left: number;
}

/** The {@link Budget} with this much of `max` spent. */
export const budget = (max: number, spent: number): Budget => ({ max, spent, left: max - spent });
