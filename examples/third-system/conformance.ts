import fc from 'fast-check';
import type { ConformanceOptions } from 'trpg-rules/testing';
import type { Brawl } from './brawl.js';

const IDS = ['a', 'b', 'c', 'd'];

const sheets = IDS.map((id, i) =>
  fc.record(
    {
      id: fc.constant(id),
      name: fc.constant(id),
      side: fc.constant(i % 2 === 0 ? 'party' : 'foes'),
      might: fc.integer({ min: 0, max: 4 }),
      grit: fc.integer({ min: 1, max: 12 }),
      owner: fc.constantFrom('p1', 'p2'),
      hidden: fc.constantFrom(false, false, true),
    },
    { requiredKeys: ['id', 'name', 'side', 'might', 'grit'] },
  ),
);

const actor = fc.constantFrom(...IDS, 'nobody');

/** Made-up brawls, for `conformance(brawl, brawls)`. */
export const brawls: ConformanceOptions<Brawl> = {
  setups: fc.record({ actors: fc.tuple(...sheets), rules: fc.record({ guard: fc.integer({ min: 4, max: 8 }) }) }),
  commands: () =>
    fc.oneof(
      fc.record({ type: fc.constantFrom('startCombat', 'endCombat') }),
      fc.record({ type: fc.constant('attack'), actor, target: actor }),
      fc.record({ type: fc.constant('wait'), actor }),
      fc.record({ type: fc.constant('check'), actor, secret: fc.boolean() }),
    ),
};
