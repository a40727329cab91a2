import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', dice: 'src/dice/index.ts', risus: 'src/systems/risus/index.ts', dola: 'src/systems/dola/index.ts', analysis: 'src/analysis/index.ts' },
  format: ['esm', 'cjs'], splitting: true, clean: true,
});
