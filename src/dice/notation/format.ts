import { failed, ok, type Result } from '../../core/data/failure.js';
import { isClamp, isSelection, isSum } from './semantics.js';
import { diceFailure } from '../messages.js';
import { DIGIT_DICE, looksLikeCounting, parse } from './parse.js';
import type { Chain, Condition, DiceModifier, DiceTerm, Expression, Notation } from './syntax.js';

const isChain = (expression: Expression) => typeof expression === 'object' && expression.kind === 'chain';

const atom = (expression: Expression) =>
  typeof expression === 'number' && expression >= 0 ? `${expression}` : `(${written(expression)})`;

const signedAtom = (expression: Expression): string =>
  typeof expression === 'number'
    ? `${expression}`
    : expression.kind === 'negation' && !isNegation(expression.operand)
      ? `-${atom(expression.operand)}`
      : atom(expression);

const isNegation = (expression: Expression) => typeof expression === 'object' && expression.kind === 'negation';

const condition = ({ comparator, target }: Condition) => comparator + signedAtom(target);

function modifier(modifier: DiceModifier, explosion: string): string {
  if (isSelection(modifier)) return modifier.kind + atom(modifier.amount);
  if (isClamp(modifier)) return modifier.kind + signedAtom(modifier.amount);
  const kind = modifier.kind === '!' ? explosion : modifier.kind;
  if (!modifier.condition) return kind;
  const { comparator, target } = modifier.condition;
  return kind + (comparator === '=' && kind !== 'x' ? atom(target) : condition(modifier.condition));
}

function dice({ count, sides, modifiers, successes }: DiceTerm): string {
  // Side by side, two `!` would read as `!!`.
  const explosion = modifiers.filter(({ kind }) => kind[0] === '!').length > 1 ? 'x' : '!';
  const pool = `${atom(count)}d${sides === 'F' ? 'F' : DIGIT_DICE.includes(sides) ? `(${written(sides)})` : atom(sides)}`;
  return (
    pool + modifiers.map((each) => modifier(each, explosion)).join('') + (successes ? `cs${condition(successes)}` : '')
  );
}

function chain(chain: Chain): string {
  const part = (operand: Expression) =>
    isChain(operand) && (isSum(operand) || !isSum(chain)) ? atom(operand) : written(operand);
  const steps = chain.steps.map(({ operator, operand }) => {
    const text = part(operand);
    // A letter would join a name or a pool's modifiers, and a sign after `%` would make it a percentage.
    const needsParentheses = operator === '%' ? text[0] === '-' : operator.length > 1 && /[@d]/.test(text);
    return operator.charAt(0) + (needsParentheses ? `(${written(operand)})` : text) + operator.slice(1);
  });
  return part(chain.first) + steps.join('');
}

function written(expression: Expression): string {
  if (typeof expression === 'number') return `${expression}`;
  if (expression.kind === 'dice') return dice(expression);
  if (expression.kind === 'chain') return chain(expression);
  if (expression.kind === 'variable') return `@${expression.name}`;
  if (expression.kind === 'labelled') {
    const { operand, label } = expression;
    const isBare = typeof operand === 'object' && (operand.kind === 'dice' || operand.kind === 'variable');
    return `${isBare ? written(operand) : atom(operand)}[${label}]`;
  }
  return `-${isChain(expression.operand) ? atom(expression.operand) : written(expression.operand)}`;
}

function whole({ expression, comparison, comment }: Notation): string {
  let text = written(expression);
  if (comparison) {
    // An explosion at the end would take the comparison for its own condition.
    if (/(!|x|xo)$/.test(text) || looksLikeCounting(expression, comparison)) text = `(${text})`;
    text += comparison.comparator + written(comparison.target);
  }
  if (comment === undefined) return text;
  const spaced = parse(`${text} ${comment}`);
  if (spaced._tag === 'Right' && spaced.right.comment === comment) return `${text} ${comment}`;
  // A number before `#` could be a count of repeats.
  return `${/^\d+$/.test(text) ? `(${text})` : text} # ${comment}`;
}

/** Writes a tree as the one canonical text that `parseNotation` reads back. A tree that no text gives is refused. */
export function formatNotation(notation: Notation): Result<string> {
  let text: string;
  try {
    text = whole(notation);
  } catch {
    return failed(diceFailure('notANotationTree', {}));
  }
  const parsed = parse(text);
  if (parsed._tag === 'Left') return parsed;
  const faithful = whole(parsed.right) === text && parsed.right.comment === notation.comment;
  return faithful ? ok(text) : failed(diceFailure('notANotationTree', {}));
}
