/** The source of each of the package's entries, by the name of its built file. */
export const ENTRIES = {
  index: 'src/index.ts',
  analysis: 'src/analysis/index.ts',
  dice: 'src/dice/index.ts',
  dola: 'src/systems/dola/index.ts',
  fp: 'src/fp.ts',
  risus: 'src/systems/risus/index.ts',
  system: 'src/system.ts',
  testing: 'src/testing/index.ts',
  text: 'src/text/index.ts',
};

/** Modules that are built like entries, so that Node can load each at the first call of one of its functions. */
export const ON_DEMAND = {
  cards: { source: 'src/systems/risus/card/index.ts', functions: ['formatCard', 'parseCard', 'parseItems'] },
  'io-ts': { source: 'src/core/data/io-ts.ts', functions: ['ioTs'] },
  seedrandom: { source: 'src/core/chance/create-alea.ts', functions: ['createAlea'] },
};

export const CLI = 'src/cli/main.ts';
