import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byId, lowestBy, tieOrderOf } from '../../../src/core/system/ties.js';

describe('lowestBy', () => {
  it('gives the start of a stable sort', () => {
    const mosts = fc.constantFrom(1, 2, 5, Infinity);
    fc.assert(
      fc.property(fc.array(fc.nat(4), { maxLength: 20 }), mosts, (ranks, most) => {
        const places = [...ranks.keys()];
        const sorted = places.toSorted((a, b) => ranks[a] - ranks[b]);
        expect(lowestBy(places, most, (place) => ranks[place])).toEqual(sorted.slice(0, most));
      }),
      { seed: 1 },
    );
  });
});

describe('tieOrderOf', () => {
  const actors = (ids) => [...ids].map((id) => ({ id }));

  it('follows the actors and the order that it is given, whatever it was asked before', () => {
    expect(tieOrderOf(actors('cab'), byId)).toEqual([1, 2, 0]);
    expect(tieOrderOf(actors('cad'), byId)).toEqual([1, 0, 2]);
    expect(tieOrderOf(actors('cadb'), byId)).toEqual([1, 3, 0, 2]);
    expect(tieOrderOf(actors('cadb'), (a, b) => byId(b, a))).toEqual([2, 0, 3, 1]);
  });
});
