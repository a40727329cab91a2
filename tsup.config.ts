import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig, type Options } from 'tsup';

const entry = {
  index: 'src/index.ts',
  analysis: 'src/analysis/index.ts',
  dice: 'src/dice/index.ts',
  dola: 'src/systems/dola/index.ts',
  risus: 'src/systems/risus/index.ts',
  system: 'src/core/index.ts',
  testing: 'src/testing/index.ts',
  text: 'src/text/index.ts',
};

// Without `treeshake`, tsup splits CJS with a tool that rewrites every `?.` into a slow helper call.
const library: Options = { target: 'es2022', splitting: true, treeshake: true, external: ['fast-check'] };

// tsc has written these. From the source, tsup would check the whole program again for each entry.
const declarations = Object.fromEntries(
  Object.entries({ ...entry, standalone: 'src/standalone.ts' }).map(([name, file]) => [
    name,
    file.replace(/^src(.*)ts$/, '.types$1d.ts'),
  ]),
);

async function writeSchemas(): Promise<void> {
  const built = (name: string) => import(pathToFileURL(resolve(`dist/${name}.js`)).href);
  const { codecsOf } = await built('index');
  for (const id of ['risus', 'dola']) {
    const codecs = codecsOf((await built(id))[id]);
    mkdirSync(`dist/schemas/${id}`, { recursive: true });
    for (const name of ['sheet', 'rules', 'setup', 'command', 'event', 'save']) {
      const heading = { $schema: 'https://json-schema.org/draft/2020-12/schema', title: `${id} ${name}` };
      writeFileSync(`dist/schemas/${id}/${name}.json`, JSON.stringify({ ...heading, ...codecs[name].jsonSchema() }));
    }
  }
}

/** The notices of the code that the self-contained file holds. Alea's stands at the top of its source. */
function licences(): string {
  const read = (file: string) => readFileSync(file, 'utf8').trim();
  const alea = read('node_modules/seedrandom/lib/alea.js')
    .split('(function')[0]!
    .replaceAll(/^\/\/ ?/gm, '');
  const notices = [
    ['trpg-rules', read('LICENSE')],
    ['fp-ts', read('node_modules/fp-ts/LICENSE')],
    ['io-ts', read('node_modules/io-ts/LICENSE')],
    ['seedrandom (Alea)', alea.trim()],
  ];
  return `/*!\n${notices.map((notice) => notice.join('\n\n')).join('\n\n-----\n\n')}\n*/`;
}

// The builds run side by side, so none of them can be the one to clean.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  { ...library, format: 'esm', entry: { ...entry, cli: 'src/cli/main.ts' }, onSuccess: writeSchemas },
  { ...library, format: 'cjs', entry },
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
    footer: { js: licences() },
  },
]);
