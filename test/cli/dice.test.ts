import { expect, it } from 'vitest';
import { createRoller, unwrap } from '../../src/dice/index.js';
import { cli, json, refusal } from './host.js';

const rowsOf = async (notation) =>
  (await cli(['odds', notation])).out
    .split('\n\n')[0]
    .split('\n')
    .slice(1)
    .map((row) => row.trim().split(/ +/));

it('rolls what the library rolls from the same seed', async () => {
  const result = unwrap(createRoller('s').roll('4d6kh3+2'));
  expect(await json(['roll', '4d6kh3+2', '--seed', 's'])).toMatchObject(result);
  expect((await cli(['roll', '4d6kh3+2', '--seed=s'])).out).toMatch(new RegExp(`\\(\\d\\).* = ${result.total}\n$`));
});

it('repeats a roll, with a line for each', async () => {
  const rolls = unwrap(createRoller('s').rollRepeated('3#2d6'));
  expect(await json(['roll', '3#2d6', '--seed', 's'])).toMatchObject({ rolls, seed: 's' });
  const lines = rolls.map(({ faces, total }) => `2d6 [${faces.join(', ')}] = ${total}\n`);
  expect((await cli(['roll', '3#2d6', '--seed=s'])).out).toBe(lines.join(''));
});

it('rolls afresh without a seed, and gives the seed that repeats the roll', async () => {
  const [one, other] = [await json(['roll', '50d6']), await json(['roll', '50d6'])];
  expect(one.faces).not.toEqual(other.faces);
  expect(await json(['roll', '50d6', '--seed', one.seed])).toEqual(one);
});

it('refuses bad notation', async () => {
  expect(await refusal(['roll', '2d6+'])).toMatch(/character 5/i);
  expect(await refusal(['odds', '2d6+'])).toMatch(/character 5/i);
});

it('draws a histogram', async () => {
  expect((await cli(['odds', '2d2+0>=3'])).out).toBe(
    [
      'Total  Chance  At least',
      `    2  25.00%   100.00%  ${'█'.repeat(20)}`,
      `    3  50.00%    75.00%  ${'█'.repeat(40)}`,
      `    4  25.00%    25.00%  ${'█'.repeat(20)}`,
      '',
      'Mean 3, standard deviation 0.71',
      'Success: 75.00%\n',
    ].join('\n'),
  );
});

it('joins many totals into ranges that leave none out', async () => {
  const rows = await rowsOf('100d6');
  const ranges = rows.map(([range]) => range.split('…').map(Number));
  expect(rows.length).toBeLessThanOrEqual(42);
  expect(ranges.map(([from]) => from)).toEqual([100, ...ranges.slice(0, -1).map(([, to]) => to + 1)]);
  expect(ranges.at(-1)[1]).toBe(600);
  expect(rows.reduce((sum, [, chance]) => sum + parseFloat(chance.replace('<', '')), 0)).toBeCloseTo(100, 0);
});

it('draws even chances as even bars', async () => {
  const rows = await rowsOf('d100');
  expect(rows.map(([, chance]) => chance)).toEqual(Array(20).fill('5.00%'));
  expect(rows[0][0]).toBe('1…5');
});

it('never shows what can happen as 0%, nor what can fail as 100%', async () => {
  const rows = await rowsOf('30d2');
  expect([rows[0], rows[1]]).toEqual([
    ['30', '<0.01%', '100.00%'],
    ['31', '<0.01%', '>99.99%'],
  ]);
  expect((await cli(['odds', 'd6!'])).out).toMatch(/^ +1 +16.67% +100.00%/m);
});

it('gives exact weights as texts in JSON', async () => {
  expect(await json(['odds', '100d6'])).toMatchObject({ mean: 350, totalWeight: String(6n ** 100n) });
});
