import { logFor, unwrap, viewFor } from 'trpg-rules';
import { dolaPhrases } from 'trpg-rules/dola';
import { createNarrator } from 'trpg-rules/text';
import { expect, it } from 'vitest';
import { hero, orc, scene } from '../systems/dola/fixtures.js';

it("a seat's log alone names the statuses and items that are gone, and no other side's items", () => {
  const rope = { id: 'rope', name: '麻繩' };
  const t = scene([hero({ owner: 'p', items: [rope] }), orc({ items: [{ ...rope, name: '密信' }] })]);
  t.do({ type: 'applyStatus', target: 'orc', status: { id: 'poisoned', name: '中毒' } });
  t.do({ type: 'removeStatus', target: 'orc', status: 'poisoned' });
  for (const actor of ['hero', 'orc']) t.do({ type: 'discard', actor, item: 'rope' });

  const log = logFor(t.game, 'p');
  const narrator = unwrap(createNarrator(dolaPhrases.en)).naming(...log, viewFor(t.game, 'p'));
  const told = log.map(({ events }) => narrator.events(events));
  expect(told).toEqual(['中毒', '中毒', '麻繩'].map((name) => expect.stringContaining(name)));
  expect(JSON.stringify(log)).not.toContain('密信');
});
