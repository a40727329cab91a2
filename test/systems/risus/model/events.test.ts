import { describe, expect, it } from 'vitest';
import { ally, call, check, END, fight, hero, item, mage, orc, scene, trait } from '../fixtures.js';

const aid = { actor: 'hero', target: 'ally' };

describe('the log', () => {
  it.each([
    [
      { type: 'wash', ...aid },
      { type: 'tended', ...aid, cure: 'water' },
    ],
    [
      { type: 'wake', ...aid },
      { type: 'tended', ...aid, cure: 'waking' },
    ],
    [
      { type: 'useItem', ...aid, item: 'salts' },
      { type: 'itemUsed', ...aid, item: 'salts' },
    ],
    [
      { type: 'wait', actor: 'hero' },
      { type: 'waited', actor: 'hero' },
    ],
    [
      { type: 'withdraw', target: 'hero' },
      { type: 'withdrew', actor: 'hero' },
    ],
    [call('blade'), { type: 'conjured', actor: 'mage', item: 'blade', bonus: 4 }],
    [END, { type: 'sideTurnStarted', side: 'foes' }],
  ])('tells of %j', (command, event) => {
    const t = fight([hero({ items: [{ name: 'salts', cures: ['sleep'] }] }), ally(), mage(), orc()]);
    t.afflict('ally', 'sleep');
    t.afflict('ally', 'acid');
    expect(t.submit(command, { dice: () => 4 })).toContainEqual(event);
  });

  it('tells who rested', () => {
    expect(scene([hero(), ally()]).do({ type: 'rest', who: ['ally'] })).toEqual([{ type: 'rested', actor: 'ally' }]);
  });

  it('lists no modifier on a roll that fizzles', () => {
    const t = scene([hero({ traits: [trait('sword', 1, { tags: ['spell'] })], items: [item('charm', { check: 1 })] })]);
    t.afflict('hero', 'deafness');
    expect(t.do(check)).toMatchObject([{ fizzled: true, modifiers: [], diceModifiers: [] }]);
  });

  it("lists no modifier on a teammate's roll, and none for it if it has no six", () => {
    const t = scene([hero(), ally({ items: [item('flag', { team: 1 })] })], { teams: true });
    expect(t.do({ ...check, team: [{ actor: 'ally' }] }, 5, 5, 2, 2, 2)).toMatchObject([
      { modifiers: [] },
      { modifiers: [] },
    ]);
  });
});
