import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { partsOf } from '../../src/testing/parts.js';

const root = mkdtempSync(join(tmpdir(), 'trpg-rules-'));
afterAll(() => rmSync(root, { recursive: true }));

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

const tool = (name) => resolve('node_modules/.bin', name);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const tarball = join(root, `trpg-rules-${version}.tgz`);

beforeAll(() => void run('.', 'npm', 'pack', '--pack-destination', root));

/** A repository of the work tree as it stands, so that uncommitted changes are tested too. */
function gitUrl() {
  const repository = join(root, 'repository');
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const deleted = run('.', 'git', 'ls-files', '-z', '--deleted').split('\0');
  for (const file of files.split('\0')) if (!deleted.includes(file)) cpSync(file, join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
  return `git+${pathToFileURL(repository)}`;
}

describe('the tarball', () => {
  test('holds only what users need', () => {
    const files = run('.', 'tar', '-tzf', tarball).trim().split('\n');
    const others = files.filter(
      (file) => !/^package\/(dist\/[\w./-]+\.(c?js|d\.c?ts|json)|docs\/[\w-]+\.md)$/.test(file),
    );
    const expected = ['CHANGELOG.md', 'LICENSE', 'README.md', 'README.zh-TW.md', 'dist/LICENSES.txt', 'package.json'];
    expect(files).toContain('package/docs/guide.md');
    expect(others.sort()).toEqual(expected.map((file) => `package/${file}`));
  });

  test('passes publint', () => {
    // Its one suggestion is to drop the `browser` field for `imports`, which fewer bundlers know.
    expect(run('.', tool('publint'), 'run', tarball, '--strict', '--level', 'warning')).toContain('All good');
  });

  test('has the right types in every module resolution', () => {
    // The self-contained file is for browsers, and has no CommonJS twin.
    expect(run('.', tool('attw'), tarball, '--exclude-entrypoints', 'standalone')).toContain('No problems found');
  });
});

describe.each([
  ['the tarball', () => tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  const app = join(root, name.replaceAll(' ', '-'));
  const tsc = (...args) => run(app, tool('tsc'), '--strict', '--target', 'es2022', ...args);
  const node = (...args) => run(app, process.execPath, ...args);

  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true }');
    run(app, 'npm', 'install', '--prefer-offline', '--no-audit', source());
    for (const file of ['fight.mts', 'fight.cts']) cpSync('test/package/fixtures/fight.ts', join(app, file));
  });

  test('it type-checks under nodenext, and plays the same fights from ESM and from CJS', () => {
    tsc('--module', 'nodenext', 'fight.mts', 'fight.cts');
    const printed = node('fight.mjs');
    const won = { winner: 'party', isSame: true, trials: 10 };
    expect(JSON.parse(printed)).toMatchObject({ risus: won, dola: won, mixed: 'Left', mean: 7, narrator: 'function' });
    expect(node('fight.cjs')).toBe(printed);
  });

  test('it type-checks under bundler', () => {
    expect(tsc('--module', 'esnext', '--moduleResolution', 'bundler', '--noEmit', 'fight.mts')).toBe('');
  });

  test.each(['await import', 'require'])('Node loads the card parser at its first use, after %s', (load) => {
    const script = `import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url);
      const { parseItems } = ${load}('trpg-rules/risus');
      const isLoaded = () => Object.keys(require.cache).some((file) => file.endsWith('cards.cjs'));
      console.log(JSON.stringify([isLoaded(), parseItems('繩子').right.items[0].name, isLoaded()]));`;
    expect(JSON.parse(node('--input-type=module', '-e', script))).toEqual([false, '繩子', true]);
  });

  test.each(['await import', 'require'])('Node plays without loading a dependency, after %s', (load) => {
    const script = `import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url);
      const { createGame, loadGame, saveGame, submit } = ${load}('trpg-rules');
      const { dola } = ${load}('trpg-rules/dola');
      const loaded = () => ['io-ts', 'seedrandom/lib/alea.js'].filter((name) => require.resolve(name) in require.cache);
      const game = createGame(dola, { seed: 's', actors: [{ id: 'a', name: 'A', side: 'party' }] }).right;
      const checks = ['wis', 'luck'].map((attribute) => submit(game, { type: 'check', actor: 'a', attribute }));
      const tags = [...checks, loadGame(dola, saveGame(game))].map(({ _tag }) => _tag);
      console.log(JSON.stringify([tags, loaded(), dola.codecs.sheet.decode(1)._tag, loaded()]));`;
    const printed = JSON.parse(node('--input-type=module', '-e', script));
    expect(printed).toEqual([['Right', 'Left', 'Right'], [], 'Left', ['io-ts']]);
  });

  test("its codecs are those of the user's own io-ts", () => {
    const script = `import * as t from 'io-ts';
      import { risus } from 'trpg-rules/risus';
      const { sheet } = risus.codecs;
      console.log(JSON.stringify([sheet instanceof t.Type, sheet.encode === t.identity, t.array(sheet).decode([1])._tag]));`;
    expect(JSON.parse(node('--input-type=module', '-e', script))).toEqual([true, true, 'Left']);
  });

  test.each(['browser', 'node'])('a bundle for %s holds what is imported, and runs', (platform) => {
    const bundle = (contents) =>
      buildSync({ stdin: { contents, resolveDir: app }, bundle: true, platform, write: false }).outputFiles[0].text;
    const cards = bundle(`import { parseItems } from 'trpg-rules/risus'; console.log(parseItems('繩子')._tag);`);
    const rules = bundle(`import { risus } from 'trpg-rules/risus'; console.log(risus.id);`);
    const alone = bundle(`export { attack, createScene } from 'trpg-rules/risus';`);
    const parts = (text) => ['var parseItems =', 'function bot('].map((part) => text.includes(part));
    expect([cards, rules, alone].map(parts)).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    writeFileSync(join(root, 'bundle.cjs'), cards + rules);
    expect(node(join(root, 'bundle.cjs'))).toBe('Right\nrisus\n');
  });

  test.each([
    ['risus', '一骰特例'],
    ['dola', '奇襲！'],
  ])('a bundle of %s holds its phrases only if it uses them', (id, phrase) => {
    const bundle = (name) => {
      const stdin = { contents: `export { ${name} } from 'trpg-rules/${id}';`, resolveDir: app };
      const options = { bundle: true, minify: true, format: 'esm', charset: 'utf8', write: false } as const;
      return buildSync({ ...options, stdin }).outputFiles[0].text;
    };
    for (const words of [phrase, 'Give an item', '丟棄道具']) expect(bundle(`${id}Phrases`)).toContain(words);
    expect(bundle(id)).not.toMatch(/\p{Script=Han}。|Waiting for|Start combat|Give an item|丟棄道具/u);
  });

  test('the command line rolls, and simulates on several threads', () => {
    const cli = (...args) => JSON.parse(run(app, join(app, 'node_modules/.bin/trpg-rules'), ...args, '--json'));
    expect(cli('roll', '2d1+3')).toMatchObject({ total: 5 });
    expect(cli('simulate', resolve('examples/scenarios/dola.json'), '--trials', '5000')).toMatchObject({
      trials: 5000,
    });
  });

  test('it has the JSON Schemas and the self-contained file', () => {
    expect(node('-p', 'require("trpg-rules/schemas/dola/sheet.json").required.includes("side")')).toContain('true');
    cpSync(join(app, 'node_modules/trpg-rules/dist/trpg-rules.min.js'), join(root, 'alone.mjs'));
    const script = 'import { rollFaces } from "../alone.mjs"; console.log(`${rollFaces("2d6", [3, 4]).right.total}`)';
    expect(node('--input-type=module', '-e', script)).toBe('7\n');
  });
});

/** What `tsc --init` turns on. It also skips the checking of libraries, which these tests do not. */
const INIT_OPTIONS = {
  module: 'nodenext',
  target: 'esnext',
  types: [],
  strict: true,
  declaration: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  isolatedModules: true,
  moduleDetection: 'force',
};

describe.each([
  ['the oldest TypeScript that the README promises', '5.4.5'],
  ['the newest TypeScript', '7.1.2'],
])('under %s', (_, typescript) => {
  const app = join(root, `typescript-${typescript}`);
  const tsc = (...files) => {
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions: INIT_OPTIONS, files }));
    return run(app, join(app, 'node_modules/.bin/tsc'), '--outDir', 'out', '--pretty', 'false');
  };

  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
    run(app, 'npm', 'install', '--prefer-offline', '--no-audit', tarball, `typescript@${typescript}`, 'fast-check@4');
    cpSync('test/package/fixtures', app, { recursive: true });
    cpSync('examples/third-system', app, { recursive: true });
  });

  test("a user's program and a third system compile", () => {
    expect(tsc('fight.ts', 'types.ts', 'conformance.ts')).toBe('');
  });

  test('a wrong command is one short line that names its type', () => {
    const program = `import { type Game, submit } from 'trpg-rules';
      import type { Risus } from 'trpg-rules/risus';
      declare const game: Game<Risus>;
      submit(game, { type: 'attack', actor: 'a', targets: ['b'], triat: 'Axe' });`;
    writeFileSync(join(app, 'wrong.ts'), program);
    expect(() => tsc('wrong.ts')).toThrow(/\nwrong\.ts.{20,160}'AttackCommand'.{0,40}\n$/);
  });
});

describe.each(['risus', 'dola'])('the JSON Schemas of %s', (id) => {
  const read = (kind) => readFileSync(`dist/schemas/${id}/${kind}.json`, 'utf8');

  test.each(['sheet', 'rules', 'setup', 'command', 'event', 'save'])('%s is under 60 kB', (kind) => {
    expect(Buffer.byteLength(read(kind))).toBeLessThan(60_000);
  });

  // The descriptions are the hover text of the built types, so this holds both.
  test.each(['sheet', 'rules', 'setup', 'command', 'event'])('each field of %s is described', (kind) => {
    const fields = partsOf(JSON.parse(read(kind))).filter(({ path }) => path.at(-2) === 'properties');
    const bare = fields.filter(({ path, value }) => !value.description && !value.const && path.at(-1) !== '$schema');
    expect(fields.length).toBeGreaterThan(5);
    expect(bare.map(({ path }) => path.join('.'))).toEqual([]);
  });
});
