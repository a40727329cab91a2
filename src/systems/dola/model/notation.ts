import { type Failure, ok, type Path, type Result, within } from '../../../core/data/failure.js';
import { LIMITS } from '../../../core/data/limits.js';
import { named, refine, text } from '../../../core/data/shapes.js';
import { cached } from '../../../dice/cache.js';
import { checkFormula, formulaOf } from '../../../dice/formula.js';
import type { Range } from '../../../dice/formulas/bounds.js';
import { eachAttribute } from './attributes.js';

/** Dice notation, such as `2d6+1`. It accepts all that any release stored: new input goes through {@link formulaProblems} too. */
export const notationCodec = named(
  'Formula',
  'Dice notation, such as 2d6+1 or 1d8+(@str-10)/2.',
  refine(text(1, 400), (written) => {
    const formula = formulaOf(written, written.includes('@') ? eachAttribute(() => 1) : undefined);
    return formula._tag === 'Left' ? [formula.left] : [];
  }),
);

const ANY_SCORE: Range = { min: -LIMITS.number, max: LIMITS.number };
const USUAL_SCORE: Range = { min: 1, max: 100 };

/**
 * The values that attributes may take in a formula, or why it is unsafe to roll. In one that not every number is safe
 * for, such as `(@str/4)d6`, they count as 1 to 100.
 */
export const attributeRangeFor = cached((written): Result<Range> => {
  const checkWith = (range: Range) =>
    checkFormula(
      written,
      eachAttribute(() => range),
    );
  if (checkWith(ANY_SCORE)._tag === 'Right') return ok(ANY_SCORE);
  const checked = checkWith(USUAL_SCORE);
  return checked._tag === 'Right' ? ok(USUAL_SCORE) : checked;
});

const FORMULA_FIELDS = ['damage', 'heal', 'restoreMp', 'amount', 'unarmedDamage', 'enhanceDice'];

/** Each formula in new input, which has passed its codec, that can fail when rolled or has too many dice. */
export function formulaProblems(input: unknown, path: Path = []): Failure[] {
  if (typeof input !== 'object' || input === null) return [];
  return Object.entries(input).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value === 'object')
      return key === 'meta' ? [] : formulaProblems(value, [...path, Array.isArray(input) ? Number(key) : key]);
    const checked = typeof value === 'string' && FORMULA_FIELDS.includes(key) ? attributeRangeFor(value) : undefined;
    return checked?._tag === 'Left' ? [within([...path, key], checked.left)] : [];
  });
}
