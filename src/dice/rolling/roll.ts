import { faceFailure } from '../../core/chance/faces.js';
import { Generator, isRng, rngOf } from '../../core/chance/generator.js';
import { isSeed, type Rng } from '../../core/chance/rng.js';
import { attempt, describeValue, failed, ok, raise, type Result } from '../../core/data/failure.js';
import { cached } from '../cache.js';
import { refuseAt } from '../messages.js';
import { checkText, parse, REPEATS } from '../notation/parse.js';
import { normalize } from '../notation/scanner.js';
import { DICE_LIMITS, type Values } from '../notation/syntax.js';
import { plainRollOf } from './plain.js';
import { evaluate, type RollResult } from './result.js';

/** A generator that moves on with each roll. A refused roll may still have used some of its draws. */
export interface DiceRoller {
  /** Rolls dice notation. `values` gives each `@name`. */
  readonly roll: (notation: string, values?: Values) => Result<RollResult>;
  /** Rolls `3#2d6` three times, and notation without a count once. */
  readonly rollRepeated: (notation: string, values?: Values) => Result<RollResult[]>;
}

const prepare = cached((text) => {
  const parsed = parse(text);
  if (parsed._tag === 'Left') return parsed;
  const tree = parsed.right;
  return ok({ tree, plain: tree.comparison || tree.comment ? undefined : plainRollOf(tree.expression) });
});

function rollOnce(notation: string, generator: Generator, values: Values | undefined): Result<RollResult> {
  const prepared = prepare(notation);
  if (prepared._tag === 'Left') return prepared;
  const { tree, plain } = prepared.right;
  if (!plain) return evaluate(notation, tree, generator, values);
  const faces = generator.draw(plain.count, plain.sides);
  return ok({ notation, total: generator.sum + plain.bonus, faces });
}

const rollAll = (text: string, generator: Generator, values: Values | undefined): Result<RollResult[]> =>
  attempt(() => {
    checkText(text);
    const prefix = REPEATS.exec(normalize(text))?.[0] ?? '';
    const count = prefix === '' ? 1 : parseInt(prefix);
    const { repeats: max, dice: maxDice } = DICE_LIMITS;
    if (count < 1 || count > max) refuseAt(0, 'notARepeatCount', { got: Math.min(count, Number.MAX_VALUE), max });
    const notation = text.slice(prefix.length);
    const tree = parse(notation);
    let dice = 0;
    return Array.from({ length: count }, () => {
      const result = tree._tag === 'Left' ? tree : evaluate(notation, tree.right, generator, values);
      if (result._tag === 'Left') raise({ ...result.left, position: prefix.length + (result.left.position ?? 0) });
      if ((dice += result.right.faces.length) > maxDice) refuseAt(0, 'tooManyDice', { max: maxDice });
      return result.right;
    });
  });

/** Makes a pure function of one that moves a generator on. */
const pure =
  <A>(run: (notation: string, generator: Generator, values: Values | undefined) => Result<A>) =>
  (notation: string, rng: Rng, values?: Values): Result<[A, Rng]> => {
    if (!isRng(rng)) return failed(faceFailure('notAGenerator', {}));
    const generator = new Generator(rng);
    const result = run(notation, generator, values);
    return result._tag === 'Left' ? result : ok([result.right, generator.save()]);
  };

/** The generator state that a text of 1 to 1000 characters stands for. Any other seed gives a state that `roll` refuses. */
export const seed = (text: string): Rng => (isSeed(text) ? rngOf(text) : [0, 0, 0, 0]);

/**
 * Rolls dice notation, and gives the result with the generator's next state. The same state gives the same roll.
 * `values` gives each `@name`.
 */
export const roll: (notation: string, rng: Rng, values?: Values) => Result<[RollResult, Rng]> = pure(rollOnce);

/** Like {@link roll}, but gives three results for `3#2d6`, and one for notation without a count. */
export const rollRepeated: (notation: string, rng: Rng, values?: Values) => Result<[RollResult[], Rng]> = pure(rollAll);

/** A roller that keeps its own generator. It rolls what `roll` would from `seed(seedText)` on. */
export function createRoller(seedText: string): DiceRoller {
  if (!isSeed(seedText)) {
    const refused = () => failed(faceFailure('notASeed', { got: describeValue(seedText) }));
    return { roll: refused, rollRepeated: refused };
  }
  const generator = new Generator(rngOf(seedText));
  return {
    roll: (notation, values) => rollOnce(notation, generator, values),
    rollRepeated: (notation, values) => rollAll(notation, generator, values),
  };
}
