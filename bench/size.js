import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { comparison, inNewProcess, table, timesOf, verdict } from './measure.js';

const here = fileURLToPath(new URL('.', import.meta.url));

/** Nanoseconds to import these modules in a new process. */
function coldImport(modules) {
  const script = `const start = process.hrtime.bigint();
    await Promise.all(${JSON.stringify(modules)}.map((module) => import(module)));
    console.log(String(process.hrtime.bigint() - start));`;
  return inNewProcess(script);
}

const row = comparison('Cold import');
for (const id of ['risus', 'dola']) {
  const turns = Array.from({ length: 9 }, () =>
    [['../dist/index.js', `../dist/${id}.js`], ['@dice-roller/rpg-dice-roller']].map(coldImport),
  );
  const [ours, theirs] = [0, 1].map((i) => timesOf(turns.map((turn) => turn[i])));
  row(`The game and ${id}`, ours, 'rpg-dice-roller', theirs, 15);
}

const bundle = table("A user's bundle, minified and gzipped, with dependencies", 'Imports', 'Size', 'Target');
const named = (entry, names) => `export { ${names} } from '../dist/${entry}.js';`;
const withGame = (id) => `export * from '../dist/index.js'; ${named(id, id)}`;
const GAME_CALLS = 'createGame, submit, viewFor, saveGame, loadGame';
for (const [label, contents, limit] of [
  ['All of `trpg-rules/dice`', `export * from '../dist/dice.js'`, 13],
  ['All of `trpg-rules`, and `risus`', withGame('risus'), 50],
  ['All of `trpg-rules`, and `dola`', withGame('dola'), 50],
  ['`createRoller`', named('dice', 'createRoller')],
  ...['risus', 'dola'].flatMap((id) => [
    [`Five calls of the game, and \`${id}\``, named('index', GAME_CALLS) + named(id, id)],
    [`\`createScene\` and stand-alone \`attack\`, ${id}`, named(id, 'createScene, attack')],
  ]),
  ['`parseCard`', named('risus', 'parseCard')],
]) {
  const options = { stdin: { contents, resolveDir: here }, bundle: true, minify: true, format: 'esm', write: false };
  const kB = gzipSync(buildSync({ ...options, logLevel: 'error' }).outputFiles[0].contents).length / 1000;
  bundle(label, `${kB.toFixed(1)} kB`, limit ? verdict(`${limit} kB`, kB <= limit) : '');
}
