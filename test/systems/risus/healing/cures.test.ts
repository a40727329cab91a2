import { submit } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { STATUSES } from '../arbitraries.js';
import { ally, attacked, cleric, END, herbs, hero, orc, parry, scene, tough, trait } from '../fixtures.js';

describe('the cures of', () => {
  const on = (type, more?) => () => ({ type, actor: 'cleric', target: 'hero', ...more });
  const cures = {
    healing: (status) => ({ ...herbs, cure: [status] }),
    repair: on('repair', { trait: 'herbs' }),
    water: on('wash'),
    puttingOut: on('putOut'),
    waking: on('wake'),
    rest: () => ({ type: 'rest' }),
    item: on('useItem', { item: 'elixir' }),
    gm: (status) => ({ type: 'removeStatus', target: 'hero', status }),
  };
  const working = (status, how?) =>
    Object.keys(cures).filter((cure) => {
      const t = scene([tough(), cleric({ items: [{ name: 'elixir', cures: STATUSES }] })]);
      t.afflict('hero', status, how);
      const result = submit(t.game, cures[cure](status), { dice: () => 5 });
      return result.right?.events.some(({ type }) => type === 'statusEnded');
    });

  it.each([
    ['poison', 'healing'],
    ['sleep', 'waking rest'],
    ['paralysis', 'healing'],
    ['malfunction', 'repair'],
    ['deafness', 'healing'],
    ['blindness', 'healing'],
    ['nausea', 'rest'],
    ['acid', 'healing water rest'],
    ['burning', 'water puttingOut rest'],
    ['petrification', 'healing'],
    ['exhaustion', 'rest'],
  ])('%s are %s, an item and the GM', (status, own) => {
    expect(working(status)).toEqual([...own.split(' '), 'item', 'gm']);
    expect(working(status, { environmental: true })).toEqual(['item', 'gm']);
  });

  it('a malfunction need the tag and a success', () => {
    const t = scene([hero(), cleric()]);
    const repair = cures.repair();
    expect(t.refusal(repair)).toBe('nothingToCure');
    t.afflict('hero', 'malfunction');
    expect(t.refusal({ ...repair, trait: 'prayer' })).toBe('needsTag');
    expect([t.do(repair, 3, 3, 3)[0].success, t.statuses('hero')]).toEqual([false, ['malfunction']]);
    expect([t.do(repair, 1, 1, 4)[0].success, t.statuses('hero')]).toEqual([true, []]);
  });
});

describe('putting out a fire', () => {
  const putOut = { type: 'putOut', actor: 'ally', target: 'hero' };

  it.each([
    [{ total: 12 }, {}, 10],
    [{ total: 13 }, {}, 10],
    [{}, {}, 7],
    [{}, { fireTotal: 10 }, 9],
    [{ total: 12 }, { putOutMargin: 0 }, 7],
  ])('of %j under %j takes a total of %i', (how, rules, needed) => {
    const t = scene([tough(), ally()], rules);
    t.afflict('hero', 'burning', how);
    t.do(putOut, 4, needed - 5);
    expect(t.statuses('hero')).toEqual(['burning']);
    t.do(putOut, 4, needed - 4);
    expect(t.statuses('hero')).toEqual([]);
  });

  it('is measured against the attack that lit it, and takes an action', () => {
    const t = attacked([hero(), ally(), orc({ traits: [trait('claw', 3, { inflicts: 'burning' })] })], {}, [5, 5, 4]);
    t.do(parry, 2, 2, 2, 2);
    t.do(END);
    expect([t.do(putOut, 5, 5)[0].success, t.refusal(putOut)]).toEqual([false, 'actionSpent']);
    expect(t.do({ ...putOut, actor: 'hero' }, 5, 6)[0].success).toBe(true);
  });
});
