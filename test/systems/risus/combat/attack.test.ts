import { describe, expect, it } from 'vitest';
import {
  ally,
  attacked,
  block,
  claw,
  END,
  fight,
  hero,
  imp,
  item,
  orc,
  parry,
  pet,
  scene,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

describe('an attack', () => {
  it.each([
    [3, 'hit', 2],
    [4, 'missed', 3],
    [5, 'missed', 3],
  ])('of 12 against 8 + %i has %s', (face, verdict, sword) => {
    const t = attacked([hero(), orc()]);
    t.do(parry, 4, 4, face);
    expect([t.types()[1], t.has('hero'), t.has('orc')]).toEqual([verdict, { sword, wit: 3 }, { claw: 3 }]);
  });

  it('costs the trait that was rolled to respond, or a random one if none was', () => {
    const t = attacked([hero(), orc()]);
    t.do({ ...parry, with: 'dodge', trait: 'wit' }, 2, 2, 2);
    t.pass();
    t.do(claw, 4, 4, 4);
    t.do({ ...parry, trait: undefined }, 2, 2, 2);
    expect([t.event('traitDrawn'), t.has('hero')]).toMatchObject([
      { dice: '1d2', trait: 'wit' },
      { sword: 3, wit: 1 },
    ]);
  });

  it('that is critical costs one die more, and can still miss', () => {
    const after = (...faces) =>
      attacked([hero(), orc()], {}, [6, 6, 2])
        .do(parry, ...faces)
        .at(-1);
    expect(after(2, 2, 2)).toMatchObject({ type: 'diceLost', amount: 2, left: 1 });
    expect(after(5, 5, 4).type).toBe('missed');
  });

  it('defeats at the first empty trait, and spills over to no other', () => {
    const t = attacked([hero({ traits: [trait('sword', 1), trait('wit', 3)] }), ally(), orc()], {}, [6, 6, 2]);
    t.do(parry, 2, 2);
    expect([t.event('diceLost').amount, t.has('hero'), t.defeated('hero')]).toEqual([1, { sword: 0, wit: 3 }, true]);
    t.do(END);
    expect([t.refusal(swing), t.asked()]).toEqual(['actorDefeated', ['turn ally']]);
  });

  it.each([
    ['defend', 8],
    ['dodge', 7],
  ])('meets the items for %s', (how, total) => {
    const items = [item('shield', { defend: 2 }), item('boots', { dodge: 1 })];
    const t = attacked([hero({ items }), orc({ items: [item('axe', { attack: 3, defend: 1 })] })]);
    expect(t.event('attacked').total).toBe(15);
    t.do({ ...parry, with: how }, 2, 2, 2);
    expect(t.event('responded')).toMatchObject({ with: how, by: 'orc', total });
  });

  it('is decided with the modifiers of both sides', () => {
    const t = attacked([
      hero({ items: [item('shield', { defend: 2 })] }),
      orc({ items: [item('axe', { attack: 1 })] }),
    ]);
    t.do(parry, 4, 4, 3);
    expect(t.types()).toEqual(['responded', 'missed']);
    t.pass();
    t.do(claw, 4, 4, 4);
    t.do(parry, 4, 3, 3);
    expect(t.types()).toContain('hit');
  });

  it("inflicts its trait's and its items' statuses on a hit only", () => {
    const venomous = orc({
      traits: [trait('claw', 3, { inflicts: 'paralysis' })],
      items: [
        { name: 'horn', inflicts: 'deafness' },
        { name: 'sting', inflicts: 'paralysis' },
      ],
    });
    const [missed, hit] = [attacked([hero(), venomous]), attacked([hero(), venomous])];
    missed.do(parry, 5, 5, 5);
    hit.do(parry, 2, 2, 2);
    expect([missed.statuses('hero'), hit.statuses('hero')]).toEqual([[], ['paralysis', 'deafness']]);
    expect(hit.types().filter((type) => type === 'statusApplied')).toHaveLength(2);
  });

  it('inflicts nothing on one whom it defeats', () => {
    const t = attacked([hero({ traits: [trait('sword', 1)] }), orc({ items: [{ name: 'horn', inflicts: 'sleep' }] })]);
    t.do(parry, 2, 2);
    expect([t.defeated('hero'), t.statuses('hero')]).toEqual([true, []]);
  });

  it('is refused outside combat, against oneself or the fallen, and with a status that is not defined', () => {
    expect(scene([hero(), orc()]).refusal(swing)).toBe('notInCombat');
    const t = fight([hero({ items: [{ name: 'idol', inflicts: 'curse' }] }), orc(), imp()]);
    t.adjust('imp', { claw: -3 });
    const against = (...targets) => t.refusal({ ...swing, targets });
    expect([against('hero'), against('imp'), against('orc', 'orc'), against(), against('orc')]).toEqual([
      'selfTarget',
      'targetDefeated',
      'repeated',
      'notAList',
      'unknownStatus',
    ]);
  });
});

describe('open attacks', () => {
  it('are answered in any order, while others go on acting', () => {
    const t = fight([hero(), ally(), orc(), imp()]);
    t.do({ ...swing, targets: ['orc', 'imp'] }, 4, 4, 4);
    t.do({ ...swing, actor: 'ally', trait: 'spear' }, 2, 2, 2);
    expect([t.asked(), t.refusal(END)]).toEqual([['respond orc', 'respond imp', 'respond orc'], 'promptOpen']);
    t.do({ ...block, actor: 'imp' }, 3, 3, 3);
    t.do({ ...block, opponent: 'ally' }, 3, 3, 3);
    expect(t.event('missed').by).toBe('ally');
    t.do(block, 3, 3, 3);
    expect([t.has('orc'), t.has('imp'), t.refusal(block)]).toEqual([{ claw: 2 }, { claw: 2 }, 'noAttack']);
  });

  it('lapse when their target falls', () => {
    const t = fight([hero(), ally(), orc({ traits: [trait('claw', 1)] }), imp()]);
    t.do(swing, 4, 4, 4);
    t.do({ ...swing, actor: 'ally', trait: 'spear' }, 4, 4, 4);
    t.do(block, 2, 2);
    expect([t.types(), t.asked()]).toEqual([['responded', 'hit', 'diceLost', 'defeated'], []]);
  });

  it('cost their target no action', () => {
    const t = attacked([hero(), orc()]);
    t.do(parry, 5, 5, 5);
    t.do(END);
    expect(t.asked()).toEqual(['turn hero']);
  });
});

describe('a counterattack', () => {
  const counter = { ...parry, with: 'counter' };

  it('is rolled with undamaged dice, and then the attack lands on a random trait', () => {
    const t = attacked([hero({ items: [item('axe', { attack: 1 })] }), orc()], {}, [1, 2, 2]);
    t.do(counter, 5, 5, 5, 2);
    expect(t.types()).toEqual(['attacked', 'hit', 'traitDrawn', 'diceLost']);
    expect([t.event('attacked'), t.has('hero')]).toMatchObject([
      { isCounter: true, total: 16 },
      { sword: 3, wit: 2 },
    ]);
    expect(t.refusal({ ...block, with: 'counter' })).toBe('counterOfCounter');
    t.do(block, 5, 5, 5);
    t.do(END);
    expect([t.has('orc'), t.asked()]).toEqual([{ claw: 2 }, ['turn hero']]);
  });

  it('takes a critical in full', () => {
    const t = attacked([hero(), orc()], {}, [6, 6, 2]);
    t.do(counter, 2, 2, 2, 1);
    expect(t.has('hero').sword).toBe(1);
  });

  it('outlasts its maker, and can leave nobody standing', () => {
    const t = attacked([hero({ traits: [trait('sword', 1)] }), orc({ traits: [trait('claw', 1)] })], {}, [2, 2]);
    t.do(counter, 5, 5);
    expect([t.defeated('hero'), t.state().inCombat]).toEqual([true, true]);
    t.do(block, 2, 2);
    expect(t.event('combatEnded').winner).toBeNull();
  });

  it('needs an attacker who still stands', () => {
    const t = attacked([hero(), orc(), imp()]);
    t.adjust('orc', { claw: -3 });
    expect(t.refusal(counter)).toBe('attackerDown');
  });
});

describe('cover', () => {
  const cover = { type: 'respond', actor: 'hero', with: 'cover', by: 'wolf' };

  it.each([
    [[1, 2, 2], {}, 3],
    [[6, 6, 2], {}, 1],
    [[1, 2, 2], { coverMultiplier: 3 }, 2],
  ])('of the attack %j under %j leaves %i of 5 dice, without a roll', (faces, rules, fang) => {
    const t = attacked([hero({ pets: [wolf] }), orc()], rules, faces);
    t.do(cover);
    expect([t.types()[0], t.has('wolf'), t.has('hero')]).toEqual(['covered', { fang }, { sword: 3, wit: 3 }]);
  });

  it("lands on one random trait, with the attack's status", () => {
    const t = attacked([
      hero({ pets: [pet('wolf', trait('fang', 3), trait('nose', 3))] }),
      orc({ items: [{ name: 'horn', inflicts: 'deafness' }] }),
    ]);
    t.do(cover, 2);
    expect([t.has('wolf'), t.statuses('wolf'), t.statuses('hero')]).toEqual([{ fang: 3, nose: 1 }, ['deafness'], []]);
  });

  it("takes the companion's coming action, and only that one", () => {
    const t = attacked([hero({ pets: [wolf] }), orc(), imp()]);
    t.do({ ...claw, actor: 'imp' }, 2, 2, 2);
    t.do(cover);
    expect(t.refusal(cover)).toBe('actionSpent');
    t.do(parry, 5, 5, 5);
    t.do(END);
    expect(t.asked()).toEqual(['turn hero']);
    t.pass();
    expect(t.asked()).toEqual(['turn hero', 'turn wolf']);
  });

  it('may meet a counterattack', () => {
    const t = fight([hero({ pets: [wolf] }), orc()]);
    t.do(swing, 2, 2, 2);
    t.do({ ...block, with: 'counter' }, 4, 4, 4);
    t.do(cover);
    expect(t.has('wolf')).toEqual({ fang: 3 });
  });

  it("is for one's own able companion, and takes no roll", () => {
    const t = attacked([hero({ pets: [wolf] }), ally({ pets: [pet('cat')] }), orc()]);
    const orders = [{ by: 'ally' }, { by: 'cat' }, { by: undefined }, { trait: 'sword' }, { with: 'dodge' }];
    expect(orders.map((order) => t.refusal({ ...cover, ...order }))).toEqual([
      'notOwnCompanion',
      'notOwnCompanion',
      'missing',
      'notForResponse',
      'notForResponse',
    ]);
    t.afflict('wolf', 'petrification');
    expect(t.refusal(cover)).toBe('cannotAct');
  });
});
