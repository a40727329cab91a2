import { dolaPhrases } from 'trpg-rules/dola';
import { risusPhrases } from 'trpg-rules/risus';
import { expect, test } from 'vitest';
import { narrator } from './play.js';

const roll = (count, actor = 'Al') => ({
  type: 'responded',
  with: 'defend',
  actor,
  trait: 'Wit',
  dice: `${count}d6`,
  faces: Array(count).fill(3),
  modifiers: [{ source: 'item', name: 'Shield', value: 1 }],
  total: 3 * count + 1,
});
const within = (limit, format?) => narrator(risusPhrases.en, { limit, format });

test('faces give way first, then the working, and the total last', () => {
  expect([70, 58, 40, 16].map((limit) => within(limit).event(roll(100)))).toEqual([
    'Al defends with Wit: 100d6 [3, 3, 3, 3, 3, 3, …] + 1 (Shield) = 301.',
    'Al defends with Wit: 100d6 [3, 3, …] + 1 (Shield) = 301.',
    'Al defends with Wit: 301.',
    'Al defe…it: 301.',
  ]);
});

test('a Discord message keeps every total, and the faces of short rolls', () => {
  const events = [roll(2), ...Array.from({ length: 20 }, (_, i) => roll(80 + i))];
  const text = within(2000, 'markdown').events(events);
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text.length).toBeGreaterThan(1900);
  expect(text.match(/(?<=\*\*)\d+/g).map(Number)).toEqual(events.map(({ total }) => total));
  expect(text).toContain('2d6 [3, 3] + 1');
});

test('a long description is cut, and costs the roll beside it nothing', () => {
  const check = { type: 'checked', actor: 'Al', attribute: 'str', label: null, success: true, mode: 'normal' };
  const events = [
    { type: 'improvised', actor: 'Al', description: 'on and '.repeat(2000) },
    { ...check, dice: '1d20', faces: [9], modifiers: [], total: 9 },
  ];
  const [first, second] = narrator(dolaPhrases.en, { limit: 500 }).events(events).split('\n');
  expect(first).toMatch(/^Al improvises: “on and .*….* and ”$/);
  expect(second).toBe('Al makes a STR check: 1d20 [9] = 9, success.');
});

const crowd = Array.from({ length: 9 }, (_, i) => roll(2, `No. ${i}`));

test('when totals alone are too many, the middle lines are left out and counted', () => {
  expect(within(110).events(crowd).split('\n')).toEqual([
    'No. 0 defends with Wit: 7.',
    '(6 lines left out)',
    'No. 7 defends with Wit: 7.',
    'No. 8 defends with Wit: 7.',
  ]);
});

test('pages leave nothing out', () => {
  const pages = within(120).pages(crowd);
  expect(pages).toHaveLength(5);
  expect(pages.join('\n')).toBe(within(undefined).events(crowd));
  expect(within(120).pages([])).toEqual([]);
});
