import type { Die } from '../../dice/rolling/kept-dice.js';
import type { RollResult } from '../../dice/rolling/result.js';
import type { Grammar } from '../phrases.js';
import type { PhraseContext } from '../context.js';

/** `6!` exploded, `1→2` counted as something else, `5✓` is a success, and `(1)` does not count. */
function marked({ face, value, kept, exploded, compounded, success }: Die): string {
  const text = `${face}${exploded ? '!' : ''}${kept && value !== face ? `→${value}` : ''}${success ? '✓' : ''}`;
  return kept || compounded ? text : `(${text})`;
}

/** A roll of dice notation. Its comment comes first, so that the total ends the line. */
export function describeRoll(
  grammar: Grammar,
  result: RollResult,
  dice: readonly Die[] | undefined,
  t: PhraseContext,
): string {
  const { comment = '', total, success } = result;
  const notation = result.expression ?? result.notation.trim();
  const roll = notation + t.faces(dice?.map(marked) ?? result.faces) + grammar.signs[2] + t.strong(total);
  const judged = success === undefined ? roll : grammar.judged(roll, { success }, t);
  return comment === '' ? judged : grammar.headed(comment, judged);
}
