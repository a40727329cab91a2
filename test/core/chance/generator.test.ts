import { createHash } from 'node:crypto';
import { chacha8 } from '@noble/ciphers/chacha.js';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { batchesOf } from '../../../src/core/chance/batches.js';
import { Generator, isRng, rngOf } from '../../../src/core/chance/generator.js';
import { pageAt, RngWithPage } from '../../../src/core/chance/keystream.js';
import { freshSeed } from '../../../src/core/chance/rng.js';

const drawn = (seed, count, sides) => new Generator(rngOf(seed)).draw(count, sides);
const seeds = fc.string({ minLength: 1, unit: 'grapheme' });
const draws = fc.array(
  fc.tuple(
    fc.nat(400),
    fc.oneof(
      fc.integer({ min: 1, max: 130 }),
      fc.constantFrom(256, 262, 1024, 1025, 8192, 8193, 32_768, 32_769, 2 ** 21, 2 ** 21 + 1),
      fc.integer({ min: 1, max: 1e9 }),
    ),
  ),
  { maxLength: 6 },
);

// Stored games depend on these: a change here is a change of the replay format.
test('states and faces are pinned', () => {
  expect(JSON.stringify(rngOf('trpg-rules'))).toMatchInlineSnapshot(
    `"{"key":"0727c60ede2b2aa6f42051ef68ddfd5ca129bddb59d4bad772ec64aaa61837d0","position":0}"`,
  );
  expect(drawn('trpg-rules', 12, 6).join(' ')).toMatchInlineSnapshot(`"6 3 3 1 6 4 2 3 5 4 1 1"`);
  expect(drawn('trpg-rules', 8, 'F').join(' ')).toMatchInlineSnapshot(`"1 -1 0 1 0 -1 -1 -1"`);
  expect(drawn('進階團', 8, 100).join(' ')).toMatchInlineSnapshot(`"27 17 6 30 83 36 32 26"`);
  expect(drawn('進階團', 4, 1e9).join(' ')).toMatchInlineSnapshot(`"261605297 823531258 471336756 407217716"`);
  expect(drawn('進階團', 5000, 20).slice(-8).join(' ')).toMatchInlineSnapshot(`"1 11 13 9 5 4 15 1"`);
});

test('the stream of the zero key starts with the known output of ChaCha8', () => {
  expect(Buffer.from(pageAt(0, '0'.repeat(64)).view.buffer).toString('hex', 0, 32)).toBe(
    '3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e',
  );
});

/** The format's description, in exact arithmetic and with Node's own SHA-256. */
function specified(seed, position) {
  const key = createHash('sha256').update(seed).digest();
  const segments = new Map();
  const take = (bytes) => {
    const segment = BigInt(position) / 16_384n;
    const nonce = Buffer.alloc(12);
    nonce.writeBigUInt64LE(segment);
    if (!segments.has(segment)) segments.set(segment, Buffer.from(chacha8(key, nonce, new Uint8Array(20_000))));
    const value = segments.get(segment).readUIntLE(position % 16_384, bytes);
    position += bytes;
    return BigInt(value);
  };
  return (count, size) => {
    const sides = BigInt(size);
    const faces = [];
    while (faces.length < count) {
      let k = BigInt(Math.min(count - faces.length, 30));
      while (k > 1n && sides ** k > 2n ** 30n) k--;
      const bytes = [1, 2, 3].find((n) => 256n ** BigInt(n) >= 8n * sides ** k) ?? 4;
      const range = 256n ** BigInt(bytes);
      const product = take(bytes) * sides ** k;
      if (product % range < range % sides ** k) continue;
      while (k-- > 0n) faces.push(Number((product / range / sides ** k) % sides) + 1);
    }
    return { faces, position };
  };
}

test('faces are as the format describes, anywhere in the stream', () => {
  const positions = fc.oneof(
    fc.nat(2000),
    fc.integer({ min: 15_000, max: 16_400 }),
    fc.integer({ min: 0, max: 2 ** 51 }),
  );
  const property = fc.property(seeds, positions, draws, (seed, position, draws) => {
    const generator = new Generator({ ...rngOf(seed), position });
    const expected = specified(seed, position);
    for (const [count, sides] of draws) {
      const faces = generator.draw(count, sides);
      expect({ faces, position: generator.save().position }).toEqual(expected(count, sides));
      expect(generator.sum).toBe(faces.reduce((a, b) => a + b, 0));
    }
  });
  fc.assert(property, { numRuns: 50 });
});

test.each([6, 1000, 70_000, 999_999_937, 4e9])('a long run of d%i is as the format describes', (sides) => {
  expect(drawn('long', 40_000, sides)).toEqual(specified('long', 0)(40_000, sides).faces);
});

test('a large die is exact where its product as a float is rounded up to the next face', () => {
  const [sides, word] = [999_999_937, 2742532543];
  const exact = Number((BigInt(word) * BigInt(sides)) >> 32n);
  expect(Math.floor((word * sides) / 2 ** 32)).toBe(exact + 1);
  const page = pageAt(0, '0'.repeat(64));
  page.view.setUint32(0, word, true);
  expect(new Generator(new RngWithPage(page, 0)).draw(1, sides)).toEqual([exact + 1]);
});

test.each([
  [1, 6],
  [1, 20],
  [2, 5],
  [3, 6],
  [5, 6],
  [1, 1000],
])('every way of %id%i comes from equally many numbers', (count, sides) => {
  const { bytes, ways } = batchesOf(sides).bySize[count - 1];
  const page = pageAt(0, '0'.repeat(64));
  const tally = new Map();
  for (let value = 0; value < 256 ** bytes; value++) {
    page.view.setUint32(0, value, true);
    const generator = new Generator(new RngWithPage(page, 0));
    const faces = generator.draw(count, sides).join();
    if (generator.save().position === bytes) tally.set(faces, (tally.get(faces) ?? 0) + 1);
  }
  expect([tally.size, new Set(tally.values())]).toEqual([sides ** count, new Set([Math.floor(256 ** bytes / ways)])]);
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

test('a saved state is plain JSON, and goes on as if never saved, however often it is used', () => {
  const property = fc.property(seeds, draws, (seed, draws) => {
    const running = new Generator(rngOf(seed));
    for (const [count, sides] of draws) {
      const saved = running.save();
      const copy = JSON.parse(JSON.stringify(saved));
      expect(saved).toStrictEqual(copy);
      expect([saved, copy].every(isRng)).toBe(true);
      const faces = running.draw(count, sides);
      for (const rng of [saved, copy, saved]) expect(new Generator(rng).draw(count, sides)).toEqual(faces);
    }
  });
  fc.assert(property, { numRuns: 50 });
});

test('a saved state keeps its dice while its generator goes on through later pages', () => {
  const generator = new Generator(rngOf('pages'));
  generator.draw(3000, 100);
  const saved = generator.save();
  const faces = generator.draw(3000, 100);
  expect(new Generator(saved).draw(3000, 100)).toEqual(faces);
});

test('a state that its holder changes gives the dice of its new fields', () => {
  for (const change of [{ position: 5000 }, { key: rngOf('other').key }]) {
    const rng = Object.assign(rngOf('changed'), change);
    expect(new Generator(rng).draw(20, 6)).toEqual(new Generator({ ...rng }).draw(20, 6));
  }
});

test('an Alea state goes on with keyed dice, which do not follow from it alone', async () => {
  expect(isRng([1, 2, 3, 4])).toBe(true);
  vi.resetModules();
  const { Generator: InAnotherProgram } = await import('../../../src/core/chance/generator.js');
  const [first, again, elsewhere] = [Generator, Generator, InAnotherProgram].map((Kind) =>
    new Kind([1, 2, 3, 4]).draw(50, 6),
  );
  expect(again).toEqual(first);
  expect(elsewhere).not.toEqual(first);
});

test('malformed states are refused', () => {
  const top = 2 ** 32 - 1;
  const states = [
    null,
    { key: 'abc', position: 0 },
    { key: 'A'.repeat(64), position: 0 },
    { key: 'a'.repeat(64), position: -1 },
    { key: 'a'.repeat(64), position: '1' },
    { key: 'a'.repeat(64), position: 2 ** 53 },
    { key: 'a'.repeat(64), position: 0, more: 1 },
    Object.assign(rngOf('changed'), { position: 0.5 }),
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
