// Each status against each response, companion, cure, rest and turn boundary.
import { viewFor } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { STATUSES } from '../arbitraries.js';
import {
  ally,
  attacked,
  call,
  check,
  claw,
  cleric,
  END,
  fight,
  herbs,
  hero,
  mage,
  orc,
  parry,
  pet,
  prayer,
  scene,
  swing,
  tough,
  trait,
  wolf,
} from '../fixtures.js';

const HELPLESS = ['sleep', 'petrification'];
const NO_ACTION = [...HELPLESS, 'nausea'];
const those = (holds) => STATUSES.filter(holds);
const accepts = (t, command) => {
  try {
    return t.submit(command, { dice: (sides) => Math.min(sides, 3) }).length > 0;
  } catch {
    return false;
  }
};
const cover = { type: 'respond', actor: 'hero', with: 'cover', by: 'wolf' };
const none = { type: 'respond', actor: 'hero', with: 'none' };

/** The orc attacks the hero for 12, while `victim` has a status. */
function attackedWith(victim, status) {
  const t = fight([tough({ pets: [wolf] }), ally(), orc()], {}, 'foes');
  t.afflict(victim, status);
  t.do(claw, 4, 4, 4);
  return t;
}

describe('under attack', () => {
  it.each([
    ['hero', parry, HELPLESS],
    ['hero', { ...parry, with: 'dodge' }, HELPLESS],
    ['hero', { ...parry, with: 'counter' }, HELPLESS],
    ['hero', cover, []],
    ['hero', none, []],
    ['wolf', cover, NO_ACTION],
    ['hero', { type: 'help', actor: 'ally', target: 'hero', with: 'dodge' }, HELPLESS],
    ['ally', { type: 'help', actor: 'ally', target: 'hero', with: 'dodge' }, NO_ACTION],
  ])('a status of %s forbids %j only if it is one of %j', (victim, command, forbidding) => {
    expect(those((status) => !accepts(attackedWith(victim, status), command)).sort()).toEqual(forbidding.toSorted());
  });

  it('a covered sleeper sleeps on, and one who takes the hit wakes', () => {
    const outcomes = [cover, none].map((answer) => {
      const t = attackedWith('hero', 'sleep');
      t.do(answer);
      return [t.has('hero').sword, t.has('wolf').fang, t.statuses('hero')];
    });
    expect(outcomes).toEqual([
      [12, 3, ['sleep']],
      [11, 5, []],
    ]);
  });

  it.each(NO_ACTION)('the attack on a statue hits as soon as its only cover gets %s', (status) => {
    const t = attackedWith('hero', 'petrification');
    t.afflict('wolf', status);
    expect([t.has('hero').sword, t.state().attacks]).toEqual([11, []]);
  });

  it('taking the hit rolls nothing', () => {
    expect(attackedWith('hero', 'sleep').failure({ ...none, trait: 'sword' }).path).toEqual(['trait']);
  });
});

describe.each(['paralysis', 'malfunction'])('%s', (status) => {
  it('spares the checks against nausea and exhaustion', () => {
    const t = fight([cleric(), orc()]);
    t.afflict('cleric', status);
    t.do({ ...prayer, target: 'cleric' }, 1, 1, 1, 1, 2);
    expect(t.event('checked')).toMatchObject({ status: 'exhaustion', total: 3, success: true });
    t.afflict('cleric', 'nausea');
    t.pass();
    t.do(END);
    t.do(END, 3, 4);
    expect(t.statuses('cleric')).toEqual([status]);
  });

  it.each(['nausea', 'exhaustion'])('does not spare a check that a player calls %s', (label) => {
    const t = scene([hero()]);
    t.afflict('hero', status);
    expect(t.do({ ...check, label }, 3, 3, 3)[0].total).toBe(3);
  });
});

describe('a rest', () => {
  it('ends sleep, nausea, acid, fire and exhaustion, and gives back every die but that of poison', () => {
    const after = Object.fromEntries(
      STATUSES.map((status) => {
        const t = scene([tough()]);
        t.afflict('hero', status);
        t.do({ type: 'rest' });
        return [status, { dice: t.has('hero').sword, ended: t.statuses('hero').length === 0 }];
      }),
    );
    expect(those((status) => after[status].ended)).toEqual(['sleep', 'nausea', 'acid', 'burning', 'exhaustion']);
    expect(those((status) => after[status].dice < 12)).toEqual(['poison']);
  });

  it('is for the party, and leaves the slain down', () => {
    const t = scene([hero(), orc()]);
    t.adjust('hero', { sword: -1 });
    t.adjust('orc', { claw: -3 });
    t.do({ type: 'rest' });
    expect([t.has('hero').sword, t.defeated('orc')]).toEqual([3, true]);
  });

  it('is for everyone in a game without a party', () => {
    expect(scene([orc(), ally({ side: 'guild' })]).do({ type: 'rest' })).toHaveLength(2);
  });
});

describe("poison's die", () => {
  const cure = { type: 'removeStatus', target: 'hero', status: 'poison' };

  it('comes back with the cure, and not with the healing of a wound', () => {
    const t = scene([tough(), cleric()]);
    t.afflict('hero', 'poison');
    t.adjust('hero', { sword: -1 });
    t.do(herbs, 6, 6, 6);
    expect(t.has('hero').sword).toBe(11);
    t.adjust('hero', { sword: -2 });
    t.do(cure);
    expect(t.has('hero').sword).toBe(10);
  });

  it.each([
    { type: 'adjust', target: 'hero', dice: { sword: 1 } },
    { type: 'editSheet', target: 'hero', sheet: hero({ traits: [trait('sword', 12, { current: 12 })] }) },
  ])('does not come back a second time after %j', (command) => {
    const t = scene([tough()]);
    t.afflict('hero', 'poison');
    t.do(command);
    t.adjust('hero', { sword: -1 });
    t.do(cure);
    expect(t.has('hero').sword).toBe(11);
  });
});

describe('a status that comes by a counter, after its victim has acted,', () => {
  function countered(inflicts, before?) {
    const t = fight([tough({ owner: 'p' }), orc({ traits: [trait('claw', 9, { inflicts })] })]);
    if (before) t.afflict('hero', before);
    t.submit(swing, { dice: () => 2 });
    t.submit({ type: 'respond', actor: 'orc', with: 'counter', trait: 'claw' }, { dice: () => 3 });
    t.do(none);
    return t;
  }

  it.each(['acid', 'burning'])('as %s takes no second die in that turn', (status) => {
    const t = countered(status);
    const left = [t.has('hero').sword];
    for (let i = 0; i < 3; i++) left.push((t.do(END), t.has('hero').sword));
    expect(left).toEqual([10, 10, 10, 9]);
  });

  it('spares no die of a fire that was burning already', () => {
    const t = countered('burning', 'burning');
    t.do(END);
    expect(t.has('hero').sword).toBe(9);
  });

  it('as sleep reads three turns, and skips three', () => {
    const t = countered('sleep');
    const turns = () => viewFor(t.game, 'p').details.actors[0].numbers.statuses[0]?.turns;
    const read = [t.event('statusApplied').turns, turns()];
    for (let i = 0; i < 4; i++) read.push((t.pass(), turns()));
    expect(read).toEqual([3, 3, 3, 2, 1, undefined]);
  });

  it.each([
    [[{ type: 'endCombat' }, { type: 'startCombat' }]],
    [
      [
        { type: 'join', sheet: ally() },
        { type: 'withdraw', target: 'hero' },
        END,
        END,
        { type: 'rejoin', target: 'hero' },
      ],
    ],
  ])('gets no turn more after %j', (between) => {
    const t = countered('sleep');
    for (const command of [...between, END]) t.do(command);
    expect(t.actor('hero').statuses[0].turns).toBe(2);
  });
});

describe('a defeated summon', () => {
  it('gets no die back from healing, a potion or a cure', () => {
    const t = scene([mage({ items: [{ name: 'potion', heals: 2 }] }), cleric()]);
    t.do(call('golem'), 4, 1, 1, 1);
    t.afflict('golem', 'poison');
    const potion = { type: 'useItem', actor: 'mage', item: 'potion', target: 'golem' };
    const part = { type: 'act', actor: 'cleric', parts: [{ type: 'heal', difficulty: 0, target: 'golem' }] };
    expect([{ ...herbs, target: 'golem' }, part, potion].map((command) => t.refusal(command))).toEqual([
      'summonFallen',
      'summonFallen',
      'nothingToCure',
    ]);
    t.do({ type: 'removeStatus', target: 'golem', status: 'poison' });
    expect(t.defeated('golem')).toBe(true);
  });
});

describe('summoned items', () => {
  const summons = [
    { name: 'blade', kind: 'item' },
    { name: 'wand', kind: 'item', on: ['summon'] },
  ];

  it('count only by the best, and help a summoning only if they say so', () => {
    const t = scene([mage({ summons, traits: [trait('call', 5, { tags: ['summon'] })] })]);
    t.do(call('blade'), 4, 4, 4, 1, 1);
    t.do(call('blade'), 4, 4, 3, 3);
    expect(t.modifiers('summonRolled')).toEqual([]);
    expect(t.do({ type: 'check', actor: 'mage' }, 3, 3)[0].total).toBe(9);
    t.do(call('wand'), 4, 1, 1);
    t.do(call('blade'), 1, 1);
    expect(t.modifiers('summonRolled')).toEqual(['conjured 1']);
  });

  it.each(['party', 'foes'])("are ready once the summoner's turn has ended, when %s opened", (first) => {
    const t = fight([mage(), orc()], {}, first);
    if (first === 'foes') t.do(END);
    const total = () => t.do({ type: 'check', actor: 'mage' }, 3, 3)[0].total;
    t.do(call('blade'), 4, 4, 1, 1);
    expect([total(), (t.do(END), total())]).toEqual([6, 8]);
  });
});

describe('one roll', () => {
  const act = (...parts) => ({ type: 'act', actor: 'mage', trait: 'call', parts });
  const aid = (type, difficulty = 10) => ({ type, difficulty, target: 'hero' });
  const golem = { type: 'summon', difficulty: 10, summon: 'golem', id: 'golem' };
  function ailing(total = 7) {
    const t = fight([mage(), tough(), orc()]);
    for (const status of ['malfunction', 'burning', 'sleep']) t.afflict('hero', status, { total });
    return t;
  }

  it('can summon, repair, put out and wake', () => {
    const t = ailing();
    t.do(act(golem, aid('repair'), aid('putOut'), aid('wake')), 5, 4, 2, 1);
    expect([t.statuses('hero'), t.has('golem'), t.has('mage')]).toEqual([[], { fist: 2 }, { call: 3 }]);
    expect(t.refusal({ type: 'wait', actor: 'golem' })).toBe('notReady');
  });

  it('fails each part by its own difficulty, a summoning without a success, and a fire that it does not beat', () => {
    const t = ailing(18);
    t.do(act(golem, aid('repair', 13), aid('putOut'), aid('wake', 12)), 3, 3, 3, 3);
    expect([t.statuses('hero'), t.actor('golem'), t.has('mage')]).toEqual([
      ['malfunction', 'burning'],
      undefined,
      { call: 4 },
    ]);
  });

  it('counts a healing and a summoning each with its own modifiers', () => {
    const t = scene([mage(), tough({ traits: [trait('sword', 12, { current: 2 })] })]);
    t.do({ type: 'grantItem', target: 'mage', item: { name: 'kit', bonuses: { heal: 1 } } });
    t.do(act(golem, aid('heal')), 6, 4, 3, 1);
    expect([t.has('golem').fist, t.has('hero').sword]).toEqual([2, 5]);
  });

  it('is refused before the dice if a part cannot be done', () => {
    const t = ailing();
    const commands = [
      act(golem, golem),
      { ...act(golem), trait: undefined },
      act({ ...golem, summon: 'dragon' }),
      act({ ...aid('wake'), target: 'orc' }),
    ];
    expect(commands.map((command) => t.refusal(command))).toEqual([
      'partTwice',
      'missing',
      'notListed',
      'nothingToCure',
    ]);
  });
});

describe('nausea under penalties', () => {
  const recover = (fallen, how, ...faces) => {
    const t = fight([hero({ pets: [pet('cat'), pet('dog')] }), orc()]);
    for (const id of fallen) t.adjust(id, { life: -1 });
    t.afflict('hero', 'nausea', how);
    t.do(END);
    t.do(END, ...faces);
    return t.event('checked').success;
  };

  it('is harder to end for each defeated pet, and the best roll always ends it', () => {
    expect([recover(['cat'], {}, 5, 4), recover(['cat'], {}, 5, 5)]).toEqual([false, true]);
    expect([recover(['cat', 'dog'], {}, 6, 5), recover(['cat', 'dog'], {}, 6, 6)]).toEqual([false, true]);
  });

  it('keeps a difficulty that the GM has put past the dice', () => {
    expect(recover([], { difficulty: 13 }, 6, 6)).toBe(false);
  });
});

it('poison that holds no die takes one when it is applied again, and only one', () => {
  const t = scene([orc({ statuses: [{ id: 'poison' }] })]);
  for (let i = 0; i < 2; i++) t.afflict('orc', 'poison');
  expect(t.has('orc')).toEqual({ claw: 2 });
});

it('a status that a check ends lasts a whole turn more if it is renewed after the action', () => {
  const t = fight([hero(), orc()]);
  t.do({ type: 'defineStatus', status: { id: 'dizzy', effects: [], curedBy: ['check'], power: 7 } });
  t.afflict('hero', 'dizzy');
  t.do({ type: 'wait', actor: 'hero' });
  t.afflict('hero', 'dizzy');
  t.pass();
  expect(t.types()).not.toContain('checked');
  t.do(END);
  t.do(END, 4, 4);
  expect(t.statuses('hero')).toEqual([]);
});

it('an attack on a defeated master lapses, although a pet could cover', () => {
  const t = attacked([hero({ pets: [wolf] }), orc()]);
  t.adjust('hero', { wit: -3 });
  expect(t.state().attacks).toEqual([]);
});
