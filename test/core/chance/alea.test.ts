import fc from 'fast-check';
import createAlea from 'seedrandom/lib/alea.js';
import { expect, test } from 'vitest';
import { Alea, aleaStateOf } from '../../../src/core/chance/alea.js';

const drawn = (seed, count, sides) => new Alea(aleaStateOf(seed)).draw(count, sides);

// What `simulate` and `advise` give for a seed depends on these.
test('states and faces are pinned', () => {
  expect(aleaStateOf('trpg-rules').join(' ')).toBe('23262445 3717583671 2958295510 1');
  expect(drawn('trpg-rules', 12, 6).join(' ')).toBe('5 4 6 5 6 3 6 5 1 4 5 3');
  expect(drawn('trpg-rules', 8, 'F').join(' ')).toBe('1 0 1 1 1 0 1 1');
  expect(drawn('進階團', 8, 100).join(' ')).toBe('31 6 43 42 53 24 55 65');
  expect(drawn('進階團', 4, 1e9).join(' ')).toBe('331510023 62992362 460629650 444722648');
});

test('each face is one 32-bit word of Alea, by integer division, with rejection', () => {
  const sides = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 1e9 }));
  const property = fc.property(fc.string({ minLength: 1 }), sides, (seed, sides) => {
    const alea = createAlea(seed);
    const band = 2n ** 32n / BigInt(sides);
    const faces = [];
    while (faces.length < 50) {
      const face = Number(BigInt(alea() * 2 ** 32) / band) + 1;
      if (face <= sides) faces.push(face);
    }
    expect(drawn(seed, 50, sides)).toEqual(faces);
  });
  fc.assert(property);
});
