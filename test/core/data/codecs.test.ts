import fc from 'fast-check';
import { LIMITS } from 'trpg-rules';
import {
  actorIds,
  flag,
  integer,
  list,
  listBy,
  name,
  nullable,
  oneOf,
  parse,
  record,
  struct,
  text,
  union,
  variant,
} from 'trpg-rules/system';
import { describe, expect, it } from 'vitest';

const point = struct({ x: integer(0, 9) }, { label: name });
const shape = union([variant('dot', { at: point }), variant('line', { through: list(point, 2, 3) })]);
const problems = (codec, value) => {
  const { left } = parse(codec, value);
  return (left.problems ?? [left]).map(({ code, path = [] }) => `${path.join('.')} ${code}`.trim());
};

describe('the codecs', () => {
  it.each([
    [integer(1, 3), [1, 3], [0, 4, 1.5, NaN, Infinity, '1', 1n, null]],
    [integer(), [-1e6, 1e6], [1e6 + 1, -1e6 - 1, 1e308]],
    [text(1, 2), ['a', '一二'], ['', 'abc', 1]],
    [oneOf('a', 1), ['a', 1], ['b', '1', undefined]],
    [nullable(flag), [null, true, false], [undefined, 0]],
    [list(flag, 1, 2), [[true], [true, false]], [[], [true, true, true], [0], new Array(1), { length: 1 }]],
    [
      record(flag),
      [{}, { constructor: true }],
      [[], { a: 1 }, { '': true }, JSON.parse('{"__proto__":true}'), new Map()],
    ],
    [
      point,
      [{ x: 0 }, { x: 0, label: undefined }],
      [{}, { label: 'a' }, { x: undefined }, { x: 0, y: 0 }, { x: 0, label: null }],
    ],
    [
      point,
      [Object.assign(Object.create(null), { x: 0 })],
      [
        [],
        null,
        new (class {
          x = 0;
        })(),
      ],
    ],
    [actorIds, [['a', 'b']], [[], ['a', 'a']]],
  ])('draw the line, %#', (codec, good, bad) => {
    expect([good.filter((value) => !codec.is(value)), bad.filter(codec.is)]).toEqual([[], []]);
    for (const value of bad) expect(codec.explain(value)).not.toEqual([]);
  });

  it('explain a union by the member that was meant', () => {
    expect(problems(shape, { type: 'line', through: [{ x: 10 }, { y: 1 }] })).toEqual([
      'through.0.x notAnInteger',
      'through.1.x missing',
      'through.1.y unknownField',
    ]);
    expect([problems(shape, { type: 'constructor' }), problems(shape, 'dot')]).toEqual([
      ['type notOneOf'],
      ['notAnObject'],
    ]);
  });

  it('name each repeat, and bound a record', () => {
    const named = listBy('id', struct({ id: name }));
    expect(
      problems(
        named,
        [...'abaa'].map((id) => ({ id })),
      ),
    ).toEqual(['2.id repeated', '3.id repeated']);
    const many = Object.fromEntries(Array.from({ length: LIMITS.entries + 1 }, (_, i) => [i, true]));
    expect(problems(record(flag), many)).toEqual(['tooManyEntries']);
  });

  it('give a copy as JSON would keep it', () => {
    const value = { type: 'dot', at: { x: -0, label: undefined } };
    const { right } = parse(shape, value);
    expect(right).toStrictEqual({ type: 'dot', at: { x: 0 } });
    expect(right.at).not.toBe(value.at);
  });

  it('give a reason for anything that they refuse', () => {
    const anything = fc.anything({
      withBigInt: true,
      withMap: true,
      withDate: true,
      withNullPrototype: true,
      withSparseArray: true,
    });
    const codec = struct({}, { shape, named: record(nullable(point)), ids: actorIds });
    const inputs = fc.oneof(
      anything,
      fc.record({ shape: anything, named: anything, ids: anything }, { requiredKeys: [] }),
    );
    fc.assert(fc.property(inputs, (value) => codec.is(value) || codec.explain(value)[0].message.length > 0));
  });
});
