import { parse } from '../data/codec.js';
import { attempt, type Failure, mustBoth, raiseAll, type Result } from '../data/failure.js';
import type { CodecOf } from './system.js';

/** Makes a function that checks a sheet and house rules against their codecs, and passes them to `read`. */
export const sheetReader =
  <Sheet, Rules extends object, A>(
    codecs: { readonly sheet: CodecOf<Sheet>; readonly rules: CodecOf<Rules> },
    read: (sheet: Sheet, rules: Rules) => A,
  ) =>
  (sheet: Sheet, rules: Rules = {} as Rules): Result<A> =>
    attempt(() => read(...mustBoth(parse(codecs.sheet, sheet), parse(codecs.rules, rules, ['rules']))));

/** Makes a `createCharacter`. It checks a sheet and house rules against their codecs, and then reports all `breaches`. */
export const characterCreator = <Sheet, Rules extends object, Character extends Sheet = Sheet>(
  codecs: { readonly sheet: CodecOf<Sheet>; readonly rules: CodecOf<Rules> },
  breaches: (sheet: Sheet, rules: Rules) => readonly Failure[],
) =>
  sheetReader(codecs, (sheet, rules) => {
    raiseAll(breaches(sheet, rules));
    return sheet as Character;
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
