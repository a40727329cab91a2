// How the source is divided into built files. Node takes half a millisecond over each one that it imports.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { CLI, ENTRIES, ON_DEMAND } from './entries.js';
import { withPureConstants } from './tree-shaking.js';

const { index, analysis, dice, dola, risus, system, testing, text } = ENTRIES;

/**
 * Folders, and the entries that load all of them. esbuild writes a file for each set of entries that share a module,
 * so these entries share one.
 */
const WHOLE_FOLDERS = [
  { folders: ['core'], entries: [index, analysis, dola, risus, system, testing, text, ON_DEMAND.cards.source, CLI] },
  { folders: ['game'], entries: [index, analysis, testing, CLI] },
  { folders: ['dice/notation', 'dice/rolling'], entries: [dice, analysis, dola, system, CLI] },
  { folders: ['text/en', 'text/zh-TW'], entries: [text, dola, risus, CLI] },
];

/** The imports to add to a module. */
const importsFor = (module: string): string[] =>
  WHOLE_FOLDERS.filter(({ entries }) => entries.some((entry) => resolve(entry) === module))
    .flatMap(({ folders }) => folders.map((folder) => resolve('src', folder)))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => resolve(folder, String(file))))
    .filter(
      (file) => /(?<!\.d)\.ts$/.test(file) && !Object.values(ON_DEMAND).some(({ source }) => resolve(source) === file),
    )
    .sort()
    .map((file) => `export {} from ${JSON.stringify(file)};`);

/** Builds few files, from which a user's bundler can still take only what is used. */
export const fewChunks = (format: 'esm' | 'cjs'): Plugin => ({
  name: 'few-chunks',
  setup(build) {
    const isEsm = format === 'esm';
    const builtPaths = new Map<string, string>([
      ...Object.entries(ENTRIES).map(([name, file]) => [resolve(file), `./${name}.${isEsm ? 'js' : 'cjs'}`] as const),
      ...Object.entries(ON_DEMAND).map(
        ([name, { source }]) => [resolve(source), isEsm ? `#${name}` : './on-demand.cjs'] as const,
      ),
    ]);
    // An entry that another one imports keeps its own code, which would otherwise move to a shared file.
    build.onResolve({ filter: /^\..*\.js$/ }, ({ resolveDir, path }) => {
      const built = builtPaths.get(resolve(resolveDir, path.replace(/js$/, 'ts')));
      return built ? { path: built, external: true } : undefined;
    });
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: [withPureConstants(readFileSync(path, 'utf8')), ...importsFor(path)].join('\n'),
      loader: 'ts',
    }));
  },
});
