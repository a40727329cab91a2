import { expect, it } from 'vitest';
import { check, hero, item, scene } from '../fixtures.js';

it.each(['mental', 'will', 'attack'])('calling a check %s does not make it one', (label) => {
  const t = scene([hero({ items: [item('sword', { attack: 3 })] })]);
  t.afflict('hero', 'paralysis');
  t.do({ ...check, label }, 2, 3, 4);
  expect([t.event('checked').label, t.modifiers('checked')]).toEqual([label, ['status -6']]);
});
