import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

const resolveDir = fileURLToPath(new URL('../../src/systems', import.meta.url));

function bundle(contents) {
  const options = { bundle: true, format: 'esm', packages: 'external', charset: 'utf8', write: false } as const;
  return buildSync({ ...options, stdin: { contents, resolveDir } }).outputFiles[0].text;
}

it.each(['risus', 'dola'])("leaves %s's phrases out of a bundle that uses only its rules", (id) => {
  // The package joins an entry's files into one, so a bundler cannot drop them file by file.
  const joined = bundle(`export * from './${id}/index.js'`);
  const shaken = bundle(joined.replace(/^export \{[^}]*\};/m, `export { ${id} };`));
  for (const words of ['Give an item', '丟棄道具']) {
    expect(joined).toContain(words);
    expect(shaken.includes(words)).toBe(false);
  }
});
