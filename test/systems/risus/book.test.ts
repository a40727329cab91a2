import { createCharacter } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { fight, item, orc, scene, sheet, trait } from './fixtures.js';

const create = (traits, items = []) => createCharacter(sheet('pc', 'party', traits, { items })).left?.code ?? 'legal';
const fighter = trait('劍士', 3, { use: '以刀劍作戰' });
const described = (name, bonuses) => item(name, bonuses, { use: '判定加值' });

describe("the book's example of", () => {
  it('a trait, 【劍士3】, is legal with its description and not without', () => {
    expect([create([fighter]), create([trait('劍士', 3)])]).toEqual(['legal', 'needsUse']);
  });

  it('bare magic, 【魔法6】, is refused', () => {
    expect(create([trait('魔法', 6, { use: '施法' })])).toBe('bareMagic');
    expect(create([trait('火焰魔法', 6, { use: '施法' })])).toBe('legal');
  });

  it('items allows a shield, a weapon and a magnifier of +1 each, or one weapon of +3', () => {
    const three = [described('盾牌', { defend: 1 }), described('劍', { attack: 1 }), described('放大鏡', { 調查: 1 })];
    const weapon = described('武器', { attack: 3 });
    expect([create([fighter], three), create([fighter], [weapon])]).toEqual(['legal', 'legal']);
    expect(create([fighter], [weapon, three[0]])).toBe('overItemBonus');
  });

  it.each([
    [1, 0],
    [2, -2],
    [3, -4],
    [4, -8],
    [5, -16],
    [6, -32],
  ])('%i targets is %i against each', (count, penalty) => {
    const foes = Array.from({ length: count }, (_, i) => orc({ id: `orc${i}` }));
    const t = fight([sheet('pc', 'party', [fighter]), ...foes]);
    t.do({ type: 'attack', actor: 'pc', trait: '劍士', targets: foes.map(({ id }) => id) }, 4, 4, 4);
    expect(t.event('attacked').total).toBe(12 + penalty);
    expect(t.state().attacks.map(({ total }) => total)).toEqual(foes.map(() => 12 + penalty));
  });

  it('shooting while healing rolls one trait, and can hit and yet fail to heal', () => {
    const t = fight([sheet('pc', 'party', [trait('手槍', 3, { current: 2 })]), orc()]);
    const parts = [
      { type: 'attack', difficulty: 5, targets: ['orc'] },
      { type: 'heal', difficulty: 15, target: 'pc' },
    ];
    t.do({ type: 'act', actor: 'pc', trait: '手槍', parts }, 4, 5);
    expect([t.asked(), t.has('pc')]).toEqual([['respond orc'], { 手槍: 2 }]);
  });
});

describe("the book's example of healing", () => {
  const heal = (items, ...faces) => {
    const t = scene([
      sheet('牧師', 'party', [trait('治癒', 3, { tags: ['heal'] })], { items }),
      sheet('弓箭手', 'party', [trait('弓術', 3, { current: 1 }), trait('身法', 3, { current: 2 })]),
    ]);
    t.do({ type: 'heal', actor: '牧師', trait: '治癒', target: '弓箭手' }, ...faces);
    return t;
  };
  const allocate = (dice) => ({ type: 'allocate', actor: '弓箭手', dice });

  it.each([
    [{ 弓術: 1, 身法: 1 }, [2, 3]],
    [{ 弓術: 2 }, [3, 2]],
  ])('rolls 1 4 5 for two dice, which may go %j', (dice, after) => {
    const t = heal([], 1, 4, 5);
    expect(t.event('healRolled').successes).toBe(2);
    t.do(allocate(dice));
    expect(Object.values(t.has('弓箭手'))).toEqual(after);
  });

  it('gives 身法 no more than one', () => {
    const { code, params } = heal([], 1, 4, 5).failure(allocate({ 身法: 2 }));
    expect([code, params]).toEqual(['overAllocated', { trait: '身法', max: 1 }]);
  });

  it.each([
    [1, 3],
    [2, 2],
  ])('lets an item of +%i turn a %i into a 4', (heal_, face) => {
    const roll = heal([item('聖徽', { heal: heal_ })], 1, face, 5).event('healRolled');
    expect(roll).toMatchObject({ faces: [1, face, 5], adjusted: [1, 4, 5], successes: 2 });
  });
});

describe("the book's example of summoning", () => {
  const summon = (summon) => {
    const summons = [
      { name: '道具', kind: 'item' },
      { name: '魔獸', traits: [trait('巨大體型', 3), trait('獠牙', 3)] },
    ];
    const t = scene([sheet('召喚師', 'party', [trait('召喚', 3, { tags: ['summon'] })], { summons })]);
    t.do({ type: 'summon', actor: '召喚師', trait: '召喚', summon }, 1, 4, 5);
    return t;
  };

  it('an item rolls 1 4 5 for +2', () => {
    const t = summon('道具');
    t.do({ type: 'check', actor: '召喚師' }, 3, 3);
    expect(t.event('checked')).toMatchObject({ modifiers: [{ source: 'conjured', name: '道具', value: 2 }], total: 8 });
  });

  it.each([{ 巨大體型: 1, 獠牙: 1 }, { 獠牙: 2 }])('a beast rolls 1 4 5 for two dice, which may go %j', (dice) => {
    const t = summon('魔獸');
    t.do({ type: 'allocate', actor: '召喚師', dice });
    expect([t.has('召喚師/魔獸'), t.defeated('召喚師/魔獸'), t.has('召喚師')]).toEqual([dice, false, { 召喚: 2 }]);
  });
});
