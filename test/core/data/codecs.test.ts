import { Ajv } from 'ajv';
import fc from 'fast-check';
import * as t from 'io-ts';
import { PathReporter } from 'io-ts/lib/PathReporter.js';
import { LIMITS } from 'trpg-rules';
import {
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
import { meta } from '../../../src/core/data/meta.js';
import { actorIds, named } from '../../../src/core/data/shapes.js';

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
    const people = listBy('id', struct({ id: name }));
    expect(
      problems(
        people,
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

describe("a file's $schema", () => {
  it('is let through and left out, but for within a meta', () => {
    const link = { $schema: './point.json' };
    const codec = struct({ at: point, meta });
    expect(parse(codec, { ...link, at: { ...link, x: 1 }, meta: link }).right).toStrictEqual({
      at: { x: 1 },
      meta: link,
    });
    expect(problems(point, { $schema: 1, x: 1 })).toEqual(['$schema unknownField']);
    expect(new Ajv().validate(point.jsonSchema(), { ...link, x: 1 })).toBe(true);
  });
});

describe('a meta', () => {
  const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
  const cycle = {};
  cycle.self = cycle;

  it('is any JSON within its bounds', () => {
    const good = [null, 0.5, { id: 'a', tags: [true] }, nested(8), 'x'.repeat(LIMITS.meta - 2)];
    const bad = [undefined, NaN, 1n, new Date(), new Array(1), nested(9), cycle, 'x'.repeat(LIMITS.meta - 1)];
    expect([good.filter((value) => !meta.is(value)), bad.filter(meta.is)]).toEqual([[], []]);
    expect(problems(meta, JSON.parse('{"__proto__":{}}'))).toEqual(['notMeta']);
  });
});

describe('a JSON Schema', () => {
  const cell = named('Cell', 'A cell.', point);
  const route = struct({ from: cell, to: cell, isOpen: flag });

  it('defines a named part once, and says boolean', () => {
    const { properties, $defs } = route.jsonSchema();
    expect(properties).toMatchObject({ from: { $ref: '#/$defs/Cell' }, isOpen: { type: 'boolean' } });
    expect([properties.to, $defs.Cell.description]).toEqual([properties.from, 'A cell.']);
  });

  it('keeps apart two parts of one name', () => {
    const { properties } = struct({ cell, other: named('Cell', undefined, flag) }).jsonSchema();
    expect(properties.other).toEqual({ $ref: '#/$defs/Cell2' });
  });

  it('is offered as Standard JSON Schema, in two drafts', () => {
    const { input, output } = route['~standard'].jsonSchema;
    expect(output({ target: 'draft-2020-12' })).toMatchObject(route.jsonSchema());
    const validate = new Ajv({ strict: true }).compile(input({ target: 'draft-07' }));
    expect([0, 10].map((x) => validate({ from: { x }, to: { x }, isOpen: true }))).toEqual([true, false]);
    expect(() => input({ target: 'openapi-3.0' })).toThrow(/draft-07/);
  });
});

it("keeps the outer path in io-ts's reports", () => {
  const message = t.type({ room: t.intersection([t.type({ points: t.array(point) }), t.partial({ note: t.string })]) });
  expect(PathReporter.report(message.decode({ room: { points: [{ x: 0 }, { x: 10 }] } }))).toEqual([
    'room.points[1].x: expected a whole number from 0 to 9, not 10',
  ]);
});
