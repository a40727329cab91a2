import { type Chance, type Formula, sum } from '../core/chance/chance.js';
import { attempt, describeValue, must, type Result } from '../core/data/failure.js';
import { deepFreeze } from '../core/data/json.js';
import type { BaseActor } from '../core/model/actor.js';
import { cached } from './cache.js';
import { bonusesOf, type FormulaBonus } from './formulas/bonuses.js';
import { boundsOf, type Range, type Ranges } from './formulas/bounds.js';
import { meanOf } from './formulas/mean.js';
import { refuseAt } from './messages.js';
import { parse, type Parsed } from './notation/parse.js';
import type { Values } from './notation/syntax.js';
import { keyFor, valuesFor } from './notation/variables.js';
import { Evaluation } from './rolling/evaluation.js';
import { plainRollOf } from './rolling/plain.js';

export type { FormulaBonus };

/** Dice notation that a rule can roll through `Chance`. Its `text` has a number in place of each `@name`. */
export interface DiceFormula extends Formula {
  /** The expected total, for bots: exact for sums and products of plain dice, and otherwise estimated. */
  readonly mean: number;
  /** Each added or subtracted term that uses names and no dice, to itemise in an event. */
  readonly bonuses: readonly FormulaBonus[];
}

/** How many sets of values are remembered for one text. */
const MAX_VARIANTS = 50;

/** A comparison or a comment would be ignored, and so is refused. */
function parseFormula(text: string): Parsed {
  const result = parse(text);
  if (result._tag === 'Left' && result.left.code.endsWith('InComment')) {
    const { position } = result.left;
    refuseAt(position, 'commentInFormula', { got: describeValue(text.slice(position)) });
  }
  const parsed = must(result);
  const { comparison, comment, end } = parsed;
  if (comparison) refuseAt(comparison.position, 'comparisonUnused', {});
  if (comment !== undefined) refuseAt(end, 'commentInFormula', { got: describeValue(comment) });
  return parsed;
}

function compile(text: string, { expression, variables }: Parsed, given: Values | undefined): DiceFormula {
  const values = valuesFor(variables, given);
  const plain = plainRollOf(expression);
  let mean: number | undefined;
  return Object.freeze<DiceFormula>({
    text: variables.reduceRight(
      (rest, { name, position = 0 }) =>
        `${rest.slice(0, position)}(${values[name]})${rest.slice(position + 1 + name.length)}`,
      text,
    ),
    total: plain
      ? (source) => sum(source.draw(plain.count, plain.sides)) + plain.bonus
      : (source) => new Evaluation(source, values).total(expression),
    bonuses: deepFreeze(variables.length === 0 ? [] : bonusesOf(expression, values, (name) => keyFor(name, given))),
    get mean() {
      return (mean ??= meanOf(expression, values));
    },
  });
}

/** For a text, the function that gives its formula with some values. */
const templateOf = cached((text) =>
  attempt((): ((given: Values | undefined) => DiceFormula) => {
    const parsed = parseFormula(text);
    const { variables } = parsed;
    if (variables.length === 0) {
      const formula = compile(text, parsed, undefined);
      return () => formula;
    }
    const variants = new Map<string, DiceFormula>();
    return (given) => {
      const values = valuesFor(variables, given);
      let key = '';
      for (const variable of variables) key += `${keyFor(variable, given)} ${values[variable.name]} `;
      if (variants.size === MAX_VARIANTS) variants.clear();
      if (!variants.has(key)) variants.set(key, compile(text, parsed, given));
      return variants.get(key)!;
    };
  }),
);

/** Dice notation for a rule to roll, such as a weapon's damage. `values` gives each `@name`. */
export const formulaOf = (text: string, values?: Values): Result<DiceFormula> =>
  attempt(() => must(templateOf(text))(values));

/** Rolls dice notation inside a rule, and gives its total. */
export const rollNotation = (
  table: { readonly chance: Chance },
  actor: BaseActor,
  purpose: string,
  text: string,
  values?: Values,
): number => table.chance.total(actor, purpose, must(templateOf(text))(values));

/**
 * Accepts a formula for a sheet only if no roll of it can fail or pass the limits of a formula, whatever value in `ranges` each
 * `@name` has. It gives a range that holds the total.
 */
export const checkFormula = (text: string, ranges: Ranges = {}): Result<Range> =>
  attempt(() => boundsOf(parseFormula(text).expression, ranges));
