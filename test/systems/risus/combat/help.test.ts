import { choices } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import {
  ally,
  attacked,
  check,
  claw,
  cleric,
  END,
  fight,
  hero,
  imp,
  orc,
  parry,
  pet,
  scene,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

const help = { type: 'help', actor: 'ally', target: 'hero', trait: 'spear', with: 'defend' };
const fetch = { type: 'help', actor: 'wolf', target: 'hero', trait: 'fang' };

describe('a helper', () => {
  it.each([
    ['defend', 'help 2', 'missed'],
    ['dodge', 'hindrance -2', 'hit'],
  ])('to %s with two faces of 4 or more is %s to a defence', (how, modifier, verdict) => {
    const t = attacked([hero(), ally(), orc()]);
    t.do({ ...help, with: how }, 3, 4, 6);
    t.do(parry, 4, 4, how === 'defend' ? 2 : 5);
    expect([t.event('responded').dice, t.modifiers('responded'), t.types()[1]]).toEqual(['3d6', [modifier], verdict]);
  });

  it('without a success changes nothing', () => {
    const t = attacked([hero(), ally(), orc()]);
    t.do(help, 1, 2, 3);
    expect(t.do(parry, 4, 4, 4)[0].modifiers).toEqual([]);
  });

  it('and one who pulls the other way both count', () => {
    const t = attacked([hero(), ally(), cleric(), orc()]);
    t.do(help, 4, 4, 4);
    t.do({ ...help, actor: 'cleric', trait: undefined, with: 'dodge' }, 2, 5);
    t.do({ ...parry, with: 'dodge' }, 2, 2, 2);
    expect(t.modifiers('responded')).toEqual(['hindrance -3', 'help 1']);
  });

  it('helps against one attack, and gives up the coming action', () => {
    const t = attacked([hero(), ally(), orc(), imp()]);
    t.do({ ...claw, actor: 'imp' }, 2, 2, 2);
    t.do({ ...help, opponent: 'imp' }, 4, 4, 4);
    expect(t.refusal(help)).toBe('actionSpent');
    t.do(parry, 5, 5, 5);
    expect(t.modifiers('responded')).toEqual([]);
    t.do(parry, 5, 5, 5);
    expect(t.modifiers('responded')).toEqual(['help 3']);
    t.do(END);
    expect(t.asked()).toEqual(['turn hero']);
  });

  it('is another ally of one under attack, and says which way it helps', () => {
    const t = attacked([hero(), ally(), orc(), imp()]);
    const orders = [{ actor: 'imp' }, { actor: 'hero' }, { with: undefined }, { actor: 'hero', target: 'ally' }];
    expect(orders.map((order) => t.refusal({ ...help, ...order }))).toEqual([
      'notAnAlly',
      'selfTarget',
      'missing',
      'noAttack',
    ]);
  });
});

describe("one's own companion", () => {
  it("helps on its own turn, with its master's next roll only", () => {
    const t = attacked([hero({ pets: [wolf] }), orc()]);
    expect(t.refusal({ ...fetch, with: 'defend' })).toBe('companionHelpsLater');
    t.do(parry, 5, 5, 5);
    t.do(END);
    t.do(fetch, 1, 2, 3, 4, 5);
    expect(t.refusal(fetch)).toBe('actionSpent');
    t.do(swing, 2, 2, 2);
    expect(t.event('attacked').total).toBe(8);
    expect(t.do(check, 2, 2, 2)[0].total).toBe(6);
  });

  it.each([
    [[4, 2, 2, 2, 2], ['help 1']],
    [[2, 2, 2, 2, 2], []],
  ])('that rolled %j cannot help again until its master has rolled', (faces, modifiers) => {
    const t = scene([hero({ pets: [wolf] })]);
    t.do(fetch, ...faces);
    expect(t.refusal(fetch)).toBe('helpUnused');
    t.do(check, 2, 2, 2);
    expect(t.modifiers('checked')).toEqual(modifiers);
    expect(t.do(fetch, 4, 4, 4, 4, 4)[0].total).toBe(5);
  });

  describe("that is a player's", () => {
    const seat = { seat: 'p' };
    const traits = [
      trait('sword', 3),
      trait('herbs', 3, { tags: ['heal', 'repair'] }),
      trait('call', 3, { tags: ['summon', 'spell'] }),
    ];
    const herbs = { type: 'heal', actor: 'hero', trait: 'herbs', target: 'hero' };
    const helped = () => {
      const summons = [{ name: 'blade', kind: 'item' }];
      const t = scene([hero({ owner: 'p', pets: [wolf], traits, summons }), ally(), orc()]);
      t.afflict('hero', 'deafness');
      for (const status of ['malfunction', 'burning']) t.afflict('ally', status, { total: 99 });
      t.adjust('orc', { claw: -2 });
      t.do(fetch, 4, 2, 2, 2, 2);
      return t;
    };

    it.each([
      ['a free check', check],
      ['healing the unhurt', herbs],
      ['healing another side', { ...herbs, target: 'orc' }],
      ['a spell that fails unrolled', { type: 'summon', actor: 'hero', trait: 'call', summon: 'blade' }],
    ])('cannot help again after %s, unless the GM has it help', (_, command) => {
      const t = helped();
      t.submit(command, seat);
      expect(t.refusal(fetch, seat)).toBe('gmOnly');
      expect(choices(t.game, 'p').filter(({ type }) => type === 'help')).toEqual([]);
      expect(t.do(check, 2, 2, 2)[0].modifiers).toEqual([]);
      t.do(fetch, 4, 4, 2, 2, 2);
      expect(t.do(check, 2, 2, 2)[0].total).toBe(8);
    });

    it.each([
      { ...herbs, target: 'ally' },
      { ...herbs, type: 'repair', target: 'ally' },
      { ...herbs, type: 'putOut', target: 'ally' },
    ])('cannot help again after a failed $type outside combat', (command) => {
      const t = helped();
      t.do(command, 1, 1, 1);
      expect(t.refusal(fetch, seat)).toBe('gmOnly');
    });

    it.each([
      [[{ ...check, difficulty: 5 }]],
      [[{ type: 'requestCheck', who: ['hero'], difficulty: 5 }, check]],
      [[{ type: 'contest', actor: 'orc', opponent: 'hero' }]],
      [[{ type: 'adjust', target: 'hero', dice: { sword: -1 } }, herbs]],
      [[{ ...herbs, cure: ['deafness'] }]],
      [[{ type: 'rest' }]],
    ])('helps again after %j', (commands) => {
      const t = helped();
      for (const command of [check, ...commands]) t.submit(command, { dice: (sides) => sides });
      expect(t.submit(fetch, seat)[0].type).toBe('helped');
    });
  });

  it('carries no help into a combat, or out of one', () => {
    const t = scene([hero({ pets: [wolf] }), orc()]);
    for (const type of ['startCombat', 'endCombat']) {
      t.do(fetch, 4, 4, 4, 4, 4);
      t.do({ type });
      expect(t.do(check, 2, 2, 2)[0].modifiers).toEqual([]);
    }
  });

  it('cannot help a defeated master', () => {
    const t = fight([hero({ pets: [wolf] }), orc()]);
    t.adjust('hero', { wit: -3 });
    expect(t.refusal(fetch)).toBe('targetDefeated');
  });
});

describe('a pet', () => {
  const pets = [wolf, pet('cat')];

  it('without dice rolls 2d6, and falls at the first hit', () => {
    const t = fight([hero({ pets }), orc()], {}, 'foes');
    expect([t.has('cat'), t.refusal({ type: 'check', actor: 'cat', trait: 'life' })]).toEqual([
      { life: 1 },
      'unknownTrait',
    ]);
    t.do({ ...claw, targets: ['cat'] }, 4, 4, 4);
    t.do({ type: 'respond', actor: 'cat', with: 'dodge' }, 5, 5);
    expect(t.defeated('cat')).toBe(true);
  });

  it.each([
    [{}, 3],
    [{ petLossPenalty: 1 }, 1],
  ])('that falls under %j costs its master %i each until the combat ends', (rules, penalty) => {
    const t = fight([hero({ pets }), orc()], rules);
    const total = () => t.do(check, 3, 3, 4)[0].total;
    t.adjust('cat', { life: -1 });
    expect(total()).toBe(10 - penalty);
    t.adjust('wolf', { fang: -5 });
    expect([total(), t.modifiers('checked')]).toEqual([10 - 2 * penalty, [`petLost ${-2 * penalty}`]]);
    t.do({ type: 'endCombat' });
    expect([total(), t.defeated('cat')]).toEqual([10, true]);
  });

  it.each([
    { type: 'rest', who: ['hero'] },
    { type: 'adjust', target: 'cat', dice: { life: 1 } },
    { type: 'leave', target: 'cat' },
  ])('that falls outside combat is mourned until %j', (command) => {
    const t = scene([hero({ pets })]);
    t.adjust('cat', { life: -1 });
    expect(t.do(check, 3, 3, 4)[0].total).toBe(7);
    t.do(command);
    expect(t.do(check, 3, 3, 4)[0].total).toBe(10);
  });

  it.each([
    [{}, 'masterLost -3'],
    [{ masterLossPenalty: 1 }, 'masterLost -1'],
  ])('whose master falls under %j fights on at %s', (rules, modifier) => {
    const t = fight([hero({ pets }), orc()], rules);
    t.adjust('hero', { wit: -3 });
    t.do({ type: 'attack', actor: 'cat', targets: ['orc'] }, 3, 4);
    expect(t.modifiers('attacked')).toEqual([modifier]);
  });
});
