import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

const resolveDir = fileURLToPath(new URL('../../../../src/systems/risus', import.meta.url));

/** The parser's files of which a bundle holds any code. */
function cardFilesIn(contents) {
  const options = { bundle: true, format: 'esm', packages: 'external', write: false, metafile: true } as const;
  // With annotations ignored, whatever a file does at import stays in the bundle.
  const { metafile } = buildSync({ ...options, stdin: { contents, resolveDir }, ignoreAnnotations: true });
  return Object.entries(Object.values(metafile.outputs)[0].inputs)
    .filter(([file, { bytesInOutput }]) => bytesInOutput > 0 && file.includes('/card/'))
    .map(([file]) => file.split('/card/')[1]);
}

it('does no work at import, and is left out of a bundle that does not use it', () => {
  expect(cardFilesIn(`export { parseCard } from './index.js'`)).toContain('words/form.ts');
  // The phrases word the notes, and name the statuses.
  expect(cardFilesIn(`export { risus, risusPhrases } from './index.js'`).sort()).toEqual(['messages.ts', 'terms.ts']);
});
