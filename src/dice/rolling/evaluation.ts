import { sum } from '../../core/chance/chance.js';
import type { FaceSource, Sides } from '../../core/chance/faces.js';
import type { Mutable } from '../../core/data/json.js';
import { type Cup, type Die, Hand } from './kept-dice.js';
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
import { type Condition, DICE_LIMITS, type DiceModifier, type DiceTerm, type Expression } from '../notation/syntax.js';
import { concatenated } from './lists.js';

/** One roll of a notation. Dice are drawn from left to right, and a pool's own dice before those of its modifiers. */
export class Evaluation implements Cup {
  private budget: number = DICE_LIMITS.dice;
  private firstGroup: readonly number[] | undefined = undefined;
  private laterGroups: (readonly number[])[] | undefined = undefined;

  constructor(
    private readonly source: FaceSource,
    readonly listed: Mutable<Die>[] | undefined,
  ) {}

  total(expression: Expression): number {
    if (typeof expression === 'number') return expression;
    if (expression.kind === 'dice') return this.pool(expression);
    if (expression.kind === 'negation') return 0 - this.total(expression.operand);
    const { steps } = expression;
    let total = this.total(expression.first);
    for (let i = 0; i < steps.length; i++) total = operate(steps[i]!, total, this.total(steps[i]!.operand));
    return total;
  }

  private test({ comparator, target }: Condition) {
    return testOf(comparator, this.total(target));
  }

  draw(count: number, sides: Sides, term: DiceTerm): readonly number[] {
    this.budget -= checkCount(count, this.budget, term);
    const faces = count === 0 ? [] : this.source.draw(count, sides);
    if (!this.firstGroup) this.firstGroup = faces;
    else if (!this.laterGroups) this.laterGroups = [faces];
    else this.laterGroups.push(faces);
    if (this.listed) for (const face of faces) this.listed.push(freshDie(term, sides, face));
    return faces;
  }

  /** Every face so far, in the order drawn. */
  faces(): readonly number[] {
    const first = this.firstGroup ?? [];
    return this.laterGroups ? concatenated(first, this.laterGroups) : first;
  }

  private pool(term: DiceTerm): number {
    const count = this.total(term.count);
    const sides = term.sides === 'F' ? 'F' : checkSides(this.total(term.sides), term);
    if (term.modifiers.length === 0 && !term.successes) return sum(this.draw(count, sides, term));
    const hand = new Hand(this, term, sides, count);
    for (const modifier of term.modifiers) this.modify(hand, modifier, sides);
    return term.successes ? hand.successes(this.test(term.successes)) : hand.sum();
  }

  private modify(hand: Hand, modifier: DiceModifier, sides: Sides): void {
    if (isSelection(modifier)) {
      return hand.keep(keptCount(modifier, this.total(modifier.amount), hand.size), keepsHighest(modifier));
    }
    if (isClamp(modifier)) return hand.clamp(modifier, checkBound(this.total(modifier.amount), modifier));
    const { kind, condition } = modifier;
    const test = triggerTest(modifier, sides, condition && this.total(condition.target));
    if (kind === '!!') hand.compound(test);
    else if (kind === '!' || kind === 'xo') hand.explode(test, kind === '!');
    else hand.reroll(test, kind === 'rr');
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
