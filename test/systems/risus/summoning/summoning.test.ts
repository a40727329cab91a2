import { viewFor } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { ally, call, claw, cleric, END, fight, herbs, hero, item, mage, orc, scene, trait, wolf } from '../fixtures.js';

const punch = { type: 'attack', actor: 'golem', trait: 'fist', targets: ['orc'] };
const dismiss = (what) => ({ type: 'dismiss', actor: 'mage', ...what });
const novice = (dice) => mage({ traits: [trait('call', dice, { tags: ['summon'] })] });
const total = (t, order?) => t.do({ type: 'check', actor: 'mage', ...order }, 3, 3)[0].total;

/** A golem of three dice has just appeared. */
function withGolem(t) {
  t.do(call('golem'), 1, 4, 5, 6);
  return t;
}

describe('a summoned creature', () => {
  it("has a die for each success and its summoner's side and seat, and costs a die of the skill", () => {
    const t = withGolem(scene([mage({ owner: 'p' })]));
    expect(t.summary('golem').resources).toEqual([{ name: 'fist', current: 3, max: 3 }]);
    expect([t.actor('golem'), t.has('mage')]).toMatchObject([
      { side: 'party', owner: 'p', master: 'mage' },
      { call: 3 },
    ]);
  });

  it('neither comes nor costs without a success, though the action is spent', () => {
    const t = fight([mage(), orc()]);
    t.do(call('golem'), 1, 2, 3, 3);
    expect([t.types(), t.event('summonRolled').success, t.asked()]).toEqual([['summonRolled'], false, []]);
  });

  it('has no more dice than are listed for it, in all or in a trait', () => {
    const t = scene([mage()]);
    t.do(call('beast'), 4, 4, 4, 4);
    expect([t.event('summonRolled').successes, t.has('beast')]).toEqual([3, { bulk: 1, tusk: 2 }]);
    t.do({ ...call('beast'), id: 'second' }, 1, 4, 4);
    expect(t.refusal({ type: 'allocate', actor: 'mage', dice: { bulk: 2 } })).toBe('overAllocated');
  });

  it('of a one-die skill has one die, defeats its summoner, and stays at −3', () => {
    const t = fight([novice(1), orc()]);
    t.do(call('beast'), 5, 5);
    expect([t.defeated('mage'), t.state().inCombat, t.asked()]).toEqual([true, true, ['allocate mage']]);
    t.do({ type: 'allocate', actor: 'mage', dice: { tusk: 1 } });
    t.pass();
    t.do({ ...punch, actor: 'beast', trait: 'tusk' }, 3, 3);
    expect([t.has('beast'), t.modifiers('attacked')]).toEqual([{ tusk: 1 }, ['masterLost -3']]);
  });

  it('takes item bonuses as pips', () => {
    const t = scene([mage({ items: [item('wand', { summon: 2 })] })]);
    t.do(call('golem'), 1, 3, 3, 3);
    expect(t.has('golem').fist).toBe(2);
  });

  it.each(['party', 'foes'])(
    'covers against the next attack by giving up its first action, if the %s opened',
    (first) => {
      const t = fight([mage(), orc()], undefined, first);
      if (first === 'foes') t.do(END);
      withGolem(t).do(END);
      t.do({ ...claw, targets: ['mage'] }, 2, 2, 2);
      t.do({ type: 'respond', actor: 'mage', with: 'cover', by: 'golem' });
      t.do(END);
      expect(t.asked()).toEqual(['turn mage']);
    },
  );

  it('responds at once, but acts only from the next round', () => {
    const t = withGolem(fight([mage(), orc()]));
    const cover = { type: 'respond', actor: 'mage', with: 'cover', by: 'golem' };
    expect(t.refusal(punch)).toBe('notReady');
    t.do(END);
    t.do({ ...claw, targets: ['mage', 'golem'] }, 2, 2, 2);
    t.do({ type: 'respond', actor: 'golem', with: 'defend' }, 3, 3);
    t.do({ type: 'respond', actor: 'mage', with: 'defend' }, 3, 3);
    t.do(END);
    expect(t.asked()).toEqual(['turn mage', 'turn golem']);
    t.do(END);
    t.do({ ...claw, targets: ['mage'] }, 2, 2, 2);
    t.do(cover);
    expect(t.has('golem').fist).toBe(1);
  });

  it('is ready in the first round of a later combat', () => {
    const [before, during] = [withGolem(scene([mage(), orc()])), withGolem(fight([mage(), orc()]))];
    during.do({ type: 'endCombat' });
    for (const t of [before, during]) {
      t.do({ type: 'startCombat' });
      expect(t.asked()).toEqual(['turn mage', 'turn golem']);
    }
  });

  it.each([
    [{}, 3, 2],
    [{ summonCost: 2, summonLossCost: 0 }, 2, 2],
    [{ summonCost: 0, summonLossCost: 3 }, 4, 1],
  ])('under %j leaves the skill at %i, and at %i when it falls, unmourned', (rules, standing, fallen) => {
    const t = withGolem(scene([mage()], rules));
    expect(t.has('mage').call).toBe(standing);
    t.adjust('golem', { fist: -3 });
    expect([t.has('mage').call, total(t)]).toEqual([fallen, 6]);
  });

  it('gets an id from its summoner, or one that is free', () => {
    const t = scene([mage(), hero()], { summonCost: 0 });
    const summoned = () => t.do({ ...call('golem'), id: undefined }, 4, 4, 4, 4)[1].actor;
    expect([summoned(), summoned()]).toEqual(['mage/golem', 'mage/golem-2']);
    t.do(call('beast'), 4, 1, 1, 1);
    expect(['hero', 'beast'].map((id) => t.refusal({ ...call('golem'), id }))).toEqual(['idTaken', 'idTaken']);
  });

  it('shares its id with nobody, even while it waits for its dice', () => {
    const t = scene([hero({ id: 'mage/golem' }), mage()]);
    expect(t.do({ ...call('golem'), id: undefined }, 4, 4, 4, 4)[1].actor).toBe('mage/golem-2');
    expect(t.failure({ ...call('beast'), id: 'mage' }, { faces: [4, 1, 1] }).code).toBe('idTaken');
    t.do(call('beast'), 4, 1, 1);
    expect(t.refusal({ type: 'join', sheet: hero({ id: 'beast' }) })).toBe('idTaken');
  });

  it('that gets its dice after the combat is ready for the next', () => {
    const t = fight([mage(), orc()]);
    t.do(call('beast'), 4, 1, 1, 1);
    t.do({ type: 'endCombat' });
    t.do({ type: 'allocate', actor: 'mage', dice: { tusk: 1 } });
    t.do({ type: 'startCombat' });
    expect(t.asked()).toEqual(['turn mage', 'turn beast']);
  });

  it('must be listed with its traits, and called with the tag', () => {
    const t = scene([
      mage({ traits: [...mage().traits, trait('club', 3)], summons: [...mage().summons, { name: 'mist' }] }),
    ]);
    const orders = [call('dragon'), call('mist'), { ...call('golem'), trait: 'club' }];
    expect(orders.map((order) => t.refusal(order))).toEqual(['notListed', 'summonNeedsTraits', 'needsTag']);
  });

  it("and healed dice can wait together, and are told apart by their traits' names", () => {
    const t = scene([
      mage({ traits: [...mage().traits, trait('a', 3, { current: 1 }), trait('b', 3, { current: 1 })] }),
      cleric(),
    ]);
    t.do(call('beast'), 4, 1, 1, 1);
    t.do({ ...herbs, target: 'mage' }, 4, 1, 1);
    expect(t.refusal({ type: 'allocate', actor: 'mage', dice: { call: 1 } })).toBe('overAllocated');
    t.do({ type: 'allocate', actor: 'mage', dice: { b: 1 } });
    t.do({ type: 'allocate', actor: 'mage', dice: { bulk: 1 } });
    expect([t.has('mage'), t.has('beast')]).toEqual([{ call: 3, a: 1, b: 2 }, { bulk: 1 }]);
  });
});

describe('the die paid for a summon', () => {
  it.each(['golem', 'blade'])('returns by no healing or rest while the %s stands', (name) => {
    const t = scene([mage(), cleric()]);
    t.do(call(name), 4, 4, 4, 4);
    t.adjust('mage', { call: -1 });
    t.do({ ...herbs, target: 'mage' }, 4, 4, 4);
    t.do({ type: 'rest' });
    expect(t.has('mage').call).toBe(3);
    t.do(dismiss(name === 'blade' ? { item: name } : { target: name }));
    expect(t.has('mage').call).toBe(3);
    t.do({ type: 'rest' });
    expect(t.has('mage').call).toBe(4);
  });

  it('returns with the other once it has fallen, and a rest takes the fallen away', () => {
    const t = withGolem(scene([mage()]));
    t.adjust('golem', { fist: -3 });
    t.do({ type: 'rest' });
    expect([t.has('mage').call, t.actor('golem')]).toEqual([4, undefined]);
  });
});

describe('a summoned item', () => {
  it('gives its bonus from the next round, beyond the +3 of items', () => {
    const t = fight([mage({ items: [item('charm', { check: 3 })] }), orc()]);
    t.do(call('blade'), 4, 4, 4, 4);
    expect([t.has('mage').call, total(t)]).toEqual([3, 9]);
    t.pass();
    expect(total(t)).toBe(13);
  });

  it('is ready in the first round of a later combat', () => {
    const t = fight([mage(), orc()]);
    t.do(call('blade'), 4, 1, 1, 1);
    t.do({ type: 'endCombat' });
    t.do({ type: 'startCombat' });
    expect(total(t)).toBe(7);
  });

  it('keeps to the rolls and the dice that are listed for it', () => {
    const t = scene([mage({ summons: [{ name: 'rope', kind: 'item', on: ['climb'], traits: [trait('length', 2)] }] })]);
    t.do(call('rope'), 4, 4, 4, 4);
    expect([total(t), total(t, { label: 'climb' })]).toEqual([6, 8]);
  });
});

describe('dismissal', () => {
  it.each([
    [{}, 'dismissal -2'],
    [{ dismissalPenalty: 2 }, 'dismissal -4'],
  ])('of two under %j is %s to summoning, until a rest', (rules, modifier) => {
    const t = withGolem(scene([mage()], rules));
    t.do(call('blade'), 4, 4, 4);
    t.do(dismiss({ target: 'golem' }));
    t.do(dismiss({ item: 'blade' }));
    expect([t.actor('golem'), t.has('mage').call, total(t)]).toEqual([undefined, 2, 6]);
    t.do(call('golem'), 2, 2);
    expect(t.modifiers('summonRolled')).toEqual([modifier]);
    t.do({ type: 'rest' });
    t.do(call('golem'), 2, 2, 2, 2);
    expect(t.modifiers('summonRolled')).toEqual([]);
  });

  it("is free, on one's own turn, while no attack on or by the creature is open", () => {
    const t = withGolem(scene([mage(), ally(), orc()]));
    t.do({ type: 'startCombat', first: 'foes' });
    expect(t.refusal(dismiss({ target: 'golem' }))).toBe('notYourTurn');
    t.do(END);
    t.do(punch, 2, 2, 2);
    expect(t.refusal(dismiss({ target: 'golem' }))).toBe('promptOpen');
    t.do({ type: 'respond', actor: 'orc', with: 'dodge' }, 5, 5);
    t.do(dismiss({ target: 'golem' }));
    expect(t.asked()).toEqual(['turn mage', 'turn ally']);
  });

  it('is not for a summoner who is asleep', () => {
    const t = withGolem(scene([mage()]));
    t.afflict('mage', 'sleep');
    expect(t.refusal(dismiss({ target: 'golem' }))).toBe('cannotAct');
  });

  it("is for one of one's own standing summons", () => {
    const t = withGolem(scene([mage({ pets: [wolf] }), hero()]));
    expect(t.refusal(dismiss({ actor: 'hero', target: 'golem' }))).toBe('notOwnSummon');
    t.adjust('golem', { fist: -3 });
    const orders = [{ target: 'golem' }, { target: 'wolf' }, { item: 'blade' }, {}, { target: 'golem', item: 'blade' }];
    expect(orders.map((order) => t.refusal(dismiss(order)))).toEqual([
      ...Array(3).fill('notOwnSummon'),
      'targetOrItem',
      'targetOrItem',
    ]);
  });
});

describe('of several summoned items', () => {
  const conjured = (name, bonus, more?) => ({ name, bonus, paidWith: 'call', ...more });

  it('only the best counts, wherever it is listed', () => {
    const t = scene([mage({ conjured: [conjured('a', 1), conjured('b', 3), conjured('c', 2)] })]);
    t.do({ type: 'check', actor: 'mage' }, 2, 3);
    expect(t.modifiers('checked')).toEqual(['conjured 3']);
  });

  it('only one that says so helps a summoning', () => {
    const t = scene([mage({ conjured: [conjured('a', 3), conjured('b', 1, { on: ['summon'] })] })]);
    t.do(call('blade'), 2, 2, 2, 2);
    expect(t.modifiers('summonRolled')).toEqual(['conjured 1']);
  });
});

describe("a hidden summoner's creature", () => {
  const summon = (t, actor = 'mage') =>
    t
      .submit({ type: 'summon', actor, trait: 'call', summon: 'golem' }, { dice: () => 5 })
      .find(({ type }) => type === 'summoned').actor;

  it.each([
    [{}, /^\?\/golem-[a-z]{4}$/],
    [{ owner: 'p' }, /^p\/golem-[a-z]{4}$/],
  ])('has an id that neither names it nor counts the others', (more, form) => {
    const t = scene([mage({ hidden: true, ...more }), orc()]);
    const ids = [summon(t), summon(t), summon(t)];
    for (const id of ids) expect(id).toMatch(form);
    expect(new Set(ids).size).toBe(3);
    t.do({ type: 'reveal', target: ids[2], numbers: false });
    expect(JSON.stringify(viewFor(t.game, 'another'))).not.toContain('"mage');
  });

  it("has other letters than another summoner's", () => {
    const first = (id) => summon(scene([mage({ id, hidden: true })]), id);
    expect(first('mage')).not.toBe(first('witch'));
  });

  it('keeps its id through an amend', () => {
    const t = scene([mage({ hidden: true }), orc()]);
    t.do({ type: 'check', actor: 'orc' }, 1, 1);
    t.do({ type: 'reveal', target: summon(t) });
    expect(t.submit({ type: 'amend', step: 1, command: null })[0].illegal).toEqual([]);
  });
});
