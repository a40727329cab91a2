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

const importRules = Object.entries(layers).map(([layer, allowed]) => {
  const banned = [...Object.keys(layers), 'cli'].filter((other) => other !== layer && !allowed.includes(other));
  const folders = banned.map((folder) => folder.replace('systems/', '')).join('|');
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(\\.\\./)+(systems/)?(${folders})/`,
              message: `${layer} may import: ${allowed.join(', ')}.`,
              // Phrases are typed from the failures of every layer, so that a missing one does not compile.
              allowTypeImports: layer === 'text',
            },
            { regex: '^trpg-rules', message: 'Import the file, not the package.' },
            { regex: '^node:', message: 'Only the command line may need Node.' },
            { regex: '^fp-ts(?!/lib/.*\\.js$)', message: 'Native ESM needs fp-ts/lib/Name.js.' },
            { regex: '^seedrandom$', message: 'Its root module calls Math.random; use seedrandom/lib/alea.js.' },
          ],
        },
      ],
    },
  };
});

export default defineConfig(
  globalIgnores(['**/dist', 'coverage', 'docs/api', '.samples-*', '.types']),
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts', 'examples/**/*.ts'],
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
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'window', 'document'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll through Chance.' }],
    },
  },
  importRules,
);
