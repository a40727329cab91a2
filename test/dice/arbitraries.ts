import fc from 'fast-check';

const comparator = fc.constantFrom('=', '<>', '<', '<=', '>', '>=');
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const maybe = (part) => fc.oneof(fc.constant(''), part);
const upTo = (min, max) => fc.integer({ min, max }).map(String);

/** Texts from the grammar, of which some have no meaning, such as `1d1!` and `1/0`. `withNames` adds `@size` and labels. */
export function notations({ maxCount, maxSides, maxModifiers, maxTerms, withNames = false }) {
  const space = fc.constantFrom('', '', ' ');
  const grammar = fc.letrec((tie) => {
    const group = joined('(', tie('sum'), ')');
    const atom = (min, max) =>
      fc.oneof(
        { maxDepth: 2, depthIdentifier: 'nesting' },
        { arbitrary: upTo(min, max), weight: 9 },
        { arbitrary: withNames ? fc.oneof(group, fc.constant('(@size)')) : group, weight: 1 },
      );
    const condition = joined(maybe(comparator), atom(1, maxSides));
    const modifier = fc.oneof(
      joined(fc.constantFrom('kh', 'kl', 'dh', 'dl'), maybe(atom(0, maxCount))),
      joined(fc.constantFrom('kh', 'kl', 'dh', 'dl'), maybe(atom(0, maxCount))),
      joined(fc.constantFrom('!', 'xo', '!!'), maybe(condition)),
      joined('x', maybe(joined(comparator, atom(1, maxSides)))),
      joined(fc.constantFrom('ro', 'rr'), fc.oneof(condition, fc.constantFrom('1', '<2', '-1'))),
      joined(fc.constantFrom('min', 'max'), fc.constantFrom('', '', '-'), atom(0, maxSides)),
    );
    const modifiers = fc.array(modifier, { maxLength: maxModifiers }).map((all) => all.join(''));
    const sides = fc.oneof(atom(2, maxSides), atom(2, maxSides), fc.constant('F'));
    const counting = fc.oneof(fc.constant(''), fc.constant(''), joined('cs', condition));
    const dice = fc.oneof(
      joined(atom(0, maxCount), 'd', sides, modifiers, counting),
      joined(maybe(atom(1, maxCount)), 'D', sides, counting, modifiers),
      joined(atom(1, maxCount), 'B', sides, comparator, atom(1, maxSides), modifiers),
    );
    const label = withNames ? fc.constantFrom('', '', '', '[fire]') : fc.constant('');
    const term = joined(fc.constantFrom('', '', '', '-', '--', '+'), fc.oneof(dice, dice, atom(0, 9)), label);
    const step = fc.oneof(
      joined(space, fc.constantFrom('+', '-', '*', '%'), space, term),
      joined(space, '/', space, term, fc.constantFrom('', 'U', 'C', 'R', 'F')),
    );
    return {
      dice,
      sum: joined(
        term,
        fc.array(step, { maxLength: maxTerms - 1 }).map((all) => all.join('')),
      ),
    };
  });
  const comment = fc.constantFrom('', '', ' khopesh', ' 攻擊！', ' # x2 (fire)');
  return {
    pools: grammar.dice,
    formulas: grammar.sum,
    texts: joined(grammar.sum, maybe(joined(space, comparator, space, grammar.sum)), comment),
  };
}
