import { describe, expect, it } from 'vitest';
import { ally, fight, hero, orc, punch, scene } from '../fixtures.js';

const counting = (...deeds) => deeds.map((on) => ({ id: on, gain: { on, count: 99 } }));
const counts = (t, id) => t.actor(id).features.map(({ count }) => count);
const useSkill = (skill, more?) => ({ type: 'useSkill', actor: 'hero', skill, ...more });
const rage = { id: 'rage', stacks: true, turns: 3 };

describe('what a player can repeat at will', () => {
  const spar = { ...punch, targets: ['ally'] };
  const skills = [
    { id: 'hum', heal: '1', status: rage },
    { id: 'pray', mp: 1, heal: '1', status: rage },
  ];
  const healer = hero({ skills, features: counting('useSkill', 'heal') });

  it.each([
    ['a skill that costs nothing', scene, useSkill('hum'), 0, 1],
    ['the same on a foe', scene, useSkill('hum', { targets: ['orc'] }), 0, 1],
    ['the same in combat', fight, useSkill('hum', { free: true }), 2, 2],
    ["the same at the GM's call", scene, useSkill('hum', { free: true }), 2, 2],
    ['a skill that costs MP', scene, useSkill('pray'), 2, 2],
  ])('is no deed and stacks nothing: twice %s', (_, begin, command, count, level) => {
    const t = begin([healer, orc()]);
    t.do(command);
    t.do(command);
    expect([counts(t, 'hero'), t.event('statusApplied').level]).toEqual([[count, count], level]);
  });

  it('is a deed in combat, where it takes the action', () => {
    const t = fight([healer, orc()]);
    t.do(useSkill('hum'));
    expect(counts(t, 'hero')).toEqual([1, 1]);
  });

  it('does not lower a level that was paid for', () => {
    const t = scene([healer]);
    for (const skill of ['pray', 'pray', 'hum']) t.do(useSkill(skill));
    expect(t.actor('hero').statuses[0].level).toBe(2);
  });

  it('revives a friend, but no foe to defeat again', () => {
    const t = scene([healer, ally({ currentHp: 0 }), orc({ currentHp: 0 })]);
    for (const id of ['ally', 'orc']) t.do(useSkill('hum', { targets: [id] }));
    expect([t.has('ally').hp, t.has('orc').hp]).toEqual([1, 0]);
    t.do(useSkill('pray', { targets: ['orc'] }));
    expect(t.has('orc').hp).toBe(1);
  });

  it('does not include an item, which is used up', () => {
    const t = scene([hero({ items: [{ id: 'herb', use: { heal: '1' } }], features: counting('heal') })]);
    t.do({ type: 'useItem', actor: 'hero', item: 'herb' });
    expect(counts(t, 'hero')).toEqual([1]);
  });

  it('includes sparring, for both partners', () => {
    const features = counting('hit', 'miss', 'dodge', 'takeDamage', 'fumble', 'natural20');
    const t = scene([hero({ features }), ally({ features })]);
    t.do(spar, 20, 1);
    t.do(spar, 1, 20);
    expect([...counts(t, 'hero'), ...counts(t, 'ally')]).toEqual(Array(12).fill(0));
    t.do({ ...spar, bonus: 1 }, 20, 1);
    expect(counts(t, 'ally')).toEqual([0, 0, 0, 1, 1, 0]);
  });

  it('sets off no trigger', () => {
    const features = [{ id: 'leech', triggers: [{ on: 'hit', to: 'self', heal: '5' }] }];
    const t = scene([hero({ currentHp: 1, features }), ally()]);
    t.do(spar, 19, 2);
    expect([t.has('hero').hp, t.has('ally').hp]).toEqual([1, 19]);
  });

  it('still counts for a hidden foe who is caught in it', () => {
    const t = scene([
      hero({
        position: [0, 0],
        skills: [{ id: 'burst', radius: 0, spell: { damage: '1' } }],
        features: counting('useSkill'),
      }),
      orc({ hidden: true, position: [3, 0], features: counting('takeDamage') }),
    ]);
    t.do(useSkill('burst', { at: [3, 0] }));
    expect([counts(t, 'hero'), counts(t, 'orc')]).toEqual([[0], [1]]);
  });
});

it.each([
  [undefined, 20],
  ['climb', 25],
])("a requested check has the effects of the GM's label (%s), not the player's", (label, total) => {
  const t = scene([hero({ features: [{ id: 'ape', effects: [{ type: 'modifier', value: 5, on: ['climb'] }] }] })]);
  t.do({ type: 'requestCheck', who: ['hero'], attribute: 'str', difficulty: 22, label });
  t.do({ type: 'check', actor: 'hero', attribute: 'str', label: 'climb' }, 10);
  expect(t.event('checked').total).toBe(total);
});
