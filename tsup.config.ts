import { readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { defineConfig, type Options } from 'tsup';
import packageJson from './package.json' with { type: 'json' };
import { writeSchemas } from './scripts/schemas.js';

const entry = {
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

// Without `treeshake`, tsup splits CJS with a tool that rewrites every `?.` into a slow helper call.
const library: Options = { target: 'es2022', splitting: true, treeshake: true, external: ['fast-check'] };

// scripts/declarations.ts has written these. From the source, tsup would check the whole program again for each entry.
const declarations = Object.fromEntries(
  Object.entries(entry).map(([name, file]) => [name, file.replace(/^src(.*)ts$/, '.types$1d.ts')]),
);

/** The self-contained file's types point at the entries'. Bundling them would declare its namespaces wrongly. */
function writeStandaloneTypes(): Promise<void> {
  const entryAt = (path: string) => Object.entries(entry).find(([, file]) => file === `src/${path}.ts`)![0];
  const source = readFileSync('src/standalone.ts', 'utf8');
  const types = source.replaceAll(/'\.\/(.*)\.js'/g, (_, path: string) => `'./${entryAt(path)}.js'`);
  return writeFile('dist/standalone.d.ts', types);
}

/** The notices of the packages that a build holds. Alea's stands at the top of its source. */
function licences(...packages: readonly string[]): string {
  const read = (file: string) => readFileSync(file, 'utf8').trim();
  const alea = read('node_modules/seedrandom/lib/alea.js')
    .split('(function')[0]!
    .replaceAll(/^\/\/ ?/gm, '');
  const notices = packages.map((name) => [
    name,
    name === 'seedrandom' ? alea.trim() : read(name === 'trpg-rules' ? 'LICENSE' : `node_modules/${name}/LICENSE`),
  ]);
  return notices.map((notice) => notice.join('\n\n')).join('\n\n-----\n\n');
}

// The builds run side by side, so none of them can be the one to clean.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  { ...library, format: 'esm', entry: { ...entry, cli: 'src/cli/main.ts' }, onSuccess: writeSchemas },
  // The ciphers are ES modules only, which Jest and some bundlers cannot `require`.
  {
    ...library,
    format: 'cjs',
    entry,
    noExternal: [/^@noble\//],
    onSuccess: () => writeFile('dist/LICENSES.txt', licences('@noble/ciphers', '@noble/hashes')),
  },
  {
    format: ['esm', 'cjs'],
    entry,
    dts: { only: true, entry: declarations, compilerOptions: { ignoreDeprecations: '6.0' } },
  },
  {
    format: 'esm',
    entry: { 'trpg-rules.min': 'src/standalone.ts' },
    target: 'es2022',
    platform: 'browser',
    noExternal: [/./],
    splitting: false,
    minify: true,
    onSuccess: writeStandaloneTypes,
    footer: { js: `/*!\n${licences('trpg-rules', ...Object.keys(packageJson.dependencies))}\n*/` },
  },
]);
