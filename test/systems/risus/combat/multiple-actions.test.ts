import { describe, expect, it } from 'vitest';
import { ally, block, cleric, fight, hero, imp, item, orc, scene, trait, wolf } from '../fixtures.js';

const act = (...parts) => ({ type: 'act', actor: 'hero', trait: 'sword', parts });
const strike = { type: 'attack', difficulty: 5, targets: ['orc'] };
const mend = { type: 'heal', difficulty: 5, target: 'ally' };
const leap = { type: 'check', difficulty: 5, label: 'leap' };
const cheer = { type: 'buff', difficulty: 5, target: 'ally', name: 'cheer', value: 2, on: ['check'] };
const hurt = ally({ traits: [trait('spear', 6, { current: 1 })] });
const parts = (t, field) => t.events.filter(({ type }) => type === 'partResolved').map((event) => event[field]);

describe('several things in one action', () => {
  it('share one roll and one action, and each meets its own difficulty', () => {
    const t = fight([hero(), hurt, orc()]);
    t.do(act({ ...leap, difficulty: 12 }, { ...leap, difficulty: 13 }, mend, cheer), 2, 4, 6);
    expect([parts(t, 'success'), t.has('ally'), t.asked()]).toEqual([
      [true, false, true, true],
      { spear: 3 },
      ['turn ally'],
    ]);
    expect(t.do({ type: 'check', actor: 'ally' }, 2, 2)[0].modifiers).toEqual([
      { source: 'timed', name: 'cheer', value: 2 },
    ]);
  });

  it('do nothing where they fail', () => {
    const t = fight([hero(), hurt, orc()]);
    t.do(act(...[strike, mend, cheer].map((part) => ({ ...part, difficulty: 13 }))), 4, 4, 4);
    expect(t.types()).toEqual(['acted', 'partResolved', 'missed', 'partResolved', 'partResolved']);
    expect([t.state().attacks, t.has('ally'), t.actor('ally').modifiers]).toEqual([[], { spear: 1 }, []]);
  });

  it('report successes only for a healing that succeeds', () => {
    const t = scene([hero(), hurt]);
    t.do(act(leap, mend), 4, 4, 2);
    expect(parts(t, 'successes')).toEqual([null, 2]);
    t.do(act({ ...mend, difficulty: 11 }), 4, 4, 2);
    expect(parts(t, 'successes')).toEqual([null]);
  });

  it('are refused for an undefined status even where the attack would fail', () => {
    const t = fight([hero({ items: [{ name: 'idol', inflicts: 'curse' }] }), orc()]);
    expect(t.refusal(act({ ...strike, difficulty: 99 }))).toBe('unknownStatus');
  });

  it('attack as usual, with the critical and the penalty for several targets', () => {
    const t = fight([hero(), hurt, orc(), imp()]);
    t.do(act({ ...strike, targets: ['orc', 'imp'] }, mend), 6, 6, 2);
    t.do(block, 4, 4, 3);
    t.do({ ...block, actor: 'imp' }, 4, 4, 4);
    expect([t.has('orc'), t.has('imp')]).toEqual([{ claw: 1 }, { claw: 3 }]);
  });

  it('each get the bonuses of their own kind, and all get those of the whole action', () => {
    const items = [
      item('axe', { attack: 1 }),
      item('salve', { heal: 2 }),
      item('pole', { leap: 4 }),
      item('hat', { action: 10, stunt: 20 }),
    ];
    const t = fight([hero({ items, pets: [wolf] }), hurt, orc()]);
    t.do({ type: 'help', actor: 'wolf', target: 'hero' }, 2, 4);
    t.do({ ...act(strike, mend, leap), label: 'stunt' }, 2, 2, 2);
    expect([t.event('acted').total, parts(t, 'total')]).toEqual([37, [38, 39, 41]]);
  });

  it('heal with pips, within the dice of the trait, and cure', () => {
    const t = scene([
      hero({ traits: [trait('sword', 1), trait('wit', 3)], items: [item('salve', { heal: 1 })] }),
      hurt,
    ]);
    t.do(act(mend), 5, 5);
    expect(t.has('ally').spear).toBe(2);
    t.afflict('ally', 'deafness');
    t.do({ ...act({ ...mend, cure: ['deafness'] }), trait: 'wit' }, 1, 3, 4);
    expect([t.has('ally').spear, t.statuses('ally')]).toEqual([3, []]);
  });

  it('heal by the sum where that is the house rule', () => {
    const t = scene([hero(), hurt], { healing: 'sum' });
    t.do(act(mend), 4, 4, 4);
    expect(t.has('ally').spear).toBe(3);
  });

  it('tire a healer who uses a spell, and all fail if it fizzles', () => {
    const t = scene([cleric(), hurt]);
    const order = { ...act(mend, { ...leap, difficulty: 0 }), actor: 'cleric', trait: 'prayer' };
    t.do(order, 2, 2, 2, 1, 1);
    expect(t.statuses('cleric')).toEqual(['exhaustion']);
    t.afflict('cleric', 'deafness');
    t.do(order);
    expect(parts(t, 'success')).toEqual([false, false]);
  });

  it('lose a die to blindness if one is an attack', () => {
    const t = fight([hero(), orc()]);
    t.afflict('hero', 'blindness');
    expect(t.do(act(leap, strike), 3, 3)[0].dice).toBe('2d6');
  });

  it('hold one attack and one healing at most, each with a legal target', () => {
    const t = fight([hero(), hurt, orc()]);
    expect(t.failure(act(strike, leap, strike))).toMatchObject({ code: 'partTwice', path: ['parts', 2] });
    expect(t.refusal(act(mend, mend))).toBe('partTwice');
    expect(t.refusal(act({ ...strike, targets: ['hero'] }))).toBe('selfTarget');
    expect(t.refusal(act({ ...mend, difficulty: 99, cure: ['acid'] }))).toBe('statusNotHeld');
    expect(scene([hero(), orc()]).refusal(act(strike))).toBe('notInCombat');
  });
});

it('a buff that takes the place of an old one needs no room', () => {
  const modifiers = Array.from({ length: 200 }, (_, i) => ({ name: i === 0 ? 'cheer' : `song ${i}`, value: 1 }));
  const t = scene([hero(), ally({ modifiers })]);
  const act = (name) => ({ type: 'act', actor: 'hero', trait: 'sword', parts: [{ ...cheer, name, difficulty: 0 }] });
  expect(t.submit(act('cheer')).map(({ type }) => type)).toContain('modifierAdded');
  expect(t.refusal(act('another'))).toBe('tooManyEntries');
});
