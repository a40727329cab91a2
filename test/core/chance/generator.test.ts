import fc from 'fast-check';
import createAlea from 'seedrandom/lib/alea.js';
import { expect, test } from 'vitest';
import { freshSeed, Generator, isRng, rngOf } from '../../../src/core/chance/generator.js';

const drawn = (seed, count, sides) => new Generator(rngOf(seed)).draw(count, sides);

// Stored games depend on these: a change here is a change of the replay format.
test('states and faces are pinned', () => {
  expect(rngOf('trpg-rules').join(' ')).toMatchInlineSnapshot(`"23262445 3717583671 2958295510 1"`);
  expect(drawn('trpg-rules', 12, 6).join(' ')).toMatchInlineSnapshot(`"5 4 6 5 6 3 6 5 1 4 5 3"`);
  expect(drawn('trpg-rules', 8, 'F').join(' ')).toMatchInlineSnapshot(`"1 0 1 1 1 0 1 1"`);
  expect(drawn('進階團', 8, 100).join(' ')).toMatchInlineSnapshot(`"31 6 43 42 53 24 55 65"`);
  expect(drawn('進階團', 4, 1e9).join(' ')).toMatchInlineSnapshot(`"331510023 62992362 460629650 444722648"`);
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

test.each([
  [6, 6],
  [20, 20],
  [100, 100],
  [1e9, 10],
])('a d%i is uniform over %i bins', (sides, bins) => {
  const [seeds, rolls] = [30, 120_000];
  let chiSquared = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const counts = new Array(bins).fill(0);
    for (const face of drawn(`uniform ${seed}`, rolls, sides)) counts[Math.floor(((face - 1) * bins) / sides)]++;
    for (const count of counts) chiSquared += (count - rolls / bins) ** 2 / (rolls / bins);
  }
  // Within three standard deviations of what fair dice give, on either side.
  const freedom = seeds * (bins - 1);
  expect(Math.abs(chiSquared - freedom)).toBeLessThan(3 * Math.sqrt(2 * freedom));
});

test('seeds that other generators confuse give different dice', () => {
  expect(new Set(['7', '77', '一', '伀'].map((seed) => drawn(seed, 20, 6).join())).size).toBe(4);
});

test('a saved state goes on as if never saved, however often it is used', () => {
  const property = fc.property(fc.string({ minLength: 1 }), fc.nat(20), (seed, split) => {
    const first = new Generator(rngOf(seed));
    first.draw(split, 20);
    const saved = JSON.parse(JSON.stringify(first.save()));
    expect(isRng(saved)).toBe(true);
    for (const next of [new Generator(saved), new Generator(saved), first]) {
      expect(next.draw(10, 20)).toEqual(drawn(seed, split + 10, 20).slice(split));
    }
  });
  fc.assert(property);
});

test('states that Alea cannot run from are refused', () => {
  const top = 2 ** 32 - 1;
  const states = [
    null,
    [1, 2, 3],
    [1, 2, 3, 0.5],
    [-1, 2, 3, 4],
    [1, 2, 3, 2091639],
    [0, 0, 0, 0],
    [top, top, top, 2091638],
  ];
  expect(states.filter(isRng)).toEqual([]);
});

test('a fresh seed is 128 new bits', () => {
  expect(freshSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(freshSeed()).not.toBe(freshSeed());
});
