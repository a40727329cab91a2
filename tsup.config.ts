import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { defineConfig, type Options } from 'tsup';
import packageJson from './package.json' with { type: 'json' };
import { fewChunks } from './scripts/chunks.js';
import { CLI, ENTRIES, ON_DEMAND } from './scripts/entries.js';
import { writeOnDemand } from './scripts/on-demand.js';
import { writeSchemas } from './scripts/schemas.js';

// They are ES modules only, which Jest cannot `require`, and Node takes 10 ms over their eight files.
const INLINED = ['@noble/ciphers', '@noble/hashes'];

const onDemand = Object.fromEntries(Object.entries(ON_DEMAND).map(([name, { source }]) => [name, source]));

const library = (format: 'esm' | 'cjs'): Options => ({
  format,
  entry: { ...ENTRIES, ...onDemand, ...(format === 'esm' && { cli: CLI }) },
  target: 'es2022',
  splitting: true,
  // Without it, tsup splits CJS with a tool that rewrites every `?.` into a slow helper call.
  treeshake: true,
  external: ['fast-check'],
  noExternal: INLINED,
  esbuildPlugins: [fewChunks(format)],
});

// scripts/declarations.ts has written these. From the source, tsup would check the whole program again for each entry.
const declarations = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, file]) => [name, file.replace(/^src(.*)ts$/, '.types$1d.ts')]),
);

/** The self-contained file's types point at the entries'. Bundling them would declare its namespaces wrongly. */
function writeStandaloneTypes(): Promise<void> {
  const entryAt = (path: string) => Object.entries(ENTRIES).find(([, file]) => file === `src/${path}.ts`)![0];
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
mkdirSync('dist');
writeOnDemand();

export default defineConfig([
  { ...library('esm'), onSuccess: writeSchemas },
  { ...library('cjs'), onSuccess: () => writeFile('dist/LICENSES.txt', licences(...INLINED)) },
  {
    format: ['esm', 'cjs'],
    entry: ENTRIES,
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
    footer: { js: `/*!\n${licences('trpg-rules', ...INLINED, ...Object.keys(packageJson.dependencies))}\n*/` },
  },
]);
