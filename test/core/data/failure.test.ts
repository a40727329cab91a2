import { unwrap } from 'trpg-rules';
import { attempt, failuresOf, must, raise, raiseAll, within } from '../../../src/core/data/failure.js';
import { describe, expect, it } from 'vitest';
import { pathOfDifference, sameJson } from '../../../src/core/data/json.js';

const failure = failuresOf({ tooLoud: (p) => `${p.level} is too loud` });
const loud = failure('tooLoud', { level: 11 }, ['amps', 0]);

describe('a failure', () => {
  it('is JSON, with its path in its message', () => {
    expect(loud).toEqual({
      code: 'tooLoud',
      params: { level: 11 },
      path: ['amps', 0],
      message: 'amps[0]: 11 is too loud',
    });
  });

  it('holds several problems, and moves them all into a larger input', () => {
    const { left } = attempt(() => raiseAll([loud, failure('tooLoud', { level: 12 })]));
    expect(within(['band'], left)).toMatchObject({
      path: ['band', 'amps', 0],
      message: 'band.amps[0]: 11 is too loud\nband: 12 is too loud',
      problems: [{ params: { level: 11 } }, { path: ['band'] }],
    });
  });

  it('becomes an Error only through unwrap', () => {
    const result = attempt(() => must(attempt(() => raise(loud))));
    expect(() => unwrap(result)).toThrow(expect.objectContaining({ message: loud.message, cause: loud }));
  });

  it('is not made of a bug', () => {
    expect(() => attempt(() => null.field)).toThrow(TypeError);
  });
});

describe('two documents', () => {
  it('are the same whatever the order of their keys', () => {
    expect(sameJson({ a: [1, { b: null }], c: '' }, { c: '', a: [1, { b: null }] })).toBe(true);
  });

  it.each([
    [{ a: [1, 2] }, { a: [1, 3] }, ['a', 1]],
    [[1], [1, 2], [1]],
    [{ a: 1 }, { a: 1, constructor: 2 }, ['constructor']],
    [{ a: 1 }, { b: 1 }, ['a']],
    [{ a: {} }, { a: [] }, ['a']],
    [{ a: null }, { a: {} }, ['a']],
  ])('%j and %j differ at %j', (one, other, path) => {
    expect([sameJson(one, other), sameJson(other, one), pathOfDifference(one, other)]).toEqual([false, false, path]);
  });
});
