import { describe, expect, it } from 'vitest';
import { bolt, cast, fight, hero, orc, scene, swing, sword } from './fixtures.js';

describe("the book's worked examples", () => {
  it('climbing a wall is 1d20 + STR', () => {
    const t = scene([hero({ attributes: { str: 13 } })]);
    expect(t.do({ type: 'check', actor: 'hero', attribute: 'str', label: 'climb' }, 9)).toEqual([
      {
        type: 'checked',
        actor: 'hero',
        attribute: 'str',
        label: 'climb',
        mode: 'normal',
        dice: '1d20',
        faces: [9],
        adjusted: [9],
        modifiers: [{ source: 'attribute', name: 'str', value: 13 }],
        total: 22,
        difficulty: null,
        success: null,
        fumble: false,
        natural20: false,
      },
    ]);
  });

  it('CON 10 carries a total weight of 10', () => {
    const t = scene([hero()]);
    t.do({ type: 'grantItem', target: 'hero', item: { id: 'anvil', weight: 10 } });
    expect(t.refusal({ type: 'grantItem', target: 'hero', item: { id: 'nail' } })).toBe('tooHeavy');
  });

  it('a spell with two rounds of preparation is cast in the third, and its caster moves in each', () => {
    const t = fight([hero({ skills: [{ ...bolt, prepare: 2 }], position: [0, 0] }), orc({ position: [20, 0] })]);
    for (const x of [2, 4]) {
      expect(t.refusal(cast)).toBe('notPrepared');
      t.do({ type: 'prepare', actor: 'hero', skill: 'bolt' });
      expect(t.refusal(cast)).toBe('actionSpent');
      t.do({ type: 'move', actor: 'hero', to: [x, 0] });
      t.nextRound();
    }
    expect(t.has('hero').mp).toBe(10);
    t.do(cast, 15, 1, 2, 3, 4);
    t.do({ type: 'move', actor: 'hero', to: [6, 0] });
    expect([t.state().round, t.has('orc').hp, t.has('hero').mp]).toEqual([3, 10, 8]);
  });

  it('STR 15 with a 1d10 sword hits an NPC of DEX 12 on 22', () => {
    const t = fight([hero({ attributes: { str: 15 }, equipment: [sword] }), orc({ attributes: { dex: 12 } })]);
    t.do(swing, 6);
    expect(t.event('defenceRolled')).toMatchObject({ mode: 'takeTen', dice: '', faces: [], total: 22 });
    expect(t.types()).toEqual(['attackRolled', 'defenceRolled', 'missed']);
    t.nextRound();
    t.do(swing, 7, 8);
    expect(t.types()).toEqual(['attackRolled', 'defenceRolled', 'hit', 'damageRolled', 'damaged']);
    expect(t.has('orc').hp).toBe(12);
  });

  it.each([
    ['half on a successful DEX save', 16, 13],
    ['in full on a failed one', 14, 6],
  ])('an ice bolt of 4d6 from INT 20 deals %s', (_, save, hp) => {
    const t = fight([hero({ attributes: { int: 20 }, skills: [bolt] }), orc({ npc: false })]);
    t.do(cast, 5, save, 4, 4, 3, 3);
    expect(t.event('spellRolled').total).toBe(25);
    expect(t.has('orc').hp).toBe(hp);
  });
});
