import { refine, text } from '../core/data/shapes.js';
import { cached } from './cache.js';
import { checkFormula } from './formula.js';
import type { Ranges } from './formulas/bounds.js';

/** The codec of a formula on a sheet, such as `2d6+1`: at most 200 characters that `checkFormula` accepts. */
export function formulaText(ranges: Ranges = {}) {
  const check = cached((written) => checkFormula(written, ranges));
  return refine(text(1, 200), (written) => {
    const checked = check(written);
    return checked._tag === 'Left' ? [checked.left] : [];
  });
}
