import { join, relative, resolve, sep } from 'node:path';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each folder of src may import. Imports point down, and the two systems never meet. */
const layers = {
  core: [],
  dice: ['core'],
  game: ['core'],
  text: ['core'],
  analysis: ['core', 'dice', 'game'],
  testing: ['core', 'game'],
  'systems/risus': ['core', 'dice', 'text'],
  'systems/dola': ['core', 'dice', 'text'],
};

/** The folders of a layer, each of which imports only from those before it. */
const chapters = {
  core: 'data model chance rules system',
  dice: 'notation rolling formulas',
  game: 'model seats play files input',
  'systems/risus': 'model character statuses items dice classic rolls healing summoning combat gm commands bot host',
  'systems/dola': 'model character rolls healing equipment statuses movement combat gm commands bot host',
};

const everywhere = [
  { regex: '^trpg-rules', message: 'Import the file, not the package.' },
  { regex: '^node:', message: 'Only the command line may need Node.' },
  { regex: '^fp-ts(?!/lib/.*\\.js$)', message: 'Native ESM needs fp-ts/lib/Name.js.' },
  { regex: '^seedrandom$', message: 'Its root module calls Math.random; use seedrandom/lib/alea.js.' },
];

/** Refuses the imports of a file that lead into a folder that it may not use. */
const importOrder = {
  create({ filename, report }) {
    const pathOf = (file) => relative(join(import.meta.dirname, 'src'), file).replaceAll(sep, '/');
    const placeOf = (file) => {
      const layer = [...Object.keys(layers), 'cli'].find((name) => pathOf(file).startsWith(`${name}/`));
      const chapter = pathOf(file)
        .slice(layer?.length + 1)
        .split('/')[0];
      return { layer, rank: chapters[layer]?.split(' ').indexOf(chapter) ?? -1 };
    };
    const here = placeOf(filename);
    function check(node) {
      if (!node.source?.value.startsWith('.') || !layers[here.layer]) return;
      const there = placeOf(resolve(filename, '..', node.source.value));
      // Phrases are typed from the failures of every layer, so that a missing one does not compile.
      const isPhraseType = here.layer === 'text' && node.importKind === 'type';
      if (there.layer !== here.layer && !layers[here.layer].includes(there.layer) && !isPhraseType) {
        report({ node, message: `${here.layer} may import: ${layers[here.layer].join(', ')}.` });
      } else if (there.layer === here.layer && here.rank >= 0 && there.rank > here.rank) {
        report({ node, message: `A folder imports only from those before it: ${chapters[here.layer]}.` });
      }
    }
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};

export default defineConfig(
  globalIgnores(['**/dist', 'coverage', 'docs/api', '.samples-*', '.types']),
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts', 'examples/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/cli/**'],
    plugins: { layout: { rules: { 'import-order': importOrder } } },
    rules: {
      'layout/import-order': 'error',
      'no-restricted-imports': ['error', { patterns: everywhere }],
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'window', 'document'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll through Chance.' }],
    },
  },
);
