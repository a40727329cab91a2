// What each sign of the notation means for plain numbers. The parser, the roller and exact odds all ask here.
import type { Sides } from '../../core/chance/faces.js';
import { refuseAt } from '../messages.js';
import {
  type Chain,
  type ChainStep,
  type Clamp,
  type Comparator,
  DICE_LIMITS,
  type DiceModifier,
  type Located,
  type Selection,
  type Trigger,
} from './syntax.js';

export const lowestFace = (sides: Sides): number => (sides === 'F' ? -1 : 1);
export const highestFace = (sides: Sides): number => (sides === 'F' ? 1 : sides);

export const isSelection = (modifier: DiceModifier): modifier is Selection =>
  modifier.kind === 'kh' || modifier.kind === 'kl' || modifier.kind === 'dh' || modifier.kind === 'dl';

export const isClamp = (modifier: DiceModifier): modifier is Clamp =>
  modifier.kind === 'min' || modifier.kind === 'max';

/** Whether a chain adds and subtracts, rather than multiplies and divides. */
export const isSum = ({ steps }: Chain): boolean => steps[0]?.operator === '+' || steps[0]?.operator === '-';

/** The values from `low` to `high`, or, if not `inside`, all the others. */
export interface Test {
  readonly low: number;
  readonly high: number;
  readonly inside: boolean;
}

export function testOf(comparator: Comparator, target: number): Test {
  const low = comparator === '<' || comparator === '<=' ? -Infinity : comparator === '>' ? target + 1 : target;
  const high = comparator === '>' || comparator === '>=' ? Infinity : comparator === '<' ? target - 1 : target;
  return { low, high, inside: comparator !== '<>' };
}

/** 1 if a value passes and 0 if not, worked out without a branch. */
export const passScore = (test: Test, value: number): number =>
  (+(value >= test.low) & +(value <= test.high)) ^ +!test.inside;

export const passes = (test: Test, value: number): boolean => passScore(test, value) === 1;

/** The test of an explosion or reroll, which some faces must pass and some fail. `target` is its condition's. */
export function triggerTest(trigger: Trigger, sides: Sides, target: number = highestFace(sides)): Test {
  const test = testOf(trigger.condition?.comparator ?? '=', target);
  const lowest = lowestFace(sides);
  const highest = highestFace(sides);
  const none = Math.max(test.low, lowest) > Math.min(test.high, highest);
  if (none || (test.low <= lowest && test.high >= highest)) refuseTrigger(trigger, sides, target, none === test.inside);
  return test;
}

function refuseTrigger({ kind, condition, position }: Trigger, sides: Sides, target: number, never: boolean): never {
  const written = condition ? `${condition.comparator}${target}` : '';
  const params = { modifier: kind + written, die: `d${sides}`, example: `2d6${kind}${kind[0] === 'r' ? '<3' : '>4'}` };
  if (!never) refuseAt(position, 'everyFaceTriggers', params);
  refuseAt(position, 'noFaceTriggers', {
    ...params,
    comparison: `(2d${sides}${kind[0] === 'r' ? `${kind}1` : kind})${written}`,
  });
}

/** Whether the dice that stay are the highest ones. */
export const keepsHighest = ({ kind }: Selection): boolean => kind === 'kh' || kind === 'dl';

/** How many of `size` dice stay. */
export function keptCount(selection: Selection, amount: number, size: number): number {
  const named = Math.min(checkAmount(amount, selection), size);
  return selection.kind === 'kh' || selection.kind === 'kl' ? named : size - named;
}

export const clamped = ({ kind }: Clamp, bound: number, value: number): number =>
  kind === 'min' ? Math.max(value, bound) : Math.min(value, bound);

export function checkAmount(amount: number, at: Located): number {
  return amount >= 0 ? amount : refuseAt(at.position, 'negativeDice', { got: amount });
}

/** Accepts a number of dice to roll, when `budget` more may be rolled. */
export function checkCount(count: number, budget: number, at: Located): number {
  return count <= budget ? checkAmount(count, at) : refuseAt(at.position, 'tooManyDice', { max: DICE_LIMITS.dice });
}

export function checkSides(sides: number, at: Located): number {
  if (sides >= 1 && sides <= DICE_LIMITS.sides) return sides;
  return refuseAt(at.position, 'impossibleDie', { got: sides, max: DICE_LIMITS.sides });
}

/** Bounded like a face, so that no pool's sum can lose precision. */
export function checkBound(bound: number, at: Located): number {
  if (Math.abs(bound) <= DICE_LIMITS.sides) return bound;
  return refuseAt(at.position, 'numberTooLarge', { max: DICE_LIMITS.sides });
}

/** One operation. The result is exact, and never −0. */
export function operate(step: ChainStep, left: number, right: number): number {
  const value = unchecked(step, left, right) + 0;
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  return refuseAt(step.position, 'numberTooLarge', { max: Number.MAX_SAFE_INTEGER });
}

function unchecked(step: ChainStep, left: number, right: number): number {
  if (step.operator === '+') return left + right;
  if (step.operator === '-') return left - right;
  return step.operator === '*' ? left * right : divide(step, left, right);
}

function divide({ operator, position }: ChainStep, left: number, right: number): number {
  if (right === 0) refuseAt(position, 'divisionByZero', {});
  const quotient = left / right;
  if (operator === '/') return Math.floor(quotient);
  if (operator === '%') return (left % right) + ((left % right) * right < 0 ? right : 0);
  if (operator === '/U') return Math.ceil(quotient);
  return Math.trunc(quotient) + (2 * Math.abs(left % right) >= Math.abs(right) ? Math.sign(quotient) : 0);
}
