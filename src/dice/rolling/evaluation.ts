import { concatenated, sum } from '../../core/chance/chance.js';
import type { FaceSource, Sides } from '../../core/chance/faces.js';
import type { Mutable } from '../../core/data/json.js';
import { type DiceSupply, type Die, KeptDice } from './kept-dice.js';
import {
  checkBound,
  checkCount,
  checkSides,
  isClamp,
  isSelection,
  keepsHighest,
  keptCount,
  operate,
  testOf,
  triggerTest,
} from '../notation/semantics.js';
import {
  type Condition,
  DICE_LIMITS,
  type DiceTerm,
  type Expression,
  type Labelled,
  type Values,
} from '../notation/syntax.js';

/** What one labelled term came to. */
export interface LabelledTotal {
  /** As typed, without the brackets. */
  readonly label: string;
  /** The term's own total, before any sign or operator that is applied to it. */
  readonly total: number;
}

/** One roll of a notation. Dice are drawn from left to right, and a pool's own dice before those of its modifiers. */
export class Evaluation implements DiceSupply {
  private budget: number = DICE_LIMITS.dice;
  private draws: (readonly number[])[] | undefined = undefined;
  labels: LabelledTotal[] | undefined = undefined;

  constructor(
    private readonly source: FaceSource,
    private readonly values: Values | undefined,
    readonly listed?: Mutable<Die>[],
  ) {}

  total(expression: Expression): number {
    if (typeof expression === 'number') return expression;
    if (expression.kind === 'dice') return this.pool(expression);
    if (expression.kind === 'negation') return 0 - this.total(expression.operand);
    if (expression.kind === 'variable') return this.values![expression.name]!;
    if (expression.kind === 'labelled') return this.labelled(expression);
    const { steps } = expression;
    let total = this.total(expression.first);
    for (let i = 0; i < steps.length; i++) total = operate(steps[i]!, total, this.total(steps[i]!.operand));
    return total;
  }

  private labelled({ operand, label }: Labelled): number {
    const firstDie = this.listed?.length;
    const total = this.total(operand);
    (this.labels ??= []).push({ label, total });
    for (const die of this.listed?.slice(firstDie) ?? []) die.label ??= label;
    return total;
  }

  private test({ comparator, target }: Condition) {
    return testOf(comparator, this.total(target));
  }

  draw(count: number, sides: Sides, term: DiceTerm): readonly number[] {
    this.budget -= checkCount(count, this.budget, term);
    const faces = count === 0 ? [] : this.source.draw(count, sides);
    if (this.draws) this.draws.push(faces);
    else this.draws = [faces];
    if (this.listed) for (const face of faces) this.listed.push(freshDie(term, sides, face));
    return faces;
  }

  /** Every face so far, in the order drawn. */
  faces(): readonly number[] {
    const { draws = [] } = this;
    return draws.length === 1 ? draws[0]! : concatenated(draws);
  }

  private pool(term: DiceTerm): number {
    const count = this.total(term.count);
    const sides = term.sides === 'F' ? 'F' : checkSides(this.total(term.sides), term);
    if (term.modifiers.length === 0 && !term.successes) return sum(this.draw(count, sides, term));
    const dice = new KeptDice(this, term, sides, count);
    const { modifiers, successes } = term;
    for (let i = 0; i < modifiers.length; i++) {
      const modifier = modifiers[i]!;
      if (isSelection(modifier)) {
        dice.keep(keptCount(modifier, this.total(modifier.amount), dice.size), keepsHighest(modifier));
      } else if (isClamp(modifier)) {
        dice.clamp(modifier, checkBound(this.total(modifier.amount), modifier));
      } else {
        const { kind, condition } = modifier;
        const test = triggerTest(modifier, sides, condition && this.total(condition.target));
        if (i === modifiers.length - 1 && !successes && !this.listed && !dice.isCompounded)
          return dice.sumAfter(modifier, test);
        if (kind === '!!') dice.compound(test);
        else if (kind === '!' || kind === 'xo') dice.explode(test, kind === '!');
        else dice.reroll(test, kind === 'rr');
      }
    }
    return successes ? dice.successes(this.test(successes)) : dice.sum();
  }
}

const freshDie = ({ position = 0 }: DiceTerm, sides: Sides, face: number): Mutable<Die> => ({
  position,
  sides,
  face,
  value: face,
  kept: true,
  rerolled: false,
  exploded: false,
  compounded: false,
});
