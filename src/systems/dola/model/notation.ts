import { named, refine, text } from '../../../core/data/shapes.js';
import { formulaOf } from '../../../dice/formula.js';

/** Dice notation, such as `2d6+1`. */
export const notationCodec = named(
  'Formula',
  'Dice notation, such as 2d6+1.',
  refine(text(1, 200), (written) => {
    const formula = formulaOf(written);
    return formula._tag === 'Left' ? [formula.left] : [];
  }),
);
