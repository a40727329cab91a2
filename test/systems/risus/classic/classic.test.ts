import { unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { createCharacter } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { ally, attacked, block, check, END, fight, hero, orc, parry, scene, sheet, swing, trait } from '../fixtures.js';

const classic = { preset: 'classic' };
const swordOf = (dice, more?) => hero({ traits: [trait('sword', dice, more)] });
const plain = (t, order) => t.submit(order, { dice: () => 3 })[0];

/** Each mechanism comes with the preset, and also on its own. */
const under = (option) => describe.each([classic, option]);

describe('a classic character', () => {
  const verdict = (dice, more?) => {
    const traits = dice.map((n, i) => trait(i === 0 ? 'magic' : `t${i}`, Math.abs(n), { doublePump: n < 0 }));
    return createCharacter(sheet('pc', 'party', traits, more), classic).left?.code ?? 'legal';
  };

  it.each([
    ['10 dice', [4, 3, 2, 1], {}, 'legal'],
    ['11 dice', [4, 4, 3], {}, 'overBudget'],
    ['a trait of 5', [5], {}, 'overCap'],
    ['11 dice and a hook', [4, 4, 3], { hook: 'Afraid of geese' }, 'legal'],
    ['11 dice and a tale', [4, 4, 3], { tale: 'Raised by geese' }, 'legal'],
    ['11 dice and a blank hook', [4, 4, 3], { hook: ' ' }, 'overBudget'],
    ['12 dice and a hook', [4, 4, 4], { hook: 'Afraid of geese' }, 'overBudget'],
    ['12 dice and both', [4, 4, 4], { hook: 'Afraid of geese', tale: 'Raised by geese' }, 'legal'],
    ['9 dice and 3 lucky shots', [4, 4, 1], { luckyShots: 3 }, 'legal'],
    ['9 dice and 4 lucky shots', [4, 4, 1], { luckyShots: 4 }, 'overBudget'],
    ['4 dice and a double pump of 3', [4, -3], {}, 'legal'],
    ['3 dice and a double pump of 4', [3, -4], {}, 'overBudget'],
  ])('with %s', (_, dice, more, expected) => {
    expect(verdict(dice, more)).toBe(expected);
  });
});

under({ oneDie: 1, criticals: 'none' })('a roll under %j', (rules) => {
  it('of one die is 1d6, and none is critical', () => {
    expect(scene([swordOf(1)], rules).do(check, 6)[0].total).toBe(6);
    expect(scene([hero()], rules).do(check, 6, 6, 6)[0].critical).toBe(false);
  });
});

under({ failedAttackCosts: true })('combat under %j', (rules) => {
  it.each([
    [3, 2, 3],
    [4, 3, 3],
    [5, 3, 2],
  ])('costs the lower roller a die: 12 against 8 + %i leaves %i and %i', (face, sword, claw) => {
    const t = attacked([hero(), orc({ traits: [trait('hide', 3), trait('claw', 3)] })], rules);
    t.do(parry, 4, 4, face);
    expect([t.has('hero').sword, t.has('orc')]).toEqual([sword, { hide: 3, claw }]);
  });

  it('takes nothing more from an attacker who has fallen', () => {
    const t = attacked([hero(), orc({ traits: [trait('hide', 1), trait('claw', 3)] })], rules);
    t.adjust('orc', { hide: -1 });
    t.do(parry, 5, 5, 5);
    expect(t.has('orc').claw).toBe(3);
  });
});

under({ inappropriateDamage: 3, failedAttackCosts: true })('an inappropriate trait under %j', (rules) => {
  it.each([
    [true, false, 'attack', 3],
    [true, false, 'defence', 1],
    [false, true, 'attack', 1],
    [false, true, 'defence', 3],
    [true, true, 'attack', 1],
    [true, true, 'defence', 1],
  ])('in attack: %s, in defence: %s; the %s wins and takes %i', (attacker, defender, winner, amount) => {
    const t = fight([hero(), orc()], rules);
    t.do({ ...swing, inappropriate: attacker }, 3, 3, 3);
    t.do({ ...block, inappropriate: defender }, 3, 3, winner === 'attack' ? 2 : 4);
    expect(t.event('diceLost')).toMatchObject({ actor: winner === 'attack' ? 'orc' : 'hero', amount });
  });
});

under({ pump: true })('a pump under %j', (rules) => {
  it.each([
    [false, '5d6'],
    [true, '7d6'],
  ])('of 2, double: %s, rolls %s and then costs 2', (doublePump, dice) => {
    const t = scene([swordOf(3, { doublePump })], rules);
    expect([plain(t, { ...check, pump: 2 }).dice, t.has('hero').sword]).toEqual([dice, 1]);
  });

  it('of 3 on a double-pump trait gains 6 dice', () => {
    expect(plain(scene([swordOf(4, { doublePump: true })], rules), { ...check, pump: 3 }).dice).toBe('10d6');
  });

  it('may spend every die of a trait and no more, and its attack stands', () => {
    const t = fight([hero(), orc()], rules);
    expect([t.refusal({ ...swing, pump: 4 }), t.refusal({ ...swing, trait: undefined, pump: 1 })]).toEqual([
      'overPump',
      'missing',
    ]);
    plain(t, { ...swing, pump: 3 });
    expect([t.defeated('hero'), t.asked()]).toEqual([true, ['respond orc']]);
  });

  it.each([
    { ...parry },
    { ...parry, with: 'counter' },
    { type: 'contest', opponent: 'orc' },
    { type: 'act', parts: [{ type: 'check', difficulty: 1 }] },
    { type: 'help', target: 'ally', with: 'dodge' },
    { type: 'heal', target: 'ally' },
    { type: 'repair', target: 'ally' },
    { type: 'putOut', target: 'ally' },
    { type: 'summon', summon: 'mist' },
  ])('is paid for on %j', (order) => {
    const skilled = swordOf(9, { tags: ['heal', 'repair', 'summon'] });
    const t = fight([{ ...skilled, summons: [{ name: 'mist', kind: 'item' }] }, ally(), orc()], rules);
    t.afflict('ally', 'malfunction');
    t.afflict('ally', 'burning');
    t.do({ type: 'attack', actor: 'ally', targets: ['orc'] }, 3, 3);
    t.do({ ...block, with: 'counter' }, 3, 3, 3);
    if (order.type === 'respond') {
      t.do({ type: 'respond', actor: 'ally', with: 'dodge' }, 3, 3);
      plain(t, END);
      plain(t, { ...swing, actor: 'orc', trait: undefined, targets: ['hero'] });
    }
    plain(t, { actor: 'hero', trait: 'sword', ...order, pump: 2 });
    expect(t.events.filter(({ cause }) => cause === 'pump')).toMatchObject([{ actor: 'hero', amount: 2 }]);
  });

  it('lets healing give more dice than the trait has, and costs nothing if it fizzles', () => {
    const t = scene(
      [swordOf(2, { tags: ['heal', 'spell'] }), ally({ traits: [trait('spear', 6, { current: 1 })] })],
      rules,
    );
    const heal = { type: 'heal', actor: 'hero', trait: 'sword', target: 'ally', pump: 1 };
    t.do(heal, 4, 4, 4, 5, 5);
    t.afflict('hero', 'deafness');
    t.do(heal);
    expect([t.has('ally').spear, t.has('hero').sword]).toEqual([4, 1]);
  });
});

under({ luckyShotsPerDie: 3 })('lucky shots under %j', (rules) => {
  it('each add a die, and return with a rest', () => {
    const t = scene([hero({ luckyShots: 2 })], rules);
    const lucky = { ...check, lucky: true };
    expect([plain(t, lucky).dice, plain(t, check).dice, plain(t, lucky).dice, t.refusal(lucky)]).toEqual([
      '4d6',
      '3d6',
      '4d6',
      'noLuckLeft',
    ]);
    t.do({ type: 'rest' });
    expect(plain(t, lucky).dice).toBe('4d6');
  });
});

under({ teams: true, failedAttackCosts: true })('a team under %j', (rules) => {
  const team = [{ actor: 'ally', trait: 'spear' }];

  it("adds its members' sixes to the leader's sum", () => {
    const t = scene([hero(), ally()], rules);
    t.do({ ...check, team }, 6, 5, 6, 2, 2, 2);
    expect(t.events).toMatchObject([{ type: 'teamRolled', adjusted: [6, 6], total: 12 }, { total: 18 }]);
  });

  it.each([
    swing,
    { ...check, type: 'act', parts: [{ type: 'check', difficulty: 1 }] },
    { ...check, type: 'putOut', target: 'hero' },
  ])("spends its members' actions on %j", (order) => {
    const t = fight([hero(), ally(), orc()], rules);
    t.afflict('hero', 'burning', {}, 2);
    plain(t, { ...order, team });
    expect(t.refusal({ type: 'wait', actor: 'ally' })).toBe('actionSpent');
  });

  it.each(['attack', 'defence'])(
    "that loses its %s has a volunteer take double, which doubles the leader's next roll",
    (lost) => {
      const t = lost === 'attack' ? fight([hero(), ally(), orc()], rules) : attacked([hero(), ally(), orc()], rules);
      plain(t, { ...(lost === 'attack' ? swing : parry), team, volunteer: 'ally' });
      if (lost === 'attack') t.do(block, 5, 5, 5);
      expect([t.has('ally'), t.has('hero').sword]).toEqual([{ spear: 1 }, 3]);
      expect([plain(t, check).dice, plain(t, check).dice]).toEqual(['6d6', '3d6']);
    },
  );

  it("forgets a volunteer's doubling with a rest", () => {
    const t = attacked([hero(), ally(), orc()], rules);
    plain(t, { ...parry, team, volunteer: 'ally' });
    t.do({ type: 'endCombat' });
    t.do({ type: 'rest' });
    expect(plain(t, check).dice).toBe('3d6');
  });

  it('without a volunteer loses a die of the leader', () => {
    const t = attacked([hero(), ally(), orc()], rules);
    plain(t, { ...parry, team });
    expect([t.has('ally').spear, t.has('hero').sword, plain(t, check).dice]).toEqual([3, 2, '2d6']);
  });

  it('is of able allies, one of whom may volunteer', () => {
    const t = fight([hero(), ally(), orc()], rules);
    const orders = [{ team: [{ actor: 'orc' }] }, { team, volunteer: 'orc' }, { volunteer: 'hero' }];
    expect(orders.map((order) => t.refusal({ ...swing, ...order }))).toEqual(['notAnAlly', 'notInTeam', 'missing']);
    t.adjust('ally', { spear: -3 });
    expect(t.refusal({ ...check, team })).toBe('actorDefeated');
  });
});

under({ tools: true })('without its tools under %j', (rules) => {
  it.each([
    [3, '2d6'],
    [4, '2d6'],
    [5, '3d6'],
  ])('a trait of %i rolls %s', (dice, rolled) => {
    expect(plain(scene([swordOf(dice)], rules), { ...check, withoutTools: true }).dice).toBe(rolled);
  });

  it('a roll needs a trait', () => {
    expect(scene([hero()], rules).refusal({ ...check, trait: undefined, withoutTools: true })).toBe('missing');
  });
});

under({ advancementCap: 6 })('advancement under %j', (rules) => {
  const advance = { type: 'advance', actor: 'hero', trait: 'sword' };

  it('rolls the rating, and raises it by one if all are even, up to 6', () => {
    const t = scene([swordOf(5, { current: 2 })], rules);
    expect(t.do(advance, 2, 4, 6, 2, 5)).toMatchObject([{ success: false, total: 4 }]);
    t.do(advance, 2, 4, 6, 2, 4);
    expect([t.summary('hero').resources, t.refusal(advance)]).toEqual([
      [{ name: 'sword', current: 3, max: 6 }],
      'atCap',
    ]);
    expect(fight([hero(), orc()], rules).refusal(advance)).toBe('inCombat');
    expect(scene([swordOf(3, { current: 0 })], rules).refusal(advance)).toBe('actorDefeated');
  });
});

describe('the variant', () => {
  it.each([
    [{ ...swing, pump: 1 }, 'pump'],
    [{ ...swing, lucky: true }, 'luckyShotsPerDie'],
    [{ ...swing, withoutTools: true }, 'tools'],
    [{ ...swing, team: [{ actor: 'ally' }] }, 'teams'],
    [{ ...swing, inappropriate: true }, 'inappropriateDamage'],
    [{ type: 'advance', actor: 'hero', trait: 'sword' }, 'advancementCap'],
  ])('refuses %j, and names the rule %s', (command, rule) => {
    expect(fight([hero(), ally(), orc()]).failure(command)).toMatchObject({ code: 'ruleOff', params: { rule } });
  });
});

describe('a classic duel', () => {
  const ways = (dice) =>
    dice === 0 ? [0] : ways(dice - 1).flatMap((sum) => [1, 2, 3, 4, 5, 6].map((face) => sum + face));

  /** The chance that `a` dice outlast `b` dice, worked out with no help from the library. */
  function exact(a, b) {
    if (a === 0 || b === 0) return +(b === 0);
    const margins = ways(a).flatMap((ours) => ways(b).map((theirs) => ours - theirs));
    const wins = margins.filter((margin) => margin > 0).length / margins.filter((margin) => margin !== 0).length;
    return wins * exact(a, b - 1) + (1 - wins) * exact(a - 1, b);
  }

  it.each([
    [2, 1, '95.0'],
    [3, 2, '91.8'],
  ])('of %i dice against %i is won %s times in a hundred', (ours, theirs, percent) => {
    const chance = exact(ours, theirs);
    expect((100 * chance).toFixed(1)).toBe(percent);
    const trials = 50_000;
    const { game } = scene([swordOf(ours), orc({ traits: [trait('claw', theirs)] })], classic);
    const { wins, undecided } = unwrap(simulate(game, { trials, seed: 'duel' }));
    expect(undecided).toBe(0);
    expect(Math.abs(wins.party / trials - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / trials));
  });
});
