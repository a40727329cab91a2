import { faceFailure, FaceList, type FaceSource } from '../../core/chance/faces.js';
import { attempt, caught, failed, must, ok, type Result, describeValue } from '../../core/data/failure.js';
import { Generator, isRng, rngOf } from '../../core/chance/generator.js';
import { isSeed, type Rng } from '../../core/chance/rng.js';
import type { Mutable } from '../../core/data/json.js';
import { cached } from '../cache.js';
import { Evaluation } from './evaluation.js';
import type { Die } from './kept-dice.js';
import { passes, testOf } from '../notation/semantics.js';
import { diceFailure } from '../messages.js';
import { parse } from '../notation/parse.js';
import { plainRollOf } from './plain.js';
import type { Notation } from '../notation/syntax.js';

/** What a roll gave, as plain JSON. `diceOf` tells what became of each face. */
export interface RollResult {
  /** The text that was rolled, as typed. */
  readonly notation: string;
  readonly total: number;
  /** Every natural face, in the order rolled. `rollFaces(notation, faces)` gives this result again. */
  readonly faces: readonly number[];
  /** What the total was compared with, if the notation ends in a comparison. */
  readonly target?: number;
  /** Whether that comparison holds. */
  readonly success?: boolean;
  /** The trailing comment, as typed. */
  readonly comment?: string;
}

/** A generator that moves on with each roll. */
export interface DiceRoller {
  /** Rolls dice notation. A refused roll may still have used some of the generator's draws. */
  readonly roll: (notation: string) => Result<RollResult>;
}

const prepare = /* @__PURE__ */ cached((text) => {
  const parsed = parse(text);
  if (parsed._tag === 'Left') return parsed;
  const tree = parsed.right;
  return ok({ tree, plain: tree.comparison || tree.comment ? undefined : plainRollOf(tree.expression) });
});

function rollSeeded(notation: string, generator: Generator): Result<RollResult> {
  const prepared = prepare(notation);
  if (prepared._tag === 'Left') return prepared;
  const { tree, plain } = prepared.right;
  if (!plain) return evaluate(notation, tree, generator);
  const faces = generator.draw(plain.count, plain.sides);
  return ok({ notation, total: generator.sum + plain.bonus, faces });
}

function evaluate(notation: string, tree: Notation, source: FaceSource, listed?: Mutable<Die>[]): Result<RollResult> {
  const { expression, comparison, comment } = tree;
  try {
    const evaluation = new Evaluation(source, listed);
    const total = evaluation.total(expression);
    const target = comparison ? evaluation.total(comparison.target) : 0;
    const faces = evaluation.faces();
    const result: Mutable<RollResult> = comparison
      ? { notation, total, faces, target, success: passes(testOf(comparison.comparator, target), total) }
      : { notation, total, faces };
    if (comment !== undefined) result.comment = comment;
    return ok(result);
  } catch (thrown) {
    return failed(caught(thrown));
  }
}

/** The generator state that a text of 1 to 1000 characters stands for. Any other seed gives a state that `roll` refuses. */
export const seed = (text: string): Rng => (isSeed(text) ? rngOf(text) : [0, 0, 0, 0]);

/** Rolls dice notation, and gives the result with the generator's next state. The same state gives the same roll. */
export function roll(notation: string, rng: Rng): Result<[RollResult, Rng]> {
  if (!isRng(rng)) return failed(faceFailure('notAGenerator', {}));
  const generator = new Generator(rng);
  const result = rollSeeded(notation, generator);
  return result._tag === 'Left' ? result : ok([result.right, generator.save()]);
}

/** A roller that keeps its own generator. It rolls what `roll` would from `seed(seedText)` on. */
export function createRoller(seedText: string): DiceRoller {
  if (!isSeed(seedText)) return { roll: () => failed(faceFailure('notASeed', { got: describeValue(seedText) })) };
  const generator = new Generator(rngOf(seedText));
  return { roll: (notation) => rollSeeded(notation, generator) };
}

function replay(notation: string, faces: readonly number[], listed?: Mutable<Die>[]): Result<RollResult> {
  if (!Array.isArray(faces)) return failed(diceFailure('notAFaceList', { got: describeValue(faces) }));
  return attempt(() => {
    const source = new FaceList(faces);
    const result = must(evaluate(notation, must(prepare(notation)).tree, source, listed));
    source.finish();
    return result;
  });
}

/** Reads dice notation from faces that were rolled elsewhere. They must be used up exactly. */
export const rollFaces = (notation: string, faces: readonly number[]): Result<RollResult> => replay(notation, faces);

/** Each die of a roll, in the order of its `faces`, with whether it was kept, rerolled or exploded. */
export function diceOf(result: RollResult): Result<readonly Die[]> {
  const listed: Die[] = [];
  const again = typeof result === 'object' && result !== null && replay(result.notation, result.faces, listed);
  const genuine = again && again._tag === 'Right' && again.right.total === result.total;
  return genuine ? ok(listed) : failed(diceFailure('notARollResult', {}));
}
