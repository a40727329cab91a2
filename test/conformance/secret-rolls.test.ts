// Random sheets seldom have anything that a secret roll could leave a trace on, so these always do.
import fc from 'fast-check';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { conformance } from 'trpg-rules/testing';
import { describe, it } from 'vitest';
import { DEEDS } from '../../src/systems/dola/model/content/deed.js';
import { dolaOptions, risusOptions } from './options.js';

const helped = { pets: [{ id: 'dog', name: 'Dog' }], helps: [{ by: 'dog', with: null, value: 2 }] };
const counting = { features: DEEDS.map((on) => ({ id: on, gain: { on, count: 9 } })) };

describe.each([
  ['risus, with help that waits', risus, risusOptions, helped],
  ['dola, with a feature for each deed', dola, dolaOptions, counting],
])('%s', (_, system, options, more) => {
  const actors = [
    { id: 'a', name: 'A', side: 'party', ...more },
    { id: 'b', name: 'B', side: 'foes' },
  ];
  const laws = conformance(system, { ...options, setups: fc.constant({ actors }), runs: 15 });
  for (const { name, check } of laws) if (/a secret roll/.test(name)) it(name, check);
});
