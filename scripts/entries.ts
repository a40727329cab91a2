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

/** Built like an entry, so that Node need not load it with the rest of Risus. Users import it from there. */
export const CARDS = 'src/systems/risus/card/index.ts';

export const CLI = 'src/cli/main.ts';
