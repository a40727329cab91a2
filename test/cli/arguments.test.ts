import { Writable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { version } from '../../package.json';
import { cli, json, refusal } from './host.js';

it('prints its version, and help that names the same commands and options in both languages', async () => {
  expect(await cli(['--version'])).toEqual({ status: 0, out: `${version}\n`, err: '' });
  const [en, zh] = [await cli(['roll', '-h']), await cli(['--help', '--lang', 'zh-TW'])];
  const named = ({ out }) => out.match(/^ {2}(?:-\w, )?[a-z-]+/gm);
  expect(named(en)).toHaveLength(18);
  expect(named(zh)).toEqual(named(en));
  expect(zh.out).toContain('擲骰');
});

it.each([
  [[], 'Name a command'],
  [['constructor'], 'There is no command "constructor"; the commands are roll, odds, play, replay, simulate.'],
  [['roll'], 'needs dice notation'],
  [['play'], 'takes one file'],
  [['play', 'a', 'b'], 'takes one file'],
  [['roll', 'd6', '--sede', 'x'], 'There is no option --sede'],
  [['roll', 'd6', '--seed'], '--seed needs a value'],
  [['roll', 'd6', '--seed', '--lang=en'], '--seed needs a value'],
  [['roll', 'd6', '--version=2'], '--version takes no value'],
  [['odds', 'd6', '--seed', 'x'], 'does not take --seed'],
  [['roll', 'd6', '--lang', 'fr'], '--lang takes en or zh-TW, not "fr"'],
  [['simulate', 'a', '--trials', '-5'], '--trials takes a whole number from 1 to 1000000000, not "-5"'],
  [['simulate', 'a', '--workers', '1.5'], '--workers takes a whole number'],
])('refuses %j with status 2', async (args, message) => {
  expect(await refusal(args, 2)).toContain(message);
});

it("speaks the system's language unless told otherwise, in its refusals too", async () => {
  expect(await refusal(['dance'], 2, { locale: 'zh-Hant-TW' })).toContain('沒有 "dance" 這個指令');
  expect(await refusal(['--dance', '--lang', 'zh_tw'], 2)).toContain('沒有 --dance 這個選項');
  expect(await refusal(['dance', '--lang', 'en'], 2, { locale: 'zh-TW' })).toContain('no command');
  expect(await refusal(['dance'], 2, { locale: 'fr-FR' })).toContain('no command');
  expect(await refusal(['roll', '2d', '--lang', 'zh-TW', '+'])).toMatch(/\p{sc=Han}/u);
});

it('takes notation and seeds that start with a minus', async () => {
  expect(await json(['roll', '-1d1-2'])).toMatchObject({ notation: '-1d1-2', total: -3 });
  expect(await json(['roll', '--seed', '-7', '-d1'])).toMatchObject({ total: -1, seed: '-7' });
  expect(await json(['roll', '5', '-', '1d1', '-1'])).toMatchObject({ total: 3 });
});

it('gives a failure as JSON with --json', async () => {
  const { status, out, err } = await cli(['play', 'nowhere.json', '--json']);
  expect([status, out, JSON.parse(err)]).toMatchObject([1, '', { code: 'noSuchFile', file: 'nowhere.json' }]);
});

it.each([
  ['EPIPE', 'The output was closed before all of it was written.'],
  ['ENOSPC', 'The system reported ENOSPC.'],
])('reports %s on its output', async (code, message) => {
  const stdout = new Writable({ write: (_, __, done) => done(Object.assign(new Error(), { code, syscall: 'write' })) });
  expect(await refusal(['roll', 'd6'], 1, { stdout })).toBe(message);
});

it('answers any arguments with output or with one line, and never fails itself', () => {
  const word = fc.constantFrom('roll', 'odds', 'replay', 'd6', '-', '--', '-d6', '--seed', '--lang', '--json', '-vx');
  return fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(word, word, fc.string({ unit: 'binary-ascii' }))), async (args) => {
      const { status, out, err } = await cli(args);
      expect(status === 0 ? out : err).toMatch(status === 0 ? /\n$/ : /^\P{Cc}+\n$/u);
      expect(err).not.toContain('itself');
    }),
    { numRuns: 500 },
  );
});
