import fc from 'fast-check';
import { createRoller, diceOf, formatNotation, parseNotation, rollFaces, unwrap } from 'trpg-rules/dice';
import { expect, test } from 'vitest';
import { notations } from './arbitraries.js';

const sizes = { maxCount: 12, maxSides: 8, maxModifiers: 3, maxTerms: 3 };
const { pools } = notations(sizes);
const { texts } = notations({ ...sizes, withNames: true });
const values = { size: 3 };
const isValid = (text) => parseNotation(text)._tag === 'Right';
const valid = texts.filter(isValid);

test('parse, format, parse gives the same tree and the same roll', () => {
  const property = fc.property(valid, (text) => {
    const tree = unwrap(parseNotation(text));
    const formatted = unwrap(formatNotation(tree));
    expect(unwrap(parseNotation(formatted))).toStrictEqual(tree);
    const [first, second] = [text, formatted].map((each) => createRoller(text).roll(each, values));
    expect(second.right?.total).toBe(first.right?.total);
  });
  fc.assert(property, { numRuns: 2000 });
});

test('a result is JSON, and its faces give it again', () => {
  const property = fc.property(valid, (text) => {
    const result = createRoller(text).roll(text, values).right;
    fc.pre(result !== undefined);
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    expect(unwrap(rollFaces(text, result.faces, result.values))).toStrictEqual(result);
    expect(unwrap(diceOf(result)).map((die) => die.face)).toEqual(result.faces);
  });
  fc.assert(property, { numRuns: 1000 });
});

test("a pool's kept dice account for its total", () => {
  const property = fc.property(pools, (text) => {
    const result = createRoller(text).roll(text).right;
    fc.pre(result !== undefined);
    const kept = unwrap(diceOf(result)).filter((die) => die.kept && die.position === 0);
    expect(kept.reduce((sum, die) => sum + Number(die.success ?? die.value), 0)).toBe(result.total);
  });
  fc.assert(property, { numRuns: 1000 });
});

test('keeping agrees with sorting', () => {
  const faces = fc
    .constantFrom(6, 1000)
    .chain((max) => fc.array(fc.integer({ min: 1, max }), { maxLength: 40, size: 'max' }));
  const property = fc.property(faces, fc.nat(42), (faces, keep) => {
    const sum = (order) =>
      faces
        .toSorted(order)
        .slice(0, keep)
        .reduce((a, b) => a + b, 0);
    expect(unwrap(rollFaces(`${faces.length}d1000kh${keep}`, faces)).total).toBe(sum((a, b) => b - a));
    expect(unwrap(rollFaces(`${faces.length}d1000kl${keep}`, faces)).total).toBe(sum((a, b) => a - b));
  });
  fc.assert(property, { numRuns: 500 });
});

test('case and width make no difference', () => {
  const wide = (text) => text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));
  const property = fc.property(texts, (text) => {
    const [plain, other] = [parseNotation(text), parseNotation(wide(text.toUpperCase()))];
    const lowered = (tree) => JSON.stringify(tree?.expression)?.normalize('NFKC').toLowerCase();
    expect(lowered(other.right)).toEqual(lowered(plain.right));
    expect(other.left?.position).toBe(plain.left?.position);
  });
  fc.assert(property, { numRuns: 500 });
});

test('any text is either read whole or refused at a place in it', () => {
  const piece = fc.constantFrom(
    ...'d d b f % ( ) + - * / ! x o r kh dl min cs < > = u c 0 1 2 6 99999 . # [a] [ @a 火 k 66'.split(' '),
    ' ',
  );
  const damaged = fc
    .tuple(texts, fc.nat(20), fc.nat(2), piece)
    .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const property = fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' }), damaged), (text) => {
    const parsed = parseNotation(text);
    if (parsed.right) expect(parseNotation(unwrap(formatNotation(parsed.right)))).toStrictEqual(parsed);
    const { left, right } = createRoller('any').roll(text);
    expect(right ? Number.isSafeInteger(right.total) : left.position >= 0 && left.position <= text.length).toBe(true);
  });
  fc.assert(property, { numRuns: 5000 });
});

test.each([
  ['D% + 3b6 >= 4 Ａ', '1d100+3d6cs>=4 Ａ'],
  ['4d6cs>3KHx', '4d6kh1!cs>3'],
  ['((1+2))*3/2c', '(1+2)*3/2U'],
  ['(2d6!)>=8', '(2d6!)>=8'],
  ['1d6x!!', '1d6x!!'],
  ['2 d(66) [fire] x 2 #+1', '2d(66)[fire]*2 # +1'],
  ['(3) # 2d6', '(3) # 2d6'],
  ['ceil(7/@Str)', '7/(@Str)U'],
])('%s is formatted as %s', (text, formatted) => {
  expect(unwrap(formatNotation(unwrap(parseNotation(text))))).toBe(formatted);
});

test.each([null, {}, { expression: 1.5 }, { expression: { kind: 'x' } }, { expression: 1, comment: ' padded ' }])(
  'the tree %j is not formatted',
  (tree) => expect(formatNotation(tree)._tag).toBe('Left'),
);
