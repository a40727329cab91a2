import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { build } from 'tsup';
import { beforeAll, expect, it } from 'vitest';
import { cli, example, json, refusal, scratch } from './host.js';

const file = scratch();

// A worker thread cannot load TypeScript, so these tests run a bundle.
beforeAll(() =>
  build({
    config: false,
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    target: 'es2022',
    noExternal: [/^(?!node:)/],
    outDir: file(''),
    outExtension: () => ({ js: '.mjs' }),
    silent: true,
  }),
);

it.each(['risus', 'dola'])('gives the same report of %s on any number of threads', async (system) => {
  const args = ['simulate', example(system), '--trials', '101'];
  const alone = await json(args);
  const { stdout } = spawnSync(process.execPath, [file('cli.mjs'), ...args, '--workers', '3', '--json']);
  expect(alone.trials).toBe(101);
  expect(JSON.parse(stdout)).toEqual(alone);
});

it('uses its cores by default, and adds up their progress', async () => {
  const host = { cores: 2, isTTY: true, workerFile: pathToFileURL(file('cli.mjs')) };
  const args = ['simulate', example('risus'), '--trials', '1001'];
  const shared = await cli(args, host);
  expect(shared.out).toBe((await cli(args)).out);
  expect(shared.err).toContain(' 100%');
  const broken = pathToFileURL(file('broken.mjs', 'throw new Error("no room")'));
  expect(await refusal(args, 1, { cores: 2, workerFile: broken })).toContain('no room');
});

it('ends with one line when its reader has gone', async () => {
  const child = spawn(process.execPath, [file('cli.mjs'), 'play', example('risus'), '--lang', 'en']);
  child.stdout.destroy();
  const [err, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, err]).toEqual([1, 'trpg-rules: The output was closed before all of it was written.\n']);
});

it('plays and replays both systems in the starting example', () => {
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'examples/start.ts'], {
    encoding: 'utf8',
  });
  expect([status, stdout.match(/ends in the same state/g)?.length]).toEqual([0, 2]);
});
