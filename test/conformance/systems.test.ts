import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { conformance } from 'trpg-rules/testing';
import { describe, it } from 'vitest';
import { dolaOptions, risusOptions } from './options.js';

describe('risus', () => {
  for (const law of conformance(risus, { ...risusOptions, runs: 20 })) it(law.name, law.check);
});

describe('dola', () => {
  for (const law of conformance(dola, { ...dolaOptions, runs: 20 })) it(law.name, law.check);
});
