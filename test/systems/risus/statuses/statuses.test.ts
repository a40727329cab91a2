import { describe, expect, it } from 'vitest';
import {
  ally,
  attacked,
  block,
  call,
  check,
  claw,
  cleric,
  END,
  fight,
  herbs,
  hero,
  imp,
  mage,
  orc,
  parry,
  prayer,
  scene,
  swing,
  tough,
  trait,
} from '../fixtures.js';

const plain = (t, order) => t.submit(order, { dice: () => 3 })[0];

describe('poison', () => {
  it('takes one random die, once, and its cure gives the die back', () => {
    const t = fight([hero(), cleric(), orc()]);
    t.afflict('hero', 'poison', {}, 2);
    t.pass();
    t.afflict('hero', 'poison');
    expect(t.has('hero')).toEqual({ sword: 3, wit: 2 });
    t.do({ ...herbs, cure: ['poison'] }, 1, 2, 4);
    expect([t.has('hero'), t.statuses('hero')]).toEqual([{ sword: 3, wit: 3 }, []]);
  });

  it('can defeat, and takes nothing from the defeated', () => {
    const t = scene([hero({ traits: [trait('sword', 1), trait('wit', 3)] })]);
    t.afflict('hero', 'poison', {}, 1);
    t.afflict('hero', 'acid');
    expect([t.defeated('hero'), t.has('hero').wit]).toEqual([true, 3]);
  });

  it('owes no die after a rest', () => {
    const t = scene([tough()]);
    t.afflict('hero', 'poison');
    t.do({ type: 'rest' });
    t.adjust('hero', { sword: -2 });
    t.do({ type: 'removeStatus', target: 'hero', status: 'poison' });
    expect(t.has('hero').sword).toBe(10);
  });
});

describe.each(['acid', 'burning'])('%s', (status) => {
  it.each([
    ['steady', [11, 10, 10, 9, 9]],
    ['growing', [11, 9, 9, 6, 6]],
  ])("that is %s bites at once and as each of its victim's turns ends", (corrosion, expected) => {
    const t = fight([tough(), orc()], { corrosion });
    t.afflict('hero', status);
    const left = expected.map((_, i) => (i > 0 && t.do(END), t.has('hero').sword));
    expect(left).toEqual(expected);
    t.do({ type: 'wash', actor: 'hero', target: 'hero' });
    t.pass();
    expect(t.has('hero').sword).toBe(expected.at(-1));
  });

  it('can end the combat', () => {
    const t = fight([hero({ traits: [trait('sword', 2)] }), orc()]);
    t.afflict('hero', status);
    t.do(END);
    expect([t.types(), t.state().winner]).toEqual([['diceLost', 'defeated', 'combatEnded'], 'foes']);
  });
});

describe('sleep', () => {
  const skipped = (t) => {
    let turns = 0;
    for (; t.asked().length === 0 && turns < 9; turns++) t.pass();
    return turns;
  };

  it.each([
    [{}, {}, 3],
    [{ sleepTurns: 2 }, {}, 2],
    [{}, { turns: 5 }, 5],
  ])('under %j with %j skips %i turns', (rules, how, turns) => {
    const t = fight([hero(), orc()], rules, 'foes');
    t.afflict('hero', 'sleep', how);
    t.do(END);
    expect([t.refusal(swing), t.refusal(check), skipped(t)]).toEqual(['cannotAct', 'cannotAct', turns]);
  });

  it.each([
    ['before', 3],
    ['after', 4],
  ])('that falls %s the action of a turn is over in %i', (when, turns) => {
    const t = fight([hero(), orc()]);
    if (when === 'after') t.do({ type: 'wait', actor: 'hero' });
    t.afflict('hero', 'sleep');
    expect(skipped(t)).toBe(turns);
  });

  it('starts afresh when it is applied again', () => {
    const t = fight([hero(), orc()]);
    t.afflict('hero', 'sleep');
    t.pass();
    t.afflict('hero', 'sleep');
    expect([t.actor('hero').statuses[0].level, skipped(t)]).toEqual([1, 3]);
  });

  it('lets the first attack land at once, and the sleeper wakes to answer the next', () => {
    const t = attacked([hero(), orc(), imp()], {}, [1, 1, 1]);
    t.do({ ...claw, actor: 'imp' }, 2, 2, 2);
    t.afflict('hero', 'sleep', {}, 2);
    expect([t.has('hero'), t.statuses('hero'), t.asked()]).toEqual([{ sword: 3, wit: 2 }, [], ['respond hero']]);
  });

  it('lets an attack land at once on each of several sleepers', () => {
    const t = fight([hero(), orc(), imp()]);
    for (const id of ['orc', 'imp']) t.afflict(id, 'sleep');
    t.do({ ...swing, targets: ['orc', 'imp'] }, 2, 2, 2);
    expect([t.has('orc'), t.has('imp'), t.state().attacks]).toEqual([{ claw: 2 }, { claw: 2 }, []]);
  });

  it("ends by an ally's action, in time for the sleeper's own", () => {
    const t = fight([hero(), ally(), orc()], {}, 'foes');
    t.afflict('hero', 'sleep');
    expect(t.refusal({ type: 'wake', actor: 'orc', target: 'hero' })).toBe('notAnAlly');
    t.do(END);
    t.do({ type: 'wake', actor: 'ally', target: 'hero' });
    expect(t.asked()).toEqual(['turn hero']);
  });
});

describe('paralysis and malfunction', () => {
  it.each([
    [{}, -6, -6],
    [{ paralysisPenalty: 2, malfunctionPenalty: 4 }, -2, -4],
  ])('under %j add up, and spare the mind', (rules, paralysis, malfunction) => {
    const t = scene([hero({ traits: [...hero().traits, trait('grit', 3, { tags: ['will'] })] })], rules);
    t.afflict('hero', 'paralysis');
    t.afflict('hero', 'paralysis');
    t.afflict('hero', 'malfunction');
    const both = [
      { source: 'status', name: 'paralysis', value: paralysis },
      { source: 'status', name: 'malfunction', value: malfunction },
    ];
    const felt = ['sword', undefined, 'wit', 'grit'].map((trait) => plain(t, { ...check, trait }).modifiers);
    expect(felt).toEqual([both, both, [], []]);
  });
});

describe('deafness', () => {
  it('fails a spell without dice, spends the action, and spares other traits', () => {
    const t = fight([hero({ traits: [trait('sword', 3, { tags: ['spell'] })] }), cleric(), orc()]);
    t.afflict('hero', 'deafness');
    t.afflict('cleric', 'deafness');
    expect(t.do(swing)).toMatchObject([{ fizzled: true, faces: [], total: 0 }, { type: 'missed' }]);
    expect(t.do(check)[0].success).toBe(false);
    expect(t.do(prayer)).toMatchObject([{ fizzled: true, successes: 0 }]);
    expect([t.asked(), plain(t, { ...check, actor: 'cleric', trait: 'herbs' }).total]).toEqual([[], 9]);
    t.do(END);
    t.do(claw, 1, 1, 1);
    t.do(parry);
    expect(t.has('hero').sword).toBe(2);
  });
});

describe('blindness', () => {
  it.each([
    [1, [], {}, '1d6'],
    [2, [], {}, '1d6'],
    [3, [], {}, '2d6'],
    [3, ['will'], {}, '2d6'],
    [3, ['spell'], {}, '3d6'],
    [3, ['mental'], {}, '3d6'],
    [4, [], { blindnessDice: 2 }, '2d6'],
    [2, [], { blindnessDice: 2 }, '1d6'],
  ])('makes %i dice tagged %j under %j attack and respond with %s', (dice, tags, rules, rolled) => {
    for (const response of ['defend', 'dodge', 'counter']) {
      const t = fight(
        [hero({ traits: [trait('sword', dice, { tags })] }), orc({ traits: [trait('claw', dice, { tags })] })],
        rules,
      );
      t.afflict('hero', 'blindness');
      t.afflict('orc', 'blindness');
      expect([plain(t, swing).dice, plain(t, { ...block, with: response }).dice]).toEqual([rolled, rolled]);
    }
  });

  it('spares checks', () => {
    const t = scene([hero()]);
    t.afflict('hero', 'blindness');
    expect(plain(t, check).dice).toBe('3d6');
  });

  it('from the surroundings takes an item, even when it is applied again', () => {
    const t = scene([hero({ items: [{ name: 'lamp', cures: ['blindness'], reusable: true }] }), cleric()]);
    t.afflict('hero', 'blindness', { environmental: true });
    t.afflict('hero', 'blindness');
    expect(t.refusal({ ...herbs, cure: ['blindness'] })).toBe('environmental');
    t.do({ type: 'useItem', actor: 'hero', item: 'lamp' });
    expect([t.statuses('hero'), t.actor('hero').items.length]).toEqual([[], 1]);
  });
});

describe('nausea', () => {
  it.each([
    [{}, {}, 7],
    [{ difficulty: 10 }, {}, 10],
    [{}, { nauseaDifficulty: 8 }, 8],
  ])('with %j under %j skips a turn, and then each turn until 2d6 reach %i', (how, rules, needed) => {
    const t = fight([hero(), orc()], rules, 'foes');
    t.afflict('hero', 'nausea', how);
    t.do(END);
    expect(t.refusal(swing)).toBe('cannotAct');
    t.do(END);
    t.do(END, 4, needed - 5);
    expect([t.event('checked').status, t.asked()]).toEqual(['nausea', []]);
    t.do(END);
    t.do(END, 4, needed - 4);
    expect([t.statuses('hero'), t.asked()]).toEqual([[], ['turn hero']]);
  });

  it('that comes after the action still costs a whole turn', () => {
    const t = fight([hero(), orc()]);
    t.do({ type: 'wait', actor: 'hero' });
    t.afflict('hero', 'nausea');
    t.pass();
    t.do(END);
    expect(t.do(END, 6, 5).at(-1).type).toBe('statusEnded');
  });

  it('still lets its victim respond', () => {
    const t = attacked([hero(), orc()]);
    t.afflict('hero', 'nausea');
    expect(t.do(parry, 5, 5, 5)[1].type).toBe('missed');
  });
});

describe('petrification', () => {
  it('allows no action or response, outlasts hits and turns, and is no defeat', () => {
    const t = fight([hero(), orc()]);
    t.afflict('hero', 'petrification');
    expect(t.refusal(swing)).toBe('cannotAct');
    for (let i = 0; i < 9; i++) t.do(END);
    t.do(claw, 1, 1, 1, 1);
    expect([t.has('hero').sword, t.statuses('hero'), t.state().inCombat]).toEqual([2, ['petrification'], true]);
  });
});

describe('exhaustion', () => {
  it.each([
    [{}, -12],
    [{ exhaustionPenalty: 2 }, -4],
  ])('under %j is %i at two levels, to spells and summoning only', (rules, penalty) => {
    const t = scene([cleric(), mage()], rules);
    for (const id of ['cleric', 'cleric', 'mage', 'mage']) t.afflict(id, 'exhaustion');
    const orders = [{ ...check, actor: 'cleric', trait: 'prayer' }, call('golem'), { ...herbs, target: 'mage' }];
    expect(orders.map((order) => plain(t, order).modifiers[0]?.value)).toEqual([penalty, penalty, undefined]);
  });

  it('loses a level to each potion, which takes an action', () => {
    const t = fight([hero({ items: [{ name: 'tonic', cures: ['exhaustion'], quantity: 3 }] }), orc()]);
    const drink = { type: 'useItem', actor: 'hero', item: 'tonic' };
    t.afflict('hero', 'exhaustion');
    t.afflict('hero', 'exhaustion');
    t.do(drink);
    expect([t.event('statusEased').level, t.actor('hero').statuses[0].level, t.refusal(drink)]).toEqual([
      1,
      1,
      'actionSpent',
    ]);
    t.pass();
    t.do(drink);
    t.pass();
    expect([t.statuses('hero'), t.actor('hero').items[0].quantity, t.refusal(drink)]).toEqual([[], 1, 'nothingToCure']);
  });
});
