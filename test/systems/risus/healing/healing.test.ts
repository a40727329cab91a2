import { describe, expect, it } from 'vitest';
import { ally, cleric, END, fight, herbs, hero, item, orc, prayer, scene, trait } from '../fixtures.js';

const hurt = (...left) => hero({ traits: left.map((current, i) => trait(['sword', 'wit'][i], 6, { current })) });
const allocate = (dice) => ({ type: 'allocate', actor: 'hero', dice });

describe('healing', () => {
  it.each([
    [[1, 2, 3], {}, 1],
    [[3, 4, 6], {}, 3],
    [[6, 6, 6], {}, 4],
    [[3, 4, 6], { successFace: 5 }, 2],
    [[4, 4, 3], { healing: 'sum' }, 2],
    [[4, 4, 4], { healing: 'sum' }, 3],
    [[4, 4, 4], { healing: 'sum', healingDivisor: 2 }, 4],
  ])('with %j under %j takes one die to %i', (faces, rules, sword) => {
    const t = scene([hurt(1), cleric()], rules);
    t.do(herbs, ...faces);
    expect([t.has('hero'), t.asked()]).toEqual([{ sword }, []]);
  });

  it('by the sum counts modifiers, and never harms', () => {
    const healed = (heal) =>
      scene([hurt(1), cleric({ items: [item('kit', { heal })] })], { healing: 'sum' }).do(herbs, 4, 4, 3)[0];
    expect([healed(1), healed(-20)]).toMatchObject([{ counted: false, total: 12, successes: 2 }, { successes: 0 }]);
  });

  it('with one die rolls 2d6 and gives one at most', () => {
    const t = scene([hurt(1), cleric()]);
    t.adjust('cleric', { herbs: -2 });
    t.do(herbs, 5, 5);
    expect(t.has('hero').sword).toBe(2);
  });

  it('loses a surplus', () => {
    const t = scene([hurt(5, 5), cleric()]);
    t.do(herbs, 4, 4, 4);
    expect([t.has('hero'), t.asked()]).toEqual([{ sword: 6, wit: 6 }, []]);
  });

  it('spends a success on each status named, in order, and the rest on dice', () => {
    const after = (...faces) => {
      const t = scene([hurt(1), cleric()]);
      t.afflict('hero', 'deafness');
      t.afflict('hero', 'paralysis');
      t.do({ ...herbs, cure: ['paralysis', 'deafness'] }, ...faces);
      return [t.has('hero').sword, ...t.statuses('hero')];
    };
    expect([after(1, 1, 1), after(4, 1, 1), after(4, 4, 1), after(4, 4, 4)]).toEqual([
      [1, 'deafness', 'paralysis'],
      [1, 'deafness'],
      [1],
      [2],
    ]);
  });

  it('needs its tag, an action, and statuses that it can cure', () => {
    const t = fight([hurt(1), cleric(), orc()]);
    t.afflict('hero', 'exhaustion');
    const orders = [{ actor: 'hero', trait: 'sword' }, { cure: ['exhaustion'] }, { cure: ['acid'] }];
    expect(orders.map((order) => t.refusal({ ...herbs, ...order }))).toEqual([
      'needsTag',
      'notHealable',
      'statusNotHeld',
    ]);
    t.do(herbs, 1, 2, 3);
    expect(t.refusal(herbs)).toBe('actionSpent');
  });
});

describe('modifiers on a counted roll', () => {
  it.each([
    [1, 'nearest', [2, 3, 3], [2, 4, 3]],
    [3, 'nearest', [1, 2, 3], [1, 4, 4]],
    [2, 'nearest', [1, 1, 6], [1, 1, 6]],
    [9, 'nearest', [1, 5, 6], [4, 5, 6]],
    [-1, 'nearest', [6, 5, 4], [6, 5, 3]],
    [-5, 'nearest', [6, 5, 4], [6, 3, 3]],
    [-6, 'nearest', [6, 5, 4], [3, 3, 3]],
    [-5, 'best', [6, 5, 3], [4, 4, 1]],
    [-6, 'best', [6, 5, 4], [1, 4, 4]],
  ])('of %i, spread "%s", turn %j into %j', (heal, penaltyPips, faces, adjusted) => {
    const [roll] = scene([hurt(1), cleric({ items: [item('kit', { heal })] })], { penaltyPips }).do(herbs, ...faces);
    const total = adjusted.filter((face) => face >= 4).length;
    expect(roll).toMatchObject({ faces, adjusted, total, successes: total });
  });

  it('are netted first, and make no critical', () => {
    const items = [item('kit', { heal: 3 }), item('curse', { heal: -2 })];
    const [roll] = scene([hurt(1), cleric({ items })], { successFace: 6 }).do(herbs, 6, 5, 5);
    expect(roll).toMatchObject({ adjusted: [6, 6, 5], critical: false });
  });
});

describe('healed dice', () => {
  const open = () => {
    const t = fight([hurt(2, 5), cleric(), cleric({ id: 'nun' }), orc()]);
    t.do(herbs, 1, 4, 5);
    return t;
  };

  it('are allocated by the healed, all of them, to traits that have room', () => {
    const t = open();
    expect([t.asked(), t.refusal(END)]).toEqual([['allocate hero'], 'promptOpen']);
    const wrong = [{ sword: 1 }, { sword: 3 }, { wit: 2 }, { sword: 2, axe: 0 }, { sword: 3, wit: -1 }];
    expect(wrong.map((dice) => t.refusal(allocate(dice)))).toEqual([
      'wrongAllocation',
      'wrongAllocation',
      'overAllocated',
      'unknownTrait',
      'notAnInteger',
    ]);
    t.do(allocate({ sword: 2, wit: 0 }));
    expect([t.has('hero'), t.refusal(allocate({ sword: 1 }))]).toEqual([{ sword: 4, wit: 5 }, 'noAllocation']);
  });

  it('join those that still wait', () => {
    const t = open();
    t.do({ ...herbs, actor: 'nun' }, 1, 1, 4);
    expect([t.asked(), t.event('allocationOpened').amount]).toEqual([['allocate hero'], 3]);
  });

  it('are not offered again by a healing that fails', () => {
    expect(open().do({ ...herbs, actor: 'nun' }, 1, 2, 3)).toMatchObject([{ type: 'healRolled' }]);
  });

  it('leave the game with their owner', () => {
    const t = open();
    t.do({ type: 'leave', target: 'hero' });
    expect(t.asked()).toEqual(['turn nun']);
  });

  it('place themselves once there is one way left', () => {
    const t = open();
    t.adjust('hero', { wit: 1 });
    expect([t.has('hero').sword, t.state().allocations]).toEqual([4, []]);
  });

  it('go to a trait named constructor only if they are given to it', () => {
    const t = scene([
      hero({ traits: [trait('constructor', 3, { current: 1 }), trait('wit', 3, { current: 1 })] }),
      cleric(),
    ]);
    t.do(herbs, 1, 2, 4);
    t.do(allocate({ wit: 1 }));
    expect(t.has('hero')).toEqual({ constructor: 1, wit: 2 });
  });
});

describe('the defeated who are healed', () => {
  it('stay out until the combat ends', () => {
    const t = fight([hurt(0), cleric(), orc()]);
    t.do(herbs, 1, 4, 5);
    expect([t.has('hero').sword, t.defeated('hero')]).toEqual([2, true]);
    t.do({ type: 'endCombat' });
    expect(t.defeated('hero')).toBe(false);
  });

  it('get up at once outside combat or by house rule, if no trait is empty', () => {
    for (const t of [scene([hurt(0, 0), cleric()]), fight([hurt(0, 0), cleric(), orc()], { healedRejoin: true })]) {
      t.do(herbs, 1, 4, 5);
      t.do(allocate({ sword: 1, wit: 1 }));
      expect(t.types()).toEqual(['diceRestored', 'diceRestored', 'revived']);
    }
  });
});

describe('the exhaustion check', () => {
  const pray = (t, ...faces) => t.do(prayer, 2, 2, 2, ...faces).find(({ type }) => type === 'checked');
  const level = (t) => t.actor('cleric').statuses[0]?.level ?? 0;

  it('is 3 harder with each healing spell, adds a level at each failure, and starts afresh after a rest', () => {
    const t = scene([hero(), cleric()]);
    expect([pray(t, 1, 2), level(t)]).toMatchObject([{ difficulty: 3, status: 'exhaustion', trait: null }, 0]);
    expect([pray(t, 2, 3).difficulty, level(t)]).toEqual([6, 1]);
    expect([pray(t, 4, 4).difficulty, level(t)]).toEqual([9, 2]);
    expect([pray(t, 6, 6).difficulty, level(t)]).toEqual([12, 2]);
    t.do({ type: 'rest' });
    expect([level(t), pray(t, 1, 2).difficulty]).toEqual([0, 3]);
  });

  it('rolls the will or mental trait with the most dice left', () => {
    const minds = [trait('grit', 4, { tags: ['will'] }), trait('lore', 3, { tags: ['mental'] }), trait('club', 6)];
    const t = scene([hero(), cleric({ traits: [...cleric().traits, ...minds] })]);
    expect(pray(t, 3, 3, 3, 3).trait).toBe('grit');
    t.adjust('cleric', { grit: -2 });
    expect(pray(t, 3, 3, 3).trait).toBe('lore');
  });

  it('follows no healing but a spell', () => {
    const t = scene([hero(), ally(), cleric()]);
    t.do(herbs, 2, 2, 2);
    expect([t.types(), pray(t, 3, 3).difficulty]).toEqual([['healRolled'], 3]);
  });

  it('takes its step from the house rules, where 0 turns it off', () => {
    expect(pray(scene([hero(), cleric()], { exhaustionStep: 5 }), 3, 3).difficulty).toBe(5);
    expect(pray(scene([hero(), cleric()], { exhaustionStep: 0 }))).toBeUndefined();
  });
});
