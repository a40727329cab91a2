import { FaceList, type FaceSource } from '../../core/chance/faces.js';
import { attempt, caught, describeValue, failed, must, ok, type Result } from '../../core/data/failure.js';
import type { Mutable } from '../../core/data/json.js';
import { diceFailure } from '../messages.js';
import { parse, type Parsed } from '../notation/parse.js';
import { passes, testOf } from '../notation/semantics.js';
import type { Values } from '../notation/syntax.js';
import { valuesFor } from '../notation/variables.js';
import { Evaluation, type LabelledTotal } from './evaluation.js';
import type { Die } from './kept-dice.js';

/** What a roll gave, as plain JSON. `diceOf` tells what became of each face. */
export interface RollResult {
  /** The text that was rolled, as typed, with its comment. */
  readonly notation: string;
  /** What the dice and numbers came to. */
  readonly total: number;
  /** Every natural face, in the order rolled. `rollFaces(notation, faces, values)` gives this result again. */
  readonly faces: readonly number[];
  /** What the total was compared with, if the notation ends in a comparison. */
  readonly target?: number;
  /** Whether that comparison holds. */
  readonly success?: boolean;
  /** If there is a comment: the part of the text that was read as notation. */
  readonly expression?: string;
  /** The part that was read as a comment, as typed, without a leading `#`. */
  readonly comment?: string;
  /** Each labelled term, such as `2d6[fire]`, if there are any. */
  readonly labels?: readonly LabelledTotal[];
  /** The value of each `@name`, if there are any. */
  readonly values?: Values;
}

/** Rolls a parsed text. `listed` collects a record of each die. */
export function evaluate(
  notation: string,
  { expression, comparison, comment, variables, end }: Parsed,
  source: FaceSource,
  given: Values | undefined,
  listed?: Mutable<Die>[],
): Result<RollResult> {
  try {
    const values = variables.length === 0 ? undefined : valuesFor(variables, given);
    const evaluation = new Evaluation(source, values, listed);
    const total = evaluation.total(expression);
    const target = comparison ? evaluation.total(comparison.target) : 0;
    const faces = evaluation.faces();
    const result: Mutable<RollResult> = comparison
      ? { notation, total, faces, target, success: passes(testOf(comparison.comparator, target), total) }
      : { notation, total, faces };
    if (comment !== undefined) {
      result.expression = notation.slice(0, end).trim();
      result.comment = comment;
    }
    if (evaluation.labels) result.labels = evaluation.labels;
    if (values) result.values = values;
    return ok(result);
  } catch (thrown) {
    return failed(caught(thrown));
  }
}

function replay(notation: string, faces: readonly number[], values?: Values, listed?: Die[]): Result<RollResult> {
  if (!Array.isArray(faces)) return failed(diceFailure('notAFaceList', { got: describeValue(faces) }));
  return attempt(() => {
    const source = new FaceList(faces);
    const result = must(evaluate(notation, must(parse(notation)), source, values, listed));
    source.finish();
    return result;
  });
}

/** Reads dice notation from faces that were rolled elsewhere. They must be used up exactly. */
export const rollFaces = (notation: string, faces: readonly number[], values?: Values): Result<RollResult> =>
  replay(notation, faces, values);

/** Each die of a roll, in the order of its `faces`, with whether it was kept, rerolled or exploded. */
export function diceOf(result: RollResult): Result<readonly Die[]> {
  const listed: Die[] = [];
  const again =
    typeof result === 'object' && result !== null && replay(result.notation, result.faces, result.values, listed);
  const genuine = again && again._tag === 'Right' && again.right.total === result.total;
  return genuine ? ok(listed) : failed(diceFailure('notARollResult', {}));
}
